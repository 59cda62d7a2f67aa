# Written by `python -m tests.pinned.examples`.
ode-to-joy.abc:
  level: '1'
  score: 1.5537
  likely: ['1', '1']
  rules: []
  skills: []
  points: {either.steady_speed: 0.10736, either.wide_moves: 0.03688, either.black_key_speed: 0.00218, either.chord_share: 0.00933,
    either.wide_chords: 0.03692, either.big_stretches: 0.04232, either.held_voices: 0.01613, either.fingering_speed: 0.00278,
    either.shift_rate: 0.00163, either.shifts_to_learn: 0.11092, either.register: 0.02951, either.novelty: 0.0628,
    either.notes_to_learn: 0.02305, either.uneven_rhythm: 0.05163, both.steady_speed: 0.0777, both.density: 0.01318,
    both.both_busy: 0.01375, both.counterpoint: 0.02275, both.black_passages: 0.04209, both.tonal_variety: 0.01589,
    both.notes_to_learn: 0.10243, both.lesser_part: 0.04546, both.separate_parts: 0.33823, both.shared_notes: 0.09021,
    both.remote_key: 0.02301, both.modulation: 0.01581, both.foreign_notes: 0.01416, both.foreign_speed: 0.01113,
    both.tied_over: 0.11825, both.odd_divisions: 0.07623}
  hardest:
  - [22.5, 25.0, '10', '10', right, only a little harder than the rest]
minuet-in-g.musicxml:
  level: '1'
  score: 4.04485
  likely: ['1', '2']
  rules: []
  skills: ['scales in quavers, right hand, bars 21-22 and 29-30', 'ornaments, right hand']
  points: {either.steady_speed: 0.2375, either.wide_moves: 0.07923, either.black_key_speed: 0.05927, either.chord_share: 0.0274,
    either.wide_chords: 0.03692, either.big_stretches: 0.04232, either.held_voices: 0.01613, either.fingering_speed: 0.02676,
    either.shift_rate: 0.07069, either.shifts_to_learn: 1.11906, either.register: 0.0624, either.novelty: 0.13902,
    either.notes_to_learn: 0.07076, either.uneven_rhythm: 0.07565, both.steady_speed: 0.15367, both.density: 0.03564,
    both.both_busy: 0.06258, both.counterpoint: 0.12615, both.black_passages: 0.10811, both.tonal_variety: 0.10802,
    both.notes_to_learn: 0.36006, both.lesser_part: 0.17724, both.separate_parts: 0.33823, both.shared_notes: 0.20721,
    both.remote_key: 0.03857, both.modulation: 0.02928, both.foreign_notes: 0.02512, both.foreign_speed: 0.01739,
    both.tied_over: 0.11825, both.odd_divisions: 0.07623}
  hardest:
  - [68.276, 69.828, '29', '29', right, scales in quavers]
  - [63.621, 65.172, '26', '26', right, changes of hand position]
  - [10.862, 12.414, '8', '8', left, putting the hands together and quicker notes]
  - [18.621, 20.172, '13', '13', right, putting the hands together and changes of hand position]
  - [52.759, 57.414, '19', '21', right, scales in quavers]
