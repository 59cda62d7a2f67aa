# Written by `python -m tests.pinned.examples`.
ode-to-joy.abc:
  level: '0'
  score: 0.86015
  likely: ['0', '0']
  rules: []
  skills: []
  points: {either.steady_speed: 0.01365, either.wide_moves: 0.01183, either.chord_share: 0.00879, either.wide_chords: 0.06759,
    either.big_stretches: 0.07414, either.held_voices: 0.00808, either.ornaments: 0.06861, either.shifts: 0.0, either.shift_speed: 0.05285,
    either.shifts_to_learn: 0.0, either.register: 0.00318, either.novelty: 0.05619, either.uneven_rhythm: 0.01955,
    both.steady_speed: 0.03583, both.counterpoint: 0.00683, both.polyrhythm: 0.0001, both.both_shifting: 0.00019,
    both.slower_hand: 0.00463, both.material: 0.00712, both.black_keys: 0.01335, both.black_passages: 0.02288, both.tonal_variety: 0.22779,
    both.patterns: 0.00259, both.notes_to_learn: 0.1236, both.lesser_part: 0.00012, both.short_values: 0.01015,
    both.shared_notes: 0.0193, both.remote_key: 0.00103, both.modulation: 0.00015, both.foreign_speed: 2.0e-05}
  hardest:
  - [22.5, 25.0, '10', '10', right, only a little harder than the rest]
minuet-in-g.musicxml:
  level: '2'
  score: 4.92904
  likely: ['2', '3']
  rules: []
  skills: ['scales in quavers, right hand, bars 21-22 and 29-30', 'ornaments, right hand']
  points: {either.steady_speed: 0.06097, either.wide_moves: 0.03169, either.chord_share: 0.0214, either.wide_chords: 0.06759,
    either.big_stretches: 0.07414, either.held_voices: 0.00808, either.ornaments: 0.31439, either.shifts: 3.0e-05,
    either.shift_speed: 1.37312, either.shifts_to_learn: 0.16643, either.register: 0.01392, either.novelty: 0.13013,
    either.uneven_rhythm: 0.03352, both.steady_speed: 0.08334, both.counterpoint: 0.16861, both.polyrhythm: 0.0001,
    both.both_shifting: 0.01889, both.slower_hand: 0.01916, both.material: 0.0675, both.black_keys: 0.02766, both.black_passages: 0.1711,
    both.tonal_variety: 0.59975, both.patterns: 0.09376, both.notes_to_learn: 1.19023, both.lesser_part: 0.00454,
    both.short_values: 0.10743, both.shared_notes: 0.07769, both.remote_key: 0.00309, both.modulation: 0.00072,
    both.foreign_speed: 7.0e-05}
  hardest:
  - [68.276, 69.828, '29', '29', right, scales in quavers]
  - [63.621, 65.172, '26', '26', right, changes of hand position]
  - [10.862, 12.414, '8', '8', left, putting the hands together and quicker notes]
  - [18.621, 20.172, '13', '13', right, putting the hands together and changes of hand position]
  - [52.759, 57.414, '19', '21', right, scales in quavers]
