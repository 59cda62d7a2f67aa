"""Scales, arpeggios and broken chords: found, named and judged without a score."""
