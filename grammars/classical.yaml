# The default grammar, and the parent of the others. docs/designers/grammars.md explains the format.
# A gap is the time from one note or chord to the next. A pair [a, b] begins to count at a and counts in full at b.
version: 4
description: Classical-era and teaching pieces, calibrated on real playing

shortest:
  notes: 12                  # a take with fewer notes is too short to judge
  recognised: 25             # with fewer, one piece is not told from another; a score this short is a single phrase
  cases: 5                   # a mean of fewer cases is reported as not measured
  velocities: 6              # with fewer distinct velocities, dynamics are not judged

chords:
  together_seconds: 0.04     # notes this close are one chord,
  rolled_seconds: 0.1        # and so are notes this close if both keys stay down,
  widest_seconds: 0.35       # up to a roll this long

tempo:
  cluster_width: 0.15        # clusters of gaps merge while their centres are within this share
  fastest_seconds: 0.08      # the pulse is no shorter than this
  slowest_seconds: 1.6       # and no longer than this
  simplicity: 0.025          # how much the local pulse prefers simple ratios
  worst_misfit: 0.25         # one gap sways the pulse by no more than this share

voices:                      # each note joins the voice where it costs least
  leap_cost: 1.0             # for each semitone from the voice's last note
  gap_cost: 1.5              # for each beat that the voice has been silent
  held_cost: 6.0             # if the voice's last note is still down
  most_voices: 6             # followed at once

pitch:                       # n-grams over (length class, interval) within each voice
  table: classical           # a built-in style, or a file written by `assess grammar fit DIR`
  order: 3                   # the n
  threshold: 0.00002         # a note less likely than this is a pitch error
  medium_from: 0.75          # beats at which a short note becomes medium
  long_from: 1.5             # and long

slips:                       # wrong notes by ear; base and cues are fitted
  least_chance: 0.15         # a note this likely to be wrong is a finding
  plain_chance: 0.6          # one this likely counts in full,
  plain_seconds: 0.3         # if it is also held this long
  near_notes: 12             # notes on each side that are nearby
  wide_notes: 60             # and that make the passage
  clash_seconds: 0.12        # notes that overlap this long sound together
  scales:                    # what makes a cue a plain one; refit the cues after a change
    surprise_digits: 4       # a move as rare as ten to the minus this
    rarity: 4                # a letter name whose share of the passage has this negative natural logarithm
    chromatic_share: 0.25    # a passage with this share of its notes outside a scale keeps to none
    softer_share: 0.5        # a glancing note is softer than its neighbours by this share
  base: -5.86                # log odds that a note is wrong, to which each cue adds:
  cues:
    unlikely_move: 0.75      # the n-grams did not expect it
    unlikely_sequel: 0.84    # nor the next note in its voice
    rare_nearby: 1.5         # few notes nearby have its letter name
    rare_in_passage: 1.09    # few in the passage do
    out_of_key: 1.17         # it is outside a scale that the passage keeps to
    unused_key: 0.08         # the passage seldom uses that very key
    clash: 1.3               # it sounds a semitone, or that plus octaves, from another note
    two_keys: 0.7            # it is struck with the key beside it
    doubled: -0.81           # it sounds with its octave
    consonant: -0.47         # it sounds with a third, fourth, fifth or sixth
    glancing: 0.85           # it is both softer and shorter than its neighbours
    differs_from_repeat: 2.83 # the same place comes elsewhere without it
    beside_repeat: 1.63      # the chords before or after it come elsewhere with a key beside it
    heard_again: -1.99       # it comes elsewhere before or after the same chord

rhythm:
  ratios: [1:4, 1:3, 1:2, 1:1, 2:1, 3:1, 4:1, 6:1, 8:1]  # lengths that a gap may have, against the pulse
  powers: 0                  # above 0, also allow 2^i * 3^j with i and j from minus this to this
  dotted: true               # with phrasing allowed, any such length may be split three to one
  tolerance: 0.12            # a gap further than this share from every ratio is an error
  error_seconds: [0.09, 0.1]   # with phrasing allowed, it must also be out by this long
  plain_error: 0.22          # an error of this share counts in full
  local_gaps: 6              # gaps on each side that set the pulse; 0 keeps one tempo throughout
  run_ratio: 1.45            # gaps within this ratio of each other make a run, which should be even
  long_values: [3, 4, 5, 6, 8, 9, 12, 16]  # pulses that a long written note or rest may last, which is no stop,
  long_tolerance: [0.035, 0.06]  # to within this share: the first for a rest, the second for a held note
  bar_pulses: [3, 4]         # after a rest, the music goes on a whole number of such bars from its start

