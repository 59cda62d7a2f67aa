# Written by `assess rubric fit`, seed 0. Fitted from scratch on 370 pieces of
# graded/index.csv (henle), with the help of 714 pieces of graded/index.csv
# (syllabus) and 147 pieces of mikrokosmos/index.csv (henle).
# Cross-validated agreement: 164 of 370 pieces get their own level from a fit
# that left them out, and 337 are within one level. With each level counting
# equally, that is 45% (guessing gets 11%), with a mean squared error of 0.86.
version: 2
description: "Henle's nine levels: 1 to 3 easy, 4 to 6 medium, 7 to 9 difficult."

# A row earns 12% of its weight at `easy`, half of it midway and 88% at `hard`.
# With `log`, ratios count and not differences. For every descriptor, run:
# assess rubric show --descriptors
descriptors:
  left.steady_speed:       {weight: 0.423, easy: 1.256,   hard: 8.396, log: true}  # notes/s: Speed kept up for three quarters of the notes.
  either.steady_speed:     {weight: 0.596, easy: 2.686,   hard: 11.6,  log: true}  # notes/s: Speed kept up for three quarters of the notes.
  either.wide_moves:       {weight: 0.313, easy: 19.39,   hard: 97.59}             # %: Pairs of notes or chords that cover more than a fifth.
  either.position_changes: {weight: 0.339, easy: 58.49,   hard: 99.82}             # %: Figures of six notes that leave a five-finger position.
  either.passage_width:    {weight: 0.372, easy: 14.93,   hard: 49.55, log: true}  # semitones: Keys covered by the average 24 notes in a row.
  either.chord_share:      {weight: 0.457, easy: 2.272,   hard: 61.46, log: true}  # %: Strikes of two or more keys.
  left.wide_chords:        {weight: 0.32,  easy: 0.07314, hard: 75.63, log: true}  # %: Chords that span an octave or more.
  left.held_voices:        {weight: 0.318, easy: 0.04576, hard: 59.38, log: true}  # %: Notes played while the same hand holds another.
  either.held_voices:      {weight: 0.331, easy: 0.8293,  hard: 63.91, log: true}  # %: Notes played while the same hand holds another.
  either.fingering_speed:  {weight: 0.352, easy: 10.86,   hard: 343,   log: true}  # per 10 s: Fingering cost times speed, in the top quarter.
  left.material:           {weight: 0.629, easy: 39.15,   hard: 676.9, log: true}  # figures: Different six-note figures in the richest 1,000 notes.
  either.material:         {weight: 0.568, easy: 104.2,   hard: 1189,  log: true}  # figures: Different six-note figures in the richest 1,000 notes.
  left.fast_material:      {weight: 0.35,  easy: 3.501,   hard: 1434,  log: true}  # figures: Different figures; one at 8 notes/s counts 1, at half that 1/4.
  either.chords:           {weight: 0.306, easy: 2.264,   hard: 262.7, log: true}  # chords: Different sets of two or more keys in the richest 1,000 notes.
  either.keys_used:        {weight: 0.504, easy: 21.05,   hard: 73.67}             # keys: Different keys of the piano.
  either.pitch_range:      {weight: 0.379, easy: 21.93,   hard: 81.07}             # semitones: From the lowest key to the highest.
  both.steady_speed:       {weight: 0.553, easy: 1.999,   hard: 12.09, log: true}  # notes/s: Speed of the hands together in three quarters of the notes.
  both.width:              {weight: 0.467, easy: 29.4,    hard: 53.46}             # semitones: From bass to top note, in the widest quarter.
  both.material:           {weight: 0.709, easy: 62.93,   hard: 613.9, log: true}  # figures: Different three-note figures in the richest 1,000 notes.
  both.fast_material:      {weight: 0.594, easy: 15.85,   hard: 4176,  log: true}  # figures: Different figures; one at 10 keys/s counts 1, at half that 1/4.
  both.black_passages:     {weight: 0.592, easy: 9.775,   hard: 60.59}             # %: Notes on black keys, in the third that has most.
  both.chromaticism:       {weight: 0.566, easy: 4.71,    hard: 78.76, log: true}  # %: Groups of three notes or chords that fit no major scale.
  both.chromatic_speed:    {weight: 0.562, easy: 7.433,   hard: 361.5, log: true}  # per min: Rate of notes foreign to the scale around them.
  both.tonal_variety:      {weight: 0.672, easy: 2.955,   hard: 3.664}             # bits: Entropy of the twelve note names.

