# Written by `python -m refit`. docs/accuracy.md has its data and its accuracy.
version: 2
description: The RubricNet paper's twelve descriptors on Henle's nine levels.

# A row earns 12% of its weight at `easy`, half of it midway and 88% at `hard`.
# With `log`, ratios count and not differences. For every descriptor, run:
# assess rubric show --descriptors
descriptors:
  right.pitch_entropy:     {weight: 1, easy: 2.64702,   hard: 5.58117}      # bits: How many keys are played, and how evenly (entropy).
  left.pitch_entropy:      {weight: 1, easy: 2.51272,   hard: 5.06132}      # bits: How many keys are played, and how evenly (entropy).
  right.pitch_range:       {weight: 1, easy: 16.1177,   hard: 83.24}        # semitones: From the lowest key to the highest.
  left.pitch_range:        {weight: 1, easy: -12.49,    hard: 64.1872}      # semitones: From the lowest key to the highest.
  right.average_pitch:     {weight: 1, easy: 323.41,    hard: -183.31}      # MIDI key: The mean key; middle C is 60.
  left.average_pitch:      {weight: 1, easy: 118.151,   hard: 4.81075}      # MIDI key: The mean key; middle C is 60.
  right.displacement_rate: {weight: 1, easy: -0.853107, hard: 0.743819}     # per move: Mean of 1 for a move of a fifth, 2 for an octave.
  left.displacement_rate:  {weight: 1, easy: -0.935505, hard: 2.60444}      # per move: Mean of 1 for a move of a fifth, 2 for an octave.
  right.average_ioi:       {weight: 1, easy: 0.59889,   hard: -0.327479}    # s: Mean time from one note or chord to the next.
  left.average_ioi:        {weight: 1, easy: 0.762348,  hard: -0.0695803}   # s: Mean time from one note or chord to the next.
  right.pitch_set_lz:      {weight: 1, easy: -156.711,  hard: 513.034}      # phrases: Runs that copy nothing earlier (Lempel-Ziv complexity).
  left.pitch_set_lz:       {weight: 1, easy: -159.528,  hard: 514.079}      # phrases: Runs that copy nothing earlier (Lempel-Ziv complexity).

# The points at which each level starts, easiest first.
levels:
  "1": 0
  "2": 4.228
  "3": 4.878
  "4": 5.301
  "5": 5.759
  "6": 6.173
  "7": 6.645
  "8": 7.17
  "9": 8.012

# The likely range covers this many points either side of the score.
spread: 0.518

# A rule raises a level (at_least) or caps it (at_most). Rules apply in order.
rules:
  # - {when: either.widest_chord, above: 12, at_least: "5", because: needs a large hand}

# Each row's value in the typical piece of each level. Explanations compare a
# piece with these. They change no grade, and the section may be deleted.
typical:
  right.pitch_entropy:     [ 3.38,  3.46,  3.82,  3.98,   4.1,  4.44,  4.57,  5.09,  5.21]
  left.pitch_entropy:      [ 3.26,   3.3,  3.81,  4.04,  4.11,  4.37,  4.54,  4.91,  5.04]
  right.pitch_range:       [ 22.5,    22,    24,    29,    29,    43,    46,    56,  60.5]
  left.pitch_range:        [   21,    21,    29,    32,    34,    43,    47,    57,    56]
  right.average_pitch:     [ 71.1,  71.1,  71.3,  70.7,  70.5,  70.9,  71.2,  72.2,  72.9]
  left.average_pitch:      [ 51.6,  50.9,  53.6,  54.6,  54.6,  54.4,  54.4,  54.1,  51.7]
  right.displacement_rate: [0.191, 0.208,  0.15, 0.296, 0.359, 0.451, 0.494, 0.661, 0.527]
  left.displacement_rate:  [0.411, 0.331, 0.417, 0.431, 0.877, 0.858, 0.775, 0.933, 0.883]
  right.average_ioi:       [0.354, 0.465, 0.311,  0.32, 0.299, 0.308, 0.223, 0.216, 0.197]
  left.average_ioi:        [0.588, 0.525, 0.415, 0.343, 0.431,  0.39, 0.285, 0.281, 0.229]
  right.pitch_set_lz:      [   31,    42,  73.5,  90.5,   117,   181,   229,   363,   540]
  left.pitch_set_lz:       [ 25.5,  29.5,  50.5,    75,  78.5,   146,   178,   306,   476]