phrases:
  rules:                     # the weight of each sign that a phrase has ended
    long_gap: 1.0            # the next note comes later than usual
    long_note: 0.2           # a note is held longer than usual
    rest: 0.85               # every key is let go
    leap: 0.25               # the top line leaps
    fading: 0.4              # the chord is softer than those around it
    parallel: 0.3            # what follows begins something heard before
  long_ratio: 4              # a gap or a note this many times the usual one is a plain sign,
  leap_semitones: 12         # and so is this leap,
  fading_velocity: 16        # and this fall in velocity
  least_strength: 1.0        # the weight that an end must gather
  phrase_gaps: 8             # a phrase end is the strongest within this many gaps,
  section_gaps: 48           # and a section end within this many
  approach_gaps: 4           # slowing may begin this many gaps before an end
  phrase_slack: 0.07         # the share by which a phrase's last gap may be longer,
  section_slack: 0.12        # a section's,
  final_slack: 1.5           # and the take's

rubato:                      # loose timing is expression where the loudness rises and falls too
  allowance: 5.0             # room given to shaped playing, in times its own wavering
  trust: 0.3                 # the share by which a doubtful note or rhythm counts less in shaped playing
  steady: 0.03               # wavering up to this share earns no room
  most: 1.4                  # the room is never more than this ratio, so wrong rhythms cannot excuse themselves
  swell: [4.8, 6.3]          # the rise and fall of velocity that makes playing shaped, as a standard deviation
  swell_notes: 4             # loudness is averaged over this many notes on each side
  context_gaps: 60           # gaps on each side over which all this is measured
  like_gaps: 8               # a steady gap has its like within this many on each side
  quick_seconds: 0.2         # a shorter gap wavers only by its share of this, since a hand is never exact
  lost: [0.14, 0.2]          # with a score, this share of gaps beyond `most` is no rubato, and forfeits the room
  pedal_depth: 64            # the pedal is down from this depth, of 127

ornaments:
  widest_step: 2             # semitones
  fastest_seconds: 0.02      # notes closer than this were struck together
  overlap_seconds: 0.08      # a key may stay down this long after the next is struck
  held_seconds: 1.0          # a main note may be held this long before its ornament begins
  chord_seconds: 0.06        # shorter gaps are left out of the pace around an ornament
  context_notes: 24          # notes on each side that set that pace
  rules:                     # longer figures are tried first; add your own, or remove one with null
    trill:
      shapes: [up down, down up]  # the steps from note to note
      repeats: true          # round and round on the same two keys
      fewest_notes: 4
      slowest_seconds: 0.14  # from one note to the next
      quicker_by: 1.02       # times the pace of the music around it
      complexity: 1.0        # the weight of each note
    turn:
      shapes: [up down down up, down up up down, down down up, up up down]
      slowest_seconds: 0.17
      quicker_by: 1.15
      complexity: 1.0
    mordent:
      shapes: [up down, down up]
      slowest_seconds: 0.13
      quicker_by: 1.15
      complexity: 1.0
    grace note:
      shapes: [up, down]
      slowest_seconds: 0.08
      quicker_by: 2.0
      complexity: 0.5

continuity:
  context_gaps: 60           # gaps on each side that a gap is compared with
  long_note_rank: 0.85       # the gap at this rank among them is an ordinary long note
  silent_seconds: [0.7, 1.4] # a silence that makes a stop
  stop_ratio: [2.5, 3.8]     # so does a wait off the pulse, this many times an ordinary long note,
  endless_ratio: [4.5, 6.0]  # or on the pulse if it is this many times as long
  hesitation_ratio: [1.1, 1.35]   # longer than where the same notes recur, or than any gap like it
  hesitation_seconds: 0.15   # and too long by this much
  alike: 0.08                # lengths within this share are alike; one that recurs is taken as written
  unsteady: [0.042, 0.055]   # the wavering of the pulse at which odd long notes become suspect
  drag_ratio: [2.1, 2.6]     # two gaps in a row this many times the usual one are dragging,
  drag_seconds: 0.6          # but only in unsteady playing, and if they are this long
  restart_chords: [2, 24]    # the fewest and the most chords that a restart goes back
  restart_match: 0.7         # the share of them that must come again
  restart_ratio: 1.6         # the break is this many times the same gap on the next try,
  restart_seconds: 0.5       # and at least this long
  counted_from: 0.5          # weaker findings are left out of the counts

