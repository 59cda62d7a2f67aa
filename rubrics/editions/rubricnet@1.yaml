# Written by `assess rubric fit`, seed 0. RubricNet, trained on 370 pieces of
# graded/index.csv (henle).
# Cross-validated agreement: 125 of 370 pieces get their own level from a fit
# that left them out, and 297 are within one level. With each level counting
# equally, that is 36% (guessing gets 11%), with a mean squared error of 1.24.
version: 1
description: "The RubricNet paper's twelve descriptors on Henle's nine levels."

# A row earns 12% of its weight at `easy`, half of it midway and 88% at `hard`.
# With `log`, ratios count and not differences. For every descriptor, run:
# assess rubric show --descriptors
descriptors:
  right.pitch_entropy:     {weight: 1, easy: 3.18582,   hard: 5.31807}      # bits: Entropy of the keys played.
  left.pitch_entropy:      {weight: 1, easy: 2.88845,   hard: 5.12798}      # bits: Entropy of the keys played.
  right.pitch_range:       {weight: 1, easy: 5.4349,    hard: 74.3041}      # semitones: From the lowest key to the highest.
  left.pitch_range:        {weight: 1, easy: 4.20969,   hard: 64.609}       # semitones: From the lowest key to the highest.
  right.average_pitch:     {weight: 1, easy: -1292.26,  hard: 1234.09}      # MIDI key: The mean key; middle C is 60.
  left.average_pitch:      {weight: 1, easy: 18.6235,   hard: 80.6267}      # MIDI key: The mean key; middle C is 60.
  right.displacement_rate: {weight: 1, easy: -0.442759, hard: 1.23387}      # per move: Mean of 1 for a move of a fifth, 2 for an octave.
  left.displacement_rate:  {weight: 1, easy: -1.13286,  hard: 2.40841}      # per move: Mean of 1 for a move of a fifth, 2 for an octave.
  right.average_ioi:       {weight: 1, easy: 0.739912,  hard: -0.0913281}   # s: Mean time from one note or chord to the next.
  left.average_ioi:        {weight: 1, easy: 0.929481,  hard: -0.229675}    # s: Mean time from one note or chord to the next.
  right.pitch_set_lz:      {weight: 1, easy: -99.0202,  hard: 430.932}      # phrases: Runs that copy nothing earlier (Lempel-Ziv complexity).
  left.pitch_set_lz:       {weight: 1, easy: -167.687,  hard: 396.385}      # phrases: Runs that copy nothing earlier (Lempel-Ziv complexity).

# The points at which each level starts, easiest first.
levels:
  "1": 0
  "2": 3.915
  "3": 4.851
  "4": 5.304
  "5": 5.674
  "6": 6.162
  "7": 6.854
  "8": 7.355
  "9": 8.527

# The likely range covers this many points either side of the score.
spread: 0.58

# A rule raises a level (at_least) or caps it (at_most). Rules apply in order.
rules:
  # - {when: either.widest_chord, above: 12, at_least: "5", because: needs a large hand}

# Each row's value in the typical piece of each level. Explanations compare a
# piece with these. They change no grade, and the section may be deleted.
typical:
  right.pitch_entropy:     [ 3.38,  3.46,  3.82,  3.98,  4.09,  4.43,  4.57,  5.09,  5.21]
  left.pitch_entropy:      [ 3.26,   3.3,  3.81,  4.04,  4.08,  4.37,  4.57,  4.91,  5.04]
  right.pitch_range:       [ 22.5,  21.5,    24,    29,    29,    43,    44,    56,  60.5]
  left.pitch_range:        [   21,    21,    29,    32,    34,    43,    47,    57,    56]
  right.average_pitch:     [ 71.1,  71.1,  71.3,  70.7,  70.5,  70.9,  71.1,  72.2,  72.9]
  left.average_pitch:      [ 51.6,  51.1,  53.6,  54.6,  54.4,  54.3,  54.1,  54.1,  51.7]
  right.displacement_rate: [0.191, 0.208,  0.15, 0.296, 0.359, 0.456, 0.494, 0.661, 0.526]
  left.displacement_rate:  [0.411, 0.331, 0.417, 0.431,  0.89, 0.858, 0.827, 0.934, 0.884]
  right.average_ioi:       [0.354, 0.465,  0.31,  0.32, 0.299, 0.308, 0.223, 0.216, 0.197]
  left.average_ioi:        [0.588, 0.525, 0.415, 0.343, 0.422, 0.389, 0.285, 0.279, 0.233]
  right.pitch_set_lz:      [   31,  38.5,  73.5,  90.5,   115,   182,   229,   357,   538]
  left.pitch_set_lz:       [ 25.5,  29.5,  50.5,    75,    78,   146,   178,   306,   478]
