# Written by `python -m tests.pinned.examples`.
minuet-in-g.musicxml:
  level: Book 3
  score: 6.61434
  likely: [Book 3, Book 3]
  rules: []
  skills: ['scales in quavers, right hand, bars 21-22 and 29-30', 'ornaments, right hand']
  points: {right.pitch_entropy: 0.51101, left.pitch_entropy: 0.54051, right.pitch_range: 0.68691, left.pitch_range: 0.6151,
    right.average_pitch: 0.53792, left.average_pitch: 0.32075, right.displacement_rate: 0.50209, left.displacement_rate: 0.51251,
    right.average_ioi: 0.53795, left.average_ioi: 0.53289, right.pitch_set_lz: 0.60324, left.pitch_set_lz: 0.71345}
  hardest:
  - [68.276, 69.828, '29', '29', right, scales in quavers]
  - [63.621, 65.172, '26', '26', right, changes of hand position]
  - [10.862, 12.414, '8', '8', left, putting the hands together and quicker notes]
  - [18.621, 20.172, '13', '13', right, putting the hands together and changes of hand position]
  - [52.759, 57.414, '19', '21', right, scales in quavers]
clementi-sonatina.musicxml:
  level: Book 3
  score: 6.7027
  likely: [Book 3, Book 3]
  rules: []
  skills: ['scales in quavers, right hand, bars 7-8, 10 and more', 'Alberti bass in quavers, left hand, bars 9 and
      11', independent hands]
  points: {right.pitch_entropy: 0.51199, left.pitch_entropy: 0.54679, right.pitch_range: 0.64584, left.pitch_range: 0.64434,
    right.average_pitch: 0.64673, left.average_pitch: 0.36975, right.displacement_rate: 0.48998, left.displacement_rate: 0.51273,
    right.average_ioi: 0.56224, left.average_ioi: 0.5621, right.pitch_set_lz: 0.58083, left.pitch_set_lz: 0.62938}
  hardest:
  - [8.182, 17.727, '7', '13', right, scales in quavers]
prelude-in-c.mid:
  level: Book 3
  score: 6.84765
  likely: [Book 3, Book 3]
  rules: []
  skills: ['broken chords in semiquavers, right hand, throughout', 'a stretch of an octave, left hand', 'holding
      one voice under another, left hand']
  points: {right.pitch_entropy: 0.534, left.pitch_entropy: 0.56294, right.pitch_range: 0.75201, left.pitch_range: 0.68168,
    right.average_pitch: 0.29147, left.average_pitch: 0.391, right.displacement_rate: 0.55761, left.displacement_rate: 0.51343,
    right.average_ioi: 0.55437, left.average_ioi: 0.50907, right.pitch_set_lz: 0.72164, left.pitch_set_lz: 0.77844}
  hardest:
  - [106.667, 113.333, '33', '34', right, broken chords in semiquavers and changes of hand position]
moonlight-finale.krn:
  level: Book 3
  score: 6.79934
  likely: [Book 3, Book 3]
  rules: []
  skills: ['arpeggios in semiquavers, right hand, bars 1-6', 'broken octaves in quavers, left hand, bars 7-8', 'broken
      chords in semiquavers, right hand, bars 7-8', 'long runs in semiquavers, each hand, throughout', 'quick leaps
      beyond an octave, right hand, throughout', 'chords of three or more notes, right hand, bars 2, 6-9 and more',
    'a stretch of an octave, each hand', playing on the black keys]
  points: {right.pitch_entropy: 0.5485, left.pitch_entropy: 0.51496, right.pitch_range: 0.82802, left.pitch_range: 0.53352,
    right.average_pitch: 0.38875, left.average_pitch: 0.61685, right.displacement_rate: 0.55068, left.displacement_rate: 0.51682,
    right.average_ioi: 0.57816, left.average_ioi: 0.59816, right.pitch_set_lz: 0.63603, left.pitch_set_lz: 0.48889}
  hardest:
  - [9.0, 12.0, '7', '8', right, broken chords in semiquavers and chords]
