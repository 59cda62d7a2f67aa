# Written by `python -m tests.pinned.examples`.
ode-to-joy.abc:
  level: '0'
  score: 1.67916
  likely: ['0', '0']
  rules: []
  skills: ['Alberti bass in semibreves, left hand, bars 1-8']
  points: {either.steady_speed: 0.02433, either.wide_moves: 0.01542, either.figure_width: 0.0317, either.chord_share: 0.02343,
    either.wide_chords: 0.06318, either.big_stretches: 0.07617, either.held_voices: 0.01843, either.ornaments: 0.06598,
    either.shifts: 0.00023, either.shift_speed: 0.0645, either.shifts_to_learn: 0.00138, either.register: 0.01026,
    either.novelty: 0.05378, either.uneven_rhythm: 0.01742, both.steady_speed: 0.08534, both.counterpoint: 0.03278,
    both.polyrhythm: 0.00337, both.slower_hand: 0.02073, both.material: 0.47255, both.black_keys: 0.03141, both.black_passages: 0.08039,
    both.tonal_variety: 0.02403, both.patterns: 0.01016, both.notes_to_learn: 0.05844, both.lesser_part: 0.00432,
    both.short_values: 0.06926, both.separate_parts: 0.19289, both.shared_notes: 0.12009, both.modulation: 0.00606,
    both.foreign_speed: 0.0011}
  hardest:
  - [22.5, 25.0, '10', '10', right, only a little harder than the rest]
minuet-in-g.musicxml:
  level: '2'
  score: 5.85006
  likely: ['2', '3']
  rules: []
  skills: ['scales in quavers, right hand, bars 21-22 and 29-30', 'ornaments, right hand']
  points: {either.steady_speed: 0.0824, either.wide_moves: 0.03611, either.figure_width: 0.04301, either.chord_share: 0.05712,
    either.wide_chords: 0.06318, either.big_stretches: 0.07617, either.held_voices: 0.01843, either.ornaments: 0.27719,
    either.shifts: 0.00118, either.shift_speed: 1.17237, either.shifts_to_learn: 0.41201, either.register: 0.02754,
    either.novelty: 0.12111, either.uneven_rhythm: 0.02928, both.steady_speed: 0.16901, both.counterpoint: 0.19598,
    both.polyrhythm: 0.00337, both.slower_hand: 0.06142, both.material: 1.51073, both.black_keys: 0.05923, both.black_passages: 0.2454,
    both.tonal_variety: 0.11423, both.patterns: 0.11033, both.notes_to_learn: 0.22519, both.lesser_part: 0.03502,
    both.short_values: 0.22174, both.separate_parts: 0.19289, both.shared_notes: 0.27103, both.modulation: 0.0147,
    both.foreign_speed: 0.00266}
  hardest:
  - [68.276, 69.828, '29', '29', right, scales in quavers]
  - [63.621, 65.172, '26', '26', right, changes of hand position]
  - [10.862, 12.414, '8', '8', left, putting the hands together and quicker notes]
  - [18.621, 20.172, '13', '13', right, putting the hands together and changes of hand position]
  - [52.759, 57.414, '19', '21', right, scales in quavers]
