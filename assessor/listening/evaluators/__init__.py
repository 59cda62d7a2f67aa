"""Evaluators: each takes a context and returns metrics and located findings."""
