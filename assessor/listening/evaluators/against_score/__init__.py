"""Evaluators that hold a take against its score."""
