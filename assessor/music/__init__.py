"""Notes: reading them from files, and finding their hands, voices and counterparts."""
