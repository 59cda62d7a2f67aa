# Written by `assess rubric fit`, seed 0. Fitted from scratch on 714 pieces of
# graded/index.csv (syllabus), with the help of 370 pieces of graded/index.csv
# (henle) and 147 pieces of mikrokosmos/index.csv (henle).
# Cross-validated agreement: 311 of 714 pieces get their own level from a fit
# that left them out, and 601 are within one level. With each level counting
# equally, that is 52% (guessing gets 9%), with a mean squared error of 0.95.
version: 1
description: "Levels 0 to 10, close to exam grades: 0 is a first book, 9 and 10 are beyond grade 8."

# A row earns 12% of its weight at `easy`, half of it midway and 88% at `hard`.
# With `log`, ratios count and not differences. For every descriptor, run:
# assess rubric show --descriptors
descriptors:
  left.steady_speed:       {weight: 0.911, easy: 1.778,   hard: 10.31, log: true}  # notes/s: Speed kept up for three quarters of the notes.
  either.steady_speed:     {weight: 1.15,  easy: 2.896,   hard: 14.96, log: true}  # notes/s: Speed kept up for three quarters of the notes.
  left.sustained_speed:    {weight: 0.694, easy: 1.522,   hard: 19.01, log: true}  # notes/s: Speed kept up through the fastest runs of 64 notes.
  either.sustained_speed:  {weight: 0.508, easy: 1.87,    hard: 26.11, log: true}  # notes/s: Speed kept up through the fastest runs of 64 notes.
  either.wide_moves:       {weight: 1.08,  easy: 52.61,   hard: 100}               # %: Pairs of notes or chords that cover more than a fifth.
  either.position_changes: {weight: 1.16,  easy: 27.17,   hard: 72.07}             # %: Figures of six notes that leave a five-finger position.
  either.passage_width:    {weight: 0.889, easy: 14.15,   hard: 54.45, log: true}  # semitones: Keys covered by the average 24 notes in a row.
  either.chord_share:      {weight: 0.485, easy: 1.151,   hard: 54.6,  log: true}  # %: Strikes of two or more keys.
  left.wide_chords:        {weight: 0.568, easy: 0,       hard: 95.22, log: true}  # %: Chords that span an octave or more.
  either.big_stretches:    {weight: 0.867, easy: 0,       hard: 10.97, log: true}  # %: Chords that span more than an octave, rolled or not.
  left.held_voices:        {weight: 0.256, easy: 0.435,   hard: 100,   log: true}  # %: Notes played while the same hand holds another.
  either.held_voices:      {weight: 0.365, easy: 1.277,   hard: 100,   log: true}  # %: Notes played while the same hand holds another.
  either.fingering:        {weight: 0.343, easy: 1.352,   hard: 52.1,  log: true}  # per 10 notes: Cost of stretches and shifts under the best fingering.
  left.material:           {weight: 1.98,  easy: 145.8,   hard: 1214,  log: true}  # figures: Different six-note figures in the richest 1,000 notes.
  either.material:         {weight: 0.606, easy: 85.01,   hard: 1242,  log: true}  # figures: Different six-note figures in the richest 1,000 notes.
  both.steady_speed:       {weight: 0.365, easy: 2.012,   hard: 16.6,  log: true}  # notes/s: Speed of the hands together in three quarters of the notes.
  both.polyrhythm:         {weight: 0.427, easy: 0.09285, hard: 18.74, log: true}  # %: Notes that fall between the other hand's, as in three against two.
  both.material:           {weight: 2.27,  easy: 37.44,   hard: 361.6, log: true}  # figures: Different three-note figures in the richest 1,000 notes.
  both.black_keys:         {weight: 0.557, easy: 19.83,   hard: 98.59}             # %: Notes on black keys.
  both.black_passages:     {weight: 0.819, easy: 0,       hard: 65.8}              # %: Notes on black keys, in the third that has most.
  both.chromaticism:       {weight: 0.851, easy: 3.298,   hard: 100,   log: true}  # %: Groups of three notes or chords that fit no major scale.
  both.chromatic_speed:    {weight: 1.42,  easy: 61.29,   hard: 715.8, log: true}  # per min: Rate of notes foreign to the scale around them.
  both.tonal_variety:      {weight: 0.798, easy: 2.646,   hard: 3.928}             # bits: Entropy of the twelve note names.

