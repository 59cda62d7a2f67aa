version: 1
description: ''
descriptors:
  left.steady_speed: {weight: 0.931, easy: 2.524, hard: 11.05, log: true}
  either.steady_speed: {weight: 1.06, easy: 3.252, hard: 14.47, log: true}
  left.sustained_speed: {weight: 0.679, easy: 2.225, hard: 19.87, log: true}
  either.wide_moves: {weight: 1.59, easy: 56.62, hard: 140.5, log: false}
  either.position_changes: {weight: 1.02, easy: 17.81, hard: 134.8, log: false}
  either.passage_width: {weight: 1.2, easy: 14.02, hard: 75.3, log: true}
  either.chord_share: {weight: 0.449, easy: 2.187, hard: 2330.0, log: true}
  left.wide_chords: {weight: 0.551, easy: -0.2655, hard: 475.6, log: true}
  either.wide_chords: {weight: 0.592, easy: -0.8183, hard: 25.69, log: true}
  either.stretch: {weight: 0.626, easy: 5.102, hard: 25.45, log: false}
  left.held_voices: {weight: 0.431, easy: 0.4473, hard: 596.4, log: true}
  either.held_voices: {weight: 0.896, easy: 1.453, hard: 1131.0, log: true}
  either.fingering: {weight: 0.409, easy: 1.238, hard: 87.0, log: true}
  left.material: {weight: 1.83, easy: 46.02, hard: 3556.0, log: true}
  either.material: {weight: 1.47, easy: 137.9, hard: 4855.0, log: true}
  both.steady_speed: {weight: 0.553, easy: 2.759, hard: 16.93, log: true}
  both.polyrhythm: {weight: 0.442, easy: -0.3028, hard: 19.03, log: true}
  both.material: {weight: 2.39, easy: 42.44, hard: 2218.0, log: true}
  both.fast_material: {weight: 2.4, easy: -0.1725, hard: 34.05, log: true}
  both.black_keys: {weight: 0.481, easy: 18.47, hard: 97.86, log: false}
  both.black_passages: {weight: 0.813, easy: -2.29, hard: 84.49, log: false}
  both.chromaticism: {weight: 1.62, easy: 9.4, hard: 390.4, log: true}
  both.chromatic_speed: {weight: 1.29, easy: 42.31, hard: 2454.0, log: true}
  both.tonal_variety: {weight: 0.994, easy: 2.723, hard: 4.001, log: false}
levels: {'0': 0.0, '1': 3.15, '2': 4.717, '3': 5.65, '4': 6.452, '5': 7.271, '6': 8.091,
  '7': 8.876, '8': 9.64, '9': 10.407, '10': 11.299}
spread: 0.677
rules: []
typical:
  left.steady_speed: [0.92, 1.57, 2.11, 1.93, 1.95, 2.06, 2.2, 2.46, 2.06, 2.36, 2.56]
  either.steady_speed: [1.4, 1.69, 2.8, 2.78, 2.48, 2.87, 2.93, 3.1, 3.03, 3.32, 3.81]
  left.sustained_speed: [0.995, 1.56, 2.2, 2.22, 2.55, 2.7, 2.75, 3.49, 3.5, 3.79,
    5.53]
  either.wide_moves: [0.0, 14.5, 22.8, 27.6, 34.4, 30.6, 34.6, 53.6, 57.1, 58.2, 63.0]
  either.position_changes: [0.0, 60.8, 57.6, 80.3, 83.2, 82.4, 85.2, 91.5, 93.6, 92.6,
    97.2]
  either.passage_width: [6.74, 15.8, 15.5, 16.5, 17.0, 19.0, 21.5, 22.4, 25.1, 26.5,
    30.6]
  either.chord_share: [0.0, 0.0, 31.5, 22.8, 43.9, 24.9, 26.0, 41.3, 46.8, 43.8, 48.2]
  left.wide_chords: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.55, 5.31, 8.81, 11.0, 13.8]
  either.wide_chords: [0.0, 0.0, 0.0, 0.0, 0.0, 1.15, 3.63, 7.73, 14.8, 14.3, 17.4]
  either.stretch: [0.0, 0.0, 8.19, 7.48, 8.62, 8.5, 9.61, 11.6, 12.2, 12.0, 12.5]
  left.held_voices: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 5.36, 4.84, 9.34, 9.84, 8.1]
  either.held_voices: [0.0, 0.0, 0.0, 0.0, 4.88, 11.8, 22.0, 18.2, 24.2, 20.8, 19.0]
  either.fingering: [0.0, 1.45, 1.63, 1.6, 2.72, 3.9, 4.05, 5.39, 7.34, 9.64, 12.4]
  left.material: [36.0, 49.5, 53.0, 54.0, 75.0, 132.0, 142.0, 208.0, 214.0, 262.0,
    432.0]
  either.material: [36.0, 56.5, 95.0, 90.5, 102.0, 178.0, 201.0, 250.0, 274.0, 352.0,
    543.0]
  both.steady_speed: [1.67, 1.94, 3.35, 3.49, 3.33, 3.85, 3.54, 4.04, 3.56, 4.17,
    5.0]
  both.polyrhythm: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.79]
  both.material: [38.0, 64.5, 100.0, 110.0, 113.0, 208.0, 254.0, 318.0, 360.0, 477.0,
    702.0]
  both.fast_material: [1.75, 8.1, 49.4, 53.5, 60.9, 94.7, 135.0, 272.0, 328.0, 512.0,
    1220.0]
  both.black_keys: [0.0, 9.32, 11.8, 11.9, 23.0, 24.7, 28.7, 29.6, 40.3, 43.5, 44.6]
  both.black_passages: [0.0, 13.5, 16.6, 17.5, 31.4, 34.4, 39.3, 42.4, 54.9, 59.6,
    61.8]
  both.chromaticism: [0.0, 3.11, 2.9, 5.38, 11.3, 10.9, 14.9, 17.9, 19.1, 20.3, 27.5]
  both.chromatic_speed: [0.0, 4.24, 5.63, 15.7, 32.0, 28.8, 34.5, 46.9, 49.2, 63.6,
    98.5]
  both.tonal_variety: [2.23, 2.8, 2.86, 2.87, 3.0, 3.12, 3.16, 3.22, 3.22, 3.28, 3.41]
