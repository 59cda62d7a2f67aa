# Written by `python -m tests.pinned.examples`.
old take by ear:
  metrics: {trouble_spots: 3, stops: 2, restarts: 1, hesitations: 0, recovery_seconds: 2.01783, trouble_rate: 0.0393,
    plodding: null, rushing: null, tempo_drift: 0.0, pitch_error_rate: 0.0, slip_rate: 0.0007, rhythm_error_rate: 0.04587,
    flex_rhythm_error_rate: 0.00459, unsteadiness: 0.05495, unevenness: 0.07517, hands_apart: 0.01325, dynamic_range: 5.33651,
    tune_shaping: 2.11603, balance: 10.13892, drowned_tune: 0.00667, detached_tune: 0.01557, note_seconds: 0.51365,
    pedalled: null, pedal_blur: 0.0, ornament_rate: 0.0, error_group_rate: 0.01835, tempo: 178.93243, notes: 218,
    seconds: 72.049}
  mark: [86.32576, Good]
  findings:
  - [rhythm, 12.929, 13.7495, null, null, out of time, 0.59598]
  - [slip, 13.755, 13.755, null, left, C#4 may be wrong, 0.25442]
  - [restart, 27.5055, 28.93725, null, null, went back 10 notes or chords, 1.0]
  - [stop, 46.248, 49.04575, null, null, stopped for 2.8 s, 1.0]
  - [stop, 58.29125, 60.11525, null, null, stopped for 1.8 s, 0.61782]
  trouble:
  - [27.5055, 28.93725, null, null, a restart, 2.0]
  - [46.248, 49.04575, null, null, a stop (2.8 s), 2.0]
  - [58.29125, 60.11525, null, null, a stop (1.8 s), 1.23565]
new take by ear:
  metrics: {trouble_spots: 1, stops: 0, restarts: 0, hesitations: 1, recovery_seconds: null, trouble_rate: 0.009,
    plodding: null, rushing: null, tempo_drift: 0.0, pitch_error_rate: 0.0, slip_rate: 0.00098, rhythm_error_rate: 0.00985,
    flex_rhythm_error_rate: 0.0, unsteadiness: 0.03168, unevenness: 0.04096, hands_apart: 0.01002, dynamic_range: 6.11111,
    tune_shaping: 2.34323, balance: 10.1743, drowned_tune: 0.0, detached_tune: 0.00312, note_seconds: 0.44525, pedalled: null,
    pedal_blur: 0.0, ornament_rate: 0.0, error_group_rate: 0.00985, tempo: 209.05977, notes: 203, seconds: 55.284}
  mark: [92.57478, Very good]
  findings:
  - [slip, 22.7345, 22.7345, null, left, F#3 may be wrong, 0.3316]
  - [hesitation, 43.43125, 44.889, null, null, hesitated, 1.0]
  trouble:
  - [43.43125, 44.889, null, null, a hesitation, 1.2]
progress by ear:
  verdict: better
  change: 3.13774
  confidence: 0.82478
  tempo_ratio: 1.16551
  reasons: ['Fewer hesitations, stops and restarts.', There are fewer stumbles., Fewer wrong or added notes., 'The
      tempo is 17% faster, which counts for little here.']
  points: {wrong_notes: 0.36194, missed_notes: 0.0, slip_rate: -0.00456, rhythm_faults: 0.27963, breaks: 1.36326,
    trouble_rate: 1.05261, unsteadiness: 0.00397, unevenness: 0.00349, tempo_drift: 0.0, plodding: 0.03638, detached_tune: 0.0053,
    pedal_blur: 0.0, hands_apart: 0.00178, balance: 0.00028, drowned_tune: 0.00246, tune_shaping: 0.02521, dynamic_range: 0.00598}
  compared:
    trouble_spots: [4, 1]
    stops: [2, 0]
    restarts: [1, 0]
    hesitations: [0, 1]
    recovery_seconds: [2.01783, null]
    wrong_notes: [0.00873, 0.0]
    missed_notes: [0.0, 0.0]
    rhythm_faults: [0.01695, 0.0]
    breaks: [0.03551, 0.0]
    trouble_rate: [0.0393, 0.00841]
    pace: [2.14596, 2.50113]
    plodding: [0.02457, 0.0]
    rushing: [null, null]
    tempo_drift: [0.0, 0.0]
    pitch_error_rate: [0.0, 0.0]
    slip_rate: [0.0007, 0.00098]
    rhythm_error_rate: [0.04587, 0.00985]
    flex_rhythm_error_rate: [0.04128, 0.0]
    unsteadiness: [0.05495, 0.03168]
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
    error_group_rate: [0.01835, 0.00985]
    tempo: [178.93243, 209.05977]
    notes: [218, 203]
    seconds: [72.049, 55.284]
  fixed:
  - [11.0555, 11.904, null, null, 12.929, 14.39, 2 wrong notes and a note out of time, 2.29948]
  - [19.89375, 23.0215, null, null, 27.5055, 28.93725, a restart, 2.0]
  - [34.87325, 35.44725, null, null, 46.248, 49.04575, a stop (2.8 s), 1.99834]
  still:
  - [43.43125, 44.889, null, null, 58.29125, 60.11525, a hesitation, 1.2]
  newly: []
  practise:
  - [43.43125, 44.889, null, null, 58.29125, 60.11525, a hesitation, 1.2]
old take with the score:
  metrics: {trouble_spots: 4, stops: 2, restarts: 1, hesitations: 0, recovery_seconds: 2.01783, wrong_notes: 0.00917,
    missed_notes: 0.0, rhythm_faults: 0.02035, breaks: 0.05027, off_tempo: 0.02611, wrong_octave: 0.0, trouble_rate: 0.04583,
    wrong_rate: 0.00917, missed_rate: 0.0, extra_rate: 0.0, octave_rate: 0.0, written_rhythm_error: 0.01389, written_rhythm_spread: 0.07143,
    written_lost_time: 0.06553, written_tempo: 89.83961, tempo_of_mark: 0.77448, coverage: 1.0, plodding: 0.144,
    rushing: 0.0, tempo_drift: 0.00304, pitch_error_rate: 0.0, slip_rate: 0.0007, rhythm_error_rate: 0.04587, flex_rhythm_error_rate: 0.00459,
    unsteadiness: 0.05495, unevenness: 0.07517, hands_apart: 0.01366, dynamic_range: 5.33651, tune_shaping: 2.11603,
    balance: 10.13892, drowned_tune: 0.00667, detached_tune: 0.01557, note_seconds: 0.51365, pedalled: null, pedal_blur: 0.0,
    broken_slurs: null, held_staccatos: null, clipped_notes: 0.0, missed_pedal: null, missed_dynamics: null, missed_accents: null,
    missed_tempo_marks: null, ornament_rate: 0.0, error_group_rate: 0.01835, tempo: 178.93243, notes: 218, seconds: 72.049}
  mark: [83.52949, Good]
  findings:
  - [wrong, 13.744, 14.244, '7', right, F4 for F#4, 1.0]
  - [wrong, 13.755, 14.255, '7', left, C#4 for D4, 1.0]
  - [restart, 27.5055, 28.93725, '13', null, went back to bar 12, 1.0]
  - [stop, 46.248, 49.04575, '21', null, stopped for 2.8 s, 1.29861]
  - [stop, 58.29125, 60.11525, '26', null, stopped for 1.8 s, 1.07005]
  trouble:
  - [13.744, 14.255, '7', '7', 2 wrong notes, 1.6]
  - [27.5055, 28.93725, '13', '13', a restart, 2.0]
  - [46.248, 49.04575, '21', '21', a stop (2.8 s), 2.59721]
  - [58.29125, 60.11525, '26', '26', a stop (1.8 s), 2.14009]
new take with the score:
  metrics: {trouble_spots: 1, stops: 0, restarts: 0, hesitations: 1, recovery_seconds: null, wrong_notes: 0.0, missed_notes: 0.0,
    rhythm_faults: 0.00741, breaks: 0.01033, off_tempo: 0.00781, wrong_octave: 0.0, trouble_rate: 0.00818, wrong_rate: 0.0,
    missed_rate: 0.0, extra_rate: 0.0, octave_rate: 0.0, written_rhythm_error: 0.00741, written_rhythm_spread: 0.03938,
    written_lost_time: 0.01579, written_tempo: 104.78519, tempo_of_mark: 0.90332, coverage: 1.0, plodding: 0.0098,
    rushing: 0.0, tempo_drift: 0.01362, pitch_error_rate: 0.0, slip_rate: 0.00098, rhythm_error_rate: 0.00985, flex_rhythm_error_rate: 0.0,
    unsteadiness: 0.03168, unevenness: 0.04096, hands_apart: 0.01029, dynamic_range: 6.11111, tune_shaping: 2.34323,
    balance: 10.1743, drowned_tune: 0.0, detached_tune: 0.00312, note_seconds: 0.44525, pedalled: null, pedal_blur: 0.0,
    broken_slurs: null, held_staccatos: null, clipped_notes: 0.0, missed_pedal: null, missed_dynamics: null, missed_accents: null,
    missed_tempo_marks: null, ornament_rate: 0.0, error_group_rate: 0.00493, tempo: 209.05977, notes: 203, seconds: 55.284}
  mark: [93.43811, Very good]
  findings:
  - [hesitation, 43.43125, 44.889, '26', null, came in 0.9 s late, 0.93428]
  trouble:
  - [43.43125, 44.889, '26', '26', a hesitation, 1.12113]
progress with the score:
  verdict: better
  change: 3.7964
  confidence: 0.90666
  tempo_ratio: 1.16551
  reasons: ['Fewer hesitations, stops and restarts.', There are fewer stumbles., It is nearer to a flowing tempo.,
    The tempo is 17% faster.]
  points: {wrong_notes: 0.3713, missed_notes: 0.0, octave_rate: 0.0, rhythm_faults: 0.22015, off_tempo: 0.00166,
    breaks: 1.50503, trouble_rate: 1.23278, unevenness: 0.00339, tempo_drift: -0.004, plodding: 0.43025, rushing: 0.0,
    pedal_blur: 0.0, hands_apart: 0.00192, balance: 0.00028, drowned_tune: 0.00246, tune_shaping: 0.02521, dynamic_range: 0.00598}
  compared:
    trouble_spots: [4, 1]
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
    trouble_rate: [0.04583, 0.00818]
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
    pitch_error_rate: [0.0, 0.0]
    slip_rate: [0.0007, 0.00098]
    rhythm_error_rate: [0.04587, 0.00985]
    flex_rhythm_error_rate: [0.00459, 0.0]
    unsteadiness: [0.05495, 0.03168]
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
    error_group_rate: [0.01835, 0.00493]
    tempo: [178.93243, 209.05977]
    notes: [218, 203]
    seconds: [72.049, 55.284]
  fixed:
  - [11.52882, 11.8256, '7', '7', 13.744, 14.255, 2 wrong notes, 1.6]
  - [19.89375, 23.0215, '13', '13', 27.5055, 28.93725, a restart, 2.0]
  - [34.87325, 35.44725, '21', '21', 46.248, 49.04575, a stop (2.8 s), 2.59721]
  still:
  - [43.43125, 44.889, '26', '26', 58.29125, 60.11525, a hesitation, 1.12113]
  newly: []
  practise:
  - [43.43125, 44.889, '26', '26', 58.29125, 60.11525, a hesitation, 1.12113]
