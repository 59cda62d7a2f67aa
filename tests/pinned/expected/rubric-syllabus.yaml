# Written by `python -m tests.pinned.examples`.
ode-to-joy.abc:
  level: '0'
  score: 0.88548
  likely: ['0', '0']
  rules: []
  skills: ['Alberti bass in semibreves, left hand, bars 1-8']
  points: {left.steady_speed: 0.0181, either.steady_speed: 0.04285, left.sustained_speed: 0.03038, either.sustained_speed: 0.05014,
    either.wide_moves: 0.00172, either.position_changes: 0.01379, either.passage_width: 0.01418, either.chord_share: 0.02431,
    left.wide_chords: 0.06771, either.big_stretches: 0.10335, left.held_voices: 0.0225, either.held_voices: 0.01962,
    either.fingering: 0.01482, left.material: 0.00452, either.material: 0.0181, both.steady_speed: 0.02989, both.polyrhythm: 0.04565,
    both.material: 0.19169, both.black_keys: 0.02624, both.black_passages: 0.09763, both.chromaticism: 0.01777,
    both.chromatic_speed: 0.00022, both.tonal_variety: 0.0303}
  hardest:
  - [20.0, 25.0, '9', '10', right, speed (2 notes a second)]
minuet-in-g.musicxml:
  level: '2'
  score: 3.47826
  likely: ['1', '3']
  rules: []
  skills: ['scales in quavers, right hand, bars 21-22 and 29-30', 'ornaments, right hand']
  points: {left.steady_speed: 0.06201, either.steady_speed: 0.11048, left.sustained_speed: 0.08364, either.sustained_speed: 0.08939,
    either.wide_moves: 0.00699, either.position_changes: 0.76279, either.passage_width: 0.11601, either.chord_share: 0.06471,
    left.wide_chords: 0.06771, either.big_stretches: 0.10335, left.held_voices: 0.0225, either.held_voices: 0.01962,
    either.fingering: 0.03777, left.material: 0.06722, either.material: 0.08675, both.steady_speed: 0.06081, both.polyrhythm: 0.04565,
    both.material: 1.18461, both.black_keys: 0.04917, both.black_passages: 0.27292, both.chromaticism: 0.01777,
    both.chromatic_speed: 0.00022, both.tonal_variety: 0.14617}
  hardest:
  - [18.621, 21.724, '13', '14', right, speed (3 notes a second)]
