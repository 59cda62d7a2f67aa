# Written by `python -m refit`. docs/accuracy.md has its data and its accuracy.
version: 2
description: "Levels 0 to 10, close to exam grades: 0 is a first book, 9 and 10 are beyond grade 8."

# A row earns 12% of its weight at `easy`, half of it midway and 88% at `hard`.
# With `log`, ratios count and not differences. For every descriptor, run:
# assess rubric show --descriptors
descriptors:
  either.steady_speed:    {weight: 0.95,  easy: 3.183, hard: 9.493, log: true}  # notes/s: Speed kept up for three quarters of the notes.
  either.wide_moves:      {weight: 0.713, easy: 34.23, hard: 100}               # %: Pairs of notes or chords that cover more than a fifth.
  either.chord_share:     {weight: 0.2,   easy: 1.668, hard: 100,   log: true}  # %: Strikes of two or more keys.
  either.wide_chords:     {weight: 0.567, easy: 0,     hard: 3.455, log: true}  # %: Chords that span an octave or more.
  either.big_stretches:   {weight: 0.622, easy: 0,     hard: 4.136, log: true}  # %: Chords that span more than an octave, rolled or not.
  either.held_voices:     {weight: 0.404, easy: 3.402, hard: 100,   log: true}  # %: Notes played while the same hand holds another.
  either.ornaments:       {weight: 0.697, easy: 0.186, hard: 27.43, log: true}  # %: Notes with a trill, mordent, turn or grace note.
  either.shifts:          {weight: 1.22,  easy: 66.18, hard: 89.44}             # %: Notes for which the hand must leave its place.
  either.shift_speed:     {weight: 1.56,  easy: 1.492, hard: 36.24, log: true}  # per min: Rate of moves to a new place, in the top quarter.
  either.shifts_to_learn: {weight: 1.49,  easy: 9.144, hard: 21.09, log: true}  # shifts: Different shifts in the richest 1,000 notes.
  either.register:        {weight: 0.623, easy: 24.53, hard: 45.96}             # semitones: The range without the highest and the lowest twentieth of the notes.
  either.novelty:         {weight: 0.474, easy: 30.39, hard: 85.06}             # %: Notes outside stock figures and repeats at any pitch.
  either.uneven_rhythm:   {weight: 0.98,  easy: 30.26, hard: 74.96}             # %: Notes over 2.4 times longer or shorter than the last.
  both.steady_speed:      {weight: 0.405, easy: 1.827, hard: 11.06, log: true}  # notes/s: Speed of the hands together in three quarters of the notes.
  both.counterpoint:      {weight: 0.341, easy: 3.396, hard: 100,   log: true}  # %: Notes at which both hands have melodies of their own.
  both.polyrhythm:        {weight: 1.42,  easy: 16.77, hard: 80.21, log: true}  # %: Notes that fall between the other hand's, as in three against two.
  both.both_shifting:     {weight: 0.588, easy: 32.84, hard: 351,   log: true}  # per min: Rate of moves to a new place, in the hand that has fewer.
  both.slower_hand:       {weight: 0.643, easy: 2.554, hard: 11.38, log: true}  # notes/s: Steady speed, in the hand that has less.
  both.material:          {weight: 0.533, easy: 118.1, hard: 1234,  log: true}  # figures: Different three-note figures in the richest 1,000 notes.
  both.black_keys:        {weight: 0.478, easy: 26.99, hard: 96.64}             # %: Notes on black keys.
  both.black_passages:    {weight: 0.688, easy: 13,    hard: 50.97}             # %: Notes on black keys, in the third that has most.
  both.tonal_variety:     {weight: 0.991, easy: 1.982, hard: 3.343}             # bits: How evenly the twelve notes are used (entropy).
  both.patterns:          {weight: 1.31,  easy: 141.1, hard: 600.2, log: true}  # patterns: Different runs of three moves, at any pitch.
  both.notes_to_learn:    {weight: 1.31,  easy: 37.87, hard: 124.6, log: true}  # notes: Notes and chords outside literal repeats, up to 3,000.
  both.lesser_part:       {weight: 1.33,  easy: 283.8, hard: 1252,  log: true}  # notes: Notes to learn, in the hand that has fewer.
  both.short_values:      {weight: 0.35,  easy: 1.212, hard: 5.184, log: true}  # per beat: Quickest usual value in the slower hand; needs bars.
  both.shared_notes:      {weight: 0.675, easy: 46.12, hard: 99.63}             # %: Notes and chords that both hands strike at once.
  both.remote_key:        {weight: 0.554, easy: 3.881, hard: 7.5}               # signs: In the signature of the key that the notes are really in.
  both.modulation:        {weight: 1.02,  easy: 2.785, hard: 4.304}             # bits: How widely the music passes through other keys (entropy).
  both.foreign_speed:     {weight: 1.4,   easy: 49.39, hard: 269.3, log: true}  # per min: Rate of notes foreign to major and minor scales.

