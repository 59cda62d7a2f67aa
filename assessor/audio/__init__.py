"""From a sound recording to the keys that were played. It needs the `audio` extra."""
