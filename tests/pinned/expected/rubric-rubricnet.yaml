# Written by `python -m tests.pinned.examples`.
ode-to-joy.abc:
  level: '1'
  score: 2.99466
  likely: ['1', '1']
  rules: []
  skills: ['Alberti bass in semibreves, left hand, bars 1-8']
  points: {right.pitch_entropy: 0.06027, left.pitch_entropy: 0.00953, right.pitch_range: 0.143, left.pitch_range: 0.17594,
    right.average_pitch: 0.47497, left.average_pitch: 0.54076, right.displacement_rate: 0.40924, left.displacement_rate: 0.40963,
    right.average_ioi: 0.1586, left.average_ioi: 0.00012, right.pitch_set_lz: 0.26303, left.pitch_set_lz: 0.34958}
  hardest:
  - [22.5, 25.0, '10', '10', right, only a little harder than the rest]
minuet-in-g.musicxml:
  level: '2'
  score: 4.18436
  likely: ['1', '2']
  rules: []
  skills: ['scales in quavers, right hand, bars 21-22 and 29-30', 'ornaments, right hand']
  points: {right.pitch_entropy: 0.2696, left.pitch_entropy: 0.18159, right.pitch_range: 0.29121, left.pitch_range: 0.3015,
    right.average_pitch: 0.51664, left.average_pitch: 0.51337, right.displacement_rate: 0.47879, left.displacement_rate: 0.36813,
    right.average_ioi: 0.38239, left.average_ioi: 0.20405, right.pitch_set_lz: 0.29337, left.pitch_set_lz: 0.38372}
  hardest:
  - [68.276, 69.828, '29', '29', right, scales in quavers]
  - [63.621, 65.172, '26', '26', right, changes of hand position]
  - [10.862, 12.414, '8', '8', left, putting the hands together and quicker notes]
  - [18.621, 20.172, '13', '13', right, putting the hands together and changes of hand position]
  - [52.759, 57.414, '19', '21', right, scales in quavers]
clementi-sonatina.musicxml:
  level: '2'
  score: 4.6613
  likely: ['1', '3']
  rules: []
  skills: ['scales in quavers, right hand, bars 7-8, 10 and more', 'Alberti bass in quavers, left hand, bars 9 and
      11', independent hands]
  points: {right.pitch_entropy: 0.27707, left.pitch_entropy: 0.2343, right.pitch_range: 0.24945, left.pitch_range: 0.33419,
    right.average_pitch: 0.53175, left.average_pitch: 0.53427, right.displacement_rate: 0.45838, left.displacement_rate: 0.38311,
    right.average_ioi: 0.57783, left.average_ioi: 0.42268, right.pitch_set_lz: 0.28838, left.pitch_set_lz: 0.3699}
  hardest:
  - [8.182, 17.727, '7', '13', right, scales in quavers]
prelude-in-c.mid:
  level: '3'
  score: 4.99976
  likely: ['2', '4']
  rules: []
  skills: ['broken chords in semiquavers, right hand, throughout', 'a stretch of an octave, left hand', 'holding
      one voice under another, left hand']
  points: {right.pitch_entropy: 0.47188, left.pitch_entropy: 0.41239, right.pitch_range: 0.3732, left.pitch_range: 0.38032,
    right.average_pitch: 0.48186, left.average_pitch: 0.54293, right.displacement_rate: 0.57265, left.displacement_rate: 0.43242,
    right.average_ioi: 0.51399, left.average_ioi: 0.09879, right.pitch_set_lz: 0.32301, left.pitch_set_lz: 0.39631}
  hardest:
  - [106.667, 113.333, '33', '34', right, broken chords in semiquavers and changes of hand position]
moonlight-finale.krn:
  level: '5'
  score: 5.83324
  likely: ['4', '6']
  rules: []
  skills: ['arpeggios in semiquavers, right hand, bars 1-6', 'broken octaves in quavers, left hand, bars 7-8', 'broken
      chords in semiquavers, right hand, bars 7-8', 'long runs in semiquavers, each hand, throughout', 'quick leaps
      beyond an octave, right hand, throughout', 'chords of three or more notes, right hand, bars 2, 6-9 and more',
    'a stretch of an octave, each hand', playing on the black keys]
  points: {right.pitch_entropy: 0.61015, left.pitch_entropy: 0.05694, right.pitch_range: 0.50288, left.pitch_range: 0.22401,
    right.average_pitch: 0.49643, left.average_pitch: 0.62884, right.displacement_rate: 0.561, left.displacement_rate: 0.6721,
    right.average_ioi: 0.69818, left.average_ioi: 0.73218, right.pitch_set_lz: 0.30095, left.pitch_set_lz: 0.34958}
  hardest:
  - [9.0, 12.0, '7', '8', right, broken chords in semiquavers and chords]
lesson-old.mid:
  level: '1'
  score: 3.91176
  likely: ['1', '2']
  rules: []
  skills: ['scales at 3 notes a second, right hand, at 0:49-0:51 and 1:06-1:08']
  points: {right.pitch_entropy: 0.27214, left.pitch_entropy: 0.18151, right.pitch_range: 0.29121, left.pitch_range: 0.3015,
    right.average_pitch: 0.51659, left.average_pitch: 0.51294, right.displacement_rate: 0.48255, left.displacement_rate: 0.35213,
    right.average_ioi: 0.243, left.average_ioi: 0.07427, right.pitch_set_lz: 0.29462, left.pitch_set_lz: 0.3893}
  hardest:
  - [65.771, 71.817, null, null, right, scales at 3 notes a second]
lesson-new.mid:
  level: '1'
  score: 4.07126
  likely: ['1', '2']
  rules: []
  skills: ['scales at 3 notes a second, right hand, at 0:35-0:37 and 0:50-0:51']
  points: {right.pitch_entropy: 0.2696, left.pitch_entropy: 0.18159, right.pitch_range: 0.29121, left.pitch_range: 0.3015,
    right.average_pitch: 0.51664, left.average_pitch: 0.51337, right.displacement_rate: 0.47743, left.displacement_rate: 0.36442,
    right.average_ioi: 0.33606, left.average_ioi: 0.14486, right.pitch_set_lz: 0.29087, left.pitch_set_lz: 0.38372}
  hardest:
  - [48.621, 54.818, null, null, right, scales at 3 notes a second]
  - [34.161, 36.226, null, null, right, scales at 4 notes a second]
  - [13.504, 15.569, null, null, left, putting the hands together and quicker notes]
  - [19.701, 23.832, null, null, right, putting the hands together and quicker notes]
