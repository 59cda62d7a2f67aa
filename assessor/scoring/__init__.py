"""The additive rubric, and its file format. It is told which measures there are, and knows none itself."""
