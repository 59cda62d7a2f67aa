"""Folders of files: workers, the cache, suggestions and history."""
