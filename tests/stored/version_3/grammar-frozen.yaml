version: 3
description: "Classical-era and teaching pieces, calibrated on real playing"
shortest:
  notes: 12
  recognised: 25
  cases: 5
  velocities: 6
chords:
  together_seconds: 0.04
  rolled_seconds: 0.1
  widest_seconds: 0.35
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
  table: classical
  order: 3
  threshold: 2.0e-05
  medium_from: 0.75
  long_from: 1.5
slips:
  least_chance: 0.15
  plain_chance: 0.6
  plain_seconds: 0.3
  near_notes: 12
  wide_notes: 60
  clash_seconds: 0.12
  scales:
    surprise_digits: 4
    rarity: 4
    chromatic_share: 0.25
    softer_share: 0.5
  base: -5.86
  cues:
    unlikely_move: 0.75
    unlikely_sequel: 0.84
    rare_nearby: 1.5
    rare_in_passage: 1.09
    out_of_key: 1.17
    unused_key: 0.08
    clash: 1.3
    two_keys: 0.7
    doubled: -0.81
    consonant: -0.47
    glancing: 0.85
    differs_from_repeat: 2.83
    beside_repeat: 1.63
    heard_again: -1.99
rhythm:
  ratios: ["1:4", "1:3", "1:2", "1:1", "2:1", "3:1", "4:1", "6:1", "8:1"]
  powers: 0
  dotted: true
  tolerance: 0.12
  error_seconds: [0.09, 0.1]
  plain_error: 0.22
  local_gaps: 6
  run_ratio: 1.45
  long_values: [3, 4, 5, 6, 8, 9, 12, 16]
  long_tolerance: [0.035, 0.06]
  bar_pulses: [3, 4]
phrases:
  rules:
    long_gap: 1
    long_note: 0.2
    rest: 0.85
    leap: 0.25
    fading: 0.4
    parallel: 0.3
  long_ratio: 4
  leap_semitones: 12
  fading_velocity: 16
  least_strength: 1
  phrase_gaps: 8
  section_gaps: 48
  approach_gaps: 4
  phrase_slack: 0.07
  section_slack: 0.12
  final_slack: 1.5
rubato:
  allowance: 5
  trust: 0.3
  steady: 0.03
  most: 1.4
  swell: [4.8, 6.3]
  swell_notes: 4
  context_gaps: 60
  like_gaps: 8
  quick_seconds: 0.2
  lost: [0.14, 0.2]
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
alignment:
  matches:
    reach_seconds: 0.35
    reach_gaps: 1
    loose_seconds: 0.6
    grace_seconds: 0.07
    silent_hand: 0.5
  wrong_notes:
    within_seconds: 0.1
    widest_semitones: 12
    octave_semitones: 4
    semitones_per_second: 10
  ornaments:
    early_seconds: 0.35
    late_seconds: 0.1
    widest_step: 2
    trill_notes: 4
    fastest_seconds: 0.025
    slowest_seconds: 0.16
    written_seconds: 0.1
  jumps:
    short_skip_chords: 2
    seam_chords: 2
    section_chords: 16
    section_seconds: 8
    replayed_share: 0.8
    pause_ratio: 2.5
    long_gap_rank: 0.9
    echo_share: 0.65
    echo_reach: 1.3
score:
  brushed_seconds: 0.05
  brushed_velocity: 0.5
  slight: 0.3
  stumble_notes: 24
  tempo_chords: 6
  rhythm_ratio: 1.4
  rhythm_seconds: 0.15
  hesitation_ratio: 2
  hesitation_seconds: 0.5
  breath_ratio: 1.7
  closing_chords: 6
  complete_share: 0.95
  long_note_ratio: 1.9
  most_strength: 3
  prevailing_chords: 40
  misread_ratio: 1.5
  misread_step: 1.5
  swing_ratio: 2
  fermata_ratio: 4
  change_ratio: 2.5
  change_beats: 16
  heard_seconds: 0.5
  octave_notes: 4
  octave_share: 0.7