# The points at which each level starts, easiest first.
levels:
  "1": 0
  "2": 1.608
  "3": 2.541
  "4": 3.467
  "5": 4.337
  "6": 5.175
  "7": 6.004
  "8": 6.831
  "9": 7.645

# The likely range covers this many points either side of the score.
spread: 0.519

# A rule raises a level (at_least) or caps it (at_most). Rules apply in order.
rules:
  # - {when: either.widest_chord, above: 12, at_least: "5", because: needs a large hand}

# Each row's value in the typical piece of each level. Explanations compare a
# piece with these. They change no grade, and the section may be deleted.
typical:
  left.steady_speed:       [1.62,  1.69,  2.24, 2.43, 2.18,  2.2, 2.87, 2.74, 3.01]
  either.steady_speed:     [2.69,  2.28,  2.72, 2.94, 2.95, 3.11, 3.75, 3.98,  5.4]
  either.wide_moves:       [16.1,  20.4,  23.5, 35.2, 50.5, 56.1, 50.1, 57.7, 70.7]
  either.position_changes: [64.2,  75.8,  77.4,   83, 92.7, 91.6, 91.6, 93.7, 96.8]
  either.passage_width:    [16.6,  16.5,  17.5, 19.4, 21.8, 25.1, 26.1, 30.7, 30.3]
  either.chord_share:      [   0,   1.8,  19.4,   28, 38.4, 39.1,   37, 35.7, 52.5]
  left.wide_chords:        [   0,     0,     0, 1.06, 6.74, 5.83, 7.96, 12.4, 13.6]
  left.held_voices:        [   0,     0,     0,    0, 9.21, 9.63, 8.14, 8.46, 10.4]
  either.held_voices:      [   0, 0.676, 0.782, 5.08, 26.7, 16.2, 15.6, 13.7, 12.2]
  either.fingering_speed:  [12.2,  12.5,    21, 24.9,   36, 56.4, 77.9,  122,  107]
  left.material:           [46.5,  62.5,   118,  137,  162,  284,  363,  666,  721]
  either.material:         [63.5,  87.5,   170,  205,  224,  406,  528,  831,  940]
  left.fast_material:      [2.68,  3.18,  13.5, 16.6, 13.5, 31.9, 88.2,  207,  263]
  either.chords:           [   0,   1.5,    11,   25,   36,   60,   76,  108,  127]
  either.keys_used:        [15.5,    16,  22.5,   25,   27,   38,   43,   54,   58]
  either.pitch_range:      [  24,    23,    29, 32.5,   34,   46,   48,   60,   61]
  both.steady_speed:       [2.91,  2.75,  4.01, 3.75, 3.36, 3.65,  4.8, 5.33, 6.51]
  both.width:              [23.9,    31,  27.2, 27.8, 29.9, 32.3, 34.6, 37.8,   42]
  both.material:           [68.5,  99.5,   210,  274,  282,  501,  700,  842,  893]
  both.fast_material:      [  19,  16.6,  87.4,  141,  175,  317,  940, 1750, 1980]
  both.black_passages:     [20.1,  16.5,  24.2, 38.1, 49.7, 58.4, 61.8, 65.8, 59.4]
  both.chromaticism:       [3.18,   2.4,  9.77, 15.4, 19.5, 17.4, 18.9, 20.1, 28.4]
  both.chromatic_speed:    [6.68,  5.27,  22.3, 34.5, 46.9, 53.7, 60.8,   91,  132]
  both.tonal_variety:      [2.84,  2.89,  3.02, 3.12, 3.17, 3.27, 3.31, 3.38, 3.45]
