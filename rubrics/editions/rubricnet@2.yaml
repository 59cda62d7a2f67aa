# Written by `python -m refit`. docs/accuracy.md has its data and its accuracy.
version: 2
description: The RubricNet paper's twelve descriptors on Henle's nine levels.

# A row earns 12% of its weight at `easy`, half of it midway and 88% at `hard`.
# With `log`, ratios count and not differences. For every descriptor, run:
# assess rubric show --descriptors
descriptors:
  right.pitch_entropy:     {weight: 1, easy: 2.72956,   hard: 5.48686}      # bits: Entropy of the keys played.
  left.pitch_entropy:      {weight: 1, easy: 2.92932,   hard: 5.21981}      # bits: Entropy of the keys played.
  right.pitch_range:       {weight: 1, easy: 3.0487,    hard: 78.5163}      # semitones: From the lowest key to the highest.
  left.pitch_range:        {weight: 1, easy: -2.06615,  hard: 77.4833}      # semitones: From the lowest key to the highest.
  right.average_pitch:     {weight: 1, easy: -32.4949,  hard: 168.672}      # MIDI key: The mean key; middle C is 60.
  left.average_pitch:      {weight: 1, easy: 129.011,   hard: -12.3513}     # MIDI key: The mean key; middle C is 60.
  right.displacement_rate: {weight: 1, easy: -0.991152, hard: 1.43683}      # per move: Mean of 1 for a move of a fifth, 2 for an octave.
  left.displacement_rate:  {weight: 1, easy: -0.705528, hard: 2.17268}      # per move: Mean of 1 for a move of a fifth, 2 for an octave.
  right.average_ioi:       {weight: 1, easy: 0.717247,  hard: -0.144975}    # s: Mean time from one note or chord to the next.
  left.average_ioi:        {weight: 1, easy: 0.814617,  hard: -0.0199537}   # s: Mean time from one note or chord to the next.
  right.pitch_set_lz:      {weight: 1, easy: -144.362,  hard: 517.101}      # phrases: Runs that copy nothing earlier (Lempel-Ziv complexity).
  left.pitch_set_lz:       {weight: 1, easy: -227.398,  hard: 452.454}      # phrases: Runs that copy nothing earlier (Lempel-Ziv complexity).

# The points at which each level starts, easiest first.
levels:
  "1": 0
  "2": 4.148
  "3": 4.934
  "4": 5.29
  "5": 5.708
  "6": 6.175
  "7": 6.675
  "8": 7.259
  "9": 8.072

# The likely range covers this many points either side of the score.
spread: 0.539

# A rule raises a level (at_least) or caps it (at_most). Rules apply in order.
rules:
  # - {when: either.widest_chord, above: 12, at_least: "5", because: needs a large hand}

# Each row's value in the typical piece of each level. Explanations compare a
# piece with these. They change no grade, and the section may be deleted.
typical:
  right.pitch_entropy:     [ 3.38,  3.46,  3.82,  3.97,   4.1,  4.45,  4.57,   5.1,  5.21]
  left.pitch_entropy:      [ 3.26,   3.3,  3.81,  4.04,  4.12,  4.37,  4.54,  4.91,  5.04]
  right.pitch_range:       [ 22.5,    22,    24,  28.5,    29,    43,    46,    56,  60.5]
  left.pitch_range:        [   21,    21,    29,    32,    34,    43,    47,    57,    56]
  right.average_pitch:     [ 71.1,  71.1,  71.1,  70.9,  70.5,  70.9,  71.2,  72.2,  72.9]
  left.average_pitch:      [ 51.6,  50.9,  53.6,  54.8,  54.6,  54.5,  54.4,  54.1,  51.7]
  right.displacement_rate: [0.191, 0.208,  0.15, 0.279, 0.366, 0.448, 0.494, 0.662, 0.527]
  left.displacement_rate:  [0.411, 0.331, 0.417, 0.431, 0.877, 0.858, 0.823, 0.933, 0.883]
  right.average_ioi:       [0.354, 0.465,  0.31,  0.32, 0.299, 0.296, 0.223, 0.216, 0.197]
  left.average_ioi:        [0.588, 0.525, 0.415, 0.343, 0.431, 0.389, 0.284, 0.281, 0.229]
  right.pitch_set_lz:      [   31,    42,  73.5,  94.5,   118,   180,   229,   371,   540]
  left.pitch_set_lz:       [ 25.5,  29.5,  50.5,    75,  78.5,   144,   178,   306,   475]
