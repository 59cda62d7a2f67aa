# What finds the hardest passages. The rows are scored on each bar, as a rubric's are on a piece.
# No level depends on them. A row must be a descriptor that has a `demand` in the catalogue.
# `python -m refit` fits the weights and `stands_out` to the bars that María Hontanilla
# marked as hard. The other numbers are our own judgement.
version: 1
descriptors:
  right.peak_speed: {weight: 2.53, easy: 2, hard: 16, log: true}
  left.peak_speed: {weight: 3.45, easy: 2, hard: 16, log: true}
  either.peak_speed: {weight: 3.91, easy: 3, hard: 16, log: true}
  both.usual_speed: {weight: 2.42, easy: 3, hard: 16, log: true}
  both.both_busy: {weight: 2.97, easy: 1, hard: 8, log: true}
  right.shift_rate: {weight: 3.42, easy: 15, hard: 240, log: true}
  left.shift_rate: {weight: 1.11, easy: 15, hard: 240, log: true}
  either.leap_speed: {weight: 2.28, easy: 4, hard: 50, log: true}
  either.fingering_speed: {weight: 0.3, easy: 15, hard: 300, log: true}
  either.chord_speed: {weight: 0.3, easy: 1, hard: 8, log: true}
  either.octaves: {weight: 2.03, easy: 30, hard: 300}
  either.double_notes: {weight: 0.3, easy: 60, hard: 400}
  either.repeated_notes: {weight: 1.33, easy: 3, hard: 9}
  either.big_stretches: {weight: 1.64, easy: 5, hard: 40}
  either.held_voices: {weight: 2.02, easy: 10, hard: 80}
  either.small_notes: {weight: 8.0, easy: 50, hard: 250}
  both.polyrhythm: {weight: 1.19, easy: 5, hard: 50}
  both.foreign_speed: {weight: 0.3, easy: 30, hard: 400, log: true}
neighbours: 0.15  # the share of a bar's points that comes from each bar beside it
stands_out: 0.25 # a hard bar is this share of the way from the piece's mean to its peak
least_points: 0.25  # and this far above the mean, so that an even piece lists only its hardest bar
