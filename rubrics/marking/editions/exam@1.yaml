version: 1
description: "Unofficial, out of 30, after the bands for an ABRSM piece (2025-26)"
out_of: 30
attempt: 0
same_within: 1
measures:
  wrong_notes:
    criterion: notes
    weight: 90
    poor: 16
    good: 1.5
    log: true
    only: null
  missed_notes:
    criterion: notes
    weight: 25
    poor: 6.53
    good: 3.05
    log: false
    only: null
  octave_rate:
    criterion: notes
    weight: 35
    poor: 25.3
    good: 3.02
    log: true
    only: null
  phrase_errors:
    criterion: notes
    weight: 150
    poor: 60.3
    good: 5.03
    log: true
    only: null
  slip_rate:
    criterion: notes
    weight: 40
    poor: 2.83
    good: 0.261
    log: true
    only: without_score
  rhythm_faults:
    criterion: time
    weight: 80
    poor: 30.6
    good: 1.92
    log: true
    only: null
  breaks:
    criterion: time
    weight: 13.5
    poor: 5.96
    good: 1
    log: true
    only: null
  trouble_rate:
    criterion: time
    weight: 50
    poor: 14.7
    good: 2.61
    log: true
    only: without_score
  unsteadiness:
    criterion: time
    weight: 3.02
    poor: 14
    good: 6.04
    log: false
    only: without_score
  unevenness:
    criterion: time
    weight: 3.01
    poor: 25
    good: 9.97
    log: false
    only: null
  tempo_drift:
    criterion: time
    weight: 7.97
    poor: 35
    good: 14.8
    log: false
    only: null
  plodding:
    criterion: time
    weight: 15
    poor: 49.9
    good: 11.2
    log: false
    only: null
  rushing:
    criterion: time
    weight: 14.9
    poor: 60.1
    good: 25.1
    log: false
    only: null
  broken_slurs:
    criterion: touch
    weight: 20
    poor: 60
    good: 15
    log: false
    only: null
  held_staccatos:
    criterion: touch
    weight: 14
    poor: 80.4
    good: 20.5
    log: false
    only: null
  detached_tune:
    criterion: touch
    weight: 4.04
    poor: 90.1
    good: 40.2
    log: false
    only: without_score
  pedal_blur:
    criterion: touch
    weight: 12
    poor: 60.1
    good: 20.1
    log: false
    only: null
  missed_pedal:
    criterion: touch
    weight: 3
    poor: 90.2
    good: 20.2
    log: false
    only: null
  hands_apart:
    criterion: touch
    weight: 2.02
    poor: 100
    good: 40.2
    log: false
    only: null
  balance:
    criterion: shape
    weight: 10
    poor: -16
    good: 3.92
    log: false
    only: null
  drowned_tune:
    criterion: shape
    weight: 2.03
    poor: 90.1
    good: 30.2
    log: false
    only: null
  tune_shaping:
    criterion: shape
    weight: 14
    poor: 3
    good: 8
    log: false
    only: null
  dynamic_range:
    criterion: shape
    weight: 14
    poor: 10
    good: 22
    log: false
    only: null
  missed_dynamics:
    criterion: shape
    weight: 8
    poor: 101
    good: 30.4
    log: false
    only: null
  missed_tempo_marks:
    criterion: shape
    weight: 5
    poor: 101
    good: 20.5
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
