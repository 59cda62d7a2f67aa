# ABRSM's parameters for piano sight-reading, in the syllabus for 2025-26. UNOFFICIAL: the table is
# second-hand, from other people's notes, and ABRSM has not seen it. Check the syllabus before an exam.
#
# A piece gets the lowest grade that allows all that is printed in it. An unlisted key or time, or a
# note shorter than a semiquaver, is Beyond 8. Where the table says "about" so many bars, the upper
# figure is the limit, and "about a page" is taken as 40 bars. The notes disagree on where each rest
# enters, and one puts 2/4 at Grade 1. The board sets no range of pitch.
version: 2
description: ABRSM piano sight-reading, 2025-26 syllabus (unofficial)
levels: [Initial, 1, 2, 3, 4, 5, 6, 7, 8, Beyond 8]

rules:
  # Initial has 4 bars of 4/4 or 6 of 2/4, in C major or D minor: minims, crotchets and pairs of quavers,
  # one hand at a time on the five notes from tonic to dominant, legato or staccato, f or p.

  - {name: three-four time, when: both.time_signature, is: 3/4, at_least: 1}
  - {name: Grade 1 keys, when: both.key, is: [G major, F major, A minor], at_least: 1}
  - {name: dotted minims, when: both.note_values, is: dotted minim, at_least: 1}
  - {name: four quavers, when: either.quaver_group, above: 3, at_least: 1}
  - {name: any five-finger position, when: both.beyond_dominant, above: 0, at_least: 1}
  - {name: accidentals, when: either.accidentals, above: 0, at_least: 1}
  - {name: slurs and accents, when: both.marks, is: [slur, accent, marcato], at_least: 1}
  - {name: hairpins, when: both.marks, is: hairpin, at_least: 1}
  - {name: middle dynamics, when: both.dynamics, is: [mf, mp], at_least: 1}

  - {name: Grade 2 keys, when: both.key, is: [D major, E minor, G minor], at_least: 2}
  - {name: Grade 2 note values, when: both.note_values, is: [semibreve, dotted crotchet], at_least: 2}
  - {name: ties, when: either.ties, above: 0, at_least: 2}
  - {name: hands together, when: both.hands_together, above: 0, at_least: 2}
  - {name: pianissimo, when: both.dynamics, is: pp, at_least: 2}

  - {name: over 4 bars, when: both.bars, above: 4, and: {when: both.time_signature, other_than: 2/4}, at_least: 3}
  - {name: over 6 bars, when: both.bars, above: 6, and: {when: both.time_signature, is: 2/4}, at_least: 3}
  - {name: three-eight time, when: both.time_signature, is: 3/8, at_least: 3}
  - {name: Grade 3 keys, when: both.key, is: [A major, Bb major, Eb major, B minor], at_least: 3}
  - {name: Grade 3 note values, when: both.note_values, is: [semiquaver, dotted quaver], at_least: 3}
  - {name: short rests, when: both.rests, is: [quaver, semiquaver], at_least: 3}
  - {name: leaving the position, when: either.five_finger_shifts, above: 0, at_least: 3}
  - {name: chords in a hand, when: either.chord_notes, above: 1, at_least: 3}

  - {name: six-eight time, when: both.time_signature, is: 6/8, at_least: 4}
  - {name: upbeat start, when: both.upbeat, is: yes, at_least: 4}
  - {name: chromatic notes, when: either.chromatic_notes, above: 0, at_least: 4}
  - {name: pauses and tenuto, when: both.marks, is: [pause, tenuto], at_least: 4}

  - {name: over 8 bars, when: both.bars, above: 8, at_least: 5}
  - {name: Grade 5 keys, when: both.key, is: [E major, Ab major, F# minor, C minor], at_least: 5}
  - {name: syncopation, when: both.syncopation, above: 0, at_least: 5}
  - {name: four-note chords, when: both.chord_notes, above: 3, at_least: 5}
  - {name: slowing down, when: both.marks, is: ritardando, at_least: 5}
  - {name: fortissimo, when: both.dynamics, is: ff, at_least: 5}

  - {name: over 12 bars, when: both.bars, above: 12, at_least: 6}
  - {name: Grade 6 times, when: both.time_signature, is: [9/8, 5/8, 5/4], at_least: 6}
  - {name: Grade 6 keys, when: both.key, is: [C# minor, F minor], at_least: 6}
  - {name: triplets, when: either.triplets, above: 0, at_least: 6}
  - {name: clef changes, when: both.clef_changes, above: 0, at_least: 6}
  - {name: pedal, when: both.pedal, above: 0, at_least: 6}

  - {name: over 16 bars, when: both.bars, above: 16, at_least: 7}
  - {name: Grade 7 times, when: both.time_signature, is: [7/8, 7/4], at_least: 7}
  - {name: tempo changes, when: both.tempo_changes, above: 0, at_least: 7}
  - {name: 8va and soft pedal, when: both.marks, is: [8va, soft pedal], at_least: 7}

  - {name: over 20 bars, when: both.bars, above: 20, at_least: 8}
  - {name: twelve-eight time, when: both.time_signature, is: 12/8, at_least: 8}
  - {name: Grade 8 keys, when: both.key, is: [B major, Db major], at_least: 8}
  - {name: three-note chords in a hand, when: either.chord_notes, above: 2, at_least: 8}
  - {name: ornaments and spread chords, when: both.marks, is: [ornament, spread chord], at_least: 8}
  - {name: speeding up, when: both.marks, is: accelerando, at_least: 8}

  - {name: over a page, when: both.bars, above: 40, at_least: Beyond 8}
  - {name: four-note chords in a hand, when: either.chord_notes, above: 3, at_least: Beyond 8}
  - {name: shorter than semiquavers, when: both.note_values, is: [demisemiquaver, hemidemisemiquaver], at_least: Beyond 8}
  - name: unlisted times
    when: both.time_signature
    other_than: [2/4, 3/4, 4/4, 5/4, 7/4, 3/8, 5/8, 6/8, 7/8, 9/8, 12/8]
    at_least: Beyond 8
  - name: unlisted keys
    when: both.key
    is: [F# major, C# major, Gb major, Cb major, G# minor, D# minor, A# minor, Bb minor, Eb minor, Ab minor]
    at_least: Beyond 8