# The points at which each level starts, easiest first.
levels:
  "0":  0
  "1":  2.392
  "2":  4.053
  "3":  5.418
  "4":  6.589
  "5":  7.579
  "6":  8.446
  "7":  9.227
  "8":  9.993
  "9":  10.818
  "10": 11.768

# The likely range covers this many points either side of the score.
spread: 0.739

# A rule raises a level (at_least) or caps it (at_most). Rules apply in order.
rules:
  # - {when: either.widest_chord, above: 12, at_least: "5", because: needs a large hand}

# Each row's value in the typical piece of each level. Explanations compare a
# piece with these. They change no grade, and the section may be deleted.
typical:
  either.steady_speed:    [1.57,  1.69, 2.41, 2.89,  2.56, 3.06,  3.18,  3.12, 3.06,  3.33,  3.84]
  either.wide_moves:      [   0,  14.5,   15, 29.5,  32.1, 31.7,  35.9,  51.7, 57.5,  59.5,  62.7]
  either.chord_share:     [   0,     0, 9.26, 29.5,  37.8, 23.8,  27.9,  41.3,   48,  43.8,  48.3]
  either.wide_chords:     [   0,     0,    0,    0, 0.278, 1.34,  3.55,  7.69, 14.8,  14.4,  16.5]
  either.big_stretches:   [   0,     0,    0,    0,     0,    0,     0, 0.435, 1.14,  1.31,  1.98]
  either.held_voices:     [   0,     0,    0,    0,  3.38, 4.12,  19.4,  18.2, 21.1,  19.5,    19]
  either.ornaments:       [   0,     0,    0,    0,     0,    0, 0.799, 0.718, 0.34, 0.545, 0.668]
  either.shifts:          [   0,    15, 16.8, 23.7,  24.3, 26.2,  29.4,  38.1, 42.6,    46,  49.1]
  either.shift_speed:     [   0,    20, 45.4, 60.2,    74, 87.6,   102,   116,  128,   154,   222]
  either.shifts_to_learn: [   0,     5, 10.5,   15,    23,   34,    44,    66, 97.5,   129,   196]
  either.register:        [   7,    12,   18,   19,    21,   24,    25,    26, 30.5,    31,    38]
  either.novelty:         [  37,  44.6, 45.5, 46.7,  44.2, 42.5,  45.5,  47.9, 52.7,  54.4,  49.5]
  either.uneven_rhythm:   [7.14,  15.9, 18.1, 15.2,  15.8, 12.9,  15.3,  17.1, 18.2,  14.5,  16.2]
  both.steady_speed:      [1.67,  1.94,  3.1, 3.38,  3.49,    4,  3.82,  4.07, 3.58,  4.14,  4.93]
  both.counterpoint:      [   0,     0, 8.89,    0,     0,    0,     0,     0,    0,     0,     0]
  both.polyrhythm:        [   0,     0,    0,    0,     0,    0,     0,     0,    0,     0,  1.52]
  both.both_shifting:     [   0,  5.71, 19.8, 21.9,  33.2, 32.4,  40.7,  48.5, 54.6,    62,  99.7]
  both.slower_hand:       [0.92,   1.3, 1.68, 1.84,  2.07,    2,  2.14,   2.4, 1.91,  2.27,  2.41]
  both.material:          [  38,    59,   91,  113,   121,  204,   252,   318,  346,   477,   692]
  both.black_keys:        [   0,  9.83, 13.5, 12.8,  15.3, 24.6,  27.8,  29.3, 40.8,  43.5,  44.8]
  both.black_passages:    [   0,  13.1, 18.2, 19.5,    25, 34.1,  37.3,  42.4,   55,  59.6,  61.7]
  both.tonal_variety:     [2.26,  2.71, 2.84, 2.87,  2.99,  3.1,  3.15,  3.21, 3.22,  3.28,  3.42]
  both.patterns:          [  43,  60.5,   86,  104,   112,  168,   203,   268,  301,   380,   530]
  both.notes_to_learn:    [  52,  73.5,  102,  123,   151,  238,   278,   348,  402,   524,   814]
  both.lesser_part:       [  29,    37,   60,   66,    97,  128,   151,   209,  214,   274,   418]
  both.short_values:      [   1,     1,    2,    2,     2,    2,     2,     2,    3,     4,     4]
  both.shared_notes:      [42.3,  46.2, 40.7, 44.7,  46.8,   42,  43.4,  40.9, 36.4,  40.7,    35]
  both.remote_key:        [   0,     1,    1,    1,     1,    1,     2,     2,    3,     3,     3]
  both.modulation:        [   0, 0.822,  1.1,  1.1,  1.58,  1.9,  2.13,  2.25, 2.44,  2.51,  3.22]
  both.foreign_speed:     [   0,     0, 2.93, 4.83,  9.76, 9.83,  11.4,  23.8, 27.1,  40.8,  71.7]
