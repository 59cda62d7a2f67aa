# Written by `python -m refit`. docs/accuracy.md has its data and its accuracy.
version: 2
description: "The first years in six steps: 0 is a first tune, 5 is about grade 2 or beyond."

# A row earns 12% of its weight at `easy`, half of it midway and 88% at `hard`.
# With `log`, ratios count and not differences. For every descriptor, run:
# assess rubric show --descriptors
descriptors:
  either.travel:          {weight: 1.5,   easy: 1.784,    hard: 32.88, log: true}  # semitones/s: Distance covered at the average note.
  either.black_key_speed: {weight: 0.537, easy: 0,        hard: 264.5, log: true}  # per min: Rate of black keys at the average note.
  either.wide_chords:     {weight: 1.19,  easy: 0.0391,   hard: 3.646, log: true}  # %: Chords that span an octave or more.
  either.double_notes:    {weight: 0.899, easy: 0.1886,   hard: 380,   log: true}  # per min: Rate of moving thirds to sixths, in the tenth that has most.
  either.chord_speed:     {weight: 0.28,  easy: 0.04885,  hard: 3.769, log: true}  # per s: Rate of moves to a new chord, in the top tenth.
  either.ornaments:       {weight: 0.249, easy: 0,        hard: 2.499, log: true}  # %: Notes with a trill, mordent, turn or grace note.
  either.shifts:          {weight: 0.3,   easy: 0.422,    hard: 48.99}             # %: Notes for which the hand must leave its place.
  either.shift_speed:     {weight: 0.795, easy: 0,        hard: 223,   log: true}  # per min: Rate of moves to a new place, in the top quarter.
  either.shifts_to_learn: {weight: 0.992, easy: 0.02305,  hard: 93.62, log: true}  # shifts: Different shifts in the richest 1,000 notes.
  either.novelty:         {weight: 0.301, easy: 25.09,    hard: 89.73}             # %: Notes outside stock figures and repeats at any pitch.
  either.uneven_rhythm:   {weight: 0.491, easy: 0,        hard: 57.62}             # %: Notes over 2.4 times longer or shorter than the last.
  both.steady_speed:      {weight: 0.392, easy: 1.031,    hard: 8.023, log: true}  # notes/s: Speed of the hands together in three quarters of the notes.
  both.travel:            {weight: 0.589, easy: 2.812,    hard: 78.23, log: true}  # semitones/s: Distance that both hands cover in the most mobile quarter.
  both.independence:      {weight: 0.5,   easy: 0,        hard: 269.3, log: true}  # per min: Rate at which both hands have notes of their own.
  both.both_shifting:     {weight: 1.25,  easy: 0,        hard: 75.25, log: true}  # per min: Rate of moves to a new place, in the hand that has fewer.
  both.slower_hand:       {weight: 0.793, easy: 0.2837,   hard: 4.162, log: true}  # notes/s: Steady speed, in the hand that has less.
  both.material:          {weight: 0.422, easy: 16.95,    hard: 492.6, log: true}  # figures: Different three-note figures in the richest 1,000 notes.
  both.harmonies:         {weight: 0.97,  easy: 4.192,    hard: 72.24, log: true}  # chords: Different combinations of note names in the richest 1,000 notes.
  both.patterns:          {weight: 0.6,   easy: 16.96,    hard: 429,   log: true}  # patterns: Different runs of three moves, at any pitch.
  both.notes_to_learn:    {weight: 0.515, easy: 23.39,    hard: 585,   log: true}  # notes: Notes and chords outside literal repeats, up to 3,000.
  both.both_learning:     {weight: 0.523, easy: 1.73,     hard: 112.1, log: true}  # per min: Rate of new patterns, in the hand that has fewer.
  both.lesser_part:       {weight: 0.447, easy: 4.972,    hard: 422.5, log: true}  # notes: Notes to learn, in the hand that has fewer.
  both.joint_moves:       {weight: 2.08,  easy: 0.2451,   hard: 71.21, log: true}  # moves: Different moves made at once, except in unison.
  both.separate_parts:    {weight: 0.478, easy: 75.37,    hard: 99.99}             # %: Notes at which the hands are not in unison.
  both.shared_notes:      {weight: 0.478, easy: 12.47,    hard: 97.32}             # %: Notes and chords that both hands strike at once.
  both.remote_key:        {weight: 0.624, easy: 0.09572,  hard: 3.394}             # signs: In the signature of the key that the notes are really in.
  both.modulation:        {weight: 0.413, easy: 0,        hard: 2.818}             # bits: How widely the music passes through other keys (entropy).
  both.foreign_notes:     {weight: 0.997, easy: 0.004399, hard: 16.35, log: true}  # %: Groups of four notes or chords that fit no major or minor scale.
  both.pitch_entropy:     {weight: 0.86,  easy: 2.239,    hard: 5.441}             # bits: How many keys are played, and how evenly (entropy).

