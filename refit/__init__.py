"""Scripts that refit the shipped models from the research data. They are not part of the wheel."""
