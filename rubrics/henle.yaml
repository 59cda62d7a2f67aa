version: 1
description: ''
descriptors:
  either.position_changes: {weight: 0.508, easy: 43.36, hard: 109.8, log: false}
  either.figure_width: {weight: 0.565, easy: 6.64, hard: 18.75, log: true}
  right.stretch: {weight: 0.364, easy: -2.953, hard: 14.47, log: false}
  left.double_notes: {weight: 0.259, easy: -0.7274, hard: 260.2, log: true}
  left.fingering: {weight: 0.271, easy: 0.06491, hard: 15.34, log: true}
  right.material: {weight: 0.24, easy: 27.87, hard: 753.1, log: true}
  left.material: {weight: 0.461, easy: 28.73, hard: 657.7, log: true}
  either.material: {weight: 0.253, easy: 29.65, hard: 757.9, log: true}
  left.fast_material: {weight: 0.355, easy: 0.1328, hard: 212.3, log: true}
  either.fast_material: {weight: 0.271, easy: 0.3963, hard: 480.8, log: true}
  right.shapes: {weight: 0.241, easy: 20.89, hard: 248.7, log: true}
  left.shapes: {weight: 0.365, easy: 19.14, hard: 242.0, log: true}
  either.shapes: {weight: 0.309, easy: 23.31, hard: 255.3, log: true}
  left.chords: {weight: 0.22, easy: -0.5489, hard: 135.9, log: true}
  either.chords: {weight: 0.299, easy: -0.2987, hard: 218.2, log: true}
  left.pitch_entropy: {weight: 0.282, easy: 2.653, hard: 4.852, log: false}
  either.average_ioi: {weight: 0.357, easy: 1.052, hard: -0.08122, log: false}
  right.pitch_set_lz: {weight: 0.354, easy: 17.89, hard: 427.1, log: true}
  left.pitch_set_lz: {weight: 0.559, easy: 19.22, hard: 319.4, log: true}
  either.pitch_set_lz: {weight: 0.388, easy: 19.93, hard: 433.9, log: true}
  both.black_keys: {weight: 0.361, easy: -3.466, hard: 55.98, log: false}
  both.chromaticism: {weight: 0.525, easy: 5.781, hard: 8.748, log: false}
  both.tonal_variety: {weight: 0.364, easy: 2.665, hard: 3.517, log: false}
  both.harmonies: {weight: 0.512, easy: 15.65, hard: 118.7, log: true}
levels: {'1': 0.0, '2': 2.384, '3': 3.135, '4': 3.893, '5': 4.626, '6': 5.298, '7': 5.906,
  '8': 6.465, '9': 6.994}
spread: 0.503
rules: []
typical:
  either.position_changes: [65.3, 75.8, 79.0, 82.7, 81.9, 91.7, 87.9, 89.9, 96.4]
  either.figure_width: [9.06, 8.27, 8.72, 10.3, 9.58, 11.2, 12.4, 11.9, 14.0]
  right.stretch: [0.0, 0.214, 1.57, 11.5, 8.0, 11.3, 8.66, 7.92, 10.1]
  left.double_notes: [0.0, 0.0, 0.0, 6.24, 42.7, 24.6, 66.6, 33.5, 28.1]
  left.fingering: [3.48, 1.45, 1.97, 1.89, 2.61, 5.55, 4.36, 6.63, 11.7]
  right.material: [50.0, 73.0, 112.0, 160.0, 273.0, 220.0, 492.0, 763.0, 326.0]
  left.material: [37.0, 48.0, 76.0, 94.5, 215.0, 201.0, 529.0, 456.0, 309.0]
  either.material: [50.0, 75.0, 112.0, 160.0, 284.0, 220.0, 570.0, 763.0, 326.0]
  left.fast_material: [2.89, 2.32, 7.45, 5.09, 33.5, 35.7, 114.0, 128.0, 75.7]
  either.fast_material: [2.9, 3.79, 16.5, 11.0, 71.5, 52.5, 184.0, 389.0, 159.0]
  right.shapes: [34.0, 49.5, 65.0, 104.0, 103.0, 120.0, 219.0, 253.0, 125.0]
  left.shapes: [33.0, 41.5, 59.5, 65.5, 106.0, 134.0, 224.0, 213.0, 189.0]
  either.shapes: [38.0, 50.5, 68.0, 104.0, 106.0, 149.0, 233.0, 253.0, 189.0]
  left.chords: [0.0, 0.0, 0.0, 7.0, 17.0, 25.0, 51.5, 83.0, 43.0]
  either.chords: [0.0, 1.5, 8.5, 38.0, 28.0, 48.0, 77.5, 109.0, 149.0]
  left.pitch_entropy: [3.29, 3.3, 3.7, 3.95, 4.17, 4.28, 4.6, 4.69, 4.72]
  either.average_ioi: [0.477, 0.514, 0.362, 0.488, 0.319, 0.256, 0.236, 0.223, 0.184]
  right.pitch_set_lz: [28.0, 38.5, 58.5, 102.0, 144.0, 163.0, 312.0, 451.0, 297.0]
  left.pitch_set_lz: [22.0, 29.5, 46.5, 51.0, 127.0, 107.0, 297.0, 278.0, 169.0]
  either.pitch_set_lz: [28.0, 40.0, 58.5, 102.0, 159.0, 163.0, 336.0, 451.0, 297.0]
  both.black_keys: [14.1, 10.8, 14.2, 15.9, 32.0, 27.7, 27.0, 47.9, 59.2]
  both.chromaticism: [6.55, 6.87, 6.96, 8.16, 7.3, 7.42, 7.52, 6.81, 9.37]
  both.tonal_variety: [2.88, 2.88, 2.97, 3.19, 3.17, 3.25, 3.31, 3.36, 3.37]
  both.harmonies: [20.0, 27.0, 37.0, 48.0, 56.0, 78.0, 88.0, 118.0, 141.0]
