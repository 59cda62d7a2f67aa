"""Fitting our own rubrics."""