expression:
  least_trust: 0.5
  stretch_seconds: 12
  stretch_share: 0.2
  praised: 0.08
  hands:
    apart_seconds: 0.2
    apart_share: 0.4
    heard_seconds: [0.06, 0.11]
  tune:
    widest_step: 2
    held_seconds: 0.1
    inner_notes: 6
    seconds: 5
    tuneful: 0.4
    tuneless: 0.15
    sung_seconds: 0.14
    near_seconds: 1.9
    doubling: 10
    drowns: [0.1, 10]
    doubt: 5
  articulation:
    break_seconds: [0.03, 0.12]
    break_share: 0.2
    repeat_seconds: 0.2
    longest_seconds: 1
    staccato_share: [0.5, 0.75]
    staccato_seconds: 0.18
    coloured: [7, 11]
    long_seconds: 0.7
    dropped_share: [0.3, 0.55]
  pedal:
    settle_seconds: 0.2
    ring_seconds: 4
    clashes: [1, 3]
    joins_depth: 48
    half_depth: [32, 64]
    marked_share: [0.1, 0.4]
  dynamics:
    bars: 4
    step: [2, 6]
    hairpin: [0.1, 3]
    accent_notes: 2
    fewest_notes: 4
    shape_notes: 1
    shaped: 6
  tempo_marks:
    before_chords: 12
    longest_bars: 2
    change: [1.05, 1.2]
    fermata: [1.1, 1.35]
microphone:
  velocity_share: 0.63
  overtones: [12, 19, 24]
  together_seconds: 0.02
  covered_seconds: 0.06
  most_lost: 0.25
  faint_seconds: 0.25
  most_faint: 0.005
  lone_seconds: 6
  line_notes: 5
  line_semitones: 5
trouble:
  weights:
    ornament: 0
    pitch: 0.1
    slip: 0.55
    rhythm: 1
    drag: 1.1
    hesitation: 1.2
    stop: 2
    restart: 2
    skip: 1
    wrong: 0.8
    missed: 0.4
    extra: 0.4
    octave: 1
  gap_seconds: 3.5
  longest_seconds: 6
  threshold: 1
  edge_share: 0.25
  lingering: 0.5
  practise: 3
  stubborn: 1.5
advice:
  most: 5
  most_strengths: 3
  clear: 0.7
  throughout: 0.7
  recurs: 3
  common: 0.03
  long_notes: 400
  near_seconds: 2
  leap_semitones: 7
  tempo_by_ear: [0.74, 1.27]
  exact: 0.15
  slow_words_bpm: 90
  notes:
    under_tune: 0.6
    fits_chord: 0.2
    missed_in_tune: 0.5
    added_beside: 0.5
    hidden: 0.05
    beside_semitones: 2
  habits:
    key_signature:
      least: 0.34
      room: 1
      weight: 1.5
    accidentals:
      least: 0.34
      room: 1
      weight: 1.5
    misread:
      least: 0.34
      room: 1
      weight: 1.5
    wrong_notes:
      least: 0.64
      room: 1
      weight: 1.5
    slips:
      least: 0.38
      room: 1
      weight: 1.5
    octave:
      least: 4
      room: 1
      weight: 1.7
    note_values:
      least: 4.8
      room: 1
      weight: 1.9
    bars_at_speed:
      least: 1.6
      room: 1
      weight: 1.9
    doubled:
      least: 2.1
      room: 3
      weight: 1.9
    miscounted:
      least: 3.9
      room: 3
      weight: 1.9
    swing:
      least: 0.37
      room: 1
      weight: 1.9
    no_swing:
      least: 0.37
      room: 1
      weight: 1.9
    dotted:
      least: 0.37
      room: 1
      weight: 1.9
    unsteady:
      least: 0.11
      room: 1.5
      weight: 1.9
    unsteady_by_ear:
      least: 0.045
      room: 3
      weight: 1.9
    speeds_up:
      least: 0.19
      room: 1
      weight: 1.9
    slows_down:
      least: 0.17
      room: 1.5
      weight: 1.9
    waits:
      least: 0.32
      room: 1
      weight: 1.5
    pauses:
      least: 0.69
      room: 1
      weight: 1.5
    pauses_by_ear:
      least: 0.48
      room: 2
      weight: 1.5
    too_slow:
      least: 0.18
      room: 1
      weight: 1.2
    too_fast:
      least: 0.18
      room: 1
      weight: 1.1
    plodding:
      least: 2
      room: 1
      weight: 1.2
    slow_for_word:
      least: 0.63
      room: 1
      weight: 1.2
    fast_for_word:
      least: 0.63
      room: 1
      weight: 1.1
    broken_slurs:
      least: 0.19
      room: 3
      weight: 1
    held_staccatos:
      least: 0.22
      room: 3
      weight: 1
    clipped_notes:
      least: 0.7
      room: 1
      weight: 1
    choppy_tune:
      least: 0.66
      room: 1
      weight: 1
    pedal_blur:
      least: 0.22
      room: 1.5
      weight: 1
    smeared_scales:
      least: 0.47
      room: 2
      weight: 1
    missed_pedal:
      least: 0.37
      room: 1
      weight: 1
    drowned_tune:
      least: 0.36
      room: 1
      weight: 1.1
    hands_apart:
      least: 0.64
      room: 1
      weight: 1.9
    missed_dynamics:
      least: 0.32
      room: 3
      weight: 1
    missed_hairpins:
      least: 0.17
      room: 1.5
      weight: 1
    missed_accents:
      least: 0.65
      room: 1
      weight: 1
    flat_tune:
      least: 2.1
      room: 1
      weight: 1
    missed_ritardando:
      least: 0.37
      room: 1
      weight: 1
    missed_accelerando:
      least: 0.37
      room: 1
      weight: 1
    missed_fermata:
      least: 0.37
      room: 1
      weight: 1
