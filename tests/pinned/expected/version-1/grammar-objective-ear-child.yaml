# Written by `python -m tests.pinned.examples`.
old take by ear:
  metrics: {trouble_spots: 15, stops: 2, restarts: 1, hesitations: 0, recovery_seconds: 2.01783, trouble_rate: 0.4898,
    plodding: null, rushing: null, tempo_drift: 0.0, pitch_error_rate: 0.04587, slip_rate: 0.0007, rhythm_error_rate: 0.16514,
    flex_rhythm_error_rate: 0.14679, unsteadiness: 0.05133, unevenness: 0.07517, hands_apart: 0.01325, dynamic_range: 5.33651,
    tune_shaping: 2.11603, balance: 10.13892, drowned_tune: 0.00667, detached_tune: 0.01557, note_seconds: 0.51365,
    pedalled: null, pedal_blur: 0.0, ornament_rate: 0.0, error_group_rate: 0.11009, tempo: 178.93243, notes: 218,
    seconds: 72.049}
  mark: [69.88493, Needs work]
  findings:
  - [pitch, 1.295, 1.295, null, left, an unlikely move to B3, 1.0]
  - [strict_rhythm, 1.9205, 2.3015, null, null, out of strict time, 1.0]
  - [rhythm, 1.9205, 2.3015, null, null, out of time, 1.0]
  - [strict_rhythm, 2.3015, 2.60925, null, null, out of strict time, 1.0]
  - [rhythm, 2.3015, 2.60925, null, null, out of time, 1.0]
  - [strict_rhythm, 5.28325, 5.878, null, null, out of strict time, 1.0]
  - [rhythm, 5.28325, 5.878, null, null, out of time, 1.0]
  - [strict_rhythm, 5.878, 6.251, null, null, out of strict time, 1.0]
  - [rhythm, 5.878, 6.251, null, null, out of time, 1.0]
  - [strict_rhythm, 6.8925, 7.19975, null, null, out of strict time, 1.0]
  - [rhythm, 6.8925, 7.19975, null, null, out of time, 1.0]
  - [strict_rhythm, 11.888, 12.253, null, null, out of strict time, 1.0]
  - [strict_rhythm, 12.929, 13.7495, null, null, out of strict time, 1.0]
  - [strict_rhythm, 14.7355, 15.1045, null, null, out of strict time, 1.0]
  - [rhythm, 14.7355, 15.1045, null, null, out of time, 1.0]
  - [pitch, 15.1015, 15.1015, null, left, an unlikely move to G3, 1.0]
  - [pitch, 16.7715, 16.7715, null, left, an unlikely move to C4, 1.0]
  - [strict_rhythm, 18.4105, 18.687, null, null, out of strict time, 1.0]
  - [rhythm, 18.4105, 18.687, null, null, out of time, 1.0]
  - [strict_rhythm, 19.04625, 19.355, null, null, out of strict time, 1.0]
  - [rhythm, 19.04625, 19.355, null, null, out of time, 1.0]
  - [strict_rhythm, 23.1115, 23.4925, null, null, out of strict time, 1.0]
  - [rhythm, 23.1115, 23.4925, null, null, out of time, 1.0]
  - [strict_rhythm, 24.45575, 24.828, null, null, out of strict time, 1.0]
  - [rhythm, 24.45575, 24.828, null, null, out of time, 1.0]
  - [strict_rhythm, 24.828, 25.11625, null, null, out of strict time, 1.0]
  - [rhythm, 24.828, 25.11625, null, null, out of time, 1.0]
  - [strict_rhythm, 26.441, 26.8105, null, null, out of strict time, 1.0]
  - [strict_rhythm, 27.14075, 27.5055, null, null, out of strict time, 1.0]
  - [pitch, 27.1425, 27.1425, null, left, an unlikely move to F#3, 1.0]
  - [strict_rhythm, 29.58275, 29.955, null, null, out of strict time, 1.0]
  - [rhythm, 29.58275, 29.955, null, null, out of time, 1.0]
  - [strict_rhythm, 29.955, 30.24325, null, null, out of strict time, 1.0]
  - [rhythm, 29.955, 30.24325, null, null, out of time, 1.0]
  - [strict_rhythm, 31.568, 31.9375, null, null, out of strict time, 1.0]
  - [rhythm, 31.568, 31.9375, null, null, out of time, 1.0]
  - [strict_rhythm, 32.26775, 32.6325, null, null, out of strict time, 1.0]
  - [rhythm, 32.26775, 32.6325, null, null, out of time, 1.0]
  - [pitch, 32.2695, 32.2695, null, left, an unlikely move to F#3, 1.0]
  - [strict_rhythm, 35.65975, 35.9555, null, null, out of strict time, 1.0]
  - [rhythm, 35.65975, 35.9555, null, null, out of time, 1.0]
  - [pitch, 35.6725, 35.6725, null, right, an unlikely move to B4, 1.0]
  - [strict_rhythm, 40.2355, 40.5455, null, null, out of strict time, 1.0]
  - [rhythm, 40.2355, 40.5455, null, null, out of time, 1.0]
  - [strict_rhythm, 43.57175, 43.938, null, null, out of strict time, 1.0]
  - [rhythm, 43.57175, 43.938, null, null, out of time, 1.0]
  - [strict_rhythm, 44.26325, 44.6335, null, null, out of strict time, 1.0]
  - [rhythm, 44.26325, 44.6335, null, null, out of time, 1.0]
  - [strict_rhythm, 45.952, 46.248, null, null, out of strict time, 1.0]
  - [rhythm, 45.952, 46.248, null, null, out of time, 1.0]
  - [strict_rhythm, 50.048, 50.348, null, null, out of strict time, 1.0]
  - [rhythm, 50.048, 50.348, null, null, out of time, 1.0]
  - [strict_rhythm, 50.348, 50.721, null, null, out of strict time, 1.0]
  - [rhythm, 50.348, 50.721, null, null, out of time, 1.0]
  - [strict_rhythm, 50.721, 51.00725, null, null, out of strict time, 1.0]
  - [rhythm, 50.721, 51.00725, null, null, out of time, 1.0]
  - [strict_rhythm, 54.977, 55.5875, null, null, out of strict time, 1.0]
  - [rhythm, 54.977, 55.5875, null, null, out of time, 1.0]
  - [strict_rhythm, 58.29125, 60.11525, null, null, out of strict time, 1.0]
  - [rhythm, 58.29125, 60.11525, null, null, out of time, 1.0]
  - [pitch, 60.107, 60.107, null, right, an unlikely move to E5, 1.0]
  - [strict_rhythm, 60.74375, 61.111, null, null, out of strict time, 1.0]
  - [rhythm, 60.74375, 61.111, null, null, out of time, 1.0]
  - [pitch, 61.111, 61.111, null, right, an unlikely move to F#4, 1.0]
  - [strict_rhythm, 61.425, 62.0385, null, null, out of strict time, 1.0]
  - [rhythm, 61.425, 62.0385, null, null, out of time, 1.0]
  - [pitch, 62.0485, 62.0485, null, right, an unlikely move to D5, 1.0]
  - [strict_rhythm, 65.434, 66.05, null, null, out of strict time, 1.0]
  - [rhythm, 65.434, 66.05, null, null, out of time, 1.0]
  - [pitch, 66.3905, 66.3905, null, right, an unlikely move to E4, 1.0]
  - [strict_rhythm, 66.3905, 66.772, null, null, out of strict time, 1.0]
  - [rhythm, 66.3905, 66.772, null, null, out of time, 1.0]
  - [strict_rhythm, 67.43225, 67.7955, null, null, out of strict time, 1.0]
  - [rhythm, 67.43225, 67.7955, null, null, out of time, 1.0]
  - [strict_rhythm, 67.7955, 68.08975, null, null, out of strict time, 1.0]
  - [rhythm, 67.7955, 68.08975, null, null, out of time, 1.0]
  - [strict_rhythm, 68.08975, 68.68725, null, null, out of strict time, 1.0]
  - [rhythm, 68.08975, 68.68725, null, null, out of time, 1.0]
  trouble:
  - [1.9205, 2.60925, null, null, 2 notes out of strict time and 2 notes out of time, 4.0]
  - [5.28325, 6.251, null, null, 2 notes out of strict time and 2 notes out of time, 4.0]
  - [14.7355, 15.1045, null, null, 'a note out of strict time, a note out of time and an unlikely note in the left
      hand', 3.0]
  - [18.4105, 19.355, null, null, 2 notes out of strict time and 2 notes out of time, 4.0]
  - [24.45575, 25.11625, null, null, 2 notes out of strict time and 2 notes out of time, 4.0]
  - [26.441, 27.5055, null, null, 2 notes out of strict time and an unlikely note in the left hand, 3.0]
  - [29.58275, 30.24325, null, null, 2 notes out of strict time and 2 notes out of time, 4.0]
  - [31.568, 32.6325, null, null, '2 notes out of strict time, 2 notes out of time and an unlikely note in the left
      hand', 5.0]
  - [35.65975, 35.9555, null, null, 'a note out of strict time, a note out of time and an unlikely note in the right
      hand', 3.0]
  - [43.57175, 44.6335, null, null, 2 notes out of strict time and 2 notes out of time, 4.0]
  - [50.048, 51.00725, null, null, 3 notes out of strict time and 3 notes out of time, 6.0]
  - [58.29125, 60.11525, null, null, 'a note out of strict time, a note out of time and an unlikely note in the
      right hand', 3.0]
  - [60.74375, 62.0485, null, null, '2 notes out of strict time, 2 notes out of time and 2 unlikely notes in the
      right hand', 6.0]
  - [65.434, 66.772, null, null, '2 notes out of strict time, 2 notes out of time and an unlikely note in the right
      hand', 5.0]
  - [67.43225, 68.68725, null, null, 3 notes out of strict time and 3 notes out of time, 6.0]
new take by ear:
  metrics: {trouble_spots: 1, stops: 0, restarts: 0, hesitations: 1, recovery_seconds: null, trouble_rate: 0.09976,
    plodding: null, rushing: null, tempo_drift: 0.0, pitch_error_rate: 0.03941, slip_rate: 0.00098, rhythm_error_rate: 0.03448,
    flex_rhythm_error_rate: 0.02956, unsteadiness: 0.03084, unevenness: 0.04096, hands_apart: 0.01002, dynamic_range: 6.11111,
    tune_shaping: 2.34323, balance: 10.1743, drowned_tune: 0.0, detached_tune: 0.00312, note_seconds: 0.44525, pedalled: null,
    pedal_blur: 0.0, ornament_rate: 0.0, error_group_rate: 0.05911, tempo: 209.05977, notes: 203, seconds: 55.284}
  mark: [78.19042, Fair]
  findings:
  - [pitch, 1.114, 1.114, null, left, an unlikely move to G3, 1.0]
  - [strict_rhythm, 4.534, 5.0585, null, null, out of strict time, 1.0]
  - [rhythm, 4.534, 5.0585, null, null, out of time, 1.0]
  - [pitch, 13.9475, 13.9475, null, left, an unlikely move to C4, 1.0]
  - [strict_rhythm, 19.351, 19.601, null, null, out of strict time, 1.0]
  - [rhythm, 19.351, 19.601, null, null, out of time, 1.0]
  - [strict_rhythm, 20.7825, 21.04575, null, null, out of strict time, 1.0]
  - [rhythm, 20.7825, 21.04575, null, null, out of time, 1.0]
  - [pitch, 22.7345, 22.7345, null, left, an unlikely move to F#3, 1.0]
  - [pitch, 25.6095, 25.6095, null, right, an unlikely move to B4, 1.0]
  - [strict_rhythm, 25.612, 25.9235, null, null, out of strict time, 1.0]
  - [rhythm, 25.612, 25.9235, null, null, out of time, 1.0]
  - [strict_rhythm, 25.9235, 26.1855, null, null, out of strict time, 1.0]
  - [rhythm, 25.9235, 26.1855, null, null, out of time, 1.0]
  - [strict_rhythm, 36.3025, 36.5615, null, null, out of strict time, 1.0]
  - [rhythm, 36.3025, 36.5615, null, null, out of time, 1.0]
  - [strict_rhythm, 43.43125, 44.889, null, null, out of strict time, 1.0]
  - [pitch, 44.894, 44.894, null, right, an unlikely move to E5, 1.0]
  - [pitch, 45.7395, 45.7395, null, right, an unlikely move to F#4, 1.0]
  - [pitch, 46.5825, 46.5825, null, right, an unlikely move to D5, 1.0]
  - [pitch, 50.3355, 50.3355, null, right, an unlikely move to E4, 1.0]
  trouble:
  - [25.6095, 26.1855, null, null, '2 notes out of strict time, 2 notes out of time and an unlikely note in the
      right hand', 5.0]
progress by ear:
  verdict: worse
  change: -1.0
  confidence: 0.7
  tempo_ratio: 1.16551
  reasons: ['Speed of the commonest note: from 179 to 209 a minute.', 'Unlikely intervals: from 4.6% to 3.9%.',
    'Notes out of strict time: from 16.5% to 3.4%.', 'Notes out of time: from 14.7% to 3.0%.', 'Ornaments, by complexity:
      from 0.0 to 0.0 per 100 notes.', 'Groups of errors: from 11.0 to 5.9 per 100 notes.', 'The rule that holds,
      on new minus old: tempo > 4.2.']
  points: {tree: -1.0}
  compared:
    trouble_spots: [7, 1]
    stops: [2, 0]
    restarts: [1, 0]
    hesitations: [0, 1]
    recovery_seconds: [2.01783, null]
    wrong_notes: [0.00873, 0.0]
    missed_notes: [0.0, 0.0]
    rhythm_faults: [0.01695, 0.0]
    breaks: [0.03551, 0.0]
    trouble_rate: [0.10136, 0.09976]
    pace: [2.14596, 2.50113]
    plodding: [0.02457, 0.0]
    rushing: [null, null]
    tempo_drift: [0.0, 0.0]
    pitch_error_rate: [0.04587, 0.03941]
    slip_rate: [0.0007, 0.00098]
    rhythm_error_rate: [0.16514, 0.03448]
    flex_rhythm_error_rate: [0.14679, 0.02956]
    unsteadiness: [0.05133, 0.03084]
    unevenness: [0.07517, 0.04096]
    hands_apart: [0.01325, 0.01002]
    dynamic_range: [5.33651, 6.11111]
    tune_shaping: [2.11603, 2.34323]
    balance: [10.13892, 10.1743]
    drowned_tune: [0.00667, 0.0]
    detached_tune: [0.01557, 0.00312]
    note_seconds: [0.51365, 0.44525]
    pedalled: [null, null]
    pedal_blur: [0.0, 0.0]
    ornament_rate: [0.0, 0.0]
    error_group_rate: [0.11009, 0.05911]
    tempo: [178.93243, 209.05977]
    notes: [218, 203]
    seconds: [72.049, 55.284]
  fixed:
  - [4.534, 5.337, null, null, 5.28325, 6.251, 2 notes out of strict time and 2 notes out of time, 3.0]
  - [11.0555, 12.49775, null, null, 12.929, 15.1045, '2 wrong notes, 2 notes out of time and a note out of strict
      time', 3.79948]
  - [15.392, 17.105, null, null, 18.4105, 20.425, 3 notes out of time and 2 notes out of strict time, 4.01784]
  - [36.3025, 37.146, null, null, 50.048, 51.00725, 3 notes out of strict time and 3 notes out of time, 4.0]
  - [45.45875, 46.60641, null, null, 60.74375, 62.0485, '2 notes out of strict time, 2 notes out of time and 2 unlikely
      notes in the right hand', 3.0]
  - [51.2, 52.333, null, null, 67.43225, 68.68725, 3 notes out of strict time and 3 notes out of time, 3.0]
  still:
  - [25.6095, 26.1855, null, null, 35.65688, 36.3115, '2 notes out of strict time, 2 notes out of time and an unlikely
      note in the right hand', 4.5]
  newly: []
  practise:
  - [25.6095, 26.1855, null, null, 35.65688, 36.3115, '2 notes out of strict time, 2 notes out of time and an unlikely
      note in the right hand', 4.5]
old take with the score:
  metrics: {trouble_spots: 0, stops: 2, restarts: 1, hesitations: 0, recovery_seconds: 2.01783, wrong_notes: 0.00917,
    missed_notes: 0.0, rhythm_faults: 0.02035, breaks: 0.05027, off_tempo: 0.02611, wrong_octave: 0.0, trouble_rate: 0.0,
    wrong_rate: 0.00917, missed_rate: 0.0, extra_rate: 0.0, octave_rate: 0.0, written_rhythm_error: 0.01389, written_rhythm_spread: 0.07143,
    written_lost_time: 0.06553, written_tempo: 89.83961, tempo_of_mark: 0.77448, coverage: 1.0, plodding: 0.144,
    rushing: 0.0, tempo_drift: 0.00304, pitch_error_rate: 0.04587, slip_rate: 0.0007, rhythm_error_rate: 0.16514,
    flex_rhythm_error_rate: 0.14679, unsteadiness: 0.05133, unevenness: 0.07517, hands_apart: 0.01366, dynamic_range: 5.33651,
    tune_shaping: 2.11603, balance: 10.13892, drowned_tune: 0.00667, detached_tune: 0.01557, note_seconds: 0.51365,
    pedalled: null, pedal_blur: 0.0, broken_slurs: null, held_staccatos: null, clipped_notes: 0.0, missed_pedal: null,
    missed_dynamics: null, missed_accents: null, missed_tempo_marks: null, ornament_rate: 0.0, error_group_rate: 0.00459,
    tempo: 178.93243, notes: 218, seconds: 72.049}
  mark: [87.29779, Very good]
  findings:
  - [wrong, 13.744, 14.244, '7', right, F4 for F#4, 1.0]
  - [wrong, 13.755, 14.255, '7', left, C#4 for D4, 1.0]
  trouble: []
new take with the score:
  metrics: {trouble_spots: 0, stops: 0, restarts: 0, hesitations: 1, recovery_seconds: null, wrong_notes: 0.0, missed_notes: 0.0,
    rhythm_faults: 0.00741, breaks: 0.01033, off_tempo: 0.00781, wrong_octave: 0.0, trouble_rate: 0.0, wrong_rate: 0.0,
    missed_rate: 0.0, extra_rate: 0.0, octave_rate: 0.0, written_rhythm_error: 0.00741, written_rhythm_spread: 0.03938,
    written_lost_time: 0.01579, written_tempo: 104.78519, tempo_of_mark: 0.90332, coverage: 1.0, plodding: 0.0098,
    rushing: 0.0, tempo_drift: 0.01362, pitch_error_rate: 0.03941, slip_rate: 0.00098, rhythm_error_rate: 0.03448,
    flex_rhythm_error_rate: 0.02956, unsteadiness: 0.03084, unevenness: 0.04096, hands_apart: 0.01029, dynamic_range: 6.11111,
    tune_shaping: 2.34323, balance: 10.1743, drowned_tune: 0.0, detached_tune: 0.00312, note_seconds: 0.44525, pedalled: null,
    pedal_blur: 0.0, broken_slurs: null, held_staccatos: null, clipped_notes: 0.0, missed_pedal: null, missed_dynamics: null,
    missed_accents: null, missed_tempo_marks: null, ornament_rate: 0.0, error_group_rate: 0.0, tempo: 209.05977,
    notes: 203, seconds: 55.284}
  mark: [93.98884, Very good]
  findings: []
  trouble: []
progress with the score:
  verdict: worse
  change: -1.0
  confidence: 0.7
  tempo_ratio: 1.16551
  reasons: ['Speed of the commonest note: from 179 to 209 a minute.', 'Unlikely intervals: from 4.6% to 3.9%.',
    'Notes out of strict time: from 16.5% to 3.4%.', 'Notes out of time: from 14.7% to 3.0%.', 'Ornaments, by complexity:
      from 0.0 to 0.0 per 100 notes.', 'Groups of errors: from 0.5 to 0.0 per 100 notes.', 'The rule that holds,
      on new minus old: tempo > 4.2.']
  points: {tree: -1.0}
  compared:
    trouble_spots: [0, 0]
    stops: [2, 0]
    restarts: [1, 0]
    hesitations: [0, 1]
    recovery_seconds: [2.01783, null]
    wrong_notes: [0.00917, 0.0]
    missed_notes: [0.0, 0.0]
    rhythm_faults: [0.02035, 0.00741]
    breaks: [0.05027, 0.01033]
    off_tempo: [0.02611, 0.00781]
    wrong_octave: [0.0, 0.0]
    trouble_rate: [0.0, 0.0]
    wrong_rate: [0.00917, 0.0]
    missed_rate: [0.0, 0.0]
    extra_rate: [0.0, 0.0]
    octave_rate: [0.0, 0.0]
    written_rhythm_error: [0.01389, 0.00741]
    written_rhythm_spread: [0.07143, 0.03938]
    written_lost_time: [0.06553, 0.01579]
    written_tempo: [89.83961, 104.78519]
    tempo_of_mark: [0.77448, 0.90332]
    coverage: [1.0, 1.0]
    pace: [2.14596, 2.50113]
    plodding: [0.144, 0.0098]
    rushing: [0.0, 0.0]
    tempo_drift: [0.00304, 0.01362]
    pitch_error_rate: [0.04587, 0.03941]
    slip_rate: [0.0007, 0.00098]
    rhythm_error_rate: [0.16514, 0.03448]
    flex_rhythm_error_rate: [0.14679, 0.02956]
    unsteadiness: [0.05133, 0.03084]
    unevenness: [0.07517, 0.04096]
    hands_apart: [0.01366, 0.01029]
    dynamic_range: [5.33651, 6.11111]
    tune_shaping: [2.11603, 2.34323]
    balance: [10.13892, 10.1743]
    drowned_tune: [0.00667, 0.0]
    detached_tune: [0.01557, 0.00312]
    note_seconds: [0.51365, 0.44525]
    pedalled: [null, null]
    pedal_blur: [0.0, 0.0]
    broken_slurs: [null, null]
    held_staccatos: [null, null]
    clipped_notes: [0.0, 0.0]
    missed_pedal: [null, null]
    missed_dynamics: [null, null]
    missed_accents: [null, null]
    missed_tempo_marks: [null, null]
    ornament_rate: [0.0, 0.0]
    error_group_rate: [0.00459, 0.0]
    tempo: [178.93243, 209.05977]
    notes: [218, 203]
    seconds: [72.049, 55.284]
  fixed: []
  still: []
  newly: []
  practise: []
