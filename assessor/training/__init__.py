"""Fitting and evaluation: the only code that imports torch and scikit-learn."""
