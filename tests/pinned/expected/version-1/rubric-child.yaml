# Written by `python -m tests.pinned.examples`.
minuet-in-g.musicxml:
  level: Book 3
  score: 2.40894
  likely: [Book 3, Book 3]
  rules: ['A rule raised the level from Book 2 to Book 3: moves along (tempo: 116 bpm).']
  skills: ['scales in quavers, right hand, bars 21-22 and 29-30', 'ornaments, right hand']
  points: {left.steady_speed: 0.2125, either.steady_speed: 0.1394, either.position_changes: 0.0494, either.passage_width: 0.05089,
    either.chord_share: 0.03711, left.wide_chords: 0.03603, left.held_voices: 0.03651, either.held_voices: 0.02132,
    either.fingering_speed: 0.05755, left.material: 0.20135, either.material: 0.07821, left.fast_material: 0.03575,
    either.chords: 0.02448, either.keys_used: 0.0476, either.pitch_range: 0.05684, both.steady_speed: 0.20565, both.width: 0.03553,
    both.material: 0.3309, both.fast_material: 0.12333, both.black_passages: 0.19191, both.chromaticism: 0.00672,
    both.chromatic_speed: 0.00682, both.tonal_variety: 0.05137, both.black_keys: 0.12877, right.average_ioi: 0.24301}
  hardest:
  - [68.276, 69.828, '29', '29', right, scales in quavers]
  - [63.621, 65.172, '26', '26', right, changes of hand position]
  - [10.862, 12.414, '8', '8', left, putting the hands together and quicker notes]
  - [18.621, 20.172, '13', '13', right, putting the hands together and changes of hand position]
  - [52.759, 57.414, '19', '21', right, scales in quavers]
clementi-sonatina.musicxml:
  level: Book 2
  score: 2.77063
  likely: [Book 1, Book 3]
  rules: []
  skills: ['scales in quavers, right hand, bars 7-8, 10 and more', 'Alberti bass in quavers, left hand, bars 9 and
      11', independent hands]
  points: {left.steady_speed: 0.31281, either.steady_speed: 0.30616, either.position_changes: 0.04889, either.passage_width: 0.08669,
    either.chord_share: 0.01207, left.wide_chords: 0.03603, left.held_voices: 0.03651, either.held_voices: 0.02132,
    either.fingering_speed: 0.09086, left.material: 0.11605, either.material: 0.06957, left.fast_material: 0.04527,
    either.chords: 0.01353, either.keys_used: 0.04447, either.pitch_range: 0.05684, both.steady_speed: 0.37107,
    both.width: 0.11417, both.material: 0.25717, both.fast_material: 0.18415, both.black_passages: 0.11034, both.chromaticism: 0.00672,
    both.chromatic_speed: 0.00682, both.tonal_variety: 0.03783, both.black_keys: 0.06991, right.average_ioi: 0.31538}
  hardest:
  - [8.182, 17.727, '7', '13', right, scales in quavers]
prelude-in-c.mid:
  level: Book 3
  score: 4.05358
  likely: [Book 2, Book 3]
  rules: []
  skills: ['broken chords in semiquavers, right hand, throughout', 'a stretch of an octave, left hand', 'holding
      one voice under another, left hand']
  points: {left.steady_speed: 0.20451, either.steady_speed: 0.23069, either.position_changes: 0.22378, either.passage_width: 0.02674,
    either.chord_share: 0.02813, left.wide_chords: 0.06057, left.held_voices: 0.27387, either.held_voices: 0.28074,
    either.fingering_speed: 0.10653, left.material: 0.28306, either.material: 0.17891, left.fast_material: 0.03408,
    either.chords: 0.02448, either.keys_used: 0.07548, either.pitch_range: 0.08336, both.steady_speed: 0.39211,
    both.width: 0.0232, both.material: 0.49516, both.fast_material: 0.19656, both.black_passages: 0.15214, both.chromaticism: 0.01454,
    both.chromatic_speed: 0.02256, both.tonal_variety: 0.26478, both.black_keys: 0.08385, right.average_ioi: 0.29376}
  hardest:
  - [106.667, 113.333, '33', '34', right, broken chords in semiquavers and changes of hand position]
moonlight-finale.krn:
  level: Book 3
  score: 6.62085
  likely: [Book 3, Book 3]
  rules: ['A rule capped the level from Book 4 to Book 3: is only broken chords (black keys: 61%).']
  skills: ['arpeggios in semiquavers, right hand, bars 1-6', 'broken octaves in quavers, left hand, bars 7-8', 'broken
      chords in semiquavers, right hand, bars 7-8', 'long runs in semiquavers, each hand, throughout', 'quick leaps
      beyond an octave, right hand, throughout', 'chords of three or more notes, right hand, bars 2, 6-9 and more',
    'a stretch of an octave, each hand', playing on the black keys]
  points: {left.steady_speed: 0.94947, either.steady_speed: 0.54043, either.position_changes: 0.29979, either.passage_width: 0.23139,
    either.chord_share: 0.2389, left.wide_chords: 0.19847, left.held_voices: 0.03651, either.held_voices: 0.02132,
    either.fingering_speed: 0.26904, left.material: 0.01464, either.material: 0.09577, left.fast_material: 0.04232,
    either.chords: 0.06541, either.keys_used: 0.12238, either.pitch_range: 0.13468, both.steady_speed: 0.52885,
    both.width: 0.32526, both.material: 0.32118, both.fast_material: 0.39011, both.black_passages: 0.54669, both.chromaticism: 0.10606,
    both.chromatic_speed: 0.23734, both.tonal_variety: 0.06001, both.black_keys: 0.49388, right.average_ioi: 0.35093}
  hardest:
  - [9.0, 12.0, '7', '8', right, broken chords in semiquavers and chords]
