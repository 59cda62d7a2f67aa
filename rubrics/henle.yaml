# Written by `python -m refit`. docs/accuracy.md has its data and its accuracy.
version: 2
description: "Henle's nine levels: 1 to 3 easy, 4 to 6 medium, 7 to 9 difficult."

# A row earns 12% of its weight at `easy`, half of it midway and 88% at `hard`.
# With `log`, ratios count and not differences. For every descriptor, run:
# assess rubric show --descriptors
descriptors:
  either.steady_speed:    {weight: 1.56,  easy: 2.194,   hard: 14.89, log: true}  # notes/s: Speed kept up for three quarters of the notes.
  either.wide_moves:      {weight: 0.747, easy: 19.32,   hard: 100}               # %: Pairs of notes or chords that cover more than a fifth.
  either.black_key_speed: {weight: 0.342, easy: 16.93,   hard: 789.8, log: true}  # per min: Rate of black keys at the average note.
  either.chord_share:     {weight: 0.478, easy: 3.459,   hard: 100,   log: true}  # %: Strikes of two or more keys.
  either.wide_chords:     {weight: 0.317, easy: 0.03012, hard: 93.31, log: true}  # %: Chords that span an octave or more.
  either.big_stretches:   {weight: 0.355, easy: 0,       hard: 25.12, log: true}  # %: Chords that span more than an octave, rolled or not.
  either.held_voices:     {weight: 0.252, easy: 0.9591,  hard: 100,   log: true}  # %: Notes played while the same hand holds another.
  either.fingering_speed: {weight: 0.213, easy: 8.829,   hard: 500.9, log: true}  # per 10 s: Fingering cost times speed, in the top quarter.
  either.shift_rate:      {weight: 0.495, easy: 18.83,   hard: 494.3, log: true}  # per min: Rate of moves to a new place, at the average note.
  either.shifts_to_learn: {weight: 2.45,  easy: 1.316,   hard: 56,    log: true}  # shifts: Different shifts in the richest 1,000 notes.
  either.register:        {weight: 0.727, easy: 18.67,   hard: 58.82}             # semitones: The range without the highest and the lowest twentieth of the notes.
  either.novelty:         {weight: 0.761, easy: 36.65,   hard: 98.79}             # %: Notes outside stock figures and repeats at any pitch.
  either.notes_to_learn:  {weight: 0.541, easy: 90.86,   hard: 3278,  log: true}  # notes: Notes and chords outside literal repeats, up to 3,000.
  either.uneven_rhythm:   {weight: 0.489, easy: 11.02,   hard: 67.44}             # %: Notes over 2.4 times longer or shorter than the last.
  both.steady_speed:      {weight: 0.827, easy: 1.826,   hard: 16.19, log: true}  # notes/s: Speed of the hands together in three quarters of the notes.
  both.density:           {weight: 0.375, easy: 5.365,   hard: 54.07, log: true}  # keys/s: Keys struck by both hands in the busiest quarter.
  both.both_busy:         {weight: 0.539, easy: 1.958,   hard: 14.09, log: true}  # notes/s: Speed of the slower hand, in the top quarter.
  both.counterpoint:      {weight: 0.194, easy: 0.02177, hard: 100,   log: true}  # %: Notes at which both hands have melodies of their own.
  both.black_passages:    {weight: 0.581, easy: 11,      hard: 91.03}             # %: Notes on black keys, in the third that has most.
  both.tonal_variety:     {weight: 1.18,  easy: 2.89,    hard: 4.004}             # bits: How evenly the twelve notes are used (entropy).
  both.notes_to_learn:    {weight: 1.95,  easy: 83.02,   hard: 3750,  log: true}  # notes: Notes and chords outside literal repeats, up to 3,000.
  both.lesser_part:       {weight: 1.35,  easy: 64.97,   hard: 2588,  log: true}  # notes: Notes to learn, in the hand that has fewer.
  both.separate_parts:    {weight: 0.384, easy: 83.95,   hard: 100}               # %: Notes at which the hands are not in unison.
  both.shared_notes:      {weight: 0.698, easy: 23.96,   hard: 100}               # %: Notes and chords that both hands strike at once.
  both.remote_key:        {weight: 0.268, easy: 0.6276,  hard: 7.5}               # signs: In the signature of the key that the notes are really in.
  both.modulation:        {weight: 0.503, easy: 1.517,   hard: 5.242}             # bits: How widely the music passes through other keys (entropy).
  both.foreign_notes:     {weight: 0.328, easy: 1.703,   hard: 100,   log: true}  # %: Groups of four notes or chords that fit no major or minor scale.
  both.foreign_speed:     {weight: 0.28,  easy: 3.737,   hard: 902.2, log: true}  # per min: Rate of notes foreign to major and minor scales.
  both.tied_over:         {weight: 0.992, easy: 0,       hard: 19.71, log: true}  # %: Notes that are held into the next bar; needs bars.
  both.odd_divisions:     {weight: 0.704, easy: 0.0659,  hard: 10.22, log: true}  # %: Notes in fives, sevens and free runs; needs bars.