alignment:                   # which played note is which note of the score, or of the other take
  matches:
    reach_seconds: 0.35      # a written key may be struck this long from when it is due,
    reach_gaps: 1.0          # plus this many times the gap to the chord on that side
    loose_seconds: 0.6       # in place of reach_seconds, for grace notes and chords marked to be spread
    grace_seconds: 0.07      # each grace note is due this long before the next note
    silent_hand: 0.5         # a hand that strikes at most this share of its notes may be resting, and misses none
  wrong_notes:               # one wrong note, or else an extra note and a missed one
    within_seconds: 0.1      # a spare key struck this near to a missing note is in its place,
    widest_semitones: 12     # if it is no further away than this
    octave_semitones: 4      # the nearest of several is chosen, with an octave counted as this many semitones,
    semitones_per_second: 10 # and each second early or late as this many
  ornaments:                 # spare notes that are never errors
    early_seconds: 0.35      # a sign's notes may begin this long before its note is due,
    late_seconds: 0.1        # and go on this long after its end
    widest_step: 2           # semitones from that note, or between the keys of a trill
    trill_notes: 4           # without a sign, a mordent, a turn or this many alternating notes are an ornament,
    fastest_seconds: 0.025   # if they are at least this far apart,
    slowest_seconds: 0.16    # and at most this far
    written_seconds: 0.1     # a trill that a score writes out this fast need not be played note for note
  jumps:                     # a repeat, added or left out, is no fault; a retry or a skip is
    short_skip_chords: 2     # passing over this many chords is missing them, not a skip
    seam_chords: 2           # a repeat may be left or entered this many chords from its sign
    section_chords: 16       # going back over fewer chords is a retry,
    section_seconds: 8.0     # and so is going back and playing for less time than this,
    replayed_share: 0.8      # or playing less than this share of the way again,
    pause_ratio: 2.5         # or pausing first for over this many times a long gap
    long_gap_rank: 0.9       # the gap at this rank among those before is a long one
    echo_share: 0.65         # without repeat signs, a part left out is a repeat if this share of it is found beside it,
    echo_reach: 1.3          # within this many times its own length

score:                       # used only with --score
  brushed_seconds: 0.05      # an extra note shorter than this was only brushed,
  brushed_velocity: 0.5      # and so was one softer than this share of the notes around it
  slight: 0.3                # what a brushed key, a missing inner note or a borderline rhythm counts for
  stumble_notes: 24          # going back over this many notes or fewer also lists them as extra notes
  tempo_chords: 6            # chords on each side that set the local tempo
  rhythm_ratio: 1.4          # a note this many times too long or too short is a rhythm error,
  rhythm_seconds: 0.15       # if it is also out by this long
  hesitation_ratio: 2.0      # a gap this many times its written length is a hesitation,
  hesitation_seconds: 0.5    # if it is also this much too long
  breath_ratio: 1.7          # more time is allowed after a long note, at ornaments, after slowing down and at the close
  closing_chords: 6          # the close is this many chords before the end
  complete_share: 0.95       # a take that covers less of the score is called partial
  long_note_ratio: 1.9       # a note this many times the usual written gap is a long one
  most_strength: 3.0         # the longest hesitation counts as this many plain ones
  prevailing_chords: 40      # chords on each side that set the prevailing tempo
  misread_ratio: 1.5         # notes in a row this many times too long or short at that tempo are misread,
  misread_step: 1.5          # if the pace steps by this ratio on the way in and out, and does not glide
  swing_ratio: 2.0           # under a mark of swing, the first eighth of a beat over the second
  fermata_ratio: 4.0         # a fermata may last this many times its written length
  change_ratio: 2.5          # a rit., an accel. or a breath may change the pace by this ratio,
  change_beats: 16           # for this many quarter notes if no end is printed
  heard_seconds: 0.5         # a wrong or extra note stands out for this long at most
  octave_notes: 4            # this many notes of a hand in another octave are one fault, and not wrong notes
  octave_share: 0.7          # where this share of the notes played is unmatched, other octaves are tried

