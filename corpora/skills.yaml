# The skills that `assess grade` lists and `assess suggest --skill` looks for, in the order in which they are said.
# A piece needs a skill when the descriptor is above the value, or when a long piece has `or_strikes` of the figure.
# `figure` (of figures.yaml) gives it a name, a note value, a hand and bars. One that is `implied_by` another is
# not listed beside it. `tells` (1 unless given) is how readily a teacher names it as the reason for a level,
# and `called` is its name there where no figure is found.
# These values are our own judgement, and no level depends on them.
version: 1
skills:
  counterpoint: {figure: counterpoint, descriptor: both.counterpoint, above: 35, family: coordination, tells: 2}
  tune-and-accompaniment: {figure: tune_and_accompaniment, descriptor: right.in_tune_and_accompaniment, above: 16,
                           family: coordination, tells: 2, implied_by: [counterpoint]}
  cross-rhythm: {figure: cross_rhythm, descriptor: both.polyrhythm, above: 4, or_strikes: 80, family: coordination, tells: 1.5}
  syncopation: {figure: syncopation, descriptor: both.syncopation, above: 6.5, family: coordination, tells: 2}
  crossing: {figure: crossed_hands, descriptor: both.crossed_hands, above: 2.5, or_strikes: 30, family: coordination, tells: 1.5}
  scales: {figure: scales, descriptor: either.in_scales, above: 7.5, or_strikes: 45, family: speed, tells: 1.5}
  arpeggios: {figure: arpeggios, descriptor: either.in_arpeggios, above: 11, or_strikes: 100, family: reach and leaps}
  broken-octaves: {figure: broken_octaves, descriptor: either.in_broken_octaves, above: 6, or_strikes: 80,
                   family: reach and leaps}
  octaves: {figure: octaves, descriptor: either.in_octaves, above: 6, or_strikes: 100, family: reach and leaps}
  thirds: {figure: thirds, descriptor: either.in_thirds, above: 6, or_strikes: 100, family: coordination, tells: 1.3}
  sixths: {figure: sixths, descriptor: either.in_sixths, above: 8, or_strikes: 100, family: reach and leaps, tells: 1.3}
  repeated-notes: {figure: repeated_notes, descriptor: either.in_repeated_notes, above: 9, or_strikes: 100, family: speed}
  broken-chords: {figure: broken_chords, descriptor: either.in_broken_chords, above: 18, or_strikes: 200,
                  family: reach and leaps}
  alberti: {figure: alberti, descriptor: left.in_alberti, above: 12, or_strikes: 120, family: coordination}
  oom-pah: {figure: oom_pah, descriptor: left.in_oom_pah, above: 20, family: reach and leaps}
  trills: {figure: trills, descriptor: either.in_trills, above: 1.2, or_strikes: 4, family: speed}
  stamina: {figure: runs, descriptor: either.sustained_speed, above: 8, says: "long runs {pace}", family: speed, tells: 1.5,
            called: long runs}
  speed: {figure: runs, descriptor: either.peak_speed, above: 6, says: "quick passages {pace}", family: speed, tells: 1.2,
          implied_by: [stamina, scales, arpeggios, broken-octaves, broken-chords, alberti, repeated-notes],
          called: quick notes}
  leaps: {figure: leaps, descriptor: either.leap_speed, above: 8, says: quick leaps beyond an octave,
          family: reach and leaps, tells: 0.8, implied_by: [oom-pah]}
  double-notes: {descriptor: either.double_notes, above: 100, says: double notes, family: coordination, tells: 1.5,
                 implied_by: [thirds, sixths, counterpoint, chords, oom-pah]}
  chords: {figure: chords, descriptor: either.chord_size, above: 2.9, says: chords of three or more notes,
           family: reach and leaps, tells: 0.6, implied_by: [oom-pah]}
  stretch: {descriptor: either.widest_chord, above: 11, says: "a stretch of {value}", family: reach and leaps, tells: 0.5,
            called: wide stretches}
  voices: {descriptor: either.held_voices, above: 15, says: holding one voice under another, family: coordination, tells: 2,
           implied_by: [tune-and-accompaniment, counterpoint], called: held and moving voices}
  ornaments: {descriptor: either.ornaments, above: 2, says: ornaments, family: speed, tells: 0.6, implied_by: [trills]}
  independence: {descriptor: both.independence, above: 60, says: independent hands, family: coordination, tells: 0.5,
                 implied_by: [counterpoint, cross-rhythm, syncopation, broken-chords, arpeggios],
                 called: independence of the hands}
  positions: {descriptor: either.position_changes, above: 25, says: leaving the five-finger position,
              family: reach and leaps, tells: 0.5,
              implied_by: [scales, arpeggios, broken-octaves, octaves, sixths, leaps, stretch, counterpoint, oom-pah, stamina],
              called: changes of position}
  black-keys: {descriptor: both.black_keys, above: 45, says: playing on the black keys, family: reading,
               called: many black keys}
  pedal: {figure: pedal, descriptor: both.needs_pedal, above: 25, family: coordination, tells: 0.2}

