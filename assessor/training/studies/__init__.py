"""What `assess evaluate` and `assess analyze` do with a labelled corpus."""
