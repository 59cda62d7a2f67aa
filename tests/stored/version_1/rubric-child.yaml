version: 1
extends: rubric-fitted.yaml
description: The school's rubric, with rules
descriptors:
  left.steady_speed: {weight: 1.2}
  both.black_keys: {weight: 0.5, easy: 5, hard: 40}
  right.average_ioi: {weight: 0.4, easy: 1, hard: 0.1, log: true}
  either.wide_moves: null
levels: {Book 4: 5.5}
spread: 0.9
rules:
  - {when: both.beat, above: 90, below: 130, at_least: Book 3, because: moves along}
  - {when: both.black_keys, above: 30, at_most: Book 3, because: is only broken chords}
