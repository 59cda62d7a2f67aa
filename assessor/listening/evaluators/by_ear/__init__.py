"""Evaluators that need only the take."""
