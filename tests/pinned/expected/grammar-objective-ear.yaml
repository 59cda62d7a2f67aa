# Written by `python -m tests.pinned.examples`.
old take by ear:
  metrics: {trouble_spots: 10, stops: 2, restarts: 1, hesitations: 0, recovery_seconds: 2.01783, trouble_rate: 0.48129,
    plodding: null, rushing: null, tempo_drift: 0.0, pitch_error_rate: 0.01835, slip_rate: 0.0007, rhythm_error_rate: 0.21101,
    flex_rhythm_error_rate: 0.1789, unsteadiness: 0.02906, unevenness: 0.07517, hands_apart: 0.01325, dynamic_range: 5.33651,
    tune_shaping: 2.11603, balance: 10.13892, drowned_tune: 0.00667, detached_tune: 0.01557, note_seconds: 0.51365,
    pedalled: null, pedal_blur: 0.0, ornament_rate: 0.0, error_group_rate: 0.13303, tempo: 178.93243, notes: 218,
    seconds: 72.049}
  mark: [69.92452, Needs work]
  findings:
  - [strict_rhythm, 1.29238, 1.9205, null, null, out of strict time, 1.0]
  - [rhythm, 1.29238, 1.9205, null, null, out of time, 1.0]
  - [strict_rhythm, 4.64, 5.28325, null, null, out of strict time, 1.0]
  - [rhythm, 4.64, 5.28325, null, null, out of time, 1.0]
  - [strict_rhythm, 6.251, 6.5715, null, null, out of strict time, 1.0]
  - [rhythm, 6.251, 6.5715, null, null, out of time, 1.0]
  - [strict_rhythm, 6.5715, 6.8925, null, null, out of strict time, 1.0]
  - [rhythm, 6.5715, 6.8925, null, null, out of time, 1.0]
  - [strict_rhythm, 9.9205, 10.235, null, null, out of strict time, 1.0]
  - [rhythm, 9.9205, 10.235, null, null, out of time, 1.0]
  - [strict_rhythm, 11.24525, 11.888, null, null, out of strict time, 1.0]
  - [rhythm, 11.24525, 11.888, null, null, out of time, 1.0]
  - [strict_rhythm, 13.7495, 14.39, null, null, out of strict time, 1.0]
  - [rhythm, 13.7495, 14.39, null, null, out of time, 1.0]
  - [strict_rhythm, 15.437, 15.78775, null, null, out of strict time, 1.0]
  - [rhythm, 15.437, 15.78775, null, null, out of time, 1.0]
  - [pitch, 16.7715, 16.7715, null, left, an unlikely move to C4, 1.0]
  - [strict_rhythm, 17.1145, 17.431, null, null, out of strict time, 1.0]
  - [rhythm, 17.1145, 17.431, null, null, out of time, 1.0]
  - [strict_rhythm, 17.431, 17.75075, null, null, out of strict time, 1.0]
  - [rhythm, 17.431, 17.75075, null, null, out of time, 1.0]
  - [strict_rhythm, 18.687, 19.04625, null, null, out of strict time, 1.0]
  - [rhythm, 18.687, 19.04625, null, null, out of time, 1.0]
  - [strict_rhythm, 19.355, 19.7075, null, null, out of strict time, 1.0]
  - [strict_rhythm, 19.7075, 20.425, null, null, out of strict time, 1.0]
  - [strict_rhythm, 22.456, 22.769, null, null, out of strict time, 1.0]
  - [rhythm, 22.456, 22.769, null, null, out of time, 1.0]
  - [strict_rhythm, 23.4925, 23.81025, null, null, out of strict time, 1.0]
  - [rhythm, 23.4925, 23.81025, null, null, out of time, 1.0]
  - [strict_rhythm, 25.11625, 25.4285, null, null, out of strict time, 1.0]
  - [rhythm, 25.11625, 25.4285, null, null, out of time, 1.0]
  - [strict_rhythm, 25.4285, 25.78225, null, null, out of strict time, 1.0]
  - [rhythm, 25.4285, 25.78225, null, null, out of time, 1.0]
  - [pitch, 27.1425, 27.1425, null, left, an unlikely move to F#3, 1.0]
  - [strict_rhythm, 27.5055, 28.93725, null, null, out of strict time, 1.0]
  - [strict_rhythm, 30.24325, 30.5555, null, null, out of strict time, 1.0]
  - [rhythm, 30.24325, 30.5555, null, null, out of time, 1.0]
  - [strict_rhythm, 30.5555, 30.90925, null, null, out of strict time, 1.0]
  - [rhythm, 30.5555, 30.90925, null, null, out of time, 1.0]
  - [pitch, 32.2695, 32.2695, null, left, an unlikely move to F#3, 1.0]
  - [strict_rhythm, 33.6225, 33.974, null, null, out of strict time, 1.0]
  - [rhythm, 33.6225, 33.974, null, null, out of time, 1.0]
  - [strict_rhythm, 33.974, 34.327, null, null, out of strict time, 1.0]
  - [rhythm, 33.974, 34.327, null, null, out of time, 1.0]
  - [strict_rhythm, 34.327, 34.687, null, null, out of strict time, 1.0]
  - [rhythm, 34.327, 34.687, null, null, out of time, 1.0]
  - [strict_rhythm, 34.687, 34.99775, null, null, out of strict time, 1.0]
  - [rhythm, 34.687, 34.99775, null, null, out of time, 1.0]
  - [strict_rhythm, 35.9555, 36.3115, null, null, out of strict time, 1.0]
  - [rhythm, 35.9555, 36.3115, null, null, out of time, 1.0]
  - [strict_rhythm, 36.3115, 36.63, null, null, out of strict time, 1.0]
  - [strict_rhythm, 38.92575, 39.554, null, null, out of strict time, 1.0]
  - [rhythm, 38.92575, 39.554, null, null, out of time, 1.0]
  - [strict_rhythm, 39.8815, 40.2355, null, null, out of strict time, 1.0]
  - [rhythm, 39.8815, 40.2355, null, null, out of time, 1.0]
  - [strict_rhythm, 40.2355, 40.5455, null, null, out of strict time, 1.0]
  - [rhythm, 40.2355, 40.5455, null, null, out of time, 1.0]
  - [strict_rhythm, 41.885, 42.234, null, null, out of strict time, 1.0]
  - [rhythm, 41.885, 42.234, null, null, out of time, 1.0]
  - [strict_rhythm, 44.6335, 44.95375, null, null, out of strict time, 1.0]
  - [rhythm, 44.6335, 44.95375, null, null, out of time, 1.0]
  - [strict_rhythm, 45.6015, 45.952, null, null, out of strict time, 1.0]
  - [strict_rhythm, 46.248, 49.04575, null, null, out of strict time, 1.0]
  - [strict_rhythm, 49.73, 50.048, null, null, out of strict time, 1.0]
  - [rhythm, 49.73, 50.048, null, null, out of time, 1.0]
  - [strict_rhythm, 52.3545, 52.97875, null, null, out of strict time, 1.0]
  - [rhythm, 52.3545, 52.97875, null, null, out of time, 1.0]
  - [strict_rhythm, 52.97875, 53.701, null, null, out of strict time, 1.0]
  - [rhythm, 52.97875, 53.701, null, null, out of time, 1.0]
  - [strict_rhythm, 53.701, 54.3335, null, null, out of strict time, 1.0]
  - [rhythm, 53.701, 54.3335, null, null, out of time, 1.0]
  - [strict_rhythm, 54.3335, 54.977, null, null, out of strict time, 1.0]
  - [rhythm, 54.3335, 54.977, null, null, out of time, 1.0]
  - [strict_rhythm, 55.5875, 56.285, null, null, out of strict time, 1.0]
  - [rhythm, 55.5875, 56.285, null, null, out of time, 1.0]
  - [strict_rhythm, 56.285, 56.919, null, null, out of strict time, 1.0]
  - [rhythm, 56.285, 56.919, null, null, out of time, 1.0]
  - [pitch, 60.107, 60.107, null, right, an unlikely move to E5, 1.0]
  - [strict_rhythm, 60.11525, 60.74375, null, null, out of strict time, 1.0]
  - [rhythm, 60.11525, 60.74375, null, null, out of time, 1.0]
  - [strict_rhythm, 61.111, 61.425, null, null, out of strict time, 1.0]
  - [rhythm, 61.111, 61.425, null, null, out of time, 1.0]
  - [strict_rhythm, 64.415, 64.7685, null, null, out of strict time, 1.0]
  - [rhythm, 64.415, 64.7685, null, null, out of time, 1.0]
  - [strict_rhythm, 66.772, 67.0905, null, null, out of strict time, 1.0]
  - [rhythm, 66.772, 67.0905, null, null, out of time, 1.0]
  - [strict_rhythm, 68.68725, 69.3175, null, null, out of strict time, 1.0]
  - [rhythm, 68.68725, 69.3175, null, null, out of time, 1.0]
  - [strict_rhythm, 71.29875, 71.9415, null, null, out of strict time, 1.0]
  trouble:
  - [6.251, 6.8925, null, null, 2 notes out of strict time and 2 notes out of time, 4.0]
  - [16.7715, 17.75075, null, null, '2 notes out of strict time, 2 notes out of time and an unlikely note in the
      left hand', 5.0]
  - [18.687, 20.425, null, null, 3 notes out of strict time and a note out of time, 4.0]
  - [25.11625, 25.78225, null, null, 2 notes out of strict time and 2 notes out of time, 4.0]
  - [30.24325, 30.90925, null, null, 2 notes out of strict time and 2 notes out of time, 4.0]
  - [33.6225, 34.99775, null, null, 4 notes out of strict time and 4 notes out of time, 8.0]
  - [38.92575, 40.5455, null, null, 3 notes out of strict time and 3 notes out of time, 6.0]
  - [52.3545, 54.977, null, null, 4 notes out of strict time and 4 notes out of time, 8.0]
  - [55.5875, 56.919, null, null, 2 notes out of strict time and 2 notes out of time, 4.0]
  - [60.107, 61.425, null, null, '2 notes out of strict time, 2 notes out of time and an unlikely note in the right
      hand', 5.0]
new take by ear:
  metrics: {trouble_spots: 7, stops: 0, restarts: 0, hesitations: 0, recovery_seconds: null, trouble_rate: 0.35219,
    plodding: null, rushing: null, tempo_drift: 0.0, pitch_error_rate: 0.01478, slip_rate: 0.00098, rhythm_error_rate: 0.15271,
    flex_rhythm_error_rate: 0.12808, unsteadiness: 0.02609, unevenness: 0.04096, hands_apart: 0.01002, dynamic_range: 6.11111,
    tune_shaping: 2.34323, balance: 10.1743, drowned_tune: 0.0, detached_tune: 0.00312, note_seconds: 0.44525, pedalled: null,
    pedal_blur: 0.0, ornament_rate: 0.0, error_group_rate: 0.09852, tempo: 209.05977, notes: 203, seconds: 55.284}
  mark: [70.81808, Needs work]
  findings:
  - [strict_rhythm, 2.2545, 2.53, null, null, out of strict time, 1.0]
  - [rhythm, 2.2545, 2.53, null, null, out of time, 1.0]
  - [strict_rhythm, 2.8235, 3.365, null, null, out of strict time, 1.0]
  - [rhythm, 2.8235, 3.365, null, null, out of time, 1.0]
  - [strict_rhythm, 5.337, 5.6425, null, null, out of strict time, 1.0]
  - [rhythm, 5.337, 5.6425, null, null, out of time, 1.0]
  - [strict_rhythm, 7.902, 8.505, null, null, out of strict time, 1.0]
  - [rhythm, 7.902, 8.505, null, null, out of time, 1.0]
  - [strict_rhythm, 8.7855, 9.085, null, null, out of strict time, 1.0]
  - [rhythm, 8.7855, 9.085, null, null, out of time, 1.0]
  - [strict_rhythm, 10.5015, 10.773, null, null, out of strict time, 1.0]
  - [rhythm, 10.5015, 10.773, null, null, out of time, 1.0]
  - [strict_rhythm, 11.0555, 11.35775, null, null, out of strict time, 1.0]
  - [rhythm, 11.0555, 11.35775, null, null, out of time, 1.0]
  - [strict_rhythm, 11.35775, 11.904, null, null, out of strict time, 1.0]
  - [rhythm, 11.35775, 11.904, null, null, out of time, 1.0]
  - [strict_rhythm, 11.904, 12.2065, null, null, out of strict time, 1.0]
  - [rhythm, 11.904, 12.2065, null, null, out of time, 1.0]
  - [strict_rhythm, 13.6435, 13.9475, null, null, out of strict time, 1.0]
  - [rhythm, 13.6435, 13.9475, null, null, out of time, 1.0]
  - [pitch, 13.9475, 13.9475, null, left, an unlikely move to C4, 1.0]
  - [strict_rhythm, 14.521, 14.823, null, null, out of strict time, 1.0]
  - [rhythm, 14.521, 14.823, null, null, out of time, 1.0]
  - [strict_rhythm, 15.95425, 16.257, null, null, out of strict time, 1.0]
  - [rhythm, 15.95425, 16.257, null, null, out of time, 1.0]
  - [strict_rhythm, 16.257, 16.55925, null, null, out of strict time, 1.0]
  - [strict_rhythm, 16.55925, 17.105, null, null, out of strict time, 1.0]
  - [strict_rhythm, 17.105, 17.6545, null, null, out of strict time, 1.0]
  - [strict_rhythm, 21.609, 22.147, null, null, out of strict time, 1.0]
  - [rhythm, 21.609, 22.147, null, null, out of time, 1.0]
  - [pitch, 22.7345, 22.7345, null, left, an unlikely move to F#3, 1.0]
  - [strict_rhythm, 23.888, 24.191, null, null, out of strict time, 1.0]
  - [rhythm, 23.888, 24.191, null, null, out of time, 1.0]
  - [strict_rhythm, 24.47275, 24.742, null, null, out of strict time, 1.0]
  - [rhythm, 24.47275, 24.742, null, null, out of time, 1.0]
  - [strict_rhythm, 26.4665, 26.767, null, null, out of strict time, 1.0]
  - [strict_rhythm, 29.112, 29.418, null, null, out of strict time, 1.0]
  - [rhythm, 29.112, 29.418, null, null, out of time, 1.0]
  - [strict_rhythm, 32.58475, 32.8845, null, null, out of strict time, 1.0]
  - [rhythm, 32.58475, 32.8845, null, null, out of time, 1.0]
  - [strict_rhythm, 33.463, 33.7335, null, null, out of strict time, 1.0]
  - [rhythm, 33.463, 33.7335, null, null, out of time, 1.0]
  - [strict_rhythm, 34.292, 34.5955, null, null, out of strict time, 1.0]
  - [rhythm, 34.292, 34.5955, null, null, out of time, 1.0]
  - [strict_rhythm, 37.146, 37.6855, null, null, out of strict time, 1.0]
  - [rhythm, 37.146, 37.6855, null, null, out of time, 1.0]
  - [pitch, 44.894, 44.894, null, right, an unlikely move to E5, 1.0]
  - [strict_rhythm, 47.1635, 47.71275, null, null, out of strict time, 1.0]
  - [rhythm, 47.1635, 47.71275, null, null, out of time, 1.0]
  - [strict_rhythm, 47.71275, 48.3245, null, null, out of strict time, 1.0]
  - [rhythm, 47.71275, 48.3245, null, null, out of time, 1.0]
  - [strict_rhythm, 48.617, 48.918, null, null, out of strict time, 1.0]
  - [rhythm, 48.617, 48.918, null, null, out of time, 1.0]
  - [strict_rhythm, 49.2005, 49.467, null, null, out of strict time, 1.0]
  - [rhythm, 49.2005, 49.467, null, null, out of time, 1.0]
  - [strict_rhythm, 50.3355, 50.6035, null, null, out of strict time, 1.0]
  - [rhythm, 50.3355, 50.6035, null, null, out of time, 1.0]
  - [strict_rhythm, 50.6035, 50.9075, null, null, out of strict time, 1.0]
  - [rhythm, 50.6035, 50.9075, null, null, out of time, 1.0]
  - [strict_rhythm, 55.22588, 55.8305, null, null, out of strict time, 1.0]
  trouble:
  - [2.2545, 3.365, null, null, 2 notes out of strict time and 2 notes out of time, 4.0]
  - [7.902, 9.085, null, null, 2 notes out of strict time and 2 notes out of time, 4.0]
  - [10.5015, 12.2065, null, null, 4 notes out of strict time and 4 notes out of time, 8.0]
  - [15.95425, 17.6545, null, null, 4 notes out of strict time and a note out of time, 5.0]
  - [23.888, 24.742, null, null, 2 notes out of strict time and 2 notes out of time, 4.0]
  - [47.1635, 49.467, null, null, 4 notes out of strict time and 4 notes out of time, 8.0]
  - [50.3355, 50.9075, null, null, 2 notes out of strict time and 2 notes out of time, 4.0]
progress by ear:
  verdict: worse
  change: -0.5
  confidence: 0.35
  tempo_ratio: 1.16551
  reasons: ['Speed of the commonest note: from 179 to 209 a minute.', 'Unlikely intervals: from 1.8% to 1.5%.',
    'Notes out of strict time: from 21.1% to 15.3%.', 'Notes out of time: from 17.9% to 12.8%.', 'Ornaments, by
      complexity: from 0.0 to 0.0 per 100 notes.', 'Groups of errors: from 13.3 to 9.9 per 100 notes.', 'The rule
      that holds, on new minus old: tempo > 19.78 and tempo <= 33.34 and error_group_rate > -0.03899 and error_group_rate
      <= -0.01565 and pitch_error_rate <= 0.03304 and rhythm_error_rate > -0.1074 and flex_rhythm_error_rate <=
      -0.03183 and rhythm_error_rate <= -0.01109.']
  points: {tree: -0.5}
  compared:
    trouble_spots: [1, 3]
    stops: [2, 0]
    restarts: [1, 0]
    hesitations: [0, 0]
    recovery_seconds: [2.01783, null]
    wrong_notes: [0.00873, 0.0]
    missed_notes: [0.0, 0.0]
    rhythm_faults: [0.01695, 0.0]
    breaks: [0.03551, 0.0]
    trouble_rate: [0.3259, 0.35219]
    pace: [2.14596, 2.50113]
    plodding: [0.02457, 0.0]
    rushing: [null, null]
    tempo_drift: [0.0, 0.0]
    pitch_error_rate: [0.01835, 0.01478]
    slip_rate: [0.0007, 0.00098]
    rhythm_error_rate: [0.21101, 0.15271]
    flex_rhythm_error_rate: [0.1789, 0.12808]
    unsteadiness: [0.02906, 0.02609]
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
    error_group_rate: [0.13303, 0.09852]
    tempo: [178.93243, 209.05977]
    notes: [218, 203]
    seconds: [72.049, 55.284]
  fixed: []
  still:
  - [10.5015, 12.2065, null, null, 12.253, 14.7355, 4 notes out of strict time and 4 notes out of time, 6.0]
  newly:
  - [15.95425, 17.6545, null, null, 19.04625, 21.0995, 4 notes out of strict time and a note out of time, 4.0]
  - [47.1635, 49.467, null, null, 62.73125, 65.434, 4 notes out of strict time and 4 notes out of time, 4.0]
  practise:
  - [10.5015, 12.2065, null, null, 12.253, 14.7355, 4 notes out of strict time and 4 notes out of time, 6.0]
  - [15.95425, 17.6545, null, null, 19.04625, 21.0995, 4 notes out of strict time and a note out of time, 4.0]
  - [47.1635, 49.467, null, null, 62.73125, 65.434, 4 notes out of strict time and 4 notes out of time, 4.0]
old take with the score:
  metrics: {trouble_spots: 0, stops: 2, restarts: 1, hesitations: 0, recovery_seconds: 2.01783, wrong_notes: 0.00917,
    missed_notes: 0.0, rhythm_faults: 0.02035, breaks: 0.05027, off_tempo: 0.02611, wrong_octave: 0.0, trouble_rate: 0.0,
    wrong_rate: 0.00917, missed_rate: 0.0, extra_rate: 0.0, octave_rate: 0.0, written_rhythm_error: 0.01389, written_rhythm_spread: 0.07143,
    written_lost_time: 0.06553, written_tempo: 89.83961, tempo_of_mark: 0.77448, coverage: 1.0, plodding: 0.144,
    rushing: 0.0, tempo_drift: 0.00304, pitch_error_rate: 0.01835, slip_rate: 0.0007, rhythm_error_rate: 0.21101,
    flex_rhythm_error_rate: 0.1789, unsteadiness: 0.02906, unevenness: 0.07517, hands_apart: 0.01366, dynamic_range: 5.33651,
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
  metrics: {trouble_spots: 0, stops: 1, restarts: 0, hesitations: 0, recovery_seconds: 1.45775, wrong_notes: 0.0,
    missed_notes: 0.0, rhythm_faults: 0.00741, breaks: 0.01033, off_tempo: 0.00781, wrong_octave: 0.0, trouble_rate: 0.0,
    wrong_rate: 0.0, missed_rate: 0.0, extra_rate: 0.0, octave_rate: 0.0, written_rhythm_error: 0.00741, written_rhythm_spread: 0.03938,
    written_lost_time: 0.01579, written_tempo: 104.78519, tempo_of_mark: 0.90332, coverage: 1.0, plodding: 0.0098,
    rushing: 0.0, tempo_drift: 0.01362, pitch_error_rate: 0.01478, slip_rate: 0.00098, rhythm_error_rate: 0.15271,
    flex_rhythm_error_rate: 0.12808, unsteadiness: 0.02609, unevenness: 0.04096, hands_apart: 0.01029, dynamic_range: 6.11111,
    tune_shaping: 2.34323, balance: 10.1743, drowned_tune: 0.0, detached_tune: 0.00312, note_seconds: 0.44525, pedalled: null,
    pedal_blur: 0.0, broken_slurs: null, held_staccatos: null, clipped_notes: 0.0, missed_pedal: null, missed_dynamics: null,
    missed_accents: null, missed_tempo_marks: null, ornament_rate: 0.0, error_group_rate: 0.0, tempo: 209.05977,
    notes: 203, seconds: 55.284}
  mark: [93.98884, Very good]
  findings: []
  trouble: []
progress with the score:
  verdict: same
  change: 0.0
  confidence: 0.35
  tempo_ratio: 1.16551
  reasons: ['Speed of the commonest note: from 179 to 209 a minute.', 'Unlikely intervals: from 1.8% to 1.5%.',
    'Notes out of strict time: from 21.1% to 15.3%.', 'Notes out of time: from 17.9% to 12.8%.', 'Ornaments, by
      complexity: from 0.0 to 0.0 per 100 notes.', 'Groups of errors: from 0.5 to 0.0 per 100 notes.', 'The rule
      that holds, on new minus old: tempo > 19.78 and tempo <= 33.34 and error_group_rate > -0.01565 and error_group_rate
      <= 0.03811 and pitch_error_rate <= 0.03304 and rhythm_error_rate > -0.1074 and flex_rhythm_error_rate <= -0.03183
      and rhythm_error_rate <= -0.01109 and pitch_error_rate > -0.02013.']
  points: {tree: 0.0}
  compared:
    trouble_spots: [0, 0]
    stops: [2, 1]
    restarts: [1, 0]
    hesitations: [0, 0]
    recovery_seconds: [2.01783, 1.45775]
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
    pitch_error_rate: [0.01835, 0.01478]
    slip_rate: [0.0007, 0.00098]
    rhythm_error_rate: [0.21101, 0.15271]
    flex_rhythm_error_rate: [0.1789, 0.12808]
    unsteadiness: [0.02906, 0.02609]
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
