# Written by `python -m tests.pinned.examples`.
ode-to-joy.abc:
  level: '1'
  score: 1.33979
  likely: ['1', '1']
  rules: []
  skills: ['Alberti bass in semibreves, left hand, bars 1-8']
  points: {either.steady_speed: 0.09178, either.wide_moves: 0.03293, either.chord_share: 0.01167, either.wide_chords: 0.03089,
    either.big_stretches: 0.05758, either.held_voices: 0.02611, either.fingering_speed: 0.00404, either.shift_rate: 0.00171,
    either.shifts_to_learn: 0.09527, either.register: 0.02931, either.novelty: 0.06035, either.notes_to_learn: 0.0219,
    either.uneven_rhythm: 0.0546, both.steady_speed: 0.06612, both.density: 0.01081, both.both_busy: 0.00893, both.counterpoint: 0.03405,
    both.polyrhythm: 0.03017, both.slower_hand: 0.00844, both.black_keys: 0.02753, both.black_passages: 0.04508,
    both.tonal_variety: 0.01686, both.notes_to_learn: 0.12385, both.lesser_part: 0.03532, both.separate_parts: 0.28362,
    both.shared_notes: 0.06466, both.remote_key: 0.0197, both.modulation: 0.01921, both.foreign_notes: 0.01458,
    both.foreign_speed: 0.01274}
  hardest:
  - [22.5, 25.0, '10', '10', right, only a little harder than the rest]
minuet-in-g.musicxml:
  level: '1'
  score: 3.64628
  likely: ['1', '2']
  rules: []
  skills: ['scales in quavers, right hand, bars 21-22 and 29-30', 'ornaments, right hand']
  points: {either.steady_speed: 0.20304, either.wide_moves: 0.06906, either.chord_share: 0.03348, either.wide_chords: 0.03089,
    either.big_stretches: 0.05758, either.held_voices: 0.02611, either.fingering_speed: 0.03953, either.shift_rate: 0.08669,
    either.shifts_to_learn: 0.91831, either.register: 0.06339, either.novelty: 0.12911, either.notes_to_learn: 0.06755,
    either.uneven_rhythm: 0.07994, both.steady_speed: 0.13149, both.density: 0.02925, both.both_busy: 0.03973, both.counterpoint: 0.19645,
    both.polyrhythm: 0.03017, both.slower_hand: 0.02593, both.black_keys: 0.0487, both.black_passages: 0.11483,
    both.tonal_variety: 0.11745, both.notes_to_learn: 0.41875, both.lesser_part: 0.13867, both.separate_parts: 0.28362,
    both.shared_notes: 0.15287, both.remote_key: 0.03279, both.modulation: 0.03507, both.foreign_notes: 0.02587,
    both.foreign_speed: 0.01998}
  hardest:
  - [68.276, 69.828, '29', '29', right, scales in quavers]
  - [63.621, 65.172, '26', '26', right, changes of hand position]
  - [10.862, 12.414, '8', '8', left, putting the hands together and quicker notes]
  - [18.621, 20.172, '13', '13', right, putting the hands together and changes of hand position]
  - [52.759, 57.414, '19', '21', right, scales in quavers]
