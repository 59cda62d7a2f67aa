version: 1
description: ''
descriptors:
  right.position_changes: {weight: 0.358, easy: 20.29, hard: 95.06, log: false}
  either.position_changes: {weight: 0.397, easy: 42.64, hard: 103.9, log: false}
  either.figure_width: {weight: 0.425, easy: 6.336, hard: 17.29, log: true}
  right.material: {weight: 0.283, easy: 30.94, hard: 662.3, log: true}
  left.material: {weight: 0.344, easy: 27.39, hard: 521.4, log: true}
  either.material: {weight: 0.303, easy: 34.04, hard: 663.6, log: true}
  left.fast_material: {weight: 0.321, easy: 0.2242, hard: 144.4, log: true}
  either.fast_material: {weight: 0.305, easy: 0.5789, hard: 328.5, log: true}
  right.shapes: {weight: 0.311, easy: 23.99, hard: 226.8, log: true}
  left.shapes: {weight: 0.361, easy: 21.92, hard: 209.6, log: true}
  either.shapes: {weight: 0.344, easy: 26.86, hard: 233.1, log: true}
  left.chords: {weight: 0.39, easy: -0.1827, hard: 81.37, log: true}
  either.chords: {weight: 0.414, easy: 0.03145, hard: 109.0, log: true}
  right.pitch_entropy: {weight: 0.338, easy: 2.861, hard: 4.788, log: false}
  left.pitch_entropy: {weight: 0.321, easy: 2.665, hard: 4.667, log: false}
  left.pitch_range: {weight: 0.322, easy: 13.17, hard: 49.79, log: false}
  right.pitch_set_lz: {weight: 0.333, easy: 19.72, hard: 358.3, log: true}
  left.pitch_set_lz: {weight: 0.404, easy: 18.66, hard: 254.9, log: true}
  either.pitch_set_lz: {weight: 0.36, easy: 22.18, hard: 359.4, log: true}
  both.black_keys: {weight: 0.301, easy: -3.219, hard: 51.86, log: false}
  both.chromaticism: {weight: 0.372, easy: 5.713, hard: 8.455, log: false}
  both.tonal_variety: {weight: 0.331, easy: 2.647, hard: 3.441, log: false}
  both.harmonies: {weight: 0.412, easy: 15.46, hard: 92.49, log: true}
  both.keys_used: {weight: 0.329, easy: 15.35, hard: 57.0, log: false}
levels: {'0': 0.0, '1': 1.161, '2': 1.967, '3': 2.59, '4': 3.146, '5': 3.714, '6': 4.297,
  '7': 4.879, '8': 5.445, '9': 6.016, '10': 6.637}
spread: 0.453
rules: []
typical:
  right.position_changes: [0.0, 31.0, 45.8, 54.1, 63.5, 64.5, 69.9, 73.5, 88.0, 74.2,
    89.0]
  either.position_changes: [0.0, 63.5, 57.6, 79.8, 82.6, 78.7, 79.6, 77.7, 93.8, 83.2,
    93.4]
  either.figure_width: [5.32, 7.37, 7.36, 8.41, 8.98, 9.12, 10.0, 9.52, 13.8, 12.0,
    14.7]
  right.material: [19.0, 40.0, 72.5, 71.0, 80.0, 150.0, 155.0, 242.0, 199.0, 411.0,
    667.0]
  left.material: [21.0, 37.0, 42.0, 45.0, 58.0, 109.0, 127.0, 194.0, 182.0, 281.0,
    490.0]
  either.material: [21.0, 47.0, 72.5, 72.0, 80.0, 150.0, 177.0, 247.0, 204.0, 411.0,
    667.0]
  left.fast_material: [0.128, 0.75, 3.41, 3.09, 4.33, 8.78, 11.2, 31.4, 20.1, 46.7,
    92.7]
  either.fast_material: [0.318, 1.38, 14.9, 9.81, 17.1, 20.7, 31.1, 57.3, 27.6, 184.0,
    230.0]
  right.shapes: [17.0, 33.0, 43.0, 48.0, 50.0, 77.0, 83.0, 114.0, 106.0, 164.0, 260.0]
  left.shapes: [21.0, 33.0, 28.0, 39.0, 44.0, 65.0, 80.5, 107.0, 118.0, 126.0, 261.0]
  either.shapes: [21.0, 34.0, 43.0, 52.0, 51.0, 80.0, 88.0, 120.0, 118.0, 164.0, 270.0]
  left.chords: [0.0, 0.0, 7.0, 6.0, 12.0, 3.0, 9.5, 12.0, 33.5, 45.0, 86.0]
  either.chords: [0.0, 0.0, 7.5, 7.0, 13.0, 12.0, 18.0, 31.0, 45.0, 78.0, 104.0]
  right.pitch_entropy: [2.28, 2.87, 3.59, 3.38, 3.53, 3.92, 4.0, 4.22, 4.31, 4.42,
    4.75]
  left.pitch_entropy: [1.92, 3.23, 3.35, 3.3, 3.46, 3.83, 3.98, 4.17, 4.26, 4.37,
    4.55]
  left.pitch_range: [7.0, 21.0, 23.0, 22.0, 24.0, 29.0, 31.5, 36.0, 44.5, 37.0, 49.0]
  right.pitch_set_lz: [12.0, 21.0, 40.0, 42.0, 52.0, 77.0, 84.0, 135.0, 120.0, 230.0,
    378.0]
  left.pitch_set_lz: [12.0, 22.0, 27.5, 30.0, 38.0, 61.0, 71.0, 102.0, 106.0, 168.0,
    272.0]
  either.pitch_set_lz: [12.0, 26.0, 40.0, 44.0, 52.0, 77.0, 88.5, 142.0, 120.0, 230.0,
    378.0]
  both.black_keys: [0.0, 7.32, 11.8, 11.9, 16.9, 21.1, 26.4, 22.8, 30.0, 25.3, 41.7]
  both.chromaticism: [4.73, 6.47, 6.78, 6.79, 6.99, 7.49, 7.25, 7.76, 7.87, 7.27,
    7.94]
  both.tonal_variety: [2.23, 2.8, 2.86, 2.86, 2.95, 3.13, 3.11, 3.21, 3.28, 3.23,
    3.3]
  both.harmonies: [9.0, 20.0, 24.5, 24.0, 30.0, 40.0, 42.5, 56.5, 60.0, 69.0, 96.0]
  both.keys_used: [10.0, 23.0, 27.5, 27.0, 30.0, 36.0, 40.0, 45.0, 52.5, 48.5, 59.5]