expression:                  # touch, pedal, balance, dynamics and tempo marks; loudness is velocity, of 127
  least_trust: 0.5           # velocity, releases or pedal that a take tells less surely are not measured
  stretch_seconds: 12.0      # a habit's amount is the mean of the whole take's and its worst stretch's,
  stretch_share: 0.2         # which is at least this share of the take
  praised: 0.08              # up to this share of faults, a thing is well done
  hands:
    apart_seconds: 0.2       # by ear, hands this far apart may be meant together,
    apart_share: 0.4         # if that is under this share of the gaps on either side
    heard_seconds: [0.06, 0.11]   # a gap that is heard as two sounds
  tune:                      # the right hand's top line, unless the left hand's is far more stepwise
    widest_step: 2           # semitones
    held_seconds: 0.1        # a note only fills in if a higher one, beyond a step, is held this far into it,
    inner_notes: 6           # for up to this many notes
    seconds: 5.0             # the hands are compared over this long on each side
    tuneful: 0.4             # the left has the tune if this share of its moves are steps,
    tuneless: 0.15           # and under this share of the right's
    sung_seconds: 0.14       # notes that come faster are a run or a figure
    near_seconds: 1.9        # a chord is held against the tune within this time of it
    doubling: 10.0           # twice as many notes make a chord this much louder
    drowns: [0.1, 10]        # a chord this much louder than the tune covers it,
    doubt: 5.0               # or this much more again where the left hand has a tune
  articulation:              # a note lasts as long as it sounds, by finger or by pedal
    break_seconds: [0.03, 0.12]   # a silence that breaks a legato
    break_share: 0.2         # with no slur, it must also be this share of the gap
    repeat_seconds: 0.2      # a repeated key is allowed this much more
    longest_seconds: 1.0     # by ear, a longer gap may hold a rest
    staccato_share: [0.5, 0.75]   # a staccato that sounds for this share of its value is too long,
    staccato_seconds: 0.18   # if it also lasts this long
    coloured: [7, 11]        # where the tune rises and falls by this much, pedalled staccato is taken as meant
    long_seconds: 0.7        # a note that is due to last this long
    dropped_share: [0.3, 0.55]    # is cut short if this share of it is silent
  pedal:
    settle_seconds: 0.2      # the pedal may be changed this long after a chord
    ring_seconds: 4.0        # a note is heard for this long after it is struck
    clashes: [1, 3]          # this many notes held by the pedal alone, a step from new ones, make a blur
    joins_depth: 48          # from this depth, half pedal may join notes and follow a pedal mark
    half_depth: [32, 64]     # between these depths the pedal is partly down
    marked_share: [0.1, 0.4] # the pedal is down for this share of a pedal mark
  dynamics:
    bars: 4                  # the most bars that are compared on each side of a mark, or under a cresc. or dim.
    step: [2, 6]             # a change that is heard as a new dynamic
    hairpin: [0.1, 3]        # one from the start of a crescendo or diminuendo to its middle or last third,
    accent_notes: 2          # or from this many notes on each side to an accent or a sforzando
    fewest_notes: 4          # a mark is judged if it holds for this many notes of the tune
    shape_notes: 1           # the tune's loudness is averaged over this many notes on each side
    shaped: 6.0              # a tune that rises and falls by this standard deviation is not flat at all
  tempo_marks:
    before_chords: 12        # the chords before a mark that give the tempo
    longest_bars: 2          # a rit. or accel. with no printed end is followed for this many bars
    change: [1.05, 1.2]      # a ratio of tempos that is heard as a rit. or an accel.
    fermata: [1.1, 1.35]     # a ratio to its value that is heard as a pause

microphone:                  # takes that were heard from sound
  velocity_share: 0.63       # a phone may keep only this of a change in loudness, so changes are widened again
  overtones: [12, 19, 24]    # semitones above a key at which its string also sounds
  together_seconds: 0.02     # an extra overtone that starts this near to its key is no note
  covered_seconds: 0.06      # a missing overtone that was due this near to its key is taken as played,
  most_lost: 0.25            # unless more than this share of such notes are missing
  faint_seconds: 0.25        # a missing note this quick, or under the top of a chord, is taken as too soft to hear,
  most_faint: 0.005          # unless more than this share of all the notes are such
  lone_seconds: 6.0          # with no score, an upper octave is no note if nothing else is played up there this near
  line_notes: 5              # in scales, an overtone is no note unless it is in a line of this many notes,
  line_semitones: 5          # which moves by at most this much

