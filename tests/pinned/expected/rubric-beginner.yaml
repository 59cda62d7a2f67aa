# Written by `python -m tests.pinned.examples`.
ode-to-joy.abc:
  level: '1'
  score: 4.2078
  likely: ['1', '1']
  rules: []
  skills: ['Alberti bass in semibreves, left hand, bars 1-8']
  points: {either.travel: 0.24809, either.black_key_speed: 0.06461, either.wide_chords: 0.12865, either.double_notes: 0.09631,
    either.chord_speed: 0.03011, either.ornaments: 0.03004, either.shifts: 0.03296, either.shift_speed: 0.09214,
    either.shifts_to_learn: 0.11938, either.novelty: 0.04472, either.uneven_rhythm: 0.09977, both.steady_speed: 0.07183,
    both.travel: 0.1037, both.independence: 0.08132, both.both_shifting: 0.14781, both.slower_hand: 0.12513, both.material: 0.08821,
    both.harmonies: 0.22732, both.patterns: 0.12795, both.notes_to_learn: 0.09196, both.both_learning: 0.09474,
    both.lesser_part: 0.12772, both.joint_moves: 1.01188, both.separate_parts: 0.42118, both.shared_notes: 0.09277,
    both.remote_key: 0.06643, both.modulation: 0.06062, both.foreign_notes: 0.11658, both.pitch_entropy: 0.16386}
  hardest:
  - [22.5, 25.0, '10', '10', right, only a little harder than the rest]
minuet-in-g.musicxml:
  level: '5'
  score: 10.12619
  likely: ['4', '5']
  rules: []
  skills: ['scales in quavers, right hand, bars 21-22 and 29-30', 'ornaments, right hand']
  points: {either.travel: 0.6686, either.black_key_speed: 0.31996, either.wide_chords: 0.12865, either.double_notes: 0.09631,
    either.chord_speed: 0.03225, either.ornaments: 0.24134, either.shifts: 0.08946, either.shift_speed: 0.51109,
    either.shifts_to_learn: 0.51062, either.novelty: 0.0875, either.uneven_rhythm: 0.13824, both.steady_speed: 0.14296,
    both.travel: 0.27212, both.independence: 0.30074, both.both_shifting: 0.76685, both.slower_hand: 0.32354, both.material: 0.24723,
    both.harmonies: 0.56765, both.patterns: 0.35298, both.notes_to_learn: 0.27532, both.both_learning: 0.36349,
    both.lesser_part: 0.26151, both.joint_moves: 1.77887, both.separate_parts: 0.42118, both.shared_notes: 0.18059,
    both.remote_key: 0.1776, both.modulation: 0.11828, both.foreign_notes: 0.22163, both.pitch_entropy: 0.5296}
  hardest:
  - [68.276, 69.828, '29', '29', right, scales in quavers]
  - [63.621, 65.172, '26', '26', right, changes of hand position]
  - [10.862, 12.414, '8', '8', left, putting the hands together and quicker notes]
  - [18.621, 20.172, '13', '13', right, putting the hands together and changes of hand position]
  - [52.759, 57.414, '19', '21', right, scales in quavers]
