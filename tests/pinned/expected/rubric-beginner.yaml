# Written by `python -m tests.pinned.examples`.
ode-to-joy.abc:
  level: '1'
  score: 4.23308
  likely: ['1', '1']
  rules: []
  skills: []
  points: {either.travel: 0.24859, either.black_key_speed: 0.06401, either.wide_chords: 0.12954, either.double_notes: 0.09636,
    either.chord_speed: 0.02985, either.ornaments: 0.02968, either.shifts: 0.03468, either.shift_speed: 0.09477,
    either.shifts_to_learn: 0.11617, either.novelty: 0.04739, either.uneven_rhythm: 0.09957, both.steady_speed: 0.0753,
    both.travel: 0.11189, both.independence: 0.08431, both.both_shifting: 0.149, both.slower_hand: 0.12286, both.material: 0.08753,
    both.harmonies: 0.23, both.patterns: 0.12724, both.notes_to_learn: 0.09317, both.both_learning: 0.09265, both.lesser_part: 0.12795,
    both.joint_moves: 1.01328, both.separate_parts: 0.4211, both.shared_notes: 0.09642, both.remote_key: 0.06711,
    both.modulation: 0.06197, both.foreign_notes: 0.1182, both.pitch_entropy: 0.16247}
  hardest:
  - [22.5, 25.0, '10', '10', right, only a little harder than the rest]
minuet-in-g.musicxml:
  level: '5'
  score: 10.1926
  likely: ['4', '5']
  rules: []
  skills: ['scales in quavers, right hand, bars 21-22 and 29-30', 'ornaments, right hand']
  points: {either.travel: 0.66813, either.black_key_speed: 0.31701, either.wide_chords: 0.12954, either.double_notes: 0.09636,
    either.chord_speed: 0.03198, either.ornaments: 0.23847, either.shifts: 0.09452, either.shift_speed: 0.52607,
    either.shifts_to_learn: 0.49956, either.novelty: 0.09317, either.uneven_rhythm: 0.13798, both.steady_speed: 0.14973,
    both.travel: 0.29226, both.independence: 0.31147, both.both_shifting: 0.77532, both.slower_hand: 0.31764, both.material: 0.24578,
    both.harmonies: 0.575, both.patterns: 0.35193, both.notes_to_learn: 0.27952, both.both_learning: 0.35681, both.lesser_part: 0.26219,
    both.joint_moves: 1.78091, both.separate_parts: 0.4211, both.shared_notes: 0.1874, both.remote_key: 0.17994,
    both.modulation: 0.12085, both.foreign_notes: 0.22509, both.pitch_entropy: 0.52688}
  hardest:
  - [68.276, 69.828, '29', '29', right, scales in quavers]
  - [63.621, 65.172, '26', '26', right, changes of hand position]
  - [10.862, 12.414, '8', '8', left, putting the hands together and quicker notes]
  - [18.621, 20.172, '13', '13', right, putting the hands together and changes of hand position]
  - [52.759, 57.414, '19', '21', right, scales in quavers]
