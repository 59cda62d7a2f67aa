"""Spreadsheets as schools keep them: their rows, the files that they name, and their levels."""
