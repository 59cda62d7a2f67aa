version: 1
description: "Chopin, Schumann and their time, with rubato, wide rolls and chromatic harmony"
shortest:
  notes: 12
  recognised: 25
  cases: 5
  velocities: 6
chords:
  together_seconds: 0.04
  rolled_seconds: 0.13
  widest_seconds: 0.6
tempo:
  cluster_width: 0.15
  fastest_seconds: 0.08
  slowest_seconds: 1.6
  simplicity: 0.025
  worst_misfit: 0.25
voices:
  leap_cost: 1
  gap_cost: 1.5
  held_cost: 6
  most_voices: 6
pitch:
  table: romantic
  order: 3
  threshold: 2.0e-05
  medium_from: 0.75
  long_from: 1.5
slips:
  least_chance: 0.4
  plain_chance: 0.7
  plain_seconds: 0.3
  near_notes: 12
  wide_notes: 60
  clash_seconds: 0.12
  base: -5.89
  cues:
    unlikely_move: 0.74
    unlikely_sequel: 0.83
    rare_nearby: 1.48
    rare_in_passage: 1.17
    out_of_key: 1.13
    unused_key: 0.07
    clash: 1.31
    two_keys: 0.7
    doubled: -0.81
    consonant: -0.47
    glancing: 0.86
    differs_from_repeat: 2.84
    beside_repeat: 1.63
    heard_again: -1.97
rhythm:
  ratios: ["1:4", "1:3", "1:2", "1:1", "2:1", "3:1", "4:1", "6:1", "8:1"]
  powers: 0
  dotted: true
  tolerance: 0.2
  error_seconds: [0.05, 0.16]
  plain_error: 0.35
  local_gaps: 6
  run_ratio: 1.45
phrases:
  rules:
    long_gap: 1
    long_note: 0.2
    rest: 0.85
    leap: 0.25
    fading: 0.4
    parallel: 0.3
  least_strength: 1
  phrase_gaps: 8
  section_gaps: 48
  approach_gaps: 6
  phrase_slack: 0.3
  section_slack: 0.6
  final_slack: 2.5
rubato:
  allowance: 9
  trust: 0.3
  steady: 0.03
  pedalled: [0.1, 0.4]
  swell: [5, 7.5]
  swell_chords: 3
  context_gaps: 60
  pedal_depth: 64
ornaments:
  widest_step: 2
  fastest_seconds: 0.02
  overlap_seconds: 0.08
  held_seconds: 1
  chord_seconds: 0.06
  context_notes: 24
  rules:
    trill:
      shapes: [up down, down up]
      repeats: true
      fewest_notes: 4
      slowest_seconds: 0.14
      quicker_by: 1.02
      complexity: 1
    turn:
      shapes: [up down down up, down up up down, down down up, up up down]
      repeats: false
      fewest_notes: 2
      slowest_seconds: 0.17
      quicker_by: 1.15
      complexity: 1
    mordent:
      shapes: [up down, down up]
      repeats: false
      fewest_notes: 2
      slowest_seconds: 0.13
      quicker_by: 1.15
      complexity: 1
    grace note:
      shapes: [up, down]
      repeats: false
      fewest_notes: 2
      slowest_seconds: 0.08
      quicker_by: 2
      complexity: 0.5
continuity:
  context_gaps: 60
  long_note_rank: 0.85
  silent_seconds: [0.7, 1.4]
  stop_ratio: [2.5, 3.8]
  endless_ratio: [4.5, 6]
  hesitation_ratio: [1.1, 1.35]
  hesitation_seconds: 0.15
  alike: 0.08
  unsteady: [0.042, 0.055]
  drag_ratio: [2.1, 2.6]
  drag_seconds: 0.6
  restart_chords: [2, 24]
  restart_match: 0.7
  restart_ratio: 1.6
  restart_seconds: 0.5
  counted_from: 0.5
score:
  brushed_seconds: 0.05
  brushed_velocity: 0.5
  slight: 0.3
  stumble_notes: 24
  tempo_chords: 6
  rhythm_ratio: 1.7
  rhythm_seconds: 0.15
  hesitation_ratio: 2
  hesitation_seconds: 0.5
  breath_ratio: 2
  closing_chords: 6
  complete_share: 0.95