clementi-sonatina.musicxml:
  level: '2'
  score: 4.60143
  likely: ['1', '2']
  rules: []
  skills: ['scales in quavers, right hand, bars 7-8, 10 and more', 'Alberti bass in quavers, left hand, bars 9 and
      11', independent hands]
  points: {either.steady_speed: 0.25586, either.wide_moves: 0.03944, either.chord_share: 0.00879, either.wide_chords: 0.06759,
    either.big_stretches: 0.07414, either.held_voices: 0.00808, either.ornaments: 0.06861, either.shifts: 4.0e-05,
    either.shift_speed: 1.47578, either.shifts_to_learn: 0.25372, either.register: 0.02865, either.novelty: 0.06191,
    either.uneven_rhythm: 0.05221, both.steady_speed: 0.18432, both.counterpoint: 0.00683, both.polyrhythm: 0.0001,
    both.both_shifting: 0.0355, both.slower_hand: 0.03324, both.material: 0.04562, both.black_keys: 0.01925, both.black_passages: 0.06857,
    both.tonal_variety: 0.56722, both.patterns: 0.04532, both.notes_to_learn: 1.06178, both.lesser_part: 0.00123,
    both.short_values: 0.10743, both.shared_notes: 0.02175, both.remote_key: 0.00309, both.modulation: 0.00533,
    both.foreign_speed: 2.0e-05}
  hardest:
  - [8.182, 17.727, '7', '13', right, scales in quavers]
prelude-in-c.mid:
  level: '5'
  score: 7.80268
  likely: ['4', '6']
  rules: []
  skills: ['broken chords in semiquavers, right hand, throughout', 'a stretch of an octave, left hand', 'holding
      one voice under another, left hand']
  points: {either.steady_speed: 0.14785, either.wide_moves: 0.06196, either.chord_share: 0.0172, either.wide_chords: 0.24726,
    either.big_stretches: 0.07414, either.held_voices: 0.30432, either.ornaments: 0.06861, either.shifts: 1.0e-05,
    either.shift_speed: 1.34393, either.shifts_to_learn: 1.39039, either.register: 0.04077, either.novelty: 0.03042,
    either.uneven_rhythm: 0.96365, both.steady_speed: 0.20063, both.counterpoint: 0.00683, both.polyrhythm: 0.0001,
    both.both_shifting: 0.00681, both.slower_hand: 0.01818, both.material: 0.14859, both.black_keys: 0.02135, both.black_passages: 0.11636,
    both.tonal_variety: 0.77337, both.patterns: 0.18373, both.notes_to_learn: 1.3077, both.lesser_part: 0.01366,
    both.short_values: 0.2673, both.shared_notes: 0.00294, both.remote_key: 0.00103, both.modulation: 0.04357, both.foreign_speed: 2.0e-05}
  hardest:
  - [106.667, 113.333, '33', '34', right, broken chords in semiquavers and changes of hand position]
moonlight-finale.krn:
  level: '6'
  score: 9.1645
  likely: ['5', '7']
  rules: []
  skills: ['arpeggios in semiquavers, right hand, bars 1-6', 'broken octaves in quavers, left hand, bars 7-8', 'broken
      chords in semiquavers, right hand, bars 7-8', 'long runs in semiquavers, each hand, throughout', 'quick leaps
      beyond an octave, right hand, throughout', 'chords of three or more notes, right hand, bars 2, 6-9 and more',
    'a stretch of an octave, each hand', playing on the black keys]
  points: {either.steady_speed: 0.81327, either.wide_moves: 0.403, either.chord_share: 0.09608, either.wide_chords: 0.56419,
    either.big_stretches: 0.07414, either.held_voices: 0.00808, either.ornaments: 0.06861, either.shifts: 0.00026,
    either.shift_speed: 1.53553, either.shifts_to_learn: 1.34237, either.register: 0.33341, either.novelty: 0.11946,
    either.uneven_rhythm: 0.01196, both.steady_speed: 0.33771, both.counterpoint: 0.00683, both.polyrhythm: 0.0001,
    both.both_shifting: 0.01404, both.slower_hand: 0.29771, both.material: 0.06426, both.black_keys: 0.23289, both.black_passages: 0.68128,
    both.tonal_variety: 0.61623, both.patterns: 0.09169, both.notes_to_learn: 1.13115, both.lesser_part: 1.0e-05,
    both.short_values: 0.10743, both.shared_notes: 0.10617, both.remote_key: 0.07408, both.modulation: 0.02379,
    both.foreign_speed: 0.00878}
  hardest:
  - [9.0, 12.0, '7', '8', right, broken chords in semiquavers and chords]
lesson-old.mid:
  level: '2'
  score: 4.65262
  likely: ['1', '2']
  rules: []
  skills: ['scales at 3 notes a second, right hand, at 0:49-0:51 and 1:06-1:08']
  points: {either.steady_speed: 0.02248, either.wide_moves: 0.02907, either.chord_share: 0.03112, either.wide_chords: 0.06759,
    either.big_stretches: 0.07414, either.held_voices: 0.00808, either.ornaments: 0.06861, either.shifts: 3.0e-05,
    either.shift_speed: 1.30575, either.shifts_to_learn: 0.25372, either.register: 0.01392, either.novelty: 0.18724,
    either.uneven_rhythm: 0.04136, both.steady_speed: 0.05601, both.counterpoint: 0.1882, both.polyrhythm: 0.0001,
    both.both_shifting: 0.01211, both.slower_hand: 0.0115, both.material: 0.06994, both.black_keys: 0.0267, both.black_passages: 0.1617,
    both.tonal_variety: 0.61775, both.patterns: 0.10228, both.notes_to_learn: 1.21597, both.lesser_part: 0.00581,
    both.short_values: 0.0, both.shared_notes: 0.07764, both.remote_key: 0.00309, both.modulation: 0.00066, both.foreign_speed: 5.0e-05}
  hardest:
  - [65.771, 71.817, null, null, right, scales at 3 notes a second]
lesson-new.mid:
  level: '2'
  score: 4.50448
  likely: ['1', '2']
  rules: []
  skills: ['scales at 3 notes a second, right hand, at 0:35-0:37 and 0:50-0:51']
  points: {either.steady_speed: 0.04348, either.wide_moves: 0.03127, either.chord_share: 0.02123, either.wide_chords: 0.06759,
    either.big_stretches: 0.07414, either.held_voices: 0.00808, either.ornaments: 0.06861, either.shifts: 3.0e-05,
    either.shift_speed: 1.33451, either.shifts_to_learn: 0.16643, either.register: 0.01392, either.novelty: 0.12597,
    either.uneven_rhythm: 0.04167, both.steady_speed: 0.07233, both.counterpoint: 0.16861, both.polyrhythm: 0.0001,
    both.both_shifting: 0.01547, both.slower_hand: 0.016, both.material: 0.06831, both.black_keys: 0.02752, both.black_passages: 0.16861,
    both.tonal_variety: 0.5973, both.patterns: 0.09585, both.notes_to_learn: 1.1929, both.lesser_part: 0.00471,
    both.short_values: 0.0, both.shared_notes: 0.07599, both.remote_key: 0.00309, both.modulation: 0.00071, both.foreign_speed: 6.0e-05}
  hardest:
  - [48.621, 54.818, null, null, right, scales at 3 notes a second]
  - [34.161, 36.226, null, null, right, scales at 4 notes a second]
  - [19.701, 23.832, null, null, right, putting the hands together and quicker notes]
  - [13.504, 15.569, null, null, left, putting the hands together and quicker notes]
