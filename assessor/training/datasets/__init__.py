"""Labelled works: reading their sheets, measuring them, and splitting them into folds."""
