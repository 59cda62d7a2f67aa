"""The figures that a musician sees: scales, Alberti bass, counterpoint. corpora/figures.yaml defines them."""