clementi-sonatina.musicxml:
  level: '2'
  score: 3.77538
  likely: ['1', '2']
  rules: []
  skills: ['scales in quavers, right hand, bars 7-8, 10 and more', 'Alberti bass in quavers, left hand, bars 9 and
      11', independent hands]
  points: {either.steady_speed: 0.42683, either.wide_moves: 0.08107, either.chord_share: 0.01167, either.wide_chords: 0.03089,
    either.big_stretches: 0.05758, either.held_voices: 0.02611, either.fingering_speed: 0.06079, either.shift_rate: 0.14885,
    either.shifts_to_learn: 0.97908, either.register: 0.09175, either.novelty: 0.06575, either.notes_to_learn: 0.06163,
    either.uneven_rhythm: 0.10785, both.steady_speed: 0.2624, both.density: 0.0599, both.both_busy: 0.08467, both.counterpoint: 0.03405,
    both.polyrhythm: 0.03017, both.slower_hand: 0.03889, both.black_keys: 0.03676, both.black_passages: 0.07425,
    both.tonal_variety: 0.10075, both.notes_to_learn: 0.33967, both.lesser_part: 0.08627, both.separate_parts: 0.27517,
    both.shared_notes: 0.06986, both.remote_key: 0.03279, both.modulation: 0.07264, both.foreign_notes: 0.01458,
    both.foreign_speed: 0.01274}
  hardest:
  - [8.182, 17.727, '7', '13', right, scales in quavers]
prelude-in-c.mid:
  level: '3'
  score: 5.86836
  likely: ['3', '4']
  rules: []
  skills: ['broken chords in semiquavers, right hand, throughout', 'a stretch of an octave, left hand', 'holding
      one voice under another, left hand']
  points: {either.steady_speed: 0.3206, either.wide_moves: 0.11214, either.chord_share: 0.02577, either.wide_chords: 0.05054,
    either.big_stretches: 0.05758, either.held_voices: 0.36584, either.fingering_speed: 0.07093, either.shift_rate: 0.0635,
    either.shifts_to_learn: 1.4862, either.register: 0.10974, either.novelty: 0.03536, either.notes_to_learn: 0.16795,
    either.uneven_rhythm: 0.49667, both.steady_speed: 0.2844, both.density: 0.03157, both.both_busy: 0.02124, both.counterpoint: 0.03405,
    both.polyrhythm: 0.03017, both.slower_hand: 0.02492, both.black_keys: 0.03985, both.black_passages: 0.09506,
    both.tonal_variety: 0.28381, both.notes_to_learn: 0.96495, both.lesser_part: 0.20233, both.separate_parts: 0.28362,
    both.shared_notes: 0.01808, both.remote_key: 0.0197, both.modulation: 0.14448, both.foreign_notes: 0.01458,
    both.foreign_speed: 0.01274}
  hardest:
  - [106.667, 113.333, '33', '34', right, broken chords in semiquavers and changes of hand position]
moonlight-finale.krn:
  level: '5'
  score: 7.37839
  likely: ['4', '5']
  rules: []
  skills: ['arpeggios in semiquavers, right hand, bars 1-6', 'broken octaves in quavers, left hand, bars 7-8', 'broken
      chords in semiquavers, right hand, bars 7-8', 'long runs in semiquavers, each hand, throughout', 'quick leaps
      beyond an octave, right hand, throughout', 'chords of three or more notes, right hand, bars 2, 6-9 and more',
    'a stretch of an octave, each hand', playing on the black keys]
  points: {either.steady_speed: 0.93044, either.wide_moves: 0.38776, either.chord_share: 0.21922, either.wide_chords: 0.15981,
    either.big_stretches: 0.05758, either.held_voices: 0.02611, either.fingering_speed: 0.19604, either.shift_rate: 0.34681,
    either.shifts_to_learn: 1.4396, either.register: 0.34218, either.novelty: 0.11916, either.notes_to_learn: 0.07659,
    either.uneven_rhythm: 0.03809, both.steady_speed: 0.50761, both.density: 0.15875, both.both_busy: 0.15567, both.counterpoint: 0.03405,
    both.polyrhythm: 0.03017, both.slower_hand: 0.13881, both.black_keys: 0.22145, both.black_passages: 0.45289,
    both.tonal_variety: 0.12702, both.notes_to_learn: 0.37475, both.lesser_part: 0.01399, both.separate_parts: 0.28362,
    both.shared_notes: 0.18274, both.remote_key: 0.10951, both.modulation: 0.11963, both.foreign_notes: 0.05183,
    both.foreign_speed: 0.07652}
  hardest:
  - [9.0, 12.0, '7', '8', right, broken chords in semiquavers and chords]
lesson-old.mid:
  level: '1'
  score: 3.66111
  likely: ['1', '2']
  rules: []
  skills: ['scales at 3 notes a second, right hand, at 0:49-0:51 and 1:06-1:08']
  points: {either.steady_speed: 0.12005, either.wide_moves: 0.06481, either.chord_share: 0.05269, either.wide_chords: 0.03089,
    either.big_stretches: 0.05758, either.held_voices: 0.02611, either.fingering_speed: 0.03036, either.shift_rate: 0.06521,
    either.shifts_to_learn: 0.97908, either.register: 0.06339, either.novelty: 0.18398, either.notes_to_learn: 0.06755,
    either.uneven_rhythm: 0.09231, both.steady_speed: 0.09489, both.density: 0.01967, both.both_busy: 0.02695, both.counterpoint: 0.20725,
    both.polyrhythm: 0.03017, both.slower_hand: 0.01749, both.black_keys: 0.0474, both.black_passages: 0.11161,
    both.tonal_variety: 0.12794, both.notes_to_learn: 0.44615, both.lesser_part: 0.15122, both.separate_parts: 0.28362,
    both.shared_notes: 0.15281, both.remote_key: 0.03279, both.modulation: 0.034, both.foreign_notes: 0.02503, both.foreign_speed: 0.01811}
  hardest:
  - [65.771, 71.817, null, null, right, scales at 3 notes a second]
lesson-new.mid:
  level: '1'
  score: 3.57713
  likely: ['1', '2']
  rules: []
  skills: ['scales at 3 notes a second, right hand, at 0:35-0:37 and 0:50-0:51']
  points: {either.steady_speed: 0.17021, either.wide_moves: 0.06839, either.chord_share: 0.03316, either.wide_chords: 0.03089,
    either.big_stretches: 0.05758, either.held_voices: 0.02611, either.fingering_speed: 0.03514, either.shift_rate: 0.07571,
    either.shifts_to_learn: 0.91831, either.register: 0.06339, either.novelty: 0.12522, either.notes_to_learn: 0.06755,
    either.uneven_rhythm: 0.09278, both.steady_speed: 0.11696, both.density: 0.02545, both.both_busy: 0.03334, both.counterpoint: 0.19645,
    both.polyrhythm: 0.03017, both.slower_hand: 0.0226, both.black_keys: 0.04851, both.black_passages: 0.11398,
    both.tonal_variety: 0.11609, both.notes_to_learn: 0.42128, both.lesser_part: 0.14048, both.separate_parts: 0.28362,
    both.shared_notes: 0.15092, both.remote_key: 0.03279, both.modulation: 0.03497, both.foreign_notes: 0.02578,
    both.foreign_speed: 0.01931}
  hardest:
  - [48.621, 54.818, null, null, right, scales at 3 notes a second]
  - [34.161, 36.226, null, null, right, scales at 4 notes a second]
  - [13.504, 15.569, null, null, left, putting the hands together and quicker notes]
  - [19.701, 23.832, null, null, right, putting the hands together and quicker notes]