# The points at which each level starts, easiest first.
levels:
  "0": 0
  "1": 3.701
  "2": 5.211
  "3": 6.713
  "4": 8.242
  "5": 9.861

# The likely range covers this many points either side of the score.
spread: 0.412

# A rule raises a level (at_least) or caps it (at_most). Rules apply in order.
rules:
  # - {when: either.widest_chord, above: 12, at_least: "3", because: needs a large hand}

# Each row's value in the typical piece of each level. Explanations compare a
# piece with these. They change no grade, and the section may be deleted.
typical:
  either.travel:          [2.87,  3.06,  4.55,  4.01,  4.79,  5.61]
  either.black_key_speed: [   0,     0,  2.05,  0.15,  11.4,  20.1]
  either.wide_chords:     [   0,     0,     0,     0,     0,  1.47]
  either.double_notes:    [   0,     0,     0,  15.2,  12.9,  39.7]
  either.chord_speed:     [   0,     0, 0.413, 0.588, 0.629, 0.831]
  either.ornaments:       [   0,     0,     0,     0,     0,     0]
  either.shifts:          [   0,     0,  5.36,  11.3,  13.7,  17.3]
  either.shift_speed:     [   0,     0,    12,  22.4,  25.9,  30.6]
  either.shifts_to_learn: [   0,     0,     1,     3,   6.5,    15]
  either.novelty:         [27.5,  33.3,  37.5,  43.4,  46.9,  50.9]
  either.uneven_rhythm:   [7.49,  37.5,  19.8,  23.7,  21.2,  26.9]
  both.steady_speed:      [1.95,  2.22,  2.07,  1.98,  2.26,  2.22]
  both.travel:            [ 3.3,  4.12,   7.4,  7.64,    11,  11.3]
  both.independence:      [   0,  42.4,  29.9,    25,  27.3,  35.9]
  both.both_shifting:     [   0,     0,     0,  1.71,  8.57,  10.3]
  both.slower_hand:       [   0, 0.784,  1.07,  1.12, 0.983,  1.03]
  both.material:          [  14,    22,    32,    40,  63.5,   120]
  both.harmonies:         [   5,     7,    10,    14,    19,    28]
  both.patterns:          [14.5,    22,    35,    42,  65.5,   116]
  both.notes_to_learn:    [  21,    30,    44,    52,    83,   141]
  both.both_learning:     [   0,  10.5,    20,  24.7,  26.9,  22.2]
  both.lesser_part:       [   0,    10,    22,  29.5,  39.5,    73]
  both.joint_moves:       [   0,     0,     6,  15.5,    24,    43]
  both.separate_parts:    [ 100,   100,   100,   100,   100,   100]
  both.shared_notes:      [   0,     0,    29,  40.2,  39.4,  40.7]
  both.remote_key:        [   0,     0,     0,     0,     1,     1]
  both.modulation:        [   0,     0, 0.511, 0.731,   1.1,  1.37]
  both.foreign_notes:     [   0,     0,     0,     0,     0,  2.07]
  both.pitch_entropy:     [ 2.1,  2.67,  3.04,  3.42,   3.7,  3.89]
