# Users' rubrics look like this. It must keep loading and scoring the same, so never edit it.
version: 1
description: A school's rubric
descriptors:
  right.peak_speed: {weight: 1.5, easy: 2, hard: 10}
  left.pitch_range: {weight: 1, easy: 3, hard: 63, log: true}
  either.average_ioi: {weight: 0.5, easy: 0.9, hard: 0.1}
levels: {Initial: 0, Grade 1: 1.2, Grade 2: 2.4}
spread: 0.25
rules:
  - {when: right.widest_chord, above: 12, at_least: Grade 1, because: needs more than an octave}
  - {when: both.length, below: 10, at_most: Grade 1}
typical:
  right.peak_speed: [2, 5, 9]
