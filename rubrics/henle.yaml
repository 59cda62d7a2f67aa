version: 1
description: ''
descriptors:
  left.steady_speed: {weight: 0.681, easy: 2.677, hard: 9.826, log: true}
  either.steady_speed: {weight: 0.665, easy: 3.148, hard: 10.02, log: true}
  either.wide_moves: {weight: 0.799, easy: 44.06, hard: 117.0, log: false}
  either.position_changes: {weight: 0.715, easy: 27.93, hard: 108.2, log: false}
  either.passage_width: {weight: 0.622, easy: 12.06, hard: 49.79, log: true}
  either.chord_share: {weight: 0.597, easy: 2.138, hard: 515.9, log: true}
  left.wide_chords: {weight: 0.56, easy: -0.757, hard: 6.776, log: true}
  either.stretch: {weight: 0.441, easy: 0.9988, hard: 20.72, log: false}
  left.held_voices: {weight: 0.283, easy: -0.06154, hard: 277.7, log: true}
  either.held_voices: {weight: 0.63, easy: 0.9895, hard: 214.4, log: true}
  left.material: {weight: 1.06, easy: 28.8, hard: 139.8, log: true}
  either.material: {weight: 1.22, easy: 445.0, hard: 1248.0, log: true}
  either.keys_used: {weight: 0.787, easy: 49.13, hard: 64.36, log: false}
  both.steady_speed: {weight: 0.564, easy: 1.655, hard: 11.02, log: true}
  both.both_busy: {weight: 0.629, easy: 4.866, hard: 7.947, log: true}
  both.polyrhythm: {weight: 0.286, easy: 0.1377, hard: 22.96, log: true}
  both.width: {weight: 0.544, easy: 33.9, hard: 55.61, log: false}
  both.material: {weight: 1.26, easy: 87.64, hard: 830.1, log: true}
  both.fast_material: {weight: 0.995, easy: 0.9862, hard: 82.76, log: true}
  both.black_keys: {weight: 0.346, easy: 36.22, hard: 93.14, log: false}
  both.black_passages: {weight: 0.509, easy: 12.27, hard: 50.01, log: false}
  both.chromaticism: {weight: 0.891, easy: 3.361, hard: 141.4, log: true}
  both.chromatic_speed: {weight: 0.706, easy: 73.16, hard: 617.8, log: true}
  both.tonal_variety: {weight: 0.596, easy: 2.877, hard: 3.754, log: false}
levels: {'1': 0.0, '2': 2.945, '3': 4.012, '4': 5.064, '5': 6.008, '6': 6.864, '7': 7.717,
  '8': 8.659, '9': 9.644}
spread: 0.625
rules: []
typical:
  left.steady_speed: [1.62, 1.69, 2.26, 2.43, 2.14, 2.2, 2.81, 2.74, 3.01]
  either.steady_speed: [2.69, 2.28, 2.72, 2.94, 2.95, 3.11, 3.75, 3.92, 4.93]
  either.wide_moves: [16.1, 20.4, 23.5, 35.2, 50.4, 56.1, 51.2, 57.8, 70.7]
  either.position_changes: [63.9, 75.8, 77.4, 83.0, 92.7, 91.6, 91.8, 93.7, 96.8]
  either.passage_width: [16.6, 16.5, 17.5, 19.0, 21.7, 24.8, 26.1, 30.7, 29.0]
  either.chord_share: [0.0, 1.8, 19.4, 28.0, 38.4, 38.5, 38.6, 35.7, 52.5]
  left.wide_chords: [0.0, 0.0, 0.0, 1.06, 6.74, 5.79, 7.79, 12.8, 13.6]
  either.stretch: [0.0, 1.56, 5.51, 10.2, 11.8, 12.0, 12.0, 12.4, 12.1]
  left.held_voices: [0.0, 0.0, 0.0, 0.0, 9.22, 8.93, 8.06, 7.6, 11.5]
  either.held_voices: [0.0, 0.676, 0.782, 5.08, 26.7, 15.0, 15.7, 12.8, 12.2]
  left.material: [46.0, 62.5, 118.0, 137.0, 161.0, 284.0, 363.0, 666.0, 890.0]
  either.material: [63.5, 87.5, 170.0, 205.0, 224.0, 406.0, 544.0, 831.0, 954.0]
  either.keys_used: [15.5, 16.0, 22.5, 25.0, 27.0, 38.0, 43.0, 54.0, 58.0]
  both.steady_speed: [2.91, 2.75, 4.01, 3.75, 3.36, 3.65, 4.8, 4.95, 6.26]
  both.both_busy: [1.93, 2.0, 3.05, 2.98, 2.77, 3.37, 4.07, 5.71, 6.15]
  both.polyrhythm: [0.0, 0.0, 0.0, 0.0, 0.0, 0.205, 0.0, 0.0, 0.267]
  both.width: [23.9, 31.0, 27.2, 27.8, 29.9, 32.3, 34.6, 36.9, 41.2]
  both.material: [68.5, 99.5, 210.0, 274.0, 282.0, 501.0, 720.0, 842.0, 917.0]
  both.fast_material: [19.0, 16.6, 87.4, 141.0, 175.0, 317.0, 882.0, 1760.0, 1980.0]
  both.black_keys: [13.7, 10.8, 15.6, 30.0, 34.3, 39.5, 43.4, 47.7, 40.1]
  both.black_passages: [20.1, 16.5, 24.2, 38.1, 49.7, 58.4, 61.8, 65.8, 59.4]
  both.chromaticism: [3.18, 2.4, 9.77, 15.4, 19.5, 17.2, 18.9, 20.1, 28.4]
  both.chromatic_speed: [6.68, 5.27, 22.3, 34.5, 46.9, 52.6, 60.1, 90.9, 132.0]
  both.tonal_variety: [2.84, 2.89, 3.02, 3.12, 3.17, 3.27, 3.31, 3.38, 3.45]
