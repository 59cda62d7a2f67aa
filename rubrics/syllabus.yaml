# Written by `assess rubric fit`, seed 0. Fitted from scratch on 714 pieces of
# graded/index.csv (syllabus), with the help of 370 pieces of graded/index.csv
# (henle) and 147 pieces of mikrokosmos/index.csv.
# Cross-validated agreement: 298 of 714 pieces get their own level from a fit
# that left them out, and 598 are within one level. With each level counting
# equally, that is 50% (guessing gets 9%), with a mean squared error of 0.99.
version: 1
description: "Levels 0 to 10, close to exam grades: 0 is a first book, 9 and 10 are beyond grade 8."

# A row earns 12% of its weight at `easy`, half of it midway and 88% at `hard`.
# With `log`, ratios count and not differences. For every descriptor, run:
# assess rubric show --descriptors
descriptors:
  left.steady_speed:       {weight: 1.05,  easy: 1.444,   hard: 9.97,  log: true}  # notes/s: Speed kept up for three quarters of the notes.
  either.steady_speed:     {weight: 1.37,  easy: 3.201,   hard: 15.25, log: true}  # notes/s: Speed kept up for three quarters of the notes.
  left.sustained_speed:    {weight: 0.725, easy: 1.134,   hard: 16.99, log: true}  # notes/s: Speed kept up through the fastest runs of 64 notes.
  either.sustained_speed:  {weight: 0.452, easy: 1.767,   hard: 25.69, log: true}  # notes/s: Speed kept up through the fastest runs of 64 notes.
  either.wide_moves:       {weight: 0.877, easy: 46.18,   hard: 100}               # %: Pairs of notes or chords that cover more than a fifth.
  either.position_changes: {weight: 0.844, easy: 31.71,   hard: 81.08}             # %: Figures of six notes that leave a five-finger position.
  either.passage_width:    {weight: 1.01,  easy: 13.57,   hard: 54.29, log: true}  # semitones: Keys covered by the average 24 notes in a row.
  either.chord_share:      {weight: 0.585, easy: 1.081,   hard: 59.12, log: true}  # %: Strikes of two or more keys.
  left.wide_chords:        {weight: 0.537, easy: 0,       hard: 98.47, log: true}  # %: Chords that span an octave or more.
  either.big_stretches:    {weight: 0.822, easy: 0,       hard: 17.07, log: true}  # %: Chords that span more than an octave, rolled or not.
  left.held_voices:        {weight: 0.303, easy: 0.5337,  hard: 100,   log: true}  # %: Notes played while the same hand holds another.
  either.held_voices:      {weight: 0.431, easy: 1.674,   hard: 100,   log: true}  # %: Notes played while the same hand holds another.
  left.material:           {weight: 1.77,  easy: 205.7,   hard: 1214,  log: true}  # figures: Different six-note figures in the richest 1,000 notes.
  either.material:         {weight: 0.649, easy: 83.34,   hard: 1242,  log: true}  # figures: Different six-note figures in the richest 1,000 notes.
  both.steady_speed:       {weight: 0.405, easy: 1.845,   hard: 16.46, log: true}  # notes/s: Speed of the hands together in three quarters of the notes.
  both.polyrhythm:         {weight: 0.393, easy: 0.05856, hard: 17.86, log: true}  # %: Notes that fall between the other hand's, as in three against two.
  both.width:              {weight: 0.583, easy: 32.49,   hard: 58.24}             # semitones: From bass to top note, in the widest quarter.
  both.material:           {weight: 2.49,  easy: 35.29,   hard: 390.1, log: true}  # figures: Different three-note figures in the richest 1,000 notes.
  both.black_keys:         {weight: 0.49,  easy: 20.74,   hard: 98.67}             # %: Notes on black keys.
  both.black_passages:     {weight: 0.84,  easy: 0,       hard: 65.73}             # %: Notes on black keys, in the third that has most.
  both.chromaticism:       {weight: 1.04,  easy: 5.56,    hard: 100,   log: true}  # %: Groups of three notes or chords that fit no major scale.
  both.chromatic_speed:    {weight: 0.623, easy: 23.87,   hard: 715.8, log: true}  # per min: Rate of notes foreign to the scale around them.
  both.tonal_variety:      {weight: 0.906, easy: 2.665,   hard: 3.975}             # bits: Entropy of the twelve note names.

