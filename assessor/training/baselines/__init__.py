"""The papers' models, and the others that our rubrics are measured against."""
