# Written by `assess rubric fit`, seed 0. Adapted from henle to 15 pieces of
# labels.csv.
# Cross-validated agreement: 15 of 15 pieces get their own level from a fit that
# left them out, and 15 are within one level. With each level counting equally,
# that is 100% (guessing gets 33%), with a mean squared error of 0.00.
version: 1
description: A made-up school

# A row earns 12% of its weight at `easy`, half of it midway and 88% at `hard`.
# With `log`, ratios count and not differences. For every descriptor, run:
# assess rubric show --descriptors
descriptors:
  left.steady_speed:       {weight: 0.434, easy: 0.8909,  hard: 7.069, log: true}  # notes/s: Speed kept up for three quarters of the notes.
  either.steady_speed:     {weight: 0.612, easy: 1.796,   hard: 8.914, log: true}  # notes/s: Speed kept up for three quarters of the notes.
  either.wide_moves:       {weight: 0.319, easy: 15.07,   hard: 94.15}             # %: Pairs of notes or chords that cover more than a fifth.
  either.position_changes: {weight: 0.358, easy: 55.2,    hard: 96.73}             # %: Figures of six notes that leave a five-finger position.
  either.passage_width:    {weight: 0.375, easy: 13.99,   hard: 48.17, log: true}  # semitones: Keys covered by the average 24 notes in a row.
  either.chord_share:      {weight: 0.457, easy: 2.271,   hard: 61.45, log: true}  # %: Strikes of two or more keys.
  left.wide_chords:        {weight: 0.32,  easy: 0.07144, hard: 75.55, log: true}  # %: Chords that span an octave or more.
  left.held_voices:        {weight: 0.318, easy: 0.04417, hard: 59.32, log: true}  # %: Notes played while the same hand holds another.
  either.held_voices:      {weight: 0.331, easy: 0.8277,  hard: 63.88, log: true}  # %: Notes played while the same hand holds another.
  either.fingering_speed:  {weight: 0.365, easy: 6.862,   hard: 254.1, log: true}  # per 10 s: Fingering cost times speed, in the top quarter.
  left.material:           {weight: 0.634, easy: 27.96,   hard: 552,   log: true}  # figures: Different six-note figures in the richest 1,000 notes.
  either.material:         {weight: 0.571, easy: 88.59,   hard: 1100,  log: true}  # figures: Different six-note figures in the richest 1,000 notes.
  left.fast_material:      {weight: 0.352, easy: 3.054,   hard: 1336,  log: true}  # figures: Different figures; one at 8 notes/s counts 1, at half that 1/4.
  either.chords:           {weight: 0.306, easy: 2.252,   hard: 262.7, log: true}  # chords: Different sets of two or more keys in the richest 1,000 notes.
  either.keys_used:        {weight: 0.507, easy: 18.57,   hard: 72.05}             # keys: Different keys of the piano.
  either.pitch_range:      {weight: 0.381, easy: 20.13,   hard: 79.92}             # semitones: From the lowest key to the highest.
  both.steady_speed:       {weight: 0.577, easy: 1.155,   hard: 8.088, log: true}  # notes/s: Speed of the hands together in three quarters of the notes.
  both.width:              {weight: 0.482, easy: 25,      hard: 49.81}             # semitones: From bass to top note, in the widest quarter.
  both.material:           {weight: 0.718, easy: 40.02,   hard: 451.5, log: true}  # figures: Different three-note figures in the richest 1,000 notes.
  both.fast_material:      {weight: 0.601, easy: 7.301,   hard: 2520,  log: true}  # figures: Different figures; one at 10 keys/s counts 1, at half that 1/4.
  both.black_passages:     {weight: 0.568, easy: 3.083,   hard: 58.56}             # %: Notes on black keys, in the third that has most.
  both.chromaticism:       {weight: 0.562, easy: 3.833,   hard: 64.77, log: true}  # %: Groups of three notes or chords that fit no major scale.
  both.chromatic_speed:    {weight: 0.579, easy: 7.432,   hard: 281,   log: true}  # per min: Rate of notes foreign to the scale around them.
  both.tonal_variety:      {weight: 0.729, easy: 2.89,    hard: 3.457}             # bits: Entropy of the twelve note names.

# The points at which each level starts, easiest first.
levels:
  Book 1: 0
  Book 2: 1.949
  Book 3: 3.274

# The likely range covers this many points either side of the score.
spread: 0

# A rule raises a level (at_least) or caps it (at_most). Rules apply in order.
rules:
  # - {when: either.widest_chord, above: 12, at_least: Book 2, because: needs a large hand}

# Each row's value in the typical piece of each level. Explanations compare a
# piece with these. They change no grade, and the section may be deleted.
typical:
  left.steady_speed:       [   0.5,     1,    2]
  either.steady_speed:     [     1,     2,    4]
  either.wide_moves:       [     0,  12.5, 31.2]
  either.position_changes: [     0,  46.9, 89.1]
  either.passage_width:    [  3.31,  8.12, 13.1]
  either.chord_share:      [     0,     0,    0]
  left.wide_chords:        [     0,     0,    0]
  left.held_voices:        [     0,     0,    0]
  either.held_voices:      [     0,     0,    0]
  either.fingering_speed:  [     0,  3.67, 29.3]
  left.material:           [     8,    16,   32]
  either.material:         [    16,    32,   64]
  left.fast_material:      [0.0312, 0.234,    2]
  either.chords:           [     0,     0,    0]
  either.keys_used:        [     5,    10,   15]
  either.pitch_range:      [     4,     9,   14]
  both.steady_speed:       [     1,     2,    4]
  both.width:              [    19,    26, 33.8]
  both.material:           [    16,    32,   64]
  both.fast_material:      [ 0.344,  2.88,   23]
  both.black_passages:     [  40.9,  41.3, 38.9]
  both.chromaticism:       [    25,  40.6, 48.4]
  both.chromatic_speed:    [    15,  48.8,  120]
  both.tonal_variety:      [  2.82,  3.27, 3.49]
