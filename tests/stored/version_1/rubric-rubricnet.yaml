# Written by `assess rubric fit`, seed 0. RubricNet, trained on 15 pieces of
# labels.csv.
# Cross-validated agreement: 15 of 15 pieces get their own level from a fit that
# left them out, and 15 are within one level. With each level counting equally,
# that is 100% (guessing gets 33%), with a mean squared error of 0.00.
version: 1
description: Fitted to 15 pieces of labels.csv

# A row earns 12% of its weight at `easy`, half of it midway and 88% at `hard`.
# With `log`, ratios count and not differences. For every descriptor, run:
# assess rubric show --descriptors
descriptors:
  right.pitch_entropy:     {weight: 1, easy: -10.098,  hard: 16.3576}    # bits: Entropy of the keys played.
  left.pitch_entropy:      {weight: 1, easy: -12.5071, hard: 16.5711}    # bits: Entropy of the keys played.
  right.pitch_range:       {weight: 1, easy: -36.2539, hard: 50.2644}    # semitones: From the lowest key to the highest.
  left.pitch_range:        {weight: 1, easy: -38.0382, hard: 57.6165}    # semitones: From the lowest key to the highest.
  right.average_pitch:     {weight: 1, easy: 56.9585,  hard: 83.8713}    # MIDI key: The mean key; middle C is 60.
  left.average_pitch:      {weight: 1, easy: 73.4998,  hard: 18.8951}    # MIDI key: The mean key; middle C is 60.
  right.displacement_rate: {weight: 1, easy: -1.8915,  hard: 2.21696}    # per move: Mean of 1 for a move of a fifth, 2 for an octave.
  left.displacement_rate:  {weight: 1, easy: -107.12,  hard: 102.563}    # per move: Mean of 1 for a move of a fifth, 2 for an octave.
  right.average_ioi:       {weight: 1, easy: 4.13749,  hard: -2.82881}   # s: Mean time from one note or chord to the next.
  left.average_ioi:        {weight: 1, easy: 4.63861,  hard: -2.78676}   # s: Mean time from one note or chord to the next.
  right.pitch_set_lz:      {weight: 1, easy: -63.2646, hard: 109.146}    # phrases: Runs that copy nothing earlier (Lempel-Ziv complexity).
  left.pitch_set_lz:       {weight: 1, easy: -44.1059, hard: 60.4282}    # phrases: Runs that copy nothing earlier (Lempel-Ziv complexity).

# The points at which each level starts, easiest first.
levels:
  Book 1: 0
  Book 2: 5.438
  Book 3: 6.563

# The likely range covers this many points either side of the score.
spread: 0

# A rule raises a level (at_least) or caps it (at_most). Rules apply in order.
rules:
  # - {when: either.widest_chord, above: 12, at_least: Book 2, because: needs a large hand}

# Each row's value in the typical piece of each level. Explanations compare a
# piece with these. They change no grade, and the section may be deleted.
typical:
  right.pitch_entropy:     [2.15,   3.2,   3.8]
  left.pitch_entropy:      [1.91,  2.83,  3.59]
  right.pitch_range:       [   4,     9,    14]
  left.pitch_range:        [   4,     9,    14]
  right.average_pitch:     [67.1,  69.6,  72.3]
  left.average_pitch:      [  51,  48.2,  46.9]
  right.displacement_rate: [   0, 0.129, 0.349]
  left.displacement_rate:  [   0, 0.133, 0.323]
  right.average_ioi:       [   1,   0.5,  0.25]
  left.average_ioi:        [   2,     1,   0.5]
  right.pitch_set_lz:      [   9,    18,    35]
  left.pitch_set_lz:       [   6,    10,    21]