clementi-sonatina.musicxml:
  level: '2'
  score: 3.46579
  likely: ['1', '3']
  rules: []
  skills: ['scales in quavers, right hand, bars 7-8, 10 and more', 'Alberti bass in quavers, left hand, bars 9 and
      11', independent hands]
  points: {left.steady_speed: 0.09882, either.steady_speed: 0.27763, left.sustained_speed: 0.1109, either.sustained_speed: 0.16285,
    either.wide_moves: 0.0096, either.position_changes: 0.75985, either.passage_width: 0.19011, either.chord_share: 0.02431,
    left.wide_chords: 0.06771, either.big_stretches: 0.10335, left.held_voices: 0.0225, either.held_voices: 0.01962,
    either.fingering: 0.06123, left.material: 0.02477, either.material: 0.07779, both.steady_speed: 0.12535, both.polyrhythm: 0.04565,
    both.material: 0.92811, both.black_keys: 0.03602, both.black_passages: 0.17189, both.chromaticism: 0.01777,
    both.chromatic_speed: 0.00022, both.tonal_variety: 0.12975}
  hardest:
  - [8.182, 12.273, '7', '9', right, scales in quavers]
prelude-in-c.mid:
  level: '4'
  score: 5.2203
  likely: ['3', '5']
  rules: []
  skills: ['broken chords in semiquavers, right hand, throughout', 'a stretch of an octave, left hand', 'holding
      one voice under another, left hand']
  points: {left.steady_speed: 0.0593, either.steady_speed: 0.19368, left.sustained_speed: 0.06535, either.sustained_speed: 0.12611,
    either.wide_moves: 0.01868, either.position_changes: 1.09473, either.passage_width: 0.06429, either.chord_share: 0.05099,
    left.wide_chords: 0.1097, either.big_stretches: 0.10335, left.held_voices: 0.20326, either.held_voices: 0.28496,
    either.fingering: 0.04831, left.material: 0.13934, either.material: 0.18822, both.steady_speed: 0.1365, both.polyrhythm: 0.04565,
    both.material: 1.70708, both.black_keys: 0.03937, both.black_passages: 0.22445, both.chromaticism: 0.03339,
    both.chromatic_speed: 0.00129, both.tonal_variety: 0.28232}
  hardest:
  - [106.667, 113.333, '33', '34', right, broken chords in semiquavers]
  - [13.333, 16.667, '5', '5', right, broken chords in semiquavers and awkward fingering]
  - [46.667, 50.0, '15', '15', right, broken chords in semiquavers and awkward fingering]
moonlight-finale.krn:
  level: '7'
  score: 7.87302
  likely: ['6', '8']
  rules: []
  skills: ['arpeggios in semiquavers, right hand, bars 1-6', 'broken octaves in quavers, left hand, bars 7-8', 'long
      runs in semiquavers, each hand, throughout', 'quick leaps beyond an octave, right hand, throughout', 'chords
      of three or more notes, right hand, bars 2, 6-9 and more', 'a stretch of an octave, each hand', playing on
      the black keys]
  points: {left.steady_speed: 0.53395, either.steady_speed: 0.76045, left.sustained_speed: 0.30869, either.sustained_speed: 0.29834,
    either.wide_moves: 0.43041, either.position_changes: 1.13614, either.passage_width: 0.49651, either.chord_share: 0.29174,
    left.wide_chords: 0.33849, either.big_stretches: 0.10335, left.held_voices: 0.0225, either.held_voices: 0.01962,
    either.fingering: 0.127, left.material: 0.00109, either.material: 0.1048, both.steady_speed: 0.25383, both.polyrhythm: 0.04565,
    both.material: 1.15148, both.black_keys: 0.29062, both.black_passages: 0.76286, both.chromaticism: 0.16787,
    both.chromatic_speed: 0.07237, both.tonal_variety: 0.15527}
  hardest:
  - [9.0, 12.0, '7', '8', right, 'broken chords in semiquavers, chords and leaps']
lesson-old.mid:
  level: '2'
  score: 3.36607
  likely: ['1', '3']
  rules: []
  skills: ['scales at 3 notes a second, right hand, at 0:49-0:51 and 1:06-1:08']
  points: {left.steady_speed: 0.03998, either.steady_speed: 0.05884, left.sustained_speed: 0.06333, either.sustained_speed: 0.06356,
    either.wide_moves: 0.00617, either.position_changes: 0.67082, either.passage_width: 0.10916, either.chord_share: 0.0967,
    left.wide_chords: 0.06771, either.big_stretches: 0.10335, left.held_voices: 0.0225, either.held_voices: 0.01962,
    either.fingering: 0.03698, left.material: 0.08144, either.material: 0.089, both.steady_speed: 0.04337, both.polyrhythm: 0.04565,
    both.material: 1.20872, both.black_keys: 0.04771, both.black_passages: 0.26515, both.chromaticism: 0.06833,
    both.chromatic_speed: 0.00183, both.tonal_variety: 0.15614}
  hardest:
  - [10.351, 13.374, null, null, right, speed (2 notes a second) and chromatic notes]
lesson-new.mid:
  level: '2'
  score: 3.44461
  likely: ['1', '3']
  rules: []
  skills: ['scales at 3 notes a second, right hand, at 0:35-0:37 and 0:50-0:51']
  points: {left.steady_speed: 0.05314, either.steady_speed: 0.08928, left.sustained_speed: 0.07365, either.sustained_speed: 0.08012,
    either.wide_moves: 0.00686, either.position_changes: 0.7764, either.passage_width: 0.11774, either.chord_share: 0.06416,
    left.wide_chords: 0.06771, either.big_stretches: 0.10335, left.held_voices: 0.0225, either.held_voices: 0.01962,
    either.fingering: 0.03777, left.material: 0.07067, either.material: 0.08675, both.steady_speed: 0.05385, both.polyrhythm: 0.04565,
    both.material: 1.19272, both.black_keys: 0.04895, both.black_passages: 0.27088, both.chromaticism: 0.01777,
    both.chromatic_speed: 0.00022, both.tonal_variety: 0.14486}
  hardest:
  - [22.799, 25.898, null, null, right, speed (3 notes a second)]
