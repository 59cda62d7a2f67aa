# The figures that `assess grade` names. A `descriptor` is the share of the strikes that are part of it.
# A strike is one note or one chord. The values are our own judgement; corpora/skills.yaml says how much of a
# figure makes it worth naming.
#
# A figure has
#   of          hand (each hand by itself, the default), right, left, both (the hands together), or either
#               (found in the hands together, and named for the one that plays it)
#   shapes      any of which makes the figure. Where they overlap, the last gives its `name`
#   fewest      strikes in a row, once shapes that touch are joined
#   unless      earlier figures that keep their strikes
#   valued      false if it is named without a note value
#   as_reason   whether it may explain a hard passage: always, never, or if_needed as a skill of the piece
#   stands_for  demands of a hard passage that go without saying once it is named
#   gives_way_to   figures beside which it is not named in a hard passage
#   portable    false if a score, its MIDI file and a recording differ in it, so that no fit may choose it
#   followed    true if corpora/passages.yaml scores it along the piece
# A shape has
#   strikes     what must hold of each strike in turn, with `times` for several alike. A trait is given one value
#               or [least, most], where ~ leaves an end open. What is true counts as 1
#   either_way  it may also go down where it is written going up
#   compass     semitones from its lowest key to its highest
#   slowest     strikes a second
#   nearby      what must hold on average, over the `around` strikes on either side
#
# Traits of a hand. Its line is the outer key of each strike, leaving out keys that are held on.
#   size, keys, note_names   keys struck; those of them not held on; different letters among them
#   span, reach              semitones across the strike; and across the keys held through it too
#   rise, rise_2 to rise_4   semitones up from the line's last note, its second last, and so on
#   move, move_2, stepwise   the same, up or down; whether the move is of a tone or a semitone
#   bass_rise                semitones up from the last strike's lowest key
#   width                    semitones across the last four strikes
#   chord_3, chord_4         the line's last three or four notes belong to one of `chords`
#   even                     the last three strikes are evenly spaced
#   changed, restruck        other keys than the last strike's; an outer key of the last strike again
#   holding                  an earlier key is held through the strike
#   under_held               semitones below a key that is being held
#   trill_sign               a trill is printed
# Traits of the hands together. They also have each hand's traits and figures, as in `left.alberti`.
#   right_alone, left_alone, both_sound   which hands strike; whether both have a note sounding
#   size, speed, live   keys struck; strikes a second; whether it is a recording, which has no bars
#   right_imitated, left_imitated   ends a turn of melody that the other hand has at another time
#   crossed      semitones beyond the other hand
#   against      how far even notes are from fitting the other hand's quicker ones: 0.5 in two against three
#   two_against_three   halves a beat that the other hand divides in three
#   syncopated   off the beat and held across it, and not just a note added to a held chord
#   pedal_depth  from 0 to 127, as marked or played
version: 1
chords: [[0, 4, 7, 10], [0, 3, 7, 10], [0, 3, 6, 9], [0, 3, 6, 10], [0, 4, 8]]  # these hold the triads too
held_share: 0.75     # a key is held through a strike if it lasts this much of the way to the next
even_ratio: 1.45     # the most that two even notes differ in length. Dotted and halved values are beyond it
played_even_ratio: 1.75
imitated_notes: 6
downbeat_trust: 1.5  # a MIDI file's bar lines stand unless another place has so many times their long notes

