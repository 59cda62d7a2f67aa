"""What is worked out about one take before anything is judged."""