# The points at which each level starts, easiest first.
levels:
  "0":  0
  "1":  2.012
  "2":  3.151
  "3":  4.063
  "4":  4.921
  "5":  5.769
  "6":  6.631
  "7":  7.478
  "8":  8.296
  "9":  9.111
  "10": 10.011

# The likely range covers this many points either side of the score.
spread: 0.745

# A rule raises a level (at_least) or caps it (at_most). Rules apply in order.
rules:
  # - {when: either.widest_chord, above: 12, at_least: "5", because: needs a large hand}

# Each row's value in the typical piece of each level. Explanations compare a
# piece with these. They change no grade, and the section may be deleted.
typical:
  left.steady_speed:       [ 0.92, 1.57, 2.11, 1.95,    2, 2.06, 2.24,  2.46, 2.08, 2.33,  2.63]
  either.steady_speed:     [  1.4, 1.69,  2.8, 2.82, 2.48, 2.95, 2.95,  3.11, 3.03, 3.32,  3.87]
  left.sustained_speed:    [0.995, 1.56,  2.2, 2.22, 2.55,  2.7, 2.75,  3.49, 3.53, 3.79,  5.54]
  either.sustained_speed:  [ 1.46, 1.83, 3.38, 3.47, 3.64, 3.93, 4.12,  4.92, 4.99, 5.41,   7.5]
  either.wide_moves:       [    0, 14.5, 22.8, 27.6, 34.4, 30.6, 34.6,  53.6, 57.1, 58.2,  63.1]
  either.position_changes: [    0, 60.8, 57.6, 80.3, 83.2, 81.6, 84.1,  91.5,   94, 93.1,  97.2]
  either.passage_width:    [ 6.74, 15.8, 15.5, 16.5,   17,   19, 21.5,  22.4, 25.1, 26.5,  30.6]
  either.chord_share:      [    0,    0, 31.5, 22.8, 43.9, 24.9,   26,  41.3, 47.1, 43.8,  48.3]
  left.wide_chords:        [    0,    0,    0,    0,    0,    0, 1.55,  5.31, 8.81, 11.3,  13.8]
  either.big_stretches:    [    0,    0,    0,    0,    0,    0,    0, 0.584, 1.37, 1.56,  2.47]
  left.held_voices:        [    0,    0,    0,    0,    0,    0, 5.11,  4.84,  9.7, 10.1,  8.11]
  either.held_voices:      [    0,    0,    0,    0, 5.13, 11.8,   22,  18.2, 24.2, 20.8,  19.1]
  either.fingering:        [    0, 1.45, 1.63,  1.6, 2.72,  3.9, 3.98,  5.39, 7.26, 9.64,  12.4]
  left.material:           [   36,   50,   53,   54,   75,  132,  142,   208,  214,  262,   430]
  either.material:         [   36, 56.5,   95, 90.5,  102,  178,  201,   250,  275,  351,   543]
  both.steady_speed:       [ 1.67, 1.94, 3.35, 3.49, 3.33, 3.85, 3.54,  4.06, 3.56, 4.17,     5]
  both.polyrhythm:         [    0,    0,    0,    0,    0,    0,    0,     0,    0,    0, 0.762]
  both.material:           [   38, 64.5,  100,  110,  113,  208,  254,   318,  360,  477,   702]
  both.black_keys:         [    0, 9.32, 11.8, 11.9,   23, 24.7, 28.7,  29.6, 40.3, 43.5,  44.6]
  both.black_passages:     [    0, 13.5, 16.6, 17.5, 31.4, 34.4, 39.3,  42.4, 54.9, 59.6,  61.7]
  both.chromaticism:       [    0, 3.11,  2.9, 5.38, 11.3, 10.9, 14.9,  17.9, 19.1, 20.3,  27.5]
  both.chromatic_speed:    [    0, 4.24, 5.63, 15.7,   32, 29.1, 34.5,  46.9, 49.2, 63.9,   101]
  both.tonal_variety:      [ 2.23,  2.8, 2.86, 2.87,    3, 3.12, 3.16,  3.22, 3.22, 3.28,  3.41]
