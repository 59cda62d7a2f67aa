"""Fitting additive rubrics by maximum likelihood, over whatever measures a corpus has."""
