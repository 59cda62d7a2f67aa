# Written by `python -m refit`. docs/accuracy.md has its data and its accuracy.
version: 2
description: "Henle's nine levels: 1 to 3 easy, 4 to 6 medium, 7 to 9 difficult."

# A row earns 12% of its weight at `easy`, half of it midway and 88% at `hard`.
# With `log`, ratios count and not differences. For every descriptor, run:
# assess rubric show --descriptors
descriptors:
  either.steady_speed:    {weight: 1.33,  easy: 2.19,    hard: 14.86, log: true}  # notes/s: Speed kept up for three quarters of the notes.
  either.wide_moves:      {weight: 0.597, easy: 17.37,   hard: 100}               # %: Pairs of notes or chords that cover more than a fifth.
  either.chord_share:     {weight: 0.539, easy: 3.214,   hard: 100,   log: true}  # %: Strikes of two or more keys.
  either.wide_chords:     {weight: 0.269, easy: 0.04874, hard: 93.54, log: true}  # %: Chords that span an octave or more.
  either.big_stretches:   {weight: 0.483, easy: 0,       hard: 22.11, log: true}  # %: Chords that span more than an octave, rolled or not.
  either.held_voices:     {weight: 0.468, easy: 1.208,   hard: 100,   log: true}  # %: Notes played while the same hand holds another.
  either.fingering_speed: {weight: 0.322, easy: 9.088,   hard: 502.3, log: true}  # per 10 s: Fingering cost times speed, in the top quarter.
  either.shift_rate:      {weight: 0.683, easy: 21.17,   hard: 494.3, log: true}  # per min: Rate of moves to a new place, at the average note.
  either.shifts_to_learn: {weight: 2.14,  easy: 1.418,   hard: 65.35, log: true}  # shifts: Different shifts in the richest 1,000 notes.
  either.register:        {weight: 0.828, easy: 19.81,   hard: 59.07}             # semitones: The range without the highest and the lowest twentieth of the notes.
  either.novelty:         {weight: 0.643, easy: 34.57,   hard: 98.41}             # %: Notes outside stock figures and repeats at any pitch.
  either.notes_to_learn:  {weight: 0.522, easy: 91.9,    hard: 3278,  log: true}  # notes: Notes and chords outside literal repeats, up to 3,000.
  either.uneven_rhythm:   {weight: 0.504, easy: 10.61,   hard: 66.95}             # %: Notes over 2.4 times longer or shorter than the last.
  both.steady_speed:      {weight: 0.711, easy: 1.838,   hard: 16.05, log: true}  # notes/s: Speed of the hands together in three quarters of the notes.
  both.density:           {weight: 0.308, easy: 5.368,   hard: 54.02, log: true}  # keys/s: Keys struck by both hands in the busiest quarter.
  both.both_busy:         {weight: 0.32,  easy: 1.867,   hard: 13.86, log: true}  # notes/s: Speed of the slower hand, in the top quarter.
  both.counterpoint:      {weight: 0.304, easy: 0.08296, hard: 100,   log: true}  # %: Notes at which both hands have melodies of their own.
  both.polyrhythm:        {weight: 0.288, easy: 0.1283,  hard: 30.09, log: true}  # %: Notes that fall between the other hand's, as in three against two.
  both.slower_hand:       {weight: 0.191, easy: 1.118,   hard: 8.222, log: true}  # notes/s: Steady speed, in the hand that has less.
  both.black_keys:        {weight: 0.37,  easy: 10.87,   hard: 94.32}             # %: Notes on black keys.
  both.black_passages:    {weight: 0.571, easy: 9.11,    hard: 88.91}             # %: Notes on black keys, in the third that has most.
  both.tonal_variety:     {weight: 1.25,  easy: 2.881,   hard: 3.98}              # bits: Entropy of the twelve note names.
  both.notes_to_learn:    {weight: 2.11,  easy: 75.29,   hard: 3681,  log: true}  # notes: Notes and chords outside literal repeats, up to 3,000.
  both.lesser_part:       {weight: 1.07,  easy: 65.9,    hard: 2588,  log: true}  # notes: Notes to learn, in the hand that has fewer.
  both.separate_parts:    {weight: 0.322, easy: 83.54,   hard: 100}               # %: Notes at which the hands are not in unison.
  both.shared_notes:      {weight: 0.537, easy: 25.5,    hard: 100}               # %: Notes and chords that both hands strike at once.
  both.remote_key:        {weight: 0.221, easy: 0.562,   hard: 7.5}               # signs: In the signature of the key that the notes are really in.
  both.modulation:        {weight: 0.533, easy: 1.406,   hard: 5.196}             # bits: Entropy of the keys that the music passes through.
  both.foreign_notes:     {weight: 0.338, easy: 1.705,   hard: 100,   log: true}  # %: Groups of four notes or chords that fit no major or minor scale.
  both.foreign_speed:     {weight: 0.33,  easy: 3.881,   hard: 902.2, log: true}  # per min: Rate of notes foreign to major and minor scales.

