# Written by `assess rubric fit`, seed 0. Fitted from scratch on 370 pieces of
# graded/index.csv (henle), with the help of 714 pieces of graded/index.csv
# (syllabus) and 147 pieces of mikrokosmos/index.csv.
# Cross-validated agreement: 149 of 370 pieces get their own level from a fit
# that left them out, and 340 are within one level. With each level counting
# equally, that is 42% (guessing gets 11%), with a mean squared error of 0.87.
version: 1
description: "Henle's nine levels: 1 to 3 easy, 4 to 6 medium, 7 to 9 difficult."

# A row earns 12% of its weight at `easy`, half of it midway and 88% at `hard`.
# With `log`, ratios count and not differences. For every descriptor, run:
# assess rubric show --descriptors
descriptors:
  left.steady_speed:       {weight: 0.949, easy: 1.531,    hard: 10.89, log: true}  # notes/s: Speed kept up for three quarters of the notes.
  either.steady_speed:     {weight: 1.11,  easy: 2.732,    hard: 14.91, log: true}  # notes/s: Speed kept up for three quarters of the notes.
  either.wide_moves:       {weight: 0.546, easy: 16.7,     hard: 100}               # %: Pairs of notes or chords that cover more than a fifth.
  either.position_changes: {weight: 0.767, easy: 54.27,    hard: 99.99}             # %: Figures of six notes that leave a five-finger position.
  either.passage_width:    {weight: 0.449, easy: 14.02,    hard: 54.45, log: true}  # semitones: Keys covered by the average 24 notes in a row.
  either.chord_share:      {weight: 0.409, easy: 2.461,    hard: 85.23, log: true}  # %: Strikes of two or more keys.
  left.wide_chords:        {weight: 0.498, easy: 0,        hard: 89.04, log: true}  # %: Chords that span an octave or more.
  either.big_stretches:    {weight: 0.235, easy: 0.005692, hard: 34.19, log: true}  # %: Chords that span more than an octave, rolled or not.
  either.double_notes:     {weight: 0.524, easy: 1.824,    hard: 1247,  log: true}  # per min: Rate of moving thirds to sixths, in the tenth that has most.
  left.held_voices:        {weight: 0.347, easy: 0.000392, hard: 76.65, log: true}  # %: Notes played while the same hand holds another.
  either.held_voices:      {weight: 0.504, easy: 1.35,     hard: 99.07, log: true}  # %: Notes played while the same hand holds another.
  either.fingering_speed:  {weight: 0.324, easy: 9.35,     hard: 477.8, log: true}  # per 10 s: Fingering cost times speed, in the top quarter.
  left.material:           {weight: 1.91,  easy: 28.2,     hard: 1185,  log: true}  # figures: Different six-note figures in the richest 1,000 notes.
  either.material:         {weight: 0.778, easy: 83.37,    hard: 1242,  log: true}  # figures: Different six-note figures in the richest 1,000 notes.
  either.keys_used:        {weight: 1.05,  easy: 30.32,    hard: 82.73}             # keys: Different keys of the piano.
  both.usual_speed:        {weight: 0.503, easy: 2.441,    hard: 19.07, log: true}  # notes/s: Speed of the hands together at the average note.
  both.steady_speed:       {weight: 1.08,  easy: 1.232,    hard: 13.52, log: true}  # notes/s: Speed of the hands together in three quarters of the notes.
  both.width:              {weight: 1.45,  easy: 35.03,    hard: 58.44}             # semitones: From bass to top note, in the widest quarter.
  both.material:           {weight: 1.1,   easy: 67.87,    hard: 1234,  log: true}  # figures: Different three-note figures in the richest 1,000 notes.
  both.black_passages:     {weight: 0.765, easy: 3.019,    hard: 69.78}             # %: Notes on black keys, in the third that has most.
  both.chromaticism:       {weight: 1.28,  easy: 4.18,     hard: 100,   log: true}  # %: Groups of three notes or chords that fit no major scale.
  both.tonal_variety:      {weight: 0.984, easy: 2.882,    hard: 3.937}             # bits: Entropy of the twelve note names.

# The points at which each level starts, easiest first.
levels:
  "1": 0
  "2": 2.721
  "3": 3.866
  "4": 4.993
  "5": 6.049
  "6": 7.066
  "7": 8.08
  "8": 9.115
  "9": 10.145

# The likely range covers this many points either side of the score.
spread: 0.663

# A rule raises a level (at_least) or caps it (at_most). Rules apply in order.
rules:
  # - {when: either.widest_chord, above: 12, at_least: "5", because: needs a large hand}

# Each row's value in the typical piece of each level. Explanations compare a
# piece with these. They change no grade, and the section may be deleted.
typical:
  left.steady_speed:       [1.62,  1.69,  2.24, 2.41, 2.18,   2.2,  2.87, 2.74, 3.01]
  either.steady_speed:     [2.69,  2.28,  2.72, 3.04, 2.95,  3.11,  3.69, 3.98,  5.4]
  either.wide_moves:       [16.1,  20.4,  23.5, 38.5, 50.5,  56.1,  50.1, 57.7, 70.7]
  either.position_changes: [64.2,  75.8,  77.4,   83, 92.7,  91.6,  91.8, 93.7, 96.8]
  either.passage_width:    [16.6,  16.5,  17.5, 19.4, 21.8,  25.1,  26.1, 30.7, 30.3]
  either.chord_share:      [   0,   1.8,  19.4, 31.6, 38.4,  39.1,  38.6, 35.7, 52.5]
  left.wide_chords:        [   0,     0,     0, 1.06, 6.74,  5.83,  8.23, 12.4, 13.6]
  either.big_stretches:    [   0,     0,     0,    0, 0.73, 0.915, 0.879, 1.37, 1.44]
  either.double_notes:     [   0,     0,    20, 35.8, 76.5,  70.7,  94.3,  100,  162]
  left.held_voices:        [   0,     0,     0,    0, 9.21,  9.63,  8.14, 8.46, 10.4]
  either.held_voices:      [   0, 0.676, 0.782, 5.08, 26.7,  16.2,    16, 13.7, 12.2]
  either.fingering_speed:  [12.2,  12.5,    21, 24.9,   36,  56.4,  77.9,  122,  107]
  left.material:           [46.5,  62.5,   118,  137,  162,   284,   395,  666,  721]
  either.material:         [63.5,  87.5,   170,  205,  224,   406,   528,  831,  940]
  either.keys_used:        [15.5,    16,  22.5,   25,   27,    38,    43,   54,   58]
  both.usual_speed:        [3.12,  2.98,   4.6, 4.28, 3.98,  4.87,  6.32,  7.7, 7.76]
  both.steady_speed:       [2.91,  2.75,  4.01, 3.69, 3.36,  3.65,   4.8, 5.33, 6.51]
  both.width:              [23.9,    31,  27.2, 27.9, 29.9,  32.3,  34.6, 37.8,   42]
  both.material:           [68.5,  99.5,   210,  274,  282,   501,   700,  842,  893]
  both.black_passages:     [20.1,  16.5,  24.2, 37.3, 49.7,  58.4,  61.8, 65.8, 59.4]
  both.chromaticism:       [3.18,   2.4,  9.77, 15.4, 19.5,  17.4,  18.9, 20.1, 28.4]
  both.tonal_variety:      [2.84,  2.89,  3.02, 3.12, 3.17,  3.27,  3.31, 3.38, 3.45]
