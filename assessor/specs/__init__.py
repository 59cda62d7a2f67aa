"""The YAML that users edit: located errors, `extends` and built-in names."""