# The points at which each level starts, easiest first.
levels:
  "1": 0
  "2": 4.269
  "3": 5.495
  "4": 6.679
  "5": 7.754
  "6": 8.752
  "7": 9.73
  "8": 10.705
  "9": 11.667

# The likely range covers this many points either side of the score.
spread: 0.613

# A rule raises a level (at_least) or caps it (at_most). Rules apply in order.
rules:
  # - {when: either.widest_chord, above: 12, at_least: "5", because: needs a large hand}

# Each row's value in the typical piece of each level. Explanations compare a
# piece with these. They change no grade, and the section may be deleted.
typical:
  either.steady_speed:    [ 2.69,  2.28,   2.86,  3.07,  2.95,   3.2,     4,  4.27,  4.98]
  either.wide_moves:      [ 16.1,  20.4,   22.9,  37.7,  49.6,  55.9,  51.2,  57.3,  70.7]
  either.black_key_speed: [ 31.9,  19.5,   37.9,  78.9,  89.8,   124,   168,   227,   195]
  either.chord_share:     [    0,   1.8,   14.8,  31.5,  38.2,  39.8,  39.2,  35.8,  52.4]
  either.wide_chords:     [    0,     0,   0.23,  2.96,  7.61,  9.11,  12.4,  17.5,  17.7]
  either.big_stretches:   [    0,     0,      0,     0, 0.561, 0.724, 0.855,   1.3,  1.44]
  either.held_voices:     [    0, 0.676,  0.782,  5.08,  24.3,  15.1,  15.7,  15.6,  13.2]
  either.fingering_speed: [ 12.3,  12.8,   20.1,  24.9,  34.1,  55.1,  78.7,   112,   108]
  either.shift_rate:      [ 23.9,  26.8,   41.8,  51.9,  64.8,  73.3,  92.2,   145,   146]
  either.shifts_to_learn: [  8.5,  12.5,     26,  37.5,    67,   123,   154,   240,   290]
  either.register:        [   19,    17,     19,  22.5,    25,    29,    32,    36,  37.5]
  either.novelty:         [ 53.5,    45,   38.2,  43.5,  55.1,  47.6,  43.9,  43.3,  42.7]
  either.notes_to_learn:  [ 65.5,  94.5,    188,   234,   248,   455,   602,   907,  1410]
  either.uneven_rhythm:   [ 15.7,  10.8,     12,  16.3,  15.9,  15.9,  13.3,  10.7,  13.4]
  both.steady_speed:      [ 2.91,  2.75,      4,  3.69,  3.36,  3.67,   4.8,  5.13,  6.14]
  both.density:           [ 4.85,  5.23,   8.71,  9.87,  9.55,  11.8,  15.6,  20.5,  18.7]
  both.both_busy:         [ 1.93,     2,   2.91,  2.91,  2.77,  3.44,  4.07,  5.71,  6.28]
  both.counterpoint:      [    0,     0,      0,  2.15,     0,     0,     0,     0,     0]
  both.black_passages:    [ 20.1,  16.5,   24.2,  37.3,  49.7,  58.4,  61.8,  65.8,  59.6]
  both.tonal_variety:     [ 2.84,  2.89,   3.02,  3.12,  3.17,  3.27,  3.31,  3.39,  3.45]
  both.notes_to_learn:    [ 78.5,   110,    254,   297,   318,   584,   846,  1180,  1800]
  both.lesser_part:       [   46,    56,    132,   189,   178,   304,   412,   762,  1190]
  both.separate_parts:    [ 99.4,   100,    100,   100,   100,   100,  99.9,    99,  99.7]
  both.shared_notes:      [ 46.2,  49.1,   45.2,    48,  45.9,  40.9,  37.7,  38.3,  44.5]
  both.remote_key:        [    1,     1,      1,     2,     2,     3,     3,     3,     3]
  both.modulation:        [ 1.29,  1.63,   1.78,  1.99,  2.14,  2.61,  2.72,  3.33,  3.39]
  both.foreign_notes:     [0.368,     0,   1.84,  6.05,  11.7,  9.15,  10.9,  13.6,  18.8]
  both.foreign_speed:     [0.463,     0,   5.91,  13.4,    29,    29,    41,  64.5,  92.2]
  both.tied_over:         [    0,  0.65, 0.0677, 0.458,  1.66, 0.731, 0.736, 0.735, 0.936]
  both.odd_divisions:     [    0,     0,      0,     0,     0,     0,     0, 0.109, 0.243]
