# Written by `python -m refit`. docs/accuracy.md has its data and its accuracy.
version: 2
description: "Levels 0 to 10, close to exam grades: 0 is a first book, 9 and 10 are beyond grade 8."

# A row earns 12% of its weight at `easy`, half of it midway and 88% at `hard`.
# With `log`, ratios count and not differences. For every descriptor, run:
# assess rubric show --descriptors
descriptors:
  either.steady_speed:    {weight: 1.32,  easy: 3.368,   hard: 12.46, log: true}  # notes/s: Speed kept up for three quarters of the notes.
  either.wide_moves:      {weight: 0.47,  easy: 25.7,    hard: 100}               # %: Pairs of notes or chords that cover more than a fifth.
  either.figure_width:    {weight: 0.315, easy: 6.799,   hard: 38.26, log: true}  # semitones: Keys covered by the average four notes in a row.
  either.chord_share:     {weight: 0.535, easy: 1.674,   hard: 100,   log: true}  # %: Strikes of two or more keys.
  either.wide_chords:     {weight: 0.53,  easy: 0,       hard: 6.102, log: true}  # %: Chords that span an octave or more.
  either.big_stretches:   {weight: 0.639, easy: 0,       hard: 9.606, log: true}  # %: Chords that span more than an octave, rolled or not.
  either.held_voices:     {weight: 0.493, easy: 1.997,   hard: 100,   log: true}  # %: Notes played while the same hand holds another.
  either.ornaments:       {weight: 0.58,  easy: 0.04406, hard: 26.31, log: true}  # %: Notes with a trill, mordent, turn or grace note.
  either.shifts:          {weight: 1.36,  easy: 62.54,   hard: 100}               # %: Notes for which the hand must leave its place.
  either.shift_speed:     {weight: 1.42,  easy: 1.273,   hard: 51.63, log: true}  # per min: Rate of moves to a new place, in the top quarter.
  either.shifts_to_learn: {weight: 1.39,  easy: 5.489,   hard: 28.77, log: true}  # shifts: Different shifts in the richest 1,000 notes.
  either.register:        {weight: 0.676, easy: 24.15,   hard: 55.73}             # semitones: The range without the highest and the lowest twentieth of the notes.
  either.novelty:         {weight: 0.561, easy: 33.92,   hard: 93.2}              # %: Notes outside stock figures and repeats at any pitch.
  either.uneven_rhythm:   {weight: 0.989, easy: 32.62,   hard: 79.18}             # %: Notes over 2.4 times longer or shorter than the last.
  both.steady_speed:      {weight: 0.709, easy: 1.494,   hard: 12.95, log: true}  # notes/s: Speed of the hands together in three quarters of the notes.
  both.counterpoint:      {weight: 0.305, easy: 0.1398,  hard: 100,   log: true}  # %: Notes at which both hands have melodies of their own.
  both.polyrhythm:        {weight: 1.22,  easy: 8.728,   hard: 100,   log: true}  # %: Notes that fall between the other hand's, as in three against two.
  both.slower_hand:       {weight: 0.629, easy: 1.441,   hard: 10.59, log: true}  # notes/s: Steady speed, in the hand that has less.
  both.material:          {weight: 1.7,   easy: 18.22,   hard: 118.7, log: true}  # figures: Different three-note figures in the richest 1,000 notes.
  both.black_keys:        {weight: 0.686, easy: 20.25,   hard: 98.37}             # %: Notes on black keys.
  both.black_passages:    {weight: 0.775, easy: 2.423,   hard: 64.39}             # %: Notes on black keys, in the third that has most.
  both.tonal_variety:     {weight: 0.781, easy: 2.73,    hard: 4.051}             # bits: Entropy of the twelve note names.
  both.patterns:          {weight: 1.17,  easy: 132.4,   hard: 1124,  log: true}  # patterns: Different runs of three moves, at any pitch.
  both.notes_to_learn:    {weight: 1.35,  easy: 95.36,   hard: 3507,  log: true}  # notes: Notes and chords outside literal repeats, up to 3,000.
  both.lesser_part:       {weight: 1.33,  easy: 202.3,   hard: 2588,  log: true}  # notes: Notes to learn, in the hand that has fewer.
  both.short_values:      {weight: 0.73,  easy: 0.6983,  hard: 10.87, log: true}  # per beat: Quickest usual value in the slower hand; needs bars.
  both.separate_parts:    {weight: 0.219, easy: 83.81,   hard: 100}               # %: Notes at which the hands are not in unison.
  both.shared_notes:      {weight: 0.89,  easy: 22.98,   hard: 100}               # %: Notes and chords that both hands strike at once.
  both.modulation:        {weight: 1.11,  easy: 2.337,   hard: 5.02}              # bits: Entropy of the keys that the music passes through.
  both.foreign_speed:     {weight: 1.47,  easy: 36.54,   hard: 610.4, log: true}  # per min: Rate of notes foreign to major and minor scales.