practice:
  attempts:
    break_seconds: 1.8
    pause_seconds: 0.6
    pause_ratio: 3
    fewest_chords: 4
    least_right: 0.45
    resting_hand: 0.15
  pieces:
    shared: 0.15
    rival: 0.7
    explained: 0.72
    change_notes: 5
    sure_notes: 20
    fault_notes: 2
    fumble_seconds: 8
  repeats:
    alike: 0.6
    chords: 20
    chords_after_pause: 6
    group_chords: 20
    cut_share: 0.25
  runs:
    back_bars: 2
    tries: 3
    wait_seconds: 10
    nearly_all: 0.85
    stop_notes: 3
    restart_notes: 8
    half_speed: 0.1
  passages:
    fewest_bars: 2
    cut_share: 0.35
    fewest_tries: 3
    least_change: 0.025
    change_share: 0.2
    faster: 1.1
  habits:
    most: 4
    most_passages: 2
    clean: 0.95
    poor: 0.8
    repeats: 6
    full_speed: 0.85
    slow: 0.7
    restarts: 4
    restart_share: 0.6
    opening_bars: 1
    short_bars: 12
    failures: 2
    least_time: 0.02
    much_time: 0.4
    praised_share: 0.05
  recordings:
    shortest_seconds: 60
    other_share: 0.4
    other_runs: 5
    other_seconds: 75
    again_share: 0.2
    worn_times: 5
    further: 2.5
    further_speed: 0.85
    further_credit: 4
comparison:
  whole_share: 0.95
  tempo_gaps: 16
  differs: [1.12, 1.5]
  differ_seconds: [0.05, 0.16]
  waits: [1.3, 2]
  wait_seconds: [0.15, 0.5]
  stop_counts: 2.5
  closing_gaps: 4
  like_lengths: 0.12
  blame_longer: 2
  blame_rarer: 1
  blame_uneven: 2
  blame_added: 3
  blame_pooled: 0.9
  least_blame: 0.7
  confirmed: 0.5
  fluent_pace: 2.2
  fluent_mark: 0.9
  word_within: 1.8
verdict:
  model: points
  same_within: 1
  sure: [0.6, 0.85]
  without_score:
    noise: 1.19
    emphasis:
      missed_notes:
        weight: 1
        scale: 0.55
        free: 0
  with_score:
    noise: 1.12
    emphasis: {}
  tree: null
term:
  one_hand: 0.8
  more_of_piece: 0.2
  in_order: 0.25
  well: 0.78
  most_of_piece: 0.5
  recent_takes: 3
  habit_pieces: 2
  current_days: 35
  quiet_days: 21
  stuck_takes: 4
  stuck_days: 21