clementi-sonatina.musicxml:
  level: '5'
  score: 10.32251
  likely: ['5', '5']
  rules: []
  skills: ['scales in quavers, right hand, bars 7-8, 10 and more', 'Alberti bass in quavers, left hand, bars 9 and
      11', independent hands]
  points: {either.travel: 0.99914, either.black_key_speed: 0.30379, either.wide_chords: 0.12865, either.double_notes: 0.09631,
    either.chord_speed: 0.03011, either.ornaments: 0.03004, either.shifts: 0.10466, either.shift_speed: 0.58031,
    either.shifts_to_learn: 0.53184, either.novelty: 0.04835, either.uneven_rhythm: 0.17656, both.steady_speed: 0.24679,
    both.travel: 0.3946, both.independence: 0.37145, both.both_shifting: 0.86581, both.slower_hand: 0.42629, both.material: 0.21484,
    both.harmonies: 0.5057, both.patterns: 0.30129, both.notes_to_learn: 0.23603, both.both_learning: 0.41143, both.lesser_part: 0.21134,
    both.joint_moves: 1.51569, both.separate_parts: 0.41304, both.shared_notes: 0.09866, both.remote_key: 0.1776,
    both.modulation: 0.22251, both.foreign_notes: 0.11658, both.pitch_entropy: 0.56309}
  hardest:
  - [8.182, 17.727, '7', '13', right, scales in quavers]
prelude-in-c.mid:
  level: '4'
  score: 9.66259
  likely: ['4', '5']
  rules: []
  skills: ['broken chords in semiquavers, right hand, throughout', 'a stretch of an octave, left hand', 'holding
      one voice under another, left hand']
  points: {either.travel: 1.19227, either.black_key_speed: 0.30033, either.wide_chords: 0.49471, either.double_notes: 0.09631,
    either.chord_speed: 0.03159, either.ornaments: 0.03004, either.shifts: 0.07352, either.shift_speed: 0.4965,
    either.shifts_to_learn: 0.7035, either.novelty: 0.02724, either.uneven_rhythm: 0.48804, both.steady_speed: 0.25972,
    both.travel: 0.391, both.independence: 0.35891, both.both_shifting: 0.5959, both.slower_hand: 0.31421, both.material: 0.31222,
    both.harmonies: 0.36162, both.patterns: 0.40064, both.notes_to_learn: 0.4263, both.both_learning: 0.08556, both.lesser_part: 0.30128,
    both.joint_moves: 0.36974, both.separate_parts: 0.42118, both.shared_notes: 0.03242, both.remote_key: 0.06643,
    both.modulation: 0.32132, both.foreign_notes: 0.11658, both.pitch_entropy: 0.5935}
  hardest:
  - [106.667, 113.333, '33', '34', right, broken chords in semiquavers and changes of hand position]
moonlight-finale.krn:
  level: '5'
  score: 13.81435
  likely: ['5', '5']
  rules: []
  skills: ['arpeggios in semiquavers, right hand, bars 1-6', 'broken octaves in quavers, left hand, bars 7-8', 'broken
      chords in semiquavers, right hand, bars 7-8', 'long runs in semiquavers, each hand, throughout', 'quick leaps
      beyond an octave, right hand, throughout', 'chords of three or more notes, right hand, bars 2, 6-9 and more',
    'a stretch of an octave, each hand', playing on the black keys]
  points: {either.travel: 1.40122, either.black_key_speed: 0.49719, either.wide_chords: 1.17433, either.double_notes: 0.09631,
    either.chord_speed: 0.14648, either.ornaments: 0.03004, either.shifts: 0.16411, either.shift_speed: 0.65752,
    either.shifts_to_learn: 0.68757, either.novelty: 0.08173, either.uneven_rhythm: 0.07244, both.steady_speed: 0.34382,
    both.travel: 0.50417, both.independence: 0.31298, both.both_shifting: 0.71792, both.slower_hand: 0.74996, both.material: 0.24314,
    both.harmonies: 0.61812, both.patterns: 0.35139, both.notes_to_learn: 0.25427, both.both_learning: 0.29206,
    both.lesser_part: 0.0675, both.joint_moves: 1.78317, both.separate_parts: 0.42118, both.shared_notes: 0.20619,
    both.remote_key: 0.57649, both.modulation: 0.29694, both.foreign_notes: 0.43158, both.pitch_entropy: 0.63452}
  hardest:
  - [9.0, 12.0, '7', '8', right, broken chords in semiquavers and chords]
lesson-old.mid:
  level: '4'
  score: 9.56227
  likely: ['4', '5']
  rules: []
  skills: ['scales at 3 notes a second, right hand, at 0:49-0:51 and 1:06-1:08']
  points: {either.travel: 0.52241, either.black_key_speed: 0.28236, either.wide_chords: 0.12865, either.double_notes: 0.09631,
    either.chord_speed: 0.04158, either.ornaments: 0.03004, either.shifts: 0.08902, either.shift_speed: 0.47929,
    either.shifts_to_learn: 0.53184, either.novelty: 0.11715, either.uneven_rhythm: 0.15571, both.steady_speed: 0.10454,
    both.travel: 0.22379, both.independence: 0.28282, both.both_shifting: 0.69316, both.slower_hand: 0.2382, both.material: 0.2502,
    both.harmonies: 0.58125, both.patterns: 0.35917, both.notes_to_learn: 0.28747, both.both_learning: 0.36858,
    both.lesser_part: 0.27072, both.joint_moves: 1.78317, both.separate_parts: 0.42118, both.shared_notes: 0.18054,
    both.remote_key: 0.1776, both.modulation: 0.11461, both.foreign_notes: 0.21398, both.pitch_entropy: 0.53692}
  hardest:
  - [65.771, 71.817, null, null, right, scales at 3 notes a second]
lesson-new.mid:
  level: '4'
  score: 9.74323
  likely: ['4', '5']
  rules: []
  skills: ['scales at 3 notes a second, right hand, at 0:35-0:37 and 0:50-0:51']
  points: {either.travel: 0.60779, either.black_key_speed: 0.30956, either.wide_chords: 0.12865, either.double_notes: 0.09631,
    either.chord_speed: 0.03203, either.ornaments: 0.03004, either.shifts: 0.08841, either.shift_speed: 0.49207,
    either.shifts_to_learn: 0.51062, either.novelty: 0.08526, either.uneven_rhythm: 0.15635, both.steady_speed: 0.12819,
    both.travel: 0.25318, both.independence: 0.292, both.both_shifting: 0.73403, both.slower_hand: 0.29191, both.material: 0.24823,
    both.harmonies: 0.56765, both.patterns: 0.35455, both.notes_to_learn: 0.27647, both.both_learning: 0.36846,
    both.lesser_part: 0.26289, both.joint_moves: 1.77887, both.separate_parts: 0.42118, both.shared_notes: 0.17887,
    both.remote_key: 0.1776, both.modulation: 0.11793, both.foreign_notes: 0.22088, both.pitch_entropy: 0.53323}
  hardest:
  - [48.621, 54.818, null, null, right, scales at 3 notes a second]
  - [34.161, 36.226, null, null, right, scales at 4 notes a second]
  - [13.504, 15.569, null, null, left, putting the hands together and quicker notes]
  - [19.701, 23.832, null, null, right, putting the hands together and quicker notes]