# Which one or two skills, each of another family, end "Its level comes mainly from ...".
# Each starts from its `tells`, times 1 plus the share of the piece that it covers.
telling:
  lead: 4               # times e to the power of this and its family's lead over the level's typical piece
  weight: 0.25          # and its family's share of the heaviest family's weight, to this power
  in_hardest: 0.5       # added to the share if a hard passage has it, and again if the hardest has
  as_quick: 0.8         # a figure implies another only if it has this share of its speed
  too_slow: 0.3         # with less of a hard passage's speed, a figure is not what makes it hard
  brisk: 3              # notes a second; a slower figure tells less
  quick: 6              # and one with no note value is called quick from here
  beyond_octave: 2      # a stretch tells so many times more
  plain_fact: 0.6       # what a family has to say without a skill
  second: 0.3           # of the first reason, for a second to be named
  many_accidentals: 10  # percent of the notes, at which they tell as a skill does

# A grade sums its rows into these. `more` and `less` end the sentence "Beside others of its level, it ...".
# A descriptor that no family lists counts as reading.
families:
  speed:
    more: is quicker
    less: is slower
    descriptors: [usual_speed, steady_speed, peak_speed, sustained_speed, density, black_key_speed, repeated_notes,
                  fingering_speed, fast_material, chord_speed, chord_change_speed, average_ioi, beat, ornaments,
                  in_scales, in_repeated_notes, in_trills, shortest_note, semiquavers,
                  slower_hand, short_values, small_notes]
  reach and leaps:
    more: needs more reach
    less: lies more easily under the hands
    descriptors: [travel, leap_speed, leaps, fast_leaps, wide_moves, position_changes, figure_width, passage_width,
                  wide_figure_speed, chord_share, wide_chords, big_stretches, widest_chord, stretch, chord_size, octaves,
                  fingering, width, pitch_range, average_pitch, highest_pitch, displacement_rate, largest_interval,
                  simultaneous_notes, in_arpeggios, in_broken_octaves, in_broken_chords, in_oom_pah, in_sixths, in_octaves,
                  lowest_pitch, chord_notes, five_finger_shifts, shifts, shift_rate, shift_speed, shifts_to_learn, register]
  reading:
    more: is harder to read
    less: is easier to read
    descriptors: []
  coordination:
    more: asks more of the hands together
    less: is easier to put together
    descriptors: [both_busy, independence, crossing, held_voices, double_notes, polyphony, counterpoint, crossed_hands,
                  syncopation, polyrhythm, needs_pedal, in_alberti, in_thirds, in_tune_and_accompaniment,
                  hands_together, tied_over, pedal, split_dynamics,
                  both_shifting, both_learning, joint_moves, separate_parts, shared_notes]
  length:
    more: has more notes to learn
    less: has fewer notes to learn
    descriptors: [material, length, repetition, pitch_set_lz, bars, notes, patterns, notes_to_learn, lesser_part]
