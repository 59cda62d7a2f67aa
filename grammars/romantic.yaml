# The differences from classical are set by convention: only the n-grams are fitted to this style.
version: 4
extends: classical
description: Chopin, Schumann and their time, with rubato, wide rolls and chromatic harmony

chords:
  rolled_seconds: 0.13       # chords are rolled more broadly,
  widest_seconds: 0.6        # and for longer

pitch:
  table: romantic            # counted in Chopin, Schumann, Grieg and others

slips:
  least_chance: 0.4          # chromatic notes are usual, so it takes more to doubt one
  plain_chance: 0.7

rhythm:
  tolerance: 0.2             # a gap may stray further from the pulse
  plain_error: 0.35

phrases:
  approach_gaps: 6           # slowing begins earlier,
  phrase_slack: 0.3          # and goes further at the end of a phrase,
  section_slack: 0.6         # of a section,
  final_slack: 2.5           # and of the piece

rubato:
  allowance: 9.0             # more room for free timing,
  most: 1.6                  # up to a higher limit

score:
  rhythm_ratio: 1.7          # the same room against the written values
  breath_ratio: 2.0

comparison:
  differs: [1.2, 1.7]        # two takes may differ more in timing before either is at fault
  waits: [1.5, 2.3]