trouble:
  weights:                   # what one plain finding weighs; a kind that is left out is not listed
    ornament: 0              # listed, and never an error
    pitch: 0.1               # an unlikely n-gram
    slip: 0.55               # a note that sounds wrong
    rhythm: 1.0              # out of time, even allowing for phrasing
    drag: 1.1
    hesitation: 1.2
    stop: 2.0
    restart: 2.0
    skip: 1.0                # these four need a score or a second take
    wrong: 0.8
    missed: 0.4
    extra: 0.4
    octave: 1.0              # a stretch in the wrong octave, which needs a score
  gap_seconds: 3.5           # errors this close together are one group
  longest_seconds: 6.0       # a longer group is cut
  threshold: 1.0             # a group that weighs this much is a trouble spot
  edge_share: 0.25           # findings under this share of its weightiest do not widen a spot
  lingering: 0.5             # a spot is not fixed while this share of the threshold remains
  practise: 3                # passages to suggest
  stubborn: 1.5              # trouble in both takes is this many times as pressing

advice:
  most: 5                    # pieces of advice
  most_strengths: 3
  clear: 0.7                 # a topic is praised only under this share of its habits' thresholds
  throughout: 0.7            # what happens this share of the time happens throughout
  recurs: 3                  # a pattern is named from this many cases
  common: 0.03               # a rhythmic figure is judged if it makes up this share of the gaps
  long_notes: 400            # in a take with more notes, wrong ones count by their share
  near_seconds: 2.0          # without bars, cases this close are one place
  leap_semitones: 7
  tempo_by_ear: [0.74, 1.27] # without a score, beyond these shares of --tempo slow is not told from twice as fast
  exact: 0.15                # a length within this share of double was counted so, and is no hesitation
  notes:                     # how far a note stands out, where a wrong one in the tune counts 1
    under_tune: 0.6          # a wrong note under the tune,
    fits_chord: 0.2          # and one that belongs to the chord
    missed_in_tune: 0.5
    added_beside: 0.5        # a foreign key struck beside a written one,
    beside_semitones: 2      # no further away than this
    hidden: 0.05             # any other note that is added or left out
  # A habit is raised from `least`, in its own unit, or from `room` times that in shaped playing.
  # `weight` orders the advice, and 0 never raises it. All three are fitted.
  habits:
    key_signature: {least: 0.34, weight: 1.5}            # cases after the first, times the share of chances that went so
    accidentals: {least: 0.34, weight: 1.5}
    misread: {least: 0.34, weight: 1.5}
    wrong_notes: {least: 0.64, weight: 1.5}            # in a hundred notes; four times as many notes allow twice as many
    slips: {least: 0.38, weight: 1.5}            # the same, by ear
    octave: {least: 4.0, weight: 1.7}            # notes
    note_values: {least: 4.8, weight: 1.9}            # in a hundred gaps
    bars_at_speed: {least: 1.6, weight: 1.9}            # gaps, in bars at half or double speed
    doubled: {least: 2.1, weight: 1.9, room: 3.0} # cases of one value, times their share of all that is too long
    miscounted: {least: 3.9, weight: 1.9, room: 3.0} # times as far out as the gaps around it
    swing: {least: 0.37, weight: 1.9}            # how much further than written a pair of notes leans
    no_swing: {least: 0.37, weight: 1.9}
    dotted: {least: 0.37, weight: 1.9}
    unsteady: {least: 0.11, weight: 1.9, room: 1.5} # the usual jump in speed from gap to gap, as a share
    unsteady_by_ear: {least: 0.045, weight: 1.9, room: 3.0}
    speeds_up: {least: 0.19, weight: 1.9}            # the share by which the last third differs from the first
    slows_down: {least: 0.17, weight: 1.9, room: 1.5}
    waits: {least: 0.32, weight: 1.5}            # seconds lost at most bar lines or leaps
    pauses: {least: 0.69, weight: 1.5}            # their weight as trouble, in a hundred gaps
    pauses_by_ear: {least: 0.48, weight: 1.5, room: 2.0}
    too_slow: {least: 0.18, weight: 1.2}            # the share by which one tempo exceeds the other
    too_fast: {least: 0.18, weight: 1.1}
    plodding: {least: 2.0, weight: 1.2}            # with no tempo to go by, seconds between strong beats, and more if notes are few
    slow_for_word: {least: 0.63, weight: 1.2}            # a word leaves more room than a number
    fast_for_word: {least: 0.63, weight: 1.1}
    broken_slurs: {least: 0.19, weight: 1.0, room: 3.0} # from here on, the share that went wrong of what could be judged
    held_staccatos: {least: 0.22, weight: 1.0, room: 3.0}
    clipped_notes: {least: 0.7, weight: 1.0}
    choppy_tune: {least: 0.66, weight: 1.0}
    pedal_blur: {least: 0.22, weight: 1.0, room: 1.5}
    smeared_scales: {least: 0.47, weight: 1.0, room: 2.0}
    missed_pedal: {least: 0.37, weight: 1.0}
    drowned_tune: {least: 0.36, weight: 1.1}
    hands_apart: {least: 0.64, weight: 1.9}
    missed_dynamics: {least: 0.32, weight: 1.0, room: 3.0}
    missed_hairpins: {least: 0.17, weight: 1.0, room: 1.5}
    missed_accents: {least: 0.65, weight: 1.0}
    flat_tune: {least: 2.1, weight: 1.0}            # how many times less it rises and falls than a shaped one
    missed_ritardando: {least: 0.37, weight: 1.0}
    missed_accelerando: {least: 0.37, weight: 1.0}
    missed_fermata: {least: 0.37, weight: 1.0}

