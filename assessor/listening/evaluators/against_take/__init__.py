"""Evaluators that hold a take against another take of the piece."""
