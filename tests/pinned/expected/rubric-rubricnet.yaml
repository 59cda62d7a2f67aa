# Written by `python -m tests.pinned.examples`.
ode-to-joy.abc:
  level: '1'
  score: 2.85573
  likely: ['1', '1']
  rules: []
  skills: ['Alberti bass in semibreves, left hand, bars 1-8']
  points: {right.pitch_entropy: 0.02142, left.pitch_entropy: 0.00965, right.pitch_range: 0.12908, left.pitch_range: 0.14001,
    right.average_pitch: 0.5364, left.average_pitch: 0.54712, right.displacement_rate: 0.28016, left.displacement_rate: 0.45293,
    right.average_ioi: 0.17548, left.average_ioi: 0.00128, right.pitch_set_lz: 0.24382, left.pitch_set_lz: 0.31838}
  hardest:
  - [20.0, 25.0, '9', '10', right, speed (2 notes a second)]
minuet-in-g.musicxml:
  level: '2'
  score: 4.18185
  likely: ['1', '2']
  rules: []
  skills: ['scales in quavers, right hand, bars 21-22 and 29-30', 'ornaments, right hand']
  points: {right.pitch_entropy: 0.17387, left.pitch_entropy: 0.19445, right.pitch_range: 0.28461, left.pitch_range: 0.29151,
    right.average_pitch: 0.53971, left.average_pitch: 0.60818, right.displacement_rate: 0.36936, left.displacement_rate: 0.41802,
    right.average_ioi: 0.42222, left.average_ioi: 0.24164, right.pitch_set_lz: 0.28026, left.pitch_set_lz: 0.35802}
  hardest:
  - [18.621, 21.724, '13', '14', right, speed (3 notes a second)]
clementi-sonatina.musicxml:
  level: '2'
  score: 4.52647
  likely: ['2', '3']
  rules: []
  skills: ['scales in quavers, right hand, bars 7-8, 10 and more', 'Alberti bass in quavers, left hand, bars 9 and
      11', independent hands]
  points: {right.pitch_entropy: 0.18097, left.pitch_entropy: 0.25112, right.pitch_range: 0.23975, left.pitch_range: 0.33417,
    right.average_pitch: 0.5409, left.average_pitch: 0.56181, right.displacement_rate: 0.34215, left.displacement_rate: 0.43071,
    right.average_ioi: 0.62461, left.average_ioi: 0.40416, right.pitch_set_lz: 0.27422, left.pitch_set_lz: 0.34189}
  hardest:
  - [8.182, 12.273, '7', '9', right, scales in quavers]
prelude-in-c.mid:
  level: '3'
  score: 5.05726
  likely: ['2', '4']
  rules: []
  skills: ['broken chords in semiquavers, right hand, throughout', 'a stretch of an octave, left hand', 'holding
      one voice under another, left hand']
  points: {right.pitch_entropy: 0.39766, left.pitch_entropy: 0.43939, right.pitch_range: 0.37399, left.pitch_range: 0.39545,
    right.average_pitch: 0.53695, left.average_pitch: 0.54217, right.displacement_rate: 0.50294, left.displacement_rate: 0.47182,
    right.average_ioi: 0.56013, left.average_ioi: 0.14737, right.pitch_set_lz: 0.31658, left.pitch_set_lz: 0.37282}
  hardest:
  - [106.667, 113.333, '33', '34', right, broken chords in semiquavers]
  - [13.333, 16.667, '5', '5', right, broken chords in semiquavers and awkward fingering]
  - [46.667, 50.0, '15', '15', right, broken chords in semiquavers and awkward fingering]
moonlight-finale.krn:
  level: '4'
  score: 5.36933
  likely: ['2', '5']
  rules: []
  skills: ['arpeggios in semiquavers, right hand, bars 1-6', 'broken octaves in quavers, left hand, bars 7-8', 'long
      runs in semiquavers, each hand, throughout', 'quick leaps beyond an octave, right hand, throughout', 'chords
      of three or more notes, right hand, bars 2, 6-9 and more', 'a stretch of an octave, each hand', playing on
      the black keys]
  points: {right.pitch_entropy: 0.57679, left.pitch_entropy: 0.05995, right.pitch_range: 0.51641, left.pitch_range: 0.195,
    right.average_pitch: 0.53811, left.average_pitch: 0.34514, right.displacement_rate: 0.48576, left.displacement_rate: 0.66631,
    right.average_ioi: 0.74145, left.average_ioi: 0.63655, right.pitch_set_lz: 0.28949, left.pitch_set_lz: 0.31838}
  hardest:
  - [9.0, 12.0, '7', '8', right, 'broken chords in semiquavers, chords and leaps']
lesson-old.mid:
  level: '1'
  score: 3.91195
  likely: ['1', '2']
  rules: []
  skills: ['scales at 3 notes a second, right hand, at 0:49-0:51 and 1:06-1:08']
  points: {right.pitch_entropy: 0.17627, left.pitch_entropy: 0.19436, right.pitch_range: 0.28461, left.pitch_range: 0.29151,
    right.average_pitch: 0.5397, left.average_pitch: 0.6091, right.displacement_rate: 0.37445, left.displacement_rate: 0.40436,
    right.average_ioi: 0.26992, left.average_ioi: 0.12131, right.pitch_set_lz: 0.28179, left.pitch_set_lz: 0.36457}
  hardest:
  - [10.351, 13.374, null, null, right, speed (2 notes a second) and chromatic notes]
lesson-new.mid:
  level: '2'
  score: 4.07342
  likely: ['1', '2']
  rules: []
  skills: ['scales at 3 notes a second, right hand, at 0:35-0:37 and 0:50-0:51']
  points: {right.pitch_entropy: 0.17387, left.pitch_entropy: 0.19445, right.pitch_range: 0.28461, left.pitch_range: 0.29151,
    right.average_pitch: 0.53971, left.average_pitch: 0.60818, right.displacement_rate: 0.36752, left.displacement_rate: 0.41487,
    right.average_ioi: 0.37222, left.average_ioi: 0.19124, right.pitch_set_lz: 0.27723, left.pitch_set_lz: 0.35802}
  hardest:
  - [22.799, 25.898, null, null, right, speed (3 notes a second)]