clementi-sonatina.musicxml:
  level: '1'
  score: 4.26825
  likely: ['1', '2']
  rules: []
  skills: ['scales in quavers, right hand, bars 7-8, 10 and more', 'Alberti bass in quavers, left hand, bars 9 and
      11', independent hands]
  points: {either.steady_speed: 0.49942, either.wide_moves: 0.09355, either.black_key_speed: 0.05095, either.chord_share: 0.00933,
    either.wide_chords: 0.03692, either.big_stretches: 0.04232, either.held_voices: 0.01613, either.fingering_speed: 0.04097,
    either.shift_rate: 0.11777, either.shifts_to_learn: 1.1917, either.register: 0.0892, either.novelty: 0.06865,
    either.notes_to_learn: 0.06459, either.uneven_rhythm: 0.10219, both.steady_speed: 0.30508, both.density: 0.07296,
    both.both_busy: 0.13568, both.counterpoint: 0.02275, both.black_passages: 0.06954, both.tonal_variety: 0.09282,
    both.notes_to_learn: 0.28982, both.lesser_part: 0.11055, both.separate_parts: 0.32787, both.shared_notes: 0.09722,
    both.remote_key: 0.03857, both.modulation: 0.06194, both.foreign_notes: 0.01416, both.foreign_speed: 0.01113,
    both.tied_over: 0.11825, both.odd_divisions: 0.07623}
  hardest:
  - [8.182, 17.727, '7', '13', right, scales in quavers]
prelude-in-c.mid:
  level: '3'
  score: 6.17856
  likely: ['3', '4']
  rules: []
  skills: ['broken chords in semiquavers, right hand, throughout', 'a stretch of an octave, left hand', 'holding
      one voice under another, left hand']
  points: {either.steady_speed: 0.37505, either.wide_moves: 0.13102, either.black_key_speed: 0.04932, either.chord_share: 0.02097,
    either.wide_chords: 0.06024, either.big_stretches: 0.04232, either.held_voices: 0.19793, either.fingering_speed: 0.04774,
    either.shift_rate: 0.0526, either.shifts_to_learn: 1.77694, either.register: 0.106, either.novelty: 0.03606,
    either.notes_to_learn: 0.17509, either.uneven_rhythm: 0.48162, both.steady_speed: 0.33048, both.density: 0.03847,
    both.both_busy: 0.0331, both.counterpoint: 0.02275, both.black_passages: 0.08926, both.tonal_variety: 0.25917,
    both.notes_to_learn: 0.86085, both.lesser_part: 0.25802, both.separate_parts: 0.33823, both.shared_notes: 0.02609,
    both.remote_key: 0.02301, both.modulation: 0.12649, both.foreign_notes: 0.01416, both.foreign_speed: 0.01113,
    both.tied_over: 0.11825, both.odd_divisions: 0.07623}
  hardest:
  - [106.667, 113.333, '33', '34', right, broken chords in semiquavers and changes of hand position]
moonlight-finale.krn:
  level: '5'
  score: 8.05182
  likely: ['4', '5']
  rules: []
  skills: ['arpeggios in semiquavers, right hand, bars 1-6', 'broken octaves in quavers, left hand, bars 7-8', 'broken
      chords in semiquavers, right hand, bars 7-8', 'long runs in semiquavers, each hand, throughout', 'quick leaps
      beyond an octave, right hand, throughout', 'chords of three or more notes, right hand, bars 2, 6-9 and more',
    'a stretch of an octave, each hand', playing on the black keys]
  points: {either.steady_speed: 1.08995, either.wide_moves: 0.47947, either.black_key_speed: 0.27682, either.chord_share: 0.18946,
    either.wide_chords: 0.18891, either.big_stretches: 0.04232, either.held_voices: 0.01613, either.fingering_speed: 0.13029,
    either.shift_rate: 0.25978, either.shifts_to_learn: 1.72494, either.register: 0.3141, either.novelty: 0.12779,
    either.notes_to_learn: 0.08019, either.uneven_rhythm: 0.036, both.steady_speed: 0.58863, both.density: 0.19324,
    both.both_busy: 0.25444, both.counterpoint: 0.02275, both.black_passages: 0.4506, both.tonal_variety: 0.11672,
    both.notes_to_learn: 0.32089, both.lesser_part: 0.01808, both.separate_parts: 0.33823, both.shared_notes: 0.24604,
    both.remote_key: 0.13151, both.modulation: 0.1039, both.foreign_notes: 0.05033, both.foreign_speed: 0.06584,
    both.tied_over: 0.11825, both.odd_divisions: 0.07623}
  hardest:
  - [9.0, 12.0, '7', '8', right, broken chords in semiquavers and chords]
lesson-old.mid:
  level: '1'
  score: 3.84685
  likely: ['1', '2']
  rules: []
  skills: ['scales at 3 notes a second, right hand, at 0:49-0:51 and 1:06-1:08']
  points: {either.steady_speed: 0.14042, either.wide_moves: 0.07419, either.black_key_speed: 0.04159, either.chord_share: 0.0436,
    either.wide_chords: 0.03692, either.big_stretches: 0.04232, either.held_voices: 0.01613, either.fingering_speed: 0.0206,
    either.shift_rate: 0.05394, either.shifts_to_learn: 1.1917, either.register: 0.0624, either.novelty: 0.20192,
    either.notes_to_learn: 0.07076, either.uneven_rhythm: 0.08741, both.steady_speed: 0.11118, both.density: 0.02398,
    both.both_busy: 0.04216, both.counterpoint: 0.13292, both.black_passages: 0.10503, both.tonal_variety: 0.11756,
    both.notes_to_learn: 0.38455, both.lesser_part: 0.19318, both.separate_parts: 0.33823, both.shared_notes: 0.20714,
    both.remote_key: 0.03857, both.modulation: 0.02837, both.foreign_notes: 0.02431, both.foreign_speed: 0.01577,
    both.tied_over: 0.0, both.odd_divisions: 0.0}
  hardest:
  - [65.771, 71.817, null, null, right, scales at 3 notes a second]
lesson-new.mid:
  level: '1'
  score: 3.76928
  likely: ['1', '2']
  rules: []
  skills: ['scales at 3 notes a second, right hand, at 0:35-0:37 and 0:50-0:51']
  points: {either.steady_speed: 0.1991, either.wide_moves: 0.07843, either.black_key_speed: 0.05379, either.chord_share: 0.02714,
    either.wide_chords: 0.03692, either.big_stretches: 0.04232, either.held_voices: 0.01613, either.fingering_speed: 0.02381,
    either.shift_rate: 0.06216, either.shifts_to_learn: 1.11906, either.register: 0.0624, either.novelty: 0.13462,
    either.notes_to_learn: 0.07076, either.uneven_rhythm: 0.08785, both.steady_speed: 0.13681, both.density: 0.03102,
    both.both_busy: 0.05235, both.counterpoint: 0.12615, both.black_passages: 0.1073, both.tonal_variety: 0.10678,
    both.notes_to_learn: 0.36232, both.lesser_part: 0.17953, both.separate_parts: 0.33823, both.shared_notes: 0.20467,
    both.remote_key: 0.03857, both.modulation: 0.02919, both.foreign_notes: 0.02504, both.foreign_speed: 0.01681,
    both.tied_over: 0.0, both.odd_divisions: 0.0}
  hardest:
  - [48.621, 54.818, null, null, right, scales at 3 notes a second]
  - [34.161, 36.226, null, null, right, scales at 4 notes a second]
  - [19.701, 23.832, null, null, right, putting the hands together and quicker notes]
  - [13.504, 15.569, null, null, left, putting the hands together and quicker notes]