trouble:
  weights:
    ornament: 0
    pitch: 0.1
    slip: 1.1
    rhythm: 1
    drag: 1.1
    hesitation: 1.2
    stop: 2
    restart: 2
    skip: 1
    wrong: 0.8
    missed: 0.4
    extra: 0.4
  gap_seconds: 1.5
  longest_seconds: 6
  threshold: 1
  lingering: 0.5
  practise: 3
  stubborn: 1.5
comparison:
  whole_share: 0.95
  tempo_gaps: 16
  differs: [1.2, 1.7]
  waits: [1.5, 2.3]
  wait_seconds: [0.15, 0.5]
  stop_counts: 2.5
  closing_gaps: 4
  like_lengths: 0.12
  blame_longer: 2
  blame_rarer: 1
  blame_uneven: 2
  blame_written: 10
  blame_added: 3
  blame_pooled: 0.9
  least_blame: 0.7
  confirmed: 0.5
  notes_first: 0.15
  fluent_pace: 1.55
  fluent_mark: 0.85
verdict:
  model: points
  same_within: 1
  long_notes: 400
  speed_limit: 0.8
  sure: [0.6, 0.85]
  without_score:
    noise: 1.25
    terms:
      wrong_notes:
        weight: 2.3
        scale: 0.02
        least: 2.3
        free: 0.003
        expressive: 0
      missed_notes:
        weight: 2.1
        scale: 0.02
        least: 2.1
        free: 0.012
        expressive: 0
      rhythm_faults:
        weight: 2.5
        scale: 0.025
        least: 2.5
        free: 0.004
        expressive: 0.016
      breaks:
        weight: 2.3
        scale: 0.025
        least: 2.3
        free: 0
        expressive: 0
      trouble_rate:
        weight: 0.28
        scale: 0.05
        least: 0
        free: 0.02
        expressive: 0
      slip_rate:
        weight: 0.34
        scale: 0.02
        least: 0
        free: 0
        expressive: 0
      unevenness:
        weight: 1.16
        scale: 0.1
        least: 0.9
        free: 0
        expressive: 0.08
      dynamic_range:
        weight: 0.31
        scale: 30
        least: 0
        free: 0
        expressive: 0
      balance:
        weight: 0.45
        scale: 12
        least: 0
        free: 0
        expressive: 0
      plodding:
        weight: 1.55
        scale: 0.25
        least: 1.5
        free: 0
        expressive: 0
      speed:
        weight: 0.76
        scale: 0.15
        least: 0
        free: 0
        expressive: 0.15
  with_score:
    noise: 1.1
    terms:
      wrong_notes:
        weight: 2.5
        scale: 0.02
        least: 2.5
        free: 0.004
        expressive: 0
      missed_notes:
        weight: 2.1
        scale: 0.02
        least: 2.1
        free: 0.012
        expressive: 0
      rhythm_faults:
        weight: 2.5
        scale: 0.025
        least: 2.5
        free: 0.004
        expressive: 0.016
      breaks:
        weight: 2.3
        scale: 0.025
        least: 2.3
        free: 0
        expressive: 0
      trouble_rate:
        weight: 0.11
        scale: 0.05
        least: 0
        free: 0.02
        expressive: 0
      slip_rate:
        weight: 0.16
        scale: 0.02
        least: 0
        free: 0
        expressive: 0
      unevenness:
        weight: 1.27
        scale: 0.1
        least: 0.9
        free: 0
        expressive: 0.08
      dynamic_range:
        weight: 0.39
        scale: 30
        least: 0
        free: 0
        expressive: 0
      balance:
        weight: 0.48
        scale: 12
        least: 0
        free: 0
        expressive: 0
      plodding:
        weight: 1.56
        scale: 0.25
        least: 1.5
        free: 0
        expressive: 0
      speed:
        weight: 0.77
        scale: 0.15
        least: 0
        free: 0
        expressive: 0.15
      wrong_octave:
        weight: 0.29
        scale: 1
        least: 0
        free: 0
        expressive: 0
      phrase_errors:
        weight: 14
        scale: 1
        least: 14
        free: 0
        expressive: 0
  tree: null
