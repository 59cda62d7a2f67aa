# Lasting habits, as `assess studio` names them, and what `assess suggest --for` looks for to work on each.
# A key is the cause or the topic of some advice. A piece suits a habit if it has `more` or `less` of a descriptor,
# or more of some printed `marks` for its length, than most pieces of its level. The pairings are our own judgement.
version: 1
habits:
  notes: {name: wrong notes, less: either.position_changes, says: "the hands stay in position, so the eyes can stay on the page"}
  key_signature: {name: forgetting the key signature, more: both.black_keys, says: it keeps the sharps or flats in use}
  accidentals: {name: missing accidentals, more: both.chromaticism, says: it has plenty of accidentals to read}
  octave: {name: playing in the wrong octave, more: both.pitch_range, says: it moves about the keyboard}
  rhythm: {name: unsteady rhythm, less: both.rhythm_complexity, says: its plain rhythms are good for a steady pulse}
  note_values: {name: miscounting note values, more: both.rhythm_complexity, says: it has a variety of note values to count}
  speeds_up: {name: speeding up, less: both.rhythm_complexity, says: its even rhythms suit the metronome}
  slows_down: {name: slowing down, less: both.rhythm_complexity, says: its even rhythms suit the metronome}
  hands_apart: {name: hands not quite together, less: both.independence, says: the hands mostly move together}
  pauses: {name: stopping, less: both.material, says: "there is little to learn, so it can be played through from the start"}
  too_slow: {name: playing under tempo, less: both.fast_material, says: few of its quick notes need learning}
  too_fast: {name: playing too fast, less: both.usual_speed, says: it moves slowly}
  balance: {name: covering the tune, more: left.chord_size, says: it has a tune to bring out over chords}
  articulation: {name: missing slurs and staccatos, marks: [slur, staccato], says: it has many slurs and staccatos}
  slurs: {name: breaking slurs, marks: [slur], says: it has many slurs}
  legato: {name: not joining the tune, marks: [slur, legato], says: it has many slurs}
  staccato: {name: staccato notes held too long, marks: [staccato, staccatissimo], says: it has many staccatos}
  dynamics: {name: too little light and shade, marks: [dynamic, crescendo, diminuendo], says: it has many dynamic marks}
  pedal: {name: unclear pedalling, marks: [pedal], says: its pedalling is printed}
  tempo_marks: {name: missing marked changes of speed, marks: [ritardando, accelerando, fermata], says: it has several to practise}