# The points at which each level starts, easiest first.
levels:
  "0":  0
  "1":  1.937
  "2":  3.223
  "3":  4.104
  "4":  4.922
  "5":  5.773
  "6":  6.613
  "7":  7.42
  "8":  8.197
  "9":  8.973
  "10": 9.882

# The likely range covers this many points either side of the score.
spread: 0.731

# A rule raises a level (at_least) or caps it (at_most). Rules apply in order.
rules:
  # - {when: either.widest_chord, above: 12, at_least: "5", because: needs a large hand}

# Each row's value in the typical piece of each level. Explanations compare a
# piece with these. They change no grade, and the section may be deleted.
typical:
  left.steady_speed:       [ 0.92, 1.57, 2.11, 1.95,    2, 2.06,  2.2,  2.46, 2.08, 2.33, 2.63]
  either.steady_speed:     [  1.4, 1.69,  2.8, 2.82, 2.48, 2.95, 2.95,  3.11, 3.03, 3.32, 3.87]
  left.sustained_speed:    [0.995, 1.56,  2.2, 2.22, 2.55,  2.7, 2.75,  3.49, 3.53, 3.79, 5.54]
  either.sustained_speed:  [ 1.46, 1.83, 3.38, 3.47, 3.64, 3.93, 4.12,  4.92, 4.99, 5.41,  7.5]
  either.wide_moves:       [    0, 14.5, 22.8, 27.6, 34.4, 30.6, 34.6,  53.6, 57.1,   58, 63.1]
  either.position_changes: [    0, 60.8, 57.6, 80.3, 83.2, 81.6, 85.2,  91.5, 93.6, 92.9, 97.2]
  either.passage_width:    [ 6.74, 15.8, 15.5, 16.5,   17,   19, 21.5,  22.4, 25.1, 26.5, 30.6]
  either.chord_share:      [    0,    0, 31.5, 22.8, 43.9, 24.9,   26,  41.3, 47.1, 43.8, 48.3]
  left.wide_chords:        [    0,    0,    0,    0,    0,    0, 1.55,  5.31, 8.81,   11, 13.8]
  either.big_stretches:    [    0,    0,    0,    0,    0,    0,    0, 0.584, 1.37, 1.56, 2.47]
  left.held_voices:        [    0,    0,    0,    0,    0,    0, 5.36,  4.84,  9.7, 10.1, 8.11]
  either.held_voices:      [    0,    0,    0,    0, 5.13, 11.8,   22,  18.2, 24.2, 20.8, 19.1]
  left.material:           [   36,   50,   53,   54,   75,  132,  142,   208,  214,  262,  432]
  either.material:         [   36, 56.5,   95, 90.5,  102,  178,  201,   250,  275,  352,  543]
  both.steady_speed:       [ 1.67, 1.94, 3.35, 3.49, 3.33, 3.85, 3.54,  4.06, 3.56, 4.17,    5]
  both.polyrhythm:         [    0,    0,    0,    0,    0,    0,    0,     0,    0,    0, 0.79]
  both.width:              [ 15.7, 21.6, 26.8, 27.2, 27.2, 28.2, 29.4,  30.8, 31.9, 34.9, 36.5]
  both.material:           [   38, 64.5,  100,  110,  113,  208,  254,   318,  360,  477,  702]
  both.black_keys:         [    0, 9.32, 11.8, 11.9,   23, 24.7, 28.7,  29.6, 40.3, 43.5, 44.6]
  both.black_passages:     [    0, 13.5, 16.6, 17.5, 31.4, 34.4, 39.3,  42.4, 54.9, 59.6, 61.7]
  both.chromaticism:       [    0, 3.11,  2.9, 5.38, 11.3, 10.9, 14.9,  17.9, 19.1, 20.3, 27.5]
  both.chromatic_speed:    [    0, 4.24, 5.63, 15.7,   32, 29.1, 34.5,  46.9, 49.2, 63.9,  101]
  both.tonal_variety:      [ 2.23,  2.8, 2.86, 2.87,    3, 3.12, 3.16,  3.22, 3.22, 3.28, 3.41]
