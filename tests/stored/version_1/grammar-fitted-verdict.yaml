# Written by `assess grammar fit`. It lists only what differs from the grammar that it extends.
version: 1
extends: grammar-frozen.yaml
verdict:
  without_score:
    noise: 1.18
    terms:
      wrong_notes:
        weight: 2.3
      missed_notes:
        weight: 2.1
      rhythm_faults:
        weight: 2.5
      breaks:
        weight: 2.3
      trouble_rate:
        weight: 0.28
      slip_rate:
        weight: 0.34
      unevenness:
        weight: 1.14
      dynamic_range:
        weight: 0.31
      balance:
        weight: 0.45
      plodding:
        weight: 1.72
      speed:
        weight: 0.8
  with_score:
    noise: 1.11
    terms:
      wrong_notes:
        weight: 2.5
      missed_notes:
        weight: 2.1
      rhythm_faults:
        weight: 2.5
      breaks:
        weight: 2.3
      trouble_rate:
        weight: 0.11
      slip_rate:
        weight: 0.16
      unevenness:
        weight: 1.25
      dynamic_range:
        weight: 0.39
      balance:
        weight: 0.48
      plodding:
        weight: 1.74
      speed:
        weight: 0.8
      wrong_octave:
        weight: 0.29
      phrase_errors:
        weight: 14