practice:                    # a long recording, taken apart
  attempts:
    break_seconds: 1.8       # a silence this much longer than is written ends an attempt
    pause_seconds: 0.6       # a wait this much too long is a stop,
    pause_ratio: 3.0         # if it is also this many times the usual gap
    fewest_chords: 4         # fewer chords are no attempt
    least_right: 0.45        # with a smaller share of right notes, it is some other music
    resting_hand: 0.15       # a hand that plays at most this share of its notes is resting
  pieces:
    shared: 0.15             # a score is tried where it has this share of the figures played,
    rival: 0.7               # and this share of as many as the likeliest score has
    explained: 0.72          # no other is tried where one accounts for this share of the notes
    change_notes: 5          # a change of piece must explain this many more notes
    sure_notes: 20           # a piece was played if one attempt has this many right notes,
    fault_notes: 2           # less this many for each fault
    fumble_seconds: 8        # between attempts, less than this of other music is a fumble
  repeats:                   # without a score
    alike: 0.6               # two chords that share this much of their keys are the same
    chords: 20               # this many in a row are music that was heard before,
    chords_after_pause: 6    # or this many after a stop
    group_chords: 20         # a group has at least this many chords
    cut_share: 0.25          # one ends where this share of the attempts that get there do
  runs:
    back_bars: 2             # a run-through may go back, or skip, this many bars,
    tries: 3                 # up to this many times at one place,
    wait_seconds: 10         # and may wait this long
    nearly_all: 0.85         # the cleanest is chosen of those with this share of the longest one's music
    stop_notes: 3            # in that choice a stop counts as this many wrong notes,
    restart_notes: 8         # a step back as this many more,
    half_speed: 0.1          # and half the speed as this share of wrong notes
  passages:
    fewest_bars: 2           # a passage has at least this many bars
    cut_share: 0.35          # one ends where this share of the attempts that get there do
    fewest_tries: 3          # with fewer tries, it has no trend
    least_change: 0.025      # it gets cleaner if faults fall by this share of its notes,
    change_share: 0.2        # and by this share of themselves
    faster: 1.1              # it gets faster or slower by this ratio
  habits:
    most: 4                  # no more advice than this is given,
    most_passages: 2         # and a habit is raised for no more passages than this
    clean: 0.95              # with this share of right notes, a passage is secure
    poor: 0.8                # with a smaller share than this, a bar went wrong
    repeats: 6               # a passage that is tried this often is being drilled
    full_speed: 0.85         # this share of the score's tempo is full speed,
    slow: 0.7                # and this share is slow practice
    restarts: 4              # going back to the start this often is a habit,
    restart_share: 0.6       # if it is this share of all restarts
    opening_bars: 1          # from within this many bars, it is work on the opening
    short_bars: 12           # an attempt of up to this many bars is work on a spot
    failures: 2              # a bar that goes wrong every time, and this often, needs such work
    least_time: 0.02         # such bars are raised if they take this share of the time
    much_time: 0.4           # this share of the time is too much for a secure passage
    praised_share: 0.05      # slow or one-handed work is praised from this share of the time
  recordings:                # when review, progress, mark and history judge only the best run-through
    shortest_seconds: 60     # a shorter recording is always judged whole
    other_share: 0.4         # it is practice if this share lies outside the best run-through,
    other_runs: 5            # with this many fresh starts,
    other_seconds: 75        # or lasting this long
    again_share: 0.2         # with a score, this share must also go over bars again
    worn_times: 5            # without a score, fresh starts count if that share is music played this often
    further: 2.5             # another take with this many times the notes of that run-through,
    further_speed: 0.85      # at this share of its speed or more, cannot lose to it,
    further_credit: 4        # and gains this many times the change that makes a verdict