clementi-sonatina.musicxml:
  level: '5'
  score: 10.40042
  likely: ['5', '5']
  rules: []
  skills: ['scales in quavers, right hand, bars 7-8, 10 and more', 'Alberti bass in quavers, left hand, bars 9 and
      11', independent hands]
  points: {either.travel: 0.99792, either.black_key_speed: 0.30099, either.wide_chords: 0.12954, either.double_notes: 0.09636,
    either.chord_speed: 0.02985, either.ornaments: 0.02968, either.shifts: 0.11064, either.shift_speed: 0.59724,
    either.shifts_to_learn: 0.52043, either.novelty: 0.05125, either.uneven_rhythm: 0.17623, both.steady_speed: 0.2582,
    both.travel: 0.42275, both.independence: 0.38483, both.both_shifting: 0.87512, both.slower_hand: 0.41862, both.material: 0.21351,
    both.harmonies: 0.51213, both.patterns: 0.30026, both.notes_to_learn: 0.23956, both.both_learning: 0.40407,
    both.lesser_part: 0.21185, both.joint_moves: 1.51802, both.separate_parts: 0.41296, both.shared_notes: 0.10252,
    both.remote_key: 0.17994, both.modulation: 0.22731, both.foreign_notes: 0.1182, both.pitch_entropy: 0.56041}
  hardest:
  - [8.182, 17.727, '7', '13', right, scales in quavers]
prelude-in-c.mid:
  level: '4'
  score: 9.72497
  likely: ['4', '5']
  rules: []
  skills: ['broken chords in semiquavers, right hand, throughout', 'a stretch of an octave, left hand', 'holding
      one voice under another, left hand']
  points: {either.travel: 1.19095, either.black_key_speed: 0.29756, either.wide_chords: 0.48796, either.double_notes: 0.09636,
    either.chord_speed: 0.03132, either.ornaments: 0.02968, either.shifts: 0.07762, either.shift_speed: 0.51106,
    either.shifts_to_learn: 0.68952, either.novelty: 0.02878, either.uneven_rhythm: 0.48705, both.steady_speed: 0.27169,
    both.travel: 0.41892, both.independence: 0.37181, both.both_shifting: 0.60258, both.slower_hand: 0.30848, both.material: 0.31054,
    both.harmonies: 0.36603, both.patterns: 0.3996, both.notes_to_learn: 0.43306, both.both_learning: 0.08366, both.lesser_part: 0.30209,
    both.joint_moves: 0.36928, both.separate_parts: 0.4211, both.shared_notes: 0.03375, both.remote_key: 0.06711,
    both.modulation: 0.32832, both.foreign_notes: 0.1182, both.pitch_entropy: 0.59087}
  hardest:
  - [106.667, 113.333, '33', '34', right, broken chords in semiquavers and changes of hand position]
moonlight-finale.krn:
  level: '5'
  score: 13.92896
  likely: ['5', '5']
  rules: []
  skills: ['arpeggios in semiquavers, right hand, bars 1-6', 'broken octaves in quavers, left hand, bars 7-8', 'broken
      chords in semiquavers, right hand, bars 7-8', 'long runs in semiquavers, each hand, throughout', 'quick leaps
      beyond an octave, right hand, throughout', 'chords of three or more notes, right hand, bars 2, 6-9 and more',
    'a stretch of an octave, each hand', playing on the black keys]
  points: {either.travel: 1.4004, either.black_key_speed: 0.4926, either.wide_chords: 1.18335, either.double_notes: 0.09636,
    either.chord_speed: 0.14581, either.ornaments: 0.02968, either.shifts: 0.17368, either.shift_speed: 0.67658,
    either.shifts_to_learn: 0.67381, either.novelty: 0.08697, either.uneven_rhythm: 0.07229, both.steady_speed: 0.35945,
    both.travel: 0.53919, both.independence: 0.32415, both.both_shifting: 0.72592, both.slower_hand: 0.73755, both.material: 0.2417,
    both.harmonies: 0.62624, both.patterns: 0.35034, both.notes_to_learn: 0.25811, both.both_learning: 0.28646,
    both.lesser_part: 0.06757, both.joint_moves: 1.78519, both.separate_parts: 0.4211, both.shared_notes: 0.21388,
    both.remote_key: 0.58597, both.modulation: 0.30339, both.foreign_notes: 0.43921, both.pitch_entropy: 0.632}
  hardest:
  - [9.0, 12.0, '7', '8', right, broken chords in semiquavers and chords]
lesson-old.mid:
  level: '4'
  score: 9.62804
  likely: ['4', '5']
  rules: []
  skills: ['scales at 3 notes a second, right hand, at 0:49-0:51 and 1:06-1:08']
  points: {either.travel: 0.52235, either.black_key_speed: 0.27976, either.wide_chords: 0.12954, either.double_notes: 0.09636,
    either.chord_speed: 0.04124, either.ornaments: 0.02968, either.shifts: 0.09405, either.shift_speed: 0.49336,
    either.shifts_to_learn: 0.52043, either.novelty: 0.12508, either.uneven_rhythm: 0.15542, both.steady_speed: 0.10955,
    both.travel: 0.24062, both.independence: 0.29289, both.both_shifting: 0.7009, both.slower_hand: 0.23384, both.material: 0.24873,
    both.harmonies: 0.5888, both.patterns: 0.35812, both.notes_to_learn: 0.29187, both.both_learning: 0.36182, both.lesser_part: 0.27144,
    both.joint_moves: 1.78519, both.separate_parts: 0.4211, both.shared_notes: 0.18734, both.remote_key: 0.17994,
    both.modulation: 0.1171, both.foreign_notes: 0.21731, both.pitch_entropy: 0.53421}
  hardest:
  - [65.771, 71.817, null, null, right, scales at 3 notes a second]
lesson-new.mid:
  level: '4'
  score: 9.80946
  likely: ['4', '5']
  rules: []
  skills: ['scales at 3 notes a second, right hand, at 0:35-0:37 and 0:50-0:51']
  points: {either.travel: 0.60749, either.black_key_speed: 0.30671, either.wide_chords: 0.12954, either.double_notes: 0.09636,
    either.chord_speed: 0.03176, either.ornaments: 0.02968, either.shifts: 0.09341, either.shift_speed: 0.5065,
    either.shifts_to_learn: 0.49956, either.novelty: 0.09076, either.uneven_rhythm: 0.15606, both.steady_speed: 0.13429,
    both.travel: 0.27203, both.independence: 0.3024, both.both_shifting: 0.74218, both.slower_hand: 0.28657, both.material: 0.24677,
    both.harmonies: 0.575, both.patterns: 0.3535, both.notes_to_learn: 0.28068, both.both_learning: 0.3617, both.lesser_part: 0.26358,
    both.joint_moves: 1.78091, both.separate_parts: 0.4211, both.shared_notes: 0.18561, both.remote_key: 0.17994,
    both.modulation: 0.12049, both.foreign_notes: 0.22433, both.pitch_entropy: 0.53052}
  hardest:
  - [48.621, 54.818, null, null, right, scales at 3 notes a second]
  - [34.161, 36.226, null, null, right, scales at 4 notes a second]
  - [19.701, 23.832, null, null, right, putting the hands together and quicker notes]
  - [13.504, 15.569, null, null, left, putting the hands together and quicker notes]
