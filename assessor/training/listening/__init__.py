"""Fitting grammars, simulating learners, and measuring how well takes are judged."""