# The points at which each level starts, easiest first.
levels:
  "1": 0
  "2": 3.769
  "3": 4.943
  "4": 6.086
  "5": 7.133
  "6": 8.114
  "7": 9.073
  "8": 10.025
  "9": 10.974

# The likely range covers this many points either side of the score.
spread: 0.672

# A rule raises a level (at_least) or caps it (at_most). Rules apply in order.
rules:
  # - {when: either.widest_chord, above: 12, at_least: "5", because: needs a large hand}

# Each row's value in the typical piece of each level. Explanations compare a
# piece with these. They change no grade, and the section may be deleted.
typical:
  either.steady_speed:    [ 2.69,  2.28,  2.86, 3.07,  2.95,   3.2,     4,  4.1,  4.98]
  either.wide_moves:      [ 16.1,  20.4,  22.9, 35.2,  49.6,  55.6,  51.2, 57.3,  70.8]
  either.chord_share:     [    0,   1.8,  14.8, 31.5,  37.6,  39.8,  39.2, 36.1,  52.5]
  either.wide_chords:     [    0,     0,  0.23, 2.58,  7.35,  8.72,  12.4, 17.5,  17.7]
  either.big_stretches:   [    0,     0,     0,    0, 0.488, 0.698, 0.811, 1.23,  1.35]
  either.held_voices:     [    0, 0.676, 0.782, 5.08,  24.3,  15.1,  15.7, 15.6,  13.2]
  either.fingering_speed: [ 12.3,  12.8,  20.1, 24.6,  34.1,  55.1,  78.5,  122,   108]
  either.shift_rate:      [ 23.9,  26.8,  41.8, 51.9,  64.8,  72.4,  91.6,  145,   146]
  either.shifts_to_learn: [  8.5,  12.5,    26, 37.5,    67,   123,   154,  247,   290]
  either.register:        [   19,    17,    19, 23.5,    25,  29.5,    32,   36,  37.5]
  either.novelty:         [ 53.5,    45,  38.2, 43.5,  54.8,  47.6,  43.9, 43.3,  42.6]
  either.notes_to_learn:  [ 65.5,  94.5,   188,  234,   250,   454,   602,  907,  1410]
  either.uneven_rhythm:   [ 15.7,  10.8,    12, 16.3,  15.9,  15.9,  13.3, 10.8,  13.4]
  both.steady_speed:      [ 2.91,  2.75,     4, 3.69,  3.36,  3.67,   4.8, 5.33,  6.14]
  both.density:           [ 4.85,  5.23,  8.71, 9.87,  9.55,  11.8,  15.6, 20.5,  18.7]
  both.both_busy:         [ 1.93,     2,  2.92, 2.91,  2.77,  3.44,  4.07, 5.32,  6.28]
  both.counterpoint:      [    0,     0,     0, 2.15,     0,     0,     0,    0,     0]
  both.polyrhythm:        [    0,     0,     0,    0,     0,     0,     0,    0, 0.301]
  both.slower_hand:       [ 1.62,  1.62,  2.04, 2.28,  2.16,  2.02,  2.67, 2.67,  2.87]
  both.black_keys:        [ 13.7,  10.8,  15.6, 29.2,  34.3,  39.5,  43.4, 47.7,  40.1]
  both.black_passages:    [ 20.1,  16.5,  24.2, 37.3,  49.7,  58.4,  61.8, 65.8,  59.6]
  both.tonal_variety:     [ 2.84,  2.89,  3.02, 3.12,  3.17,  3.27,  3.31, 3.39,  3.45]
  both.notes_to_learn:    [ 78.5,   110,   254,  297,   318,   584,   846, 1180,  1800]
  both.lesser_part:       [   46,    56,   132,  189,   178,   302,   412,  762,  1190]
  both.separate_parts:    [ 99.4,   100,   100,  100,   100,   100,  99.9, 99.4,  99.7]
  both.shared_notes:      [ 46.2,  49.1,  45.2, 48.5,  45.9,  40.7,  37.7, 38.2,  44.5]
  both.remote_key:        [    1,     1,     1,    2,     2,     3,     3,    3,     3]
  both.modulation:        [ 1.29,  1.63,  1.78, 1.99,  2.14,  2.61,  2.72,  3.3,  3.39]
  both.foreign_notes:     [0.368,     0,  1.84, 6.05,  11.7,  9.15,  10.9, 13.6,  18.8]
  both.foreign_speed:     [0.463,     0,  5.91, 13.4,    29,    29,    41, 64.5,  92.2]