figures:
  scales:
    name: scales
    descriptor: in_scales
    meaning: Notes in runs of seven or more by step.
    stands_for: [quicker notes, chromatic notes, changes of hand position]
    shapes:
      - either_way: true
        slowest: 2.5
        strikes: [{}, {keys: 1, rise: [1, 3]}, {keys: 1, rise: [1, 3], rise_2: [2, 4], even: 1, times: 4},
                  {rise: [1, 3], rise_2: [2, 4], even: 1}]
      - name: chromatic scales
        either_way: true
        slowest: 2.5
        strikes: [{}, {rise: 1}, {rise: 1, even: 1, times: 5}]

  arpeggios:
    name: arpeggios
    descriptor: in_arpeggios
    meaning: Notes of chords that are spread in one direction, well beyond an octave.
    stands_for: [quicker notes, changes of hand position]
    shapes:
      - either_way: true
        slowest: 2.5
        compass: [15, ~]
        strikes: [{}, {keys: 1, rise: [2, 12]}, {keys: 1, rise: [2, 9], even: 1}, {rise: [2, 9], even: 1, chord_4: 1}]
      - either_way: true
        slowest: 2.5
        compass: [15, ~]
        strikes: [{}, {keys: 1, rise: [2, 12]}, {keys: 1, rise: [2, 9], even: 1},
                  {keys: 1, rise: [2, 9], even: 1, chord_4: 1}, {rise: [2, 9], even: 1, chord_4: 1}]
      - either_way: true  # a sweep with passing notes
        slowest: 2.5
        compass: [19, ~]
        strikes: [{}, {keys: 1, rise: [1, 9]}, {keys: 1, rise: [1, 9], even: 1, times: 5}]
      - either_way: true  # a group of three, moved by an octave
        slowest: 2.5
        strikes: [{keys: 1, times: 3}, {keys: 1, rise_3: 12, even: 1, chord_3: 1, times: 3}]
      - either_way: true  # a group of four, moved through the chord
        slowest: 2.5
        compass: [15, ~]
        strikes: [{keys: 1, times: 4}, {keys: 1, rise_4: [3, 12], move: [2, 12], even: 1, chord_4: 1, times: 4}]

  broken_octaves:
    name: broken octaves
    descriptor: in_broken_octaves
    meaning: Notes of octaves that are played one key after the other.
    stands_for: [quicker notes]
    fewest: 6
    shapes:
      - either_way: true
        slowest: 2.5
        strikes: [{keys: 1}, {keys: 1, rise: 12}, {keys: 1, rise: [-19, -5], even: 1}, {keys: 1, rise: 12, even: 1}]

  alberti:
    name: Alberti bass
    descriptor: in_alberti
    meaning: Left-hand notes of chords that are broken low, high, middle, high.
    stands_for: [quicker notes]
    of: left
    fewest: 8
    shapes:
      - slowest: 1
        strikes: [{keys: 1}, {keys: 1, rise: [5, 12]}, {keys: 1, rise: [-9, -2], rise_2: [2, 9], even: 1},
                  {keys: 1, rise_2: 0, even: 1, chord_3: 1, chord_4: 1}]

  broken_chords:
    name: broken chords
    descriptor: in_broken_chords
    meaning: Notes of chords that are played one key at a time, other than arpeggios and Alberti bass.
    stands_for: [quicker notes]
    fewest: 6
    unless: [arpeggios, broken_octaves, alberti]
    shapes:
      - slowest: 1.5
        strikes: [{keys: 1}, {keys: 1, move: [3, 16]}, {keys: 1, move: [3, 12], move_2: [1, ~], even: 1, chord_3: 1}]

  oom_pah:
    name: oom-pah bass
    descriptor: in_oom_pah
    meaning: Left-hand bass notes and the chords that answer them, as in a waltz, a march or stride.
    stands_for: [leaps, chord changes, double notes, changes of hand position]
    of: left
    fewest: 6
    valued: false
    shapes:
      - strikes: [{note_names: 1}, {note_names: [2, ~], bass_rise: [3, ~]}]
      - name: stride bass
        slowest: 2
        compass: [17, ~]
        strikes: [{note_names: 1}, {note_names: [2, ~], bass_rise: [7, ~]}, {note_names: 1, bass_rise: [~, -5], even: 1},
                  {note_names: [2, ~], bass_rise: [5, ~], even: 1}]
      - name: oom-pah-pah bass
        strikes: [{note_names: 1}, {note_names: [2, ~], bass_rise: [3, ~]}, {note_names: [2, ~], bass_rise: [-5, 7], even: 1}]

  thirds:
    name: thirds
    descriptor: in_thirds
    meaning: Thirds that move, four or more in a row.
    stands_for: [double notes, chord changes]
    fewest: 4
    shapes:
      - slowest: 1
        strikes: [{size: 2, span: [3, 4]}, {size: 2, span: [3, 4], move: [1, 7], times: 2}]

  sixths:
    name: sixths
    descriptor: in_sixths
    meaning: Sixths that move, four or more in a row.
    stands_for: [double notes, chord changes]
    fewest: 4
    shapes:
      - slowest: 1
        strikes: [{size: 2, span: [8, 9]}, {size: 2, span: [8, 9], move: [1, 7], times: 2}]

  octaves:
    name: octaves
    descriptor: in_octaves
    meaning: Octaves that move, bare or filled, three or more in a row.
    stands_for: [octaves, chord changes, changes of hand position]
    fewest: 3
    shapes:
      - strikes: [{span: 12}, {span: 12, move: [1, ~]}]

  repeated_notes:
    name: repeated notes
    descriptor: in_repeated_notes
    meaning: Notes and chords that are struck again quickly, or many times.
    stands_for: [repeated notes, quicker notes]
    shapes:
      - {slowest: 2, strikes: [{}, {restruck: 1}, {restruck: 1, even: 1, size: [1, 2], times: 6}]}
      - {slowest: 3.5, strikes: [{}, {keys: 1, move: 0}, {keys: 1, move: 0, even: 1, times: 2}]}
      - {slowest: 5, strikes: [{keys: 1}, {keys: 1, move: 0}, {keys: 1, move: 0, even: 1}]}
      - {name: repeated chords, slowest: 1.5, strikes: [{size: [2, ~]}, {changed: 0}, {changed: 0, even: 1, times: 4}]}
      - {name: repeated chords, slowest: 5, strikes: [{size: [2, ~]}, {changed: 0}, {changed: 0, even: 1}]}
      - name: repeated chords
        slowest: 3
        strikes: [{size: [2, ~]}, {changed: 0}, {changed: 0, even: 1, times: 2}]

  trills:
    name: trills
    descriptor: in_trills
    meaning: Notes with a trill sign, and the notes of trills that are written or played out.
    valued: false
    portable: false
    shapes:
      - strikes: [{trill_sign: 1}]
      - slowest: 9
        strikes: [{}, {size: 1, stepwise: 1}, {size: 1, rise_2: 0, even: 1, times: 5}]

  tune_and_accompaniment:
    name: tune and accompaniment in one hand
    descriptor: in_tune_and_accompaniment
    meaning: Right-hand notes of a held tune, and of the broken or repeated chords under it.
    as_reason: if_needed
    stands_for: [held notes against moving ones]
    of: right
    fewest: 6
    valued: false
    portable: false
    shapes:
      - strikes: [{}, {under_held: [1, ~]}, {under_held: [1, ~], stepwise: 0}]
      - strikes: [{}, {under_held: [3, ~], stepwise: 0}]

  counterpoint:
    name: counterpoint
    descriptor: counterpoint
    meaning: Notes at which both hands have melodies of their own.
    as_reason: if_needed
    stands_for: [held notes against moving ones, putting the hands together, quicker notes]
    of: both
    fewest: 24
    valued: false
    shapes:
      - around: 32
        nearby: {right_alone: [0.1, ~], left_alone: [0.1, ~], both_sound: [0.5, ~], right.size: [~, 1.55], left.size: [~, 1.4],
                 right.stepwise: [0.25, ~], left.stepwise: [0.3, ~], right.scales: [~, 0.6], left.scales: [~, 0.6],
                 right_imitated: [0.1, ~]}
      - around: 32
        nearby: {right_alone: [0.15, ~], left_alone: [0.15, ~], both_sound: [0.5, ~], right.size: [~, 1.3], left.size: [~, 1.3],
                 right.scales: [~, 0.6], left.scales: [~, 0.6], right_imitated: [0.25, ~], left_imitated: [0.25, ~]}
      - around: 32  # in three or four parts, one hand seldom strikes alone
        nearby: {both_sound: [0.8, ~], right.size: [~, 1.8], left.size: [~, 1.6], right.stepwise: [0.4, ~],
                 left.stepwise: [0.4, ~], right.scales: [~, 0.6], right_imitated: [0.35, ~], left_imitated: [0.35, ~]}

  crossed_hands:
    name: crossed hands
    descriptor: crossed_hands
    meaning: Notes that one hand plays on the far side of the other.
    as_reason: if_needed
    of: both
    valued: false
    portable: false
    shapes:
      - strikes: [{crossed: [2, ~]}]

  syncopation:
    name: syncopation
    descriptor: syncopation
    meaning: Notes off the beat that are held across it.
    as_reason: if_needed
    of: either
    valued: false
    portable: false
    shapes:
      - strikes: [{live: 0, syncopated: 1}]
      - {strikes: [{live: 1, syncopated: 1}], around: 12, nearby: {syncopated: [0.07, ~], speed: [3, ~]}}

  cross_rhythm:
    name: cross-rhythms
    descriptor: polyrhythm
    meaning: Notes that fall between the other hand's, as in three against two.
    stands_for: [cross-rhythms]
    of: both
    valued: false
    followed: true
    shapes:
      - strikes: [{live: 0}, {against: [0.19, ~]}, {}]
      - strikes: [{}, {two_against_three: 1}, {}]
      # Rubato parts the hands now and then, so a recording must keep it up.
      - {strikes: [{live: 1}, {against: [0.19, ~]}, {}], around: 8, nearby: {against: [0.05, ~]}}

  pedal:
    name: pedalling
    descriptor: needs_pedal
    meaning: Notes that are marked with the pedal, or whose harmony the hand cannot hold.
    as_reason: never
    of: both
    valued: false
    portable: false
    shapes:
      # Pianists pedal where none is needed, so in a recording the left hand must range widely too.
      - {strikes: [{live: 0}], around: 4, nearby: {pedal_depth: [48, ~]}}
      - {around: 8, nearby: {pedal_depth: [80, ~], left.width: [14, ~]}}
      - strikes: [{}, {left.reach: [17, ~]}, {}]
      - strikes: [{}, {right.reach: [17, ~]}, {}]
      # Wide broken chords, a deep bass under chords, full chords that join, and octaves under broken chords
      - {around: 12, nearby: {left.chord_4: [0.6, ~], left.move: [6.5, ~], left.width: [15, ~], both_sound: [0.75, ~]}}
      - {around: 12, nearby: {left.oom_pah: [0.5, ~], left.width: [17, ~]}}
      - {around: 8, nearby: {size: [4.5, ~], both_sound: [0.9, ~]}}
      - {around: 12, nearby: {left.size: [2.6, ~], both_sound: [0.9, ~], right_alone: [~, 0.4]}}
      - {around: 12, nearby: {left.span: [10, ~], right.broken_chords: [0.6, ~], both_sound: [0.9, ~]}}

  # These only put bars and note values to a skill or a hard passage.
  runs:
    name: runs
    stands_for: [quicker notes]
    gives_way_to: [scales, arpeggios, broken_octaves, alberti, broken_chords, repeated_notes]
    fewest: 8
    shapes:
      - {slowest: 4, strikes: [{}, {keys: 1}, {keys: 1, even: 1, times: 3}]}

  leaps:
    name: leaps
    stands_for: [leaps, changes of hand position]
    gives_way_to: [oom_pah]
    valued: false
    shapes:
      - {slowest: 1.5, compass: [15, ~], strikes: [{}, {move: [13, ~]}]}

  chords:
    name: chords
    stands_for: [chord changes, double notes]
    gives_way_to: [oom_pah, octaves, repeated_notes]
    valued: false
    shapes:
      - strikes: [{size: [3, ~], times: 2}]
