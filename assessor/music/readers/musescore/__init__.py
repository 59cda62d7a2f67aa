"""MuseScore's own files, of versions 2 to 4."""
