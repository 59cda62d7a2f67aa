# Written by `python -m tests.pinned.examples`.
old take by ear:
  metrics: {trouble_spots: 3, stops: 2, restarts: 0, hesitations: 0, recovery_seconds: 2.30525, trouble_rate: 0.07501,
    plodding: null, rushing: null, tempo_drift: 0.02933, pitch_error_rate: 0.0367, slip_rate: 0.01068, rhythm_error_rate: 0.22018,
    flex_rhythm_error_rate: 0.04128, unsteadiness: 0.05358, unevenness: 0.08064, hands_apart: 0.01325, dynamic_range: null,
    tune_shaping: null, balance: null, drowned_tune: null, detached_tune: 0.01557, note_seconds: 0.51365, pedalled: null,
    pedal_blur: 0.0, ornament_rate: 0.01376, error_group_rate: 0.0367, tempo: 179.36564, notes: 218, seconds: 72.049}
  mark: [79.73295, Fair]
  findings:
  - [pitch, 1.295, 1.295, null, left, an unlikely move to B3, 1.0]
  - [pitch, 1.2975, 1.2975, null, left, an unlikely move to G3, 1.0]
  - [rhythm, 11.235, 11.2555, null, null, out of time, 0.82778]
  - [rhythm, 12.929, 13.7495, null, null, out of time, 0.7632]
  - [slip, 13.744, 13.744, null, right, F4 may be wrong, 0.87389]
  - [pitch, 13.755, 13.755, null, left, an unlikely move to C#4, 1.0]
  - [slip, 13.755, 13.755, null, left, C#4 may be wrong, 0.87389]
  - [pitch, 15.1015, 15.1015, null, left, an unlikely move to G3, 1.0]
  - [ornament, 17.1145, 17.74, null, left, mordent, 3.0]
  - [pitch, 17.7615, 17.7615, null, right, an unlikely move to D5, 1.0]
  - [slip, 17.7615, 17.7615, null, right, D5 may be wrong, 0.23156]
  - [pitch, 18.4105, 18.4105, null, right, an unlikely move to G4, 1.0]
  - [rhythm, 20.4135, 20.4365, null, null, out of time, 0.89301]
  - [stop, 27.5055, 28.93725, null, null, stopped for 1.4 s, 0.37101]
  - [rhythm, 35.647, 35.6725, null, null, out of time, 0.80794]
  - [slip, 43.571, 43.571, null, left, G3 may be wrong, 0.22592]
  - [slip, 43.938, 43.938, null, right, F#5 may be wrong, 0.36326]
  - [slip, 44.966, 44.966, null, right, C#5 may be wrong, 0.25751]
  - [rhythm, 46.248, 49.0345, null, null, out of time, 0.85692]
  - [stop, 46.248, 49.0345, null, null, stopped for 2.8 s, 1.0]
  - [pitch, 49.057, 49.057, null, right, an unlikely move to A4, 1.0]
  - [rhythm, 52.97875, 53.701, null, null, out of time, 0.41347]
  - [rhythm, 54.317, 54.35, null, null, out of time, 0.85628]
  - [rhythm, 56.896, 56.942, null, null, out of time, 0.85217]
  - [rhythm, 57.599, 57.6255, null, null, out of time, 0.85494]
  - [pitch, 57.6255, 57.6255, null, right, an unlikely move to G4, 1.0]
  - [stop, 58.29125, 60.11525, null, null, stopped for 1.8 s, 0.50307]
  trouble:
  - [11.235, 13.755, null, null, '2 notes out of time, 2 doubtful notes and 2 unlikely notes in the left hand',
    2.75225]
  - [46.248, 49.0345, null, null, 'a stop (2.8 s), a note out of time and 3 doubtful notes', 3.4226]
  - [52.97875, 57.6255, null, null, 4 notes out of time and an unlikely note in the right hand, 3.07686]
new take by ear:
  metrics: {trouble_spots: 2, stops: 0, restarts: 0, hesitations: 0, recovery_seconds: null, trouble_rate: 0.03929,
    plodding: null, rushing: null, tempo_drift: 0.0, pitch_error_rate: 0.06897, slip_rate: 0.00568, rhythm_error_rate: 0.05911,
    flex_rhythm_error_rate: 0.02463, unsteadiness: 0.04271, unevenness: 0.02892, hands_apart: 0.01002, dynamic_range: null,
    tune_shaping: null, balance: null, drowned_tune: null, detached_tune: 0.00312, note_seconds: 0.44525, pedalled: null,
    pedal_blur: 0.0, ornament_rate: 0.38424, error_group_rate: 0.02956, tempo: 105.73187, notes: 203, seconds: 55.284}
  mark: [88.19798, Very good]
  findings:
  - [ornament, 1.685, 2.53, null, right, slide, 8.0]
  - [pitch, 4.5405, 4.5405, null, right, an unlikely move to E5, 1.0]
  - [ornament, 5.0585, 5.92, null, right, slide, 8.0]
  - [pitch, 7.907, 7.907, null, left, an unlikely move to A3, 1.0]
  - [pitch, 8.7855, 8.7855, null, right, an unlikely move to C5, 1.0]
  - [ornament, 9.085, 9.6505, null, right, mordent, 3.0]
  - [pitch, 12.2065, 12.2065, null, right, an unlikely move to A4, 1.0]
  - [ornament, 12.4955, 13.0755, null, right, mordent, 3.0]
  - [pitch, 13.9475, 13.9475, null, left, an unlikely move to C4, 1.0]
  - [ornament, 15.392, 16.257, null, right, slide, 8.0]
  - [rhythm, 17.64, 17.669, null, null, out of time, 0.76407]
  - [pitch, 18.2125, 18.2125, null, right, an unlikely move to E5, 1.0]
  - [ornament, 18.7715, 19.601, null, right, slide, 8.0]
  - [pitch, 20.485, 20.485, null, right, an unlikely move to G4, 1.0]
  - [ornament, 21.054, 21.609, null, left, mordent, 3.0]
  - [pitch, 22.438, 22.438, null, right, an unlikely move to C5, 1.0]
  - [slip, 22.7345, 22.7345, null, left, F#3 may be wrong, 0.4805]
  - [ornament, 24.46, 25.031, null, right, mordent, 3.0]
  - [ornament, 29.418, 29.982, null, right, mordent, 3.0]
  - [ornament, 31.1275, 31.704, null, right, mordent, 3.0]
  - [slip, 32.584, 32.584, null, left, G3 may be wrong, 0.20554]
  - [pitch, 32.8845, 32.8845, null, right, an unlikely move to F#5, 1.0]
  - [slip, 32.8845, 32.8845, null, right, F#5 may be wrong, 0.42369]
  - [ornament, 33.731, 34.865, null, right, mordent, 3.0]
  - [slip, 33.731, 33.731, null, right, C#5 may be wrong, 0.34164]
  - [ornament, 35.4585, 36.3025, null, right, slide, 8.0]
  - [ornament, 42.861, 43.4285, null, right, mordent, 3.0]
  - [ornament, 45.459, 46.044, null, right, mordent, 3.0]
  - [rhythm, 46.5825, 46.614, null, null, out of time, 0.8899]
  - [rhythm, 47.7, 47.7255, null, null, out of time, 0.89225]
  - [ornament, 48.617, 49.2005, null, right, mordent, 3.0]
  - [ornament, 50.0435, 50.9075, null, right, slide, 8.0]
  - [rhythm, 52.313, 52.353, null, null, out of time, 0.92597]
  - [pitch, 53.754, 53.754, null, right, an unlikely move to D5, 1.0]
  - [pitch, 54.049, 54.049, null, right, an unlikely move to G4, 1.0]
  - [rhythm, 55.2175, 55.23425, null, null, out of time, 0.9271]
  - [pitch, 55.2285, 55.2285, null, right, an unlikely move to D4, 1.0]
  - [pitch, 55.24, 55.24, null, right, an unlikely move to B3, 1.0]
  - [pitch, 55.8305, 55.8305, null, left, an unlikely move to D3, 1.0]
  trouble:
  - [46.5825, 47.7255, null, null, 2 notes out of time, 1.78215]
  - [52.313, 55.23425, null, null, 2 notes out of time and 5 unlikely notes, 2.35307]
progress by ear:
  verdict: better
  change: 4.06321
  confidence: 0.86499
  tempo_ratio: 1.16551
  reasons: ['Fewer hesitations, stops and restarts.', There are fewer stumbles., It is nearer to a flowing tempo.,
    The tempo is 17% faster.]
  points: {wrong_notes: 0.42192, missed_notes: 0.0, slip_rate: 0.28417, rhythm_faults: 0.28441, breaks: 1.22644,
    trouble_rate: 1.00116, unsteadiness: 0.00598, unevenness: 0.00767, tempo_drift: 0.01434, plodding: 0.80927,
    detached_tune: 0.00588, pedal_blur: 0.0, hands_apart: 0.00197}
  compared:
    trouble_spots: [4, 2]
    stops: [2, 0]
    restarts: [1, 0]
    hesitations: [0, 0]
    recovery_seconds: [2.01783, null]
    wrong_notes: [0.00912, 0.0]
    missed_notes: [0.0, 0.0]
    rhythm_faults: [0.01557, 0.0]
    breaks: [0.03519, 0.0]
    trouble_rate: [0.07121, 0.03929]
    pace: [2.00731, 2.33953]
    plodding: [0.34185, 0.22015]
    rushing: [null, null]
    tempo_drift: [0.02933, 0.0]
    pitch_error_rate: [0.0367, 0.06897]
    slip_rate: [0.01068, 0.00568]
    rhythm_error_rate: [0.22018, 0.05911]
    flex_rhythm_error_rate: [0.05505, 0.02463]
    unsteadiness: [0.05358, 0.04271]
    unevenness: [0.08064, 0.02892]
    hands_apart: [0.01325, 0.01002]
    dynamic_range: [null, null]
    tune_shaping: [null, null]
    balance: [null, null]
    drowned_tune: [null, null]
    detached_tune: [0.01557, 0.00312]
    note_seconds: [0.51365, 0.44525]
    pedalled: [null, null]
    pedal_blur: [0.0, 0.0]
    ornament_rate: [0.01376, 0.38424]
    error_group_rate: [0.0367, 0.02956]
    tempo: [179.36564, 105.73187]
    notes: [218, 203]
    seconds: [72.049, 55.284]
  fixed:
  - [9.638, 11.904, null, null, 11.235, 14.39, '2 wrong notes, 2 notes out of time and an unlikely note in the left
      hand', 4.15205]
  - [19.89375, 23.0215, null, null, 27.5055, 28.93725, a restart, 2.0]
  - [34.87325, 35.44725, null, null, 46.248, 49.04575, 'a stop (2.8 s), 3 doubtful notes and an unlikely note in
      the right hand', 2.28099]
  still: []
  newly:
  - [46.5825, 47.7255, null, null, 62.02131, 63.42206, 2 notes out of time, 1.78215]
  - [52.313, 55.23425, null, null, 68.66605, 71.95439, 2 notes out of time and 5 unlikely notes, 2.10307]
  practise:
  - [52.313, 55.23425, null, null, 68.66605, 71.95439, 2 notes out of time and 5 unlikely notes, 2.10307]
  - [46.5825, 47.7255, null, null, 62.02131, 63.42206, 2 notes out of time, 1.78215]
old take with the score:
  metrics: {trouble_spots: 3, stops: 1, restarts: 1, hesitations: 0, recovery_seconds: 2.11475, wrong_notes: 0.00917,
    missed_notes: 0.0, rhythm_faults: 0.02152, breaks: 0.0535, off_tempo: 0.05894, wrong_octave: 0.0, trouble_rate: 0.0322,
    wrong_rate: 0.00917, missed_rate: 0.0, extra_rate: 0.0, octave_rate: 0.0, written_rhythm_error: 0.01389, written_rhythm_spread: 0.07051,
    written_lost_time: 0.04939, written_tempo: 89.83961, tempo_of_mark: 0.77448, coverage: 1.0, plodding: 0.144,
    rushing: 0.0, tempo_drift: 0.00265, pitch_error_rate: 0.0367, slip_rate: 0.01068, rhythm_error_rate: 0.22018,
    flex_rhythm_error_rate: 0.04128, unsteadiness: 0.05358, unevenness: 0.08064, hands_apart: 0.01366, dynamic_range: null,
    tune_shaping: null, balance: null, drowned_tune: null, detached_tune: 0.01557, note_seconds: 0.51365, pedalled: null,
    pedal_blur: 0.0, broken_slurs: null, held_staccatos: null, clipped_notes: 0.0, missed_pedal: null, missed_dynamics: null,
    missed_accents: null, missed_tempo_marks: null, ornament_rate: 0.01376, error_group_rate: 0.01835, tempo: 179.36564,
    notes: 218, seconds: 72.049}
  mark: [83.274, Good]
  findings:
  - [wrong, 13.744, 14.244, '7', right, F4 for F#4, 1.0]
  - [wrong, 13.755, 14.255, '7', left, C#4 for D4, 1.0]
  - [ornament, 17.1145, 17.74, '8', left, mordent, 3.0]
  - [restart, 27.5055, 28.93725, '13', null, went back to bar 12, 1.0]
  - [stop, 46.248, 49.04575, '21', null, stopped for 2.8 s, 1.28693]
  - [rhythm, 58.29125, 60.11525, '25', null, held longer than written, 0.87389]
  trouble:
  - [13.744, 14.255, '7', '7', 2 wrong notes, 3.0]
  - [27.5055, 28.93725, '13', '13', a restart, 2.0]
  - [46.248, 49.04575, '21', '21', a stop (2.8 s), 2.57387]
new take with the score:
  metrics: {trouble_spots: 0, stops: 0, restarts: 0, hesitations: 0, recovery_seconds: null, wrong_notes: 0.0, missed_notes: 0.0,
    rhythm_faults: 0.00011, breaks: 0.01807, off_tempo: 0.00843, wrong_octave: 0.0, trouble_rate: 0.00312, wrong_rate: 0.0,
    missed_rate: 0.0, extra_rate: 0.0, octave_rate: 0.0, written_rhythm_error: 0.00741, written_rhythm_spread: 0.03917,
    written_lost_time: 0.0, written_tempo: 104.78519, tempo_of_mark: 0.90332, coverage: 1.0, plodding: 0.0098, rushing: 0.0,
    tempo_drift: 0.01091, pitch_error_rate: 0.06897, slip_rate: 0.00568, rhythm_error_rate: 0.05911, flex_rhythm_error_rate: 0.02463,
    unsteadiness: 0.04271, unevenness: 0.02892, hands_apart: 0.01029, dynamic_range: null, tune_shaping: null, balance: null,
    drowned_tune: null, detached_tune: 0.00312, note_seconds: 0.44525, pedalled: null, pedal_blur: 0.0, broken_slurs: null,
    held_staccatos: null, clipped_notes: 0.0, missed_pedal: null, missed_dynamics: null, missed_accents: null, missed_tempo_marks: null,
    ornament_rate: 0.38424, error_group_rate: 0.00493, tempo: 105.73187, notes: 203, seconds: 55.284}
  mark: [93.64747, Very good]
  findings:
  - [ornament, 1.685, 2.53, '1', right, slide, 8.0]
  - [ornament, 5.0585, 5.92, '3', right, slide, 8.0]
  - [ornament, 9.085, 9.6505, '5', right, mordent, 3.0]
  - [ornament, 12.4955, 13.0755, '7', right, mordent, 3.0]
  - [ornament, 15.392, 16.257, '9', right, slide, 8.0]
  - [ornament, 18.7715, 19.601, '11', right, slide, 8.0]
  - [ornament, 21.054, 21.609, '12', left, mordent, 3.0]
  - [ornament, 24.46, 25.031, '14', right, mordent, 3.0]
  - [ornament, 29.418, 29.982, '17', right, mordent, 3.0]
  - [ornament, 31.1275, 31.704, '18', right, mordent, 3.0]
  - [ornament, 33.731, 34.865, '20', right, mordent, 3.0]
  - [ornament, 35.4585, 36.3025, '21', right, slide, 8.0]
  - [ornament, 42.861, 43.4285, '25', right, mordent, 3.0]
  - [rhythm, 43.43125, 44.889, '25', null, held longer than written, 0.80133]
  - [ornament, 45.459, 46.044, '26', right, mordent, 3.0]
  - [ornament, 48.617, 49.2005, '28', right, mordent, 3.0]
  - [ornament, 50.0435, 50.9075, '29', right, slide, 8.0]
  trouble: []
progress with the score:
  verdict: better
  change: 4.11819
  confidence: 0.70531
  tempo_ratio: 1.16551
  reasons: ['Fewer hesitations, stops and restarts.', There are fewer stumbles., It is nearer to a flowing tempo.,
    The tempo is 17% faster.]
  points: {wrong_notes: 0.45747, missed_notes: 0.0, octave_rate: 0.0, rhythm_faults: 0.39201, off_tempo: 0.00582,
    breaks: 1.46163, trouble_rate: 1.04629, unevenness: 0.00749, tempo_drift: -0.0034, plodding: 0.48219, rushing: 0.0,
    pedal_blur: 0.0, hands_apart: 0.26869}
  compared:
    trouble_spots: [3, 0]
    stops: [1, 0]
    restarts: [1, 0]
    hesitations: [0, 0]
    recovery_seconds: [2.11475, null]
    wrong_notes: [0.00917, 0.0]
    missed_notes: [0.0, 0.0]
    rhythm_faults: [0.02152, 0.00011]
    breaks: [0.0535, 0.01807]
    off_tempo: [0.05894, 0.00843]
    wrong_octave: [0.0, 0.0]
    trouble_rate: [0.0322, 0.00312]
    wrong_rate: [0.00917, 0.0]
    missed_rate: [0.0, 0.0]
    extra_rate: [0.0, 0.0]
    octave_rate: [0.0, 0.0]
    written_rhythm_error: [0.01389, 0.00741]
    written_rhythm_spread: [0.07051, 0.03917]
    written_lost_time: [0.04939, 0.0]
    written_tempo: [89.83961, 104.78519]
    tempo_of_mark: [0.77448, 0.90332]
    coverage: [1.0, 1.0]
    pace: [2.00731, 2.33953]
    plodding: [0.144, 0.0098]
    rushing: [0.0, 0.0]
    tempo_drift: [0.00265, 0.01091]
    pitch_error_rate: [0.0367, 0.06897]
    slip_rate: [0.01068, 0.00568]
    rhythm_error_rate: [0.22018, 0.05911]
    flex_rhythm_error_rate: [0.04128, 0.02463]
    unsteadiness: [0.05358, 0.04271]
    unevenness: [0.08064, 0.02892]
    hands_apart: [0.01366, 0.01029]
    dynamic_range: [null, null]
    tune_shaping: [null, null]
    balance: [null, null]
    drowned_tune: [null, null]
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
    ornament_rate: [0.01376, 0.38424]
    error_group_rate: [0.01835, 0.00493]
    tempo: [179.36564, 105.73187]
    notes: [218, 203]
    seconds: [72.049, 55.284]
  fixed:
  - [11.52882, 11.8256, '7', '7', 13.744, 14.255, 2 wrong notes, 3.0]
  - [19.89375, 23.0215, '13', '13', 27.5055, 28.93725, a restart, 2.0]
  - [34.87325, 35.44725, '21', '21', 46.248, 49.04575, a stop (2.8 s), 2.57387]
  still: []
  newly: []
  practise: []
