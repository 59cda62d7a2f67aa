"""Marking rubrics: the additive scorer over a take's metrics."""
