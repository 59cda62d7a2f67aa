# Written by `python -m tests.pinned.examples`.
minuet-in-g.musicxml:
  level: '1'
  score: 1.36501
  likely: ['1', '2']
  rules: []
  skills: ['scales in quavers, right hand, bars 21-22 and 29-30', 'ornaments, right hand']
  points: {left.steady_speed: 0.0494, either.steady_speed: 0.0652, either.wide_moves: 0.03297, either.position_changes: 0.03538,
    either.passage_width: 0.04214, either.chord_share: 0.03709, left.wide_chords: 0.03598, left.held_voices: 0.03646,
    either.held_voices: 0.0213, either.fingering_speed: 0.03662, left.material: 0.14859, either.material: 0.06196,
    left.fast_material: 0.03327, either.chords: 0.0244, either.keys_used: 0.03967, either.pitch_range: 0.05105,
    both.steady_speed: 0.09916, both.width: 0.01695, both.material: 0.21538, both.fast_material: 0.08113, both.black_passages: 0.15032,
    both.chromaticism: 0.0054, both.chromatic_speed: 0.00777, both.tonal_variety: 0.03744}
  hardest:
  - [68.276, 69.828, '29', '29', right, scales in quavers]
  - [63.621, 65.172, '26', '26', right, changes of hand position]
  - [10.862, 12.414, '8', '8', left, putting the hands together and quicker notes]
  - [18.621, 20.172, '13', '13', right, putting the hands together and changes of hand position]
  - [52.759, 57.414, '19', '21', right, scales in quavers]
clementi-sonatina.musicxml:
  level: '1'
  score: 1.53899
  likely: ['1', '2']
  rules: []
  skills: ['scales in quavers, right hand, bars 7-8, 10 and more', 'Alberti bass in quavers, left hand, bars 9 and
      11', independent hands]
  points: {left.steady_speed: 0.07584, either.steady_speed: 0.17988, either.wide_moves: 0.03914, either.position_changes: 0.035,
    either.passage_width: 0.07421, either.chord_share: 0.01206, left.wide_chords: 0.03598, left.held_voices: 0.03646,
    either.held_voices: 0.0213, either.fingering_speed: 0.06098, left.material: 0.07929, either.material: 0.05469,
    left.fast_material: 0.04226, either.chords: 0.01348, either.keys_used: 0.03698, either.pitch_range: 0.05105,
    both.steady_speed: 0.2261, both.width: 0.06206, both.material: 0.15405, both.fast_material: 0.12851, both.black_passages: 0.07727,
    both.chromaticism: 0.0054, both.chromatic_speed: 0.00777, both.tonal_variety: 0.02923}
  hardest:
  - [8.182, 17.727, '7', '13', right, scales in quavers]
prelude-in-c.mid:
  level: '3'
  score: 2.80636
  likely: ['2', '3']
  rules: []
  skills: ['broken chords in semiquavers, right hand, throughout', 'a stretch of an octave, left hand', 'holding
      one voice under another, left hand']
  points: {left.steady_speed: 0.04738, either.steady_speed: 0.12199, either.wide_moves: 0.05539, either.position_changes: 0.1868,
    either.passage_width: 0.02145, either.chord_share: 0.02812, left.wide_chords: 0.0605, left.held_voices: 0.27383,
    either.held_voices: 0.28071, either.fingering_speed: 0.07318, left.material: 0.22294, either.material: 0.15187,
    left.fast_material: 0.03169, either.chords: 0.0244, either.keys_used: 0.06401, either.pitch_range: 0.07579,
    both.steady_speed: 0.24763, both.width: 0.01076, both.material: 0.38698, both.fast_material: 0.13875, both.black_passages: 0.11329,
    both.chromaticism: 0.01162, both.chromatic_speed: 0.02366, both.tonal_variety: 0.15362}
  hardest:
  - [106.667, 113.333, '33', '34', right, broken chords in semiquavers and changes of hand position]
moonlight-finale.krn:
  level: '5'
  score: 4.73482
  likely: ['4', '6']
  rules: []
  skills: ['arpeggios in semiquavers, right hand, bars 1-6', 'broken octaves in quavers, left hand, bars 7-8', 'broken
      chords in semiquavers, right hand, bars 7-8', 'long runs in semiquavers, each hand, throughout', 'quick leaps
      beyond an octave, right hand, throughout', 'chords of three or more notes, right hand, bars 2, 6-9 and more',
    'a stretch of an octave, each hand', playing on the black keys]
  points: {left.steady_speed: 0.30021, either.steady_speed: 0.46246, either.wide_moves: 0.20648, either.position_changes: 0.26856,
    either.passage_width: 0.21709, either.chord_share: 0.23887, left.wide_chords: 0.19838, left.held_voices: 0.03646,
    either.held_voices: 0.0213, either.fingering_speed: 0.23075, left.material: 0.00856, either.material: 0.07697,
    left.fast_material: 0.03947, either.chords: 0.06527, either.keys_used: 0.10628, either.pitch_range: 0.1249,
    both.steady_speed: 0.44332, both.width: 0.24326, both.material: 0.20679, both.fast_material: 0.32627, both.black_passages: 0.56879,
    both.chromaticism: 0.0862, both.chromatic_speed: 0.21567, both.tonal_variety: 0.04249}
  hardest:
  - [9.0, 12.0, '7', '8', right, broken chords in semiquavers and chords]
