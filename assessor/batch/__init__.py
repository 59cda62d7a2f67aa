"""Running one job on many files: finding them, the workers, the cluster and the cache."""
