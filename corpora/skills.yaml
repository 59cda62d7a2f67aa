# The skills that `assess grade` lists and `assess suggest --skill` looks for.
# A piece needs a skill when the descriptor is above the value. These values are our own judgement,
# and no level depends on them.
version: 1
skills:
  stretch: {descriptor: either.widest_chord, above: 0, says: "a stretch of {value}"}
  speed: {descriptor: either.peak_speed, above: 6, says: "runs at {value}"}
  stamina: {descriptor: either.sustained_speed, above: 8, says: "long runs at {value}"}
  positions: {descriptor: either.position_changes, above: 25, says: leaving the five-finger position}
  leaps: {descriptor: either.leap_speed, above: 8, says: quick leaps beyond an octave}
  octaves: {descriptor: either.octaves, above: 60, says: moving octaves}
  double-notes: {descriptor: either.double_notes, above: 100, says: double notes}
  chords: {descriptor: either.chord_size, above: 2.9, says: chords of three or more notes}
  repeated-notes: {descriptor: either.repeated_notes, above: 3, says: quick repeated notes}
  voices: {descriptor: either.held_voices, above: 15, says: holding one voice under another}
  ornaments: {descriptor: either.ornaments, above: 2, says: ornaments}
  independence: {descriptor: both.independence, above: 60, says: independent hands}
  cross-rhythm: {descriptor: both.polyrhythm, above: 4, says: cross-rhythms}
  crossing: {descriptor: both.crossing, above: 8, says: overlapping or crossed hands}
  syncopation: {descriptor: both.syncopation, above: 12, says: syncopation}
  black-keys: {descriptor: both.black_keys, above: 45, says: playing on the black keys}
