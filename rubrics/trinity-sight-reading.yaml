# Trinity College London's parameters for piano sight-reading, in the syllabus from 2023. UNOFFICIAL: the
# table is second-hand, from other people's notes, and Trinity has not seen it. Check the syllabus
# before an exam.
#
# A piece gets the lowest grade that allows all that is printed in it. An unlisted key or time, or a
# note shorter than a semiquaver, is Beyond 8. A modulation is known by the degree that it alters: the
# sharp 4th leads to the dominant, and the sharp 5th to the relative minor. The board sets no lengths
# and no hand positions.
version: 2
description: Trinity piano sight-reading, syllabus from 2023 (unofficial)
levels: [Initial, 1, 2, 3, 4, 5, 6, 7, 8, Beyond 8]

rules:
  # Initial is in 2/4 and C major: crotchets, minims and minim rests, f or p, easy phrasing, moderato.

  - {name: four-four time, when: both.time_signature, is: 4/4, at_least: 1}
  - {name: Grade 1 keys, when: both.key, is: [G major, A minor], at_least: 1}
  - {name: semibreves, when: both.note_values, is: semibreve, at_least: 1}
  - {name: mezzo forte, when: both.dynamics, is: mf, at_least: 1}

  - {name: three-four time, when: both.time_signature, is: 3/4, at_least: 2}
  - {name: accidentals, when: either.accidentals, above: 0, at_least: 2}
  - {name: dotted minims, when: both.note_values, is: dotted minim, at_least: 2}
  - {name: ties, when: either.ties, above: 0, at_least: 2}
  - {name: allegretto, when: both.tempo_words, is: allegretto, at_least: 2}

  - {name: Grade 3 keys, when: both.key, is: D minor, at_least: 3}
  - {name: quavers, when: both.note_values, is: quaver, at_least: 3}
  - {name: crotchet rests, when: both.rests, is: crotchet, at_least: 3}
  - {name: mezzo piano, when: both.dynamics, is: mp, at_least: 3}
  - {name: slurs, when: both.marks, is: slur, at_least: 3}
  - {name: andante, when: both.tempo_words, is: andante, at_least: 3}

  - {name: Grade 4 keys, when: both.key, is: [D major, E minor], at_least: 4}
  - {name: dotted crotchets, when: both.note_values, is: dotted crotchet, at_least: 4}
  - {name: quaver rests, when: both.rests, is: quaver, at_least: 4}
  - {name: hairpins, when: both.marks, is: hairpin, at_least: 4}
  - {name: staccato and accents, when: both.marks, is: [staccato, staccatissimo, accent, marcato], at_least: 4}

  - {name: six-eight time, when: both.time_signature, is: 6/8, at_least: 5}
  - {name: Grade 5 keys, when: both.key, is: [F major, Bb major, Eb major, A major, B minor, G minor], at_least: 5}
  - {name: Grade 5 note values, when: both.note_values, is: [dotted quaver, semiquaver], at_least: 5}
  - {name: modulation to the dominant, when: both.chromatic_degrees, is: sharp 4, at_least: 5}
  - {name: pauses and changes of pace, when: both.marks, is: [pause, ritardando, accelerando], at_least: 5}
  - {name: pedal, when: both.pedal, above: 0, at_least: 5}

  - {name: Grade 6 keys, when: both.key, is: [F# minor, C minor], at_least: 6}
  - {name: modulation to the relative minor, when: both.chromatic_degrees, is: sharp 5, at_least: 6}
  - {name: unmarked pedal, when: both.needs_pedal, above: 0, and: {when: both.pedal, is: none}, at_least: 6}

  - {name: nine-eight time, when: both.time_signature, is: 9/8, at_least: 7}
  - {name: Grade 7 keys, when: both.key, is: [E major, Ab major], at_least: 7}
  - {name: other modulations, when: both.chromatic_degrees, other_than: [sharp 4, sharp 5], at_least: 7}
  - {name: other terms, when: both.tempo_words, other_than: [moderato, allegretto, andante], at_least: 7}

  - {name: two-two time, when: both.time_signature, is: 2/2, at_least: 8}
  - {name: changing time, when: both.time_changes, above: 0, at_least: 8}
  - {name: Grade 8 keys, when: both.key, is: [B major, Db major, G# minor, Bb minor], at_least: 8}
  - {name: duplets and triplets, when: either.tuplets, above: 0, at_least: 8}
  - {name: double sharps and flats, when: both.double_accidentals, above: 0, at_least: 8}
  - {name: extreme dynamics, when: both.dynamics, other_than: [p, mp, mf, f], at_least: 8}
  - {name: tenuto, when: both.marks, is: tenuto, at_least: 8}
  - {name: a dynamic for each hand, when: both.split_dynamics, above: 0, at_least: 8}

  - {name: shorter than semiquavers, when: both.note_values, is: [demisemiquaver, hemidemisemiquaver], at_least: Beyond 8}
  - {name: unlisted times, when: both.time_signature, other_than: [2/4, 3/4, 4/4, 6/8, 9/8, 2/2], at_least: Beyond 8}
  - name: unlisted keys
    when: both.key
    is: [F# major, C# major, Gb major, Cb major, C# minor, D# minor, A# minor, F minor, Eb minor, Ab minor]
    at_least: Beyond 8