clementi-sonatina.musicxml:
  level: '2'
  score: 5.54021
  likely: ['2', '3']
  rules: []
  skills: ['scales in quavers, right hand, bars 7-8, 10 and more', 'Alberti bass in quavers, left hand, bars 9 and
      11', independent hands]
  points: {either.steady_speed: 0.27499, either.wide_moves: 0.04352, either.figure_width: 0.0597, either.chord_share: 0.02343,
    either.wide_chords: 0.06318, either.big_stretches: 0.07617, either.held_voices: 0.01843, either.ornaments: 0.06598,
    either.shifts: 0.00161, either.shift_speed: 1.29093, either.shifts_to_learn: 0.48804, either.register: 0.04451,
    either.novelty: 0.05896, either.uneven_rhythm: 0.04493, both.steady_speed: 0.32351, both.counterpoint: 0.03278,
    both.polyrhythm: 0.00337, both.slower_hand: 0.09203, both.material: 1.39428, both.black_keys: 0.04325, both.black_passages: 0.1484,
    both.tonal_variety: 0.10126, both.patterns: 0.06832, both.notes_to_learn: 0.17819, both.lesser_part: 0.0166,
    both.short_values: 0.22174, both.separate_parts: 0.18704, both.shared_notes: 0.12924, both.modulation: 0.0447,
    both.foreign_speed: 0.0011}
  hardest:
  - [8.182, 17.727, '7', '13', right, scales in quavers]
prelude-in-c.mid:
  level: '5'
  score: 8.5296
  likely: ['4', '6']
  rules: []
  skills: ['broken chords in semiquavers, right hand, throughout', 'a stretch of an octave, left hand', 'holding
      one voice under another, left hand']
  points: {either.steady_speed: 0.17154, either.wide_moves: 0.06372, either.figure_width: 0.06587, either.chord_share: 0.04589,
    either.wide_chords: 0.1792, either.big_stretches: 0.07617, either.held_voices: 0.37999, either.ornaments: 0.06598,
    either.shifts: 0.00083, either.shift_speed: 1.14167, either.shifts_to_learn: 1.14492, either.register: 0.05628,
    either.novelty: 0.03024, either.uneven_rhythm: 0.96348, both.steady_speed: 0.34757, both.counterpoint: 0.03278,
    both.polyrhythm: 0.00337, both.slower_hand: 0.05906, both.material: 1.64131, both.black_keys: 0.04732, both.black_passages: 0.19836,
    both.tonal_variety: 0.22606, both.patterns: 0.17246, both.notes_to_learn: 0.57861, both.lesser_part: 0.06518,
    both.short_values: 0.40524, both.separate_parts: 0.19289, both.shared_notes: 0.03547, both.modulation: 0.13702,
    both.foreign_speed: 0.0011}
  hardest:
  - [106.667, 113.333, '33', '34', right, broken chords in semiquavers and changes of hand position]
moonlight-finale.krn:
  level: '7'
  score: 10.00067
  likely: ['6', '8']
  rules: []
  skills: ['arpeggios in semiquavers, right hand, bars 1-6', 'broken octaves in quavers, left hand, bars 7-8', 'broken
      chords in semiquavers, right hand, bars 7-8', 'long runs in semiquavers, each hand, throughout', 'quick leaps
      beyond an octave, right hand, throughout', 'chords of three or more notes, right hand, bars 2, 6-9 and more',
    'a stretch of an octave, each hand', playing on the black keys]
  points: {either.steady_speed: 0.94859, either.wide_moves: 0.28832, either.figure_width: 0.10056, either.chord_share: 0.25684,
    either.wide_chords: 0.5154, either.big_stretches: 0.07617, either.held_voices: 0.01843, either.ornaments: 0.06598,
    either.shifts: 0.00488, either.shift_speed: 1.37418, either.shifts_to_learn: 1.09755, either.register: 0.25537,
    either.novelty: 0.11125, either.uneven_rhythm: 0.01086, both.steady_speed: 0.56139, both.counterpoint: 0.03278,
    both.polyrhythm: 0.00337, both.slower_hand: 0.38383, both.material: 1.49833, both.black_keys: 0.35717, both.black_passages: 0.72791,
    both.tonal_variety: 0.12145, both.patterns: 0.10872, both.notes_to_learn: 0.19887, both.lesser_part: 0.00111,
    both.short_values: 0.22174, both.separate_parts: 0.19289, both.shared_notes: 0.32049, both.modulation: 0.09984,
    both.foreign_speed: 0.04641}
  hardest:
  - [9.0, 12.0, '7', '8', right, broken chords in semiquavers and chords]
lesson-old.mid:
  level: '2'
  score: 5.44033
  likely: ['1', '2']
  rules: []
  skills: ['scales at 3 notes a second, right hand, at 0:49-0:51 and 1:06-1:08']
  points: {either.steady_speed: 0.03652, either.wide_moves: 0.03354, either.figure_width: 0.04188, either.chord_share: 0.08309,
    either.wide_chords: 0.06318, either.big_stretches: 0.07617, either.held_voices: 0.01843, either.ornaments: 0.06598,
    either.shifts: 0.00117, either.shift_speed: 1.10293, either.shifts_to_learn: 0.48804, either.register: 0.02754,
    either.novelty: 0.17551, either.uneven_rhythm: 0.03587, both.steady_speed: 0.12259, both.counterpoint: 0.207,
    both.polyrhythm: 0.00337, both.slower_hand: 0.0418, both.material: 1.51935, both.black_keys: 0.05745, both.black_passages: 0.23781,
    both.tonal_variety: 0.12214, both.patterns: 0.11686, both.notes_to_learn: 0.24178, both.lesser_part: 0.04028,
    both.short_values: 0.0, both.separate_parts: 0.19289, both.shared_notes: 0.27093, both.modulation: 0.01404,
    both.foreign_speed: 0.00219}
  hardest:
  - [65.771, 71.817, null, null, right, scales at 3 notes a second]
lesson-new.mid:
  level: '2'
  score: 5.33363
  likely: ['1', '2']
  rules: []
  skills: ['scales at 3 notes a second, right hand, at 0:35-0:37 and 0:50-0:51']
  points: {either.steady_speed: 0.06251, either.wide_moves: 0.0357, either.figure_width: 0.04373, either.chord_share: 0.05667,
    either.wide_chords: 0.06318, either.big_stretches: 0.07617, either.held_voices: 0.01843, either.ornaments: 0.06598,
    either.shifts: 0.00116, either.shift_speed: 1.13196, either.shifts_to_learn: 0.41201, either.register: 0.02754,
    either.novelty: 0.11725, either.uneven_rhythm: 0.03613, both.steady_speed: 0.15073, both.counterpoint: 0.19598,
    both.polyrhythm: 0.00337, both.slower_hand: 0.05366, both.material: 1.51367, both.black_keys: 0.05896, both.black_passages: 0.24341,
    both.tonal_variety: 0.11319, both.patterns: 0.11195, both.notes_to_learn: 0.22671, both.lesser_part: 0.03576,
    both.short_values: 0.0, both.separate_parts: 0.19289, both.shared_notes: 0.26778, both.modulation: 0.01464,
    both.foreign_speed: 0.00249}
  hardest:
  - [48.621, 54.818, null, null, right, scales at 3 notes a second]
  - [34.161, 36.226, null, null, right, scales at 4 notes a second]
  - [13.504, 15.569, null, null, left, putting the hands together and quicker notes]
  - [19.701, 23.832, null, null, right, putting the hands together and quicker notes]
