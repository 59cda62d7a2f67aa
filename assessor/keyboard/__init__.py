"""A MIDI keyboard on a port: recording from it, and playing on it."""
