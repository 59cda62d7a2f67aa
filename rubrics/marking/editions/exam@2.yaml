version: 1
description: "Unofficial, out of 30, after the bands for an ABRSM piece (2025-26)"
out_of: 30
attempt: 0
same_within: 1
measures:
  wrong_notes:
    criterion: notes
    weight: 55
    poor: 16
    good: 1.5
    log: true
    only: null
  missed_notes:
    criterion: notes
    weight: 15
    poor: 12
    good: 3
    log: false
    only: null
  octave_rate:
    criterion: notes
    weight: 18
    poor: 55.1
    good: 1.74
    log: true
    only: null
  phrase_errors:
    criterion: notes
    weight: 90
    poor: 55
    good: 1.74
    log: true
    only: null
  slip_rate:
    criterion: notes
    weight: 25
    poor: 3.85
    good: 0.632
    log: true
    only: without_score
  rhythm_faults:
    criterion: time
    weight: 50
    poor: 25
    good: 2.5
    log: true
    only: null
  off_tempo:
    criterion: time
    weight: 2.62
    poor: 67.5
    good: 4.03
    log: true
    only: null
  breaks:
    criterion: time
    weight: 14.8
    poor: 23.7
    good: 1.23
    log: true
    only: null
  trouble_rate:
    criterion: time
    weight: 30
    poor: 42.8
    good: 1.72
    log: true
    only: without_score
  unsteadiness:
    criterion: time
    weight: 1.61
    poor: 8.85
    good: 7.14
    log: false
    only: without_score
  unevenness:
    criterion: time
    weight: 1.43
    poor: 12.8
    good: 9.79
    log: false
    only: null
  tempo_drift:
    criterion: time
    weight: 1.8
    poor: 30.2
    good: 8.8
    log: false
    only: null
  plodding:
    criterion: time
    weight: 7.53
    poor: 40.7
    good: 10.2
    log: false
    only: null
  rushing:
    criterion: time
    weight: 11.1
    poor: 52
    good: 14.1
    log: false
    only: null
  broken_slurs:
    criterion: touch
    weight: 12
    poor: 60
    good: 15
    log: false
    only: null
  held_staccatos:
    criterion: touch
    weight: 8
    poor: 80
    good: 20
    log: false
    only: null
  detached_tune:
    criterion: touch
    weight: 3.76
    poor: 92.4
    good: 25
    log: false
    only: without_score
  pedal_blur:
    criterion: touch
    weight: 7
    poor: 74.6
    good: 18.6
    log: false
    only: null
  missed_pedal:
    criterion: touch
    weight: 0.72
    poor: 100
    good: 25
    log: false
    only: null
  hands_apart:
    criterion: touch
    weight: 1.64
    poor: 127
    good: 44.8
    log: false
    only: null
  balance:
    criterion: shape
    weight: 5
    poor: -16
    good: 4
    log: false
    only: null
  drowned_tune:
    criterion: shape
    weight: 3.67
    poor: 92.8
    good: 23.5
    log: false
    only: null
  tune_shaping:
    criterion: shape
    weight: 8
    poor: 3
    good: 8
    log: false
    only: null
  dynamic_range:
    criterion: shape
    weight: 8
    poor: 10
    good: 22
    log: false
    only: null
  missed_dynamics:
    criterion: shape
    weight: 5
    poor: 86.9
    good: 23.5
    log: false
    only: null
  missed_accents:
    criterion: shape
    weight: 1.65
    poor: 91.6
    good: 32.6
    log: false
    only: null
  missed_tempo_marks:
    criterion: shape
    weight: 3
    poor: 100
    good: 25
    log: false
    only: null
bands:
  Below pass: 0
  Pass: 20
  Merit: 24
  Distinction: 27
rules:
  - {when: coverage, above: null, below: 90, is: null, other_than: null, and: [], at_least: null, at_most: Below pass, because: the piece was not played through, name: ""}
  - {when: wrong_notes, above: 15, below: null, is: null, other_than: null, and: [], at_least: null, at_most: Below pass, because: many of the notes are wrong, name: ""}
  - {when: missed_notes, above: 25, below: null, is: null, other_than: null, and: [], at_least: null, at_most: Below pass, because: many of the notes are missing, name: ""}
  - {when: rhythm_faults, above: 20, below: null, is: null, other_than: null, and: [], at_least: null, at_most: Below pass, because: much of the rhythm is not as written, name: ""}