# The points at which each level starts, easiest first.
levels:
  "0":  0
  "1":  3.177
  "2":  4.829
  "3":  6.176
  "4":  7.272
  "5":  8.195
  "6":  9.051
  "7":  9.846
  "8":  10.621
  "9":  11.434
  "10": 12.352

# The likely range covers this many points either side of the score.
spread: 0.69

# A rule raises a level (at_least) or caps it (at_most). Rules apply in order.
rules:
  # - {when: either.widest_chord, above: 12, at_least: "5", because: needs a large hand}

# Each row's value in the typical piece of each level. Explanations compare a
# piece with these. They change no grade, and the section may be deleted.
typical:
  either.steady_speed:    [1.57,  1.69, 2.41, 2.89,  2.56, 3.06,  3.18,  3.12, 3.06,  3.33,  3.84]
  either.wide_moves:      [   0,  14.5,   15, 29.5,  32.1, 31.7,    36,  51.7, 57.5,  59.5,  62.7]
  either.figure_width:    [5.21,   7.2, 7.08, 8.98,  9.05, 10.4,  10.4,  12.4, 13.5,    15,  16.7]
  either.chord_share:     [   0,     0, 9.26, 29.5,  37.8, 23.8,  27.9,  41.3,   48,  43.8,  48.2]
  either.wide_chords:     [   0,     0,    0,    0, 0.278, 1.34,   3.4,  7.18, 14.8,  14.4,  16.5]
  either.big_stretches:   [   0,     0,    0,    0,     0,    0,     0, 0.387, 1.03,  1.17,  1.91]
  either.held_voices:     [   0,     0,    0,    0,  3.38, 4.12,  19.4,  18.2, 21.1,  19.5,    19]
  either.ornaments:       [   0,     0,    0,    0,     0,    0, 0.799, 0.718, 0.34, 0.545, 0.668]
  either.shifts:          [   0,    15, 16.8, 23.7,  24.3, 26.2,  29.4,  38.1, 42.8,  45.7,  49.1]
  either.shift_speed:     [   0,    20, 45.4, 60.2,    74, 84.2,   102,   116,  126,   151,   220]
  either.shifts_to_learn: [   0,     5, 10.5,   15,    23,   34,    44,    66,   96,   129,   196]
  either.register:        [   7,    12,   18,   19,    21,   24,    25,    26, 30.5,    31,    38]
  either.novelty:         [  37,  44.6, 45.5, 45.5,  44.2, 42.5,  45.4,  47.9, 52.5,  54.4,  49.6]
  either.uneven_rhythm:   [7.14,  15.9, 18.1, 15.2,  15.8, 13.8,  15.3,  17.1, 18.2,  14.5,  16.2]
  both.steady_speed:      [1.67,  1.94,  3.1, 3.38,  3.49,    4,  3.82,  4.07, 3.58,  4.14,  4.93]
  both.counterpoint:      [   0,     0, 8.89,    0,     0,    0,     0,     0,    0,     0,     0]
  both.polyrhythm:        [   0,     0,    0,    0,     0,    0,     0,     0,    0,     0,  1.52]
  both.slower_hand:       [0.92,   1.3, 1.68, 1.84,  2.07,    2,  2.14,  2.38, 1.91,  2.27,  2.42]
  both.material:          [  38,    59,   91,  113,   121,  204,   252,   318,  346,   477,   692]
  both.black_keys:        [   0,  9.83, 13.5, 12.8,  15.3, 24.6,  27.8,  29.6, 40.8,  43.5,  44.8]
  both.black_passages:    [   0,  13.1, 18.2, 19.5,    25, 34.1,  37.3,  42.4,   55,  59.6,  61.7]
  both.tonal_variety:     [2.26,  2.71, 2.84, 2.87,  2.99,  3.1,  3.15,  3.22, 3.22,  3.28,  3.42]
  both.patterns:          [  43,  60.5,   86,  104,   112,  168,   203,   268,  301,   380,   530]
  both.notes_to_learn:    [  52,  73.5,  102,  123,   151,  238,   278,   348,  402,   524,   814]
  both.lesser_part:       [  29,    37,   60,   66,    97,  128,   151,   209,  214,   274,   419]
  both.short_values:      [   1,     1,    2,    2,     2,    2,     2,     2,    3,     4,     4]
  both.separate_parts:    [ 100,   100,  100,  100,   100,  100,   100,   100,  100,   100,   100]
  both.shared_notes:      [42.3,  46.2, 40.7, 44.7,  46.8,   42,  43.4,  41.4, 36.4,  40.7,    35]
  both.modulation:        [   0, 0.822,  1.1,  1.1,  1.58,  1.9,  2.13,  2.24, 2.44,  2.51,  3.22]
  both.foreign_speed:     [   0,     0, 2.93, 4.83,  9.76, 9.83,  11.4,  23.8, 27.1,  40.8,  71.7]