comparison:                  # a take is held against the other take, or against what is due
  whole_share: 0.95          # if less of a take is shared, only the shared part is compared
  tempo_gaps: 16             # gaps on each side that set the local tempo ratio
  differs: [1.12, 1.5]       # the ratio between the takes' gaps that is a difference in rhythm
  differ_seconds: [0.05, 0.16]  # it must also be this long
  waits: [1.3, 2.0]          # the ratio that is a hesitation,
  wait_seconds: [0.15, 0.5]  # if the gap is also this much longer
  stop_counts: 2.5           # a stop or a restart counts as this many hesitations
  closing_gaps: 4            # slowing in this many gaps before the end is free
  like_lengths: 0.12         # gaps within about this share are the same note value
  blame_longer: 2.0          # where the rhythms differ, log odds against the take with the longer gap,
  blame_rarer: 1.0           # against the one in which that length is rarer,
  blame_uneven: 2.0          # and against the one that breaks an even run
  blame_added: 3.0           # log odds that a note in one take alone was added there, not missed in the other
  blame_pooled: 0.9          # how far a take's other faults count against it
  least_blame: 0.7           # a difference is a finding from this share of the blame
  confirmed: 0.5             # what a doubt by ear counts for if both takes play it alike
  fluent_pace: 2.2           # with no tempo to keep to, playing under this many chords a second is short of it
  fluent_mark: 0.9           # with one, so is playing under this share of it
  word_within: 1.8           # a tempo word is kept to up to this many times its usual speed
  slow_words_bpm: 90         # a slower word, such as Andante, leaves as much room below, and earns no advice to speed up

term:                        # how takes add up in history and studio; our own judgement
  one_hand: 0.8              # a take is of one hand if this share of its notes is played alone
  more_of_piece: 0.2         # this much more of a piece is a milestone, and not comparable
  in_order: 0.25             # in a trend, this share more of the pairs of takes go its way than not
  well: 0.78                 # a piece is played well from this share of full marks,
  most_of_piece: 0.5         # with both hands, in a take of this much of it
  recent_takes: 3            # a piece's last so many takes show its habits and its standard
  habit_pieces: 2            # a habit is lasting if it stays in this many pieces
  current_days: 35           # a piece is current this long before the pupil's latest take
  quiet_days: 21             # a pupil this far behind the median pupil is missed
  stuck_takes: 4             # a piece is stuck if this many takes gain nothing,
  stuck_days: 21             # over this long, and it is not yet played well

verdict:                     # the difference of two marks; the marking rubric has the weights
  model: points              # or tree, as in objective-ear
  same_within: 1.0           # a smaller change is `same`; 1 is the marking rubric's own band
  sure: [0.6, 0.85]          # chances from which a verdict is fairly sure, and sure
  without_score:
    noise: 1.38              # how far judges stray from the change; it is fitted, and sets how sure a verdict is
    emphasis:                # changes to the rubric's rows, such as breaks: {weight: 2} for twice the weight
      missed_notes: {scale: 0.55}  # beside another take, only about this share of them is found
  with_score:
    noise: 1.23
    emphasis: {}
