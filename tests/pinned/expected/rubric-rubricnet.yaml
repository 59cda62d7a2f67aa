# Written by `python -m tests.pinned.examples`.
ode-to-joy.abc:
  level: '1'
  score: 3.10481
  likely: ['1', '1']
  rules: []
  skills: []
  points: {right.pitch_entropy: 0.06983, left.pitch_entropy: 0.0236, right.pitch_range: 0.07287, left.pitch_range: 0.27224,
    right.average_pitch: 0.51381, left.average_pitch: 0.5781, right.displacement_rate: 0.53416, left.displacement_rate: 0.39863,
    right.average_ioi: 0.09951, left.average_ioi: 9.0e-05, right.pitch_set_lz: 0.27518, left.pitch_set_lz: 0.26676}
  hardest:
  - [22.5, 25.0, '10', '10', right, only a little harder than the rest]
minuet-in-g.musicxml:
  level: '2'
  score: 4.24804
  likely: ['1', '2']
  rules: []
  skills: ['scales in quavers, right hand, bars 21-22 and 29-30', 'ornaments, right hand']
  points: {right.pitch_entropy: 0.27997, left.pitch_entropy: 0.28868, right.pitch_range: 0.17795, left.pitch_range: 0.4371,
    right.average_pitch: 0.49726, left.average_pitch: 0.54436, right.displacement_rate: 0.63784, left.displacement_rate: 0.36511,
    right.average_ioi: 0.25053, left.average_ioi: 0.16652, right.pitch_set_lz: 0.30594, left.pitch_set_lz: 0.29678}
  hardest:
  - [68.276, 69.828, '29', '29', right, scales in quavers]
  - [63.621, 65.172, '26', '26', right, changes of hand position]
  - [10.862, 12.414, '8', '8', left, putting the hands together and quicker notes]
  - [18.621, 20.172, '13', '13', right, putting the hands together and changes of hand position]
  - [52.759, 57.414, '19', '21', right, scales in quavers]
clementi-sonatina.musicxml:
  level: '2'
  score: 4.66844
  likely: ['1', '3']
  rules: []
  skills: ['scales in quavers, right hand, bars 7-8, 10 and more', 'Alberti bass in quavers, left hand, bars 9 and
      11', independent hands]
  points: {right.pitch_entropy: 0.28715, left.pitch_entropy: 0.35138, right.pitch_range: 0.14571, left.pitch_range: 0.47591,
    right.average_pitch: 0.49125, left.average_pitch: 0.57015, right.displacement_rate: 0.60857, left.displacement_rate: 0.37723,
    right.average_ioi: 0.41158, left.average_ioi: 0.36407, right.pitch_set_lz: 0.30089, left.pitch_set_lz: 0.28454}
  hardest:
  - [8.182, 17.727, '7', '13', right, scales in quavers]
prelude-in-c.mid:
  level: '3'
  score: 5.12397
  likely: ['2', '4']
  rules: []
  skills: ['broken chords in semiquavers, right hand, throughout', 'a stretch of an octave, left hand', 'holding
      one voice under another, left hand']
  points: {right.pitch_entropy: 0.47157, left.pitch_entropy: 0.53321, right.pitch_range: 0.24729, left.pitch_range: 0.52803,
    right.average_pitch: 0.51107, left.average_pitch: 0.58076, right.displacement_rate: 0.75768, left.displacement_rate: 0.41699,
    right.average_ioi: 0.35493, left.average_ioi: 0.07851, right.pitch_set_lz: 0.33586, left.pitch_set_lz: 0.30805}
  hardest:
  - [106.667, 113.333, '33', '34', right, broken chords in semiquavers and changes of hand position]
moonlight-finale.krn:
  level: '5'
  score: 5.76892
  likely: ['3', '6']
  rules: []
  skills: ['arpeggios in semiquavers, right hand, bars 1-6', 'broken octaves in quavers, left hand, bars 7-8', 'broken
      chords in semiquavers, right hand, bars 7-8', 'long runs in semiquavers, each hand, throughout', 'quick leaps
      beyond an octave, right hand, throughout', 'chords of three or more notes, right hand, bars 2, 6-9 and more',
    'a stretch of an octave, each hand', playing on the black keys]
  points: {right.pitch_entropy: 0.60179, left.pitch_entropy: 0.1119, right.pitch_range: 0.37351, left.pitch_range: 0.33844,
    right.average_pitch: 0.50529, left.average_pitch: 0.68326, right.displacement_rate: 0.74419, left.displacement_rate: 0.61527,
    right.average_ioi: 0.53271, left.average_ioi: 0.68221, right.pitch_set_lz: 0.3136, left.pitch_set_lz: 0.26676}
  hardest:
  - [9.0, 12.0, '7', '8', right, broken chords in semiquavers and chords]
lesson-old.mid:
  level: '1'
  score: 4.04353
  likely: ['1', '2']
  rules: []
  skills: ['scales at 3 notes a second, right hand, at 0:49-0:51 and 1:06-1:08']
  points: {right.pitch_entropy: 0.28241, left.pitch_entropy: 0.28857, right.pitch_range: 0.17795, left.pitch_range: 0.4371,
    right.average_pitch: 0.49728, left.average_pitch: 0.54383, right.displacement_rate: 0.64311, left.displacement_rate: 0.35212,
    right.average_ioi: 0.15353, left.average_ioi: 0.05864, right.pitch_set_lz: 0.30721, left.pitch_set_lz: 0.30176}
  hardest:
  - [65.771, 71.817, null, null, right, scales at 3 notes a second]
lesson-new.mid:
  level: '1'
  score: 4.15701
  likely: ['1', '2']
  rules: []
  skills: ['scales at 3 notes a second, right hand, at 0:35-0:37 and 0:50-0:51']
  points: {right.pitch_entropy: 0.27997, left.pitch_entropy: 0.28868, right.pitch_range: 0.17795, left.pitch_range: 0.4371,
    right.average_pitch: 0.49726, left.average_pitch: 0.54436, right.displacement_rate: 0.63592, left.displacement_rate: 0.3621,
    right.average_ioi: 0.21699, left.average_ioi: 0.11649, right.pitch_set_lz: 0.30341, left.pitch_set_lz: 0.29678}
  hardest:
  - [48.621, 54.818, null, null, right, scales at 3 notes a second]
  - [34.161, 36.226, null, null, right, scales at 4 notes a second]
  - [19.701, 23.832, null, null, right, putting the hands together and quicker notes]
  - [13.504, 15.569, null, null, left, putting the hands together and quicker notes]
