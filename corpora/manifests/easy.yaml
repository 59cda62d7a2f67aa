# The data set in the folder data/easy. None of its files is part of this project.
contents: >-
  556 easy pieces: 95 in a six-step course, 65 with exam levels, and most others in book order.
use: >-
  The beginner rubric, and the low levels of the syllabus rubric.
sources:
  - repository: PRamoneda/bsc-difficulty
    commit: "04f947bb684d"
    licence: "None stated"
    credit: "pianosyllabus.com; Ramoneda, Lee, Jeong, Valero-Mas and Serra"
  - repository: vividssso-pixel/Piano-butler
    commit: "210cac30829a"
    licence: "None stated"
    credit: "ABRSM and AMEB lists, transcribed by a third party"
  - repository: linthesia/linthesia
    commit: "7f9d7f53630c"
    licence: "None stated for the music; the repository is GPL-2.0"
    credit: "G Major Music Theory"
    files:
      from: 'music/Learning/(\d)_[^/]+/(.+)\.mid'
      to: 'gmajor/{1}-{2}.mid'
      group: 'tune-{2}'
      source_level: '{1}'
  - repository: nathanaelmeister/Piano_-_First_two_hand_exercises
    commit: "2e3550b4a4a7"
    licence: "No licence; copyright Heart & Trust Music Engraving"
    credit: "Nathanael Meister"
    files:
      from: 'single-pages/((\d+)_(?:Beyer_Ferdinand_-_Op_101_-_Nr_(\d+)|.+))\.ly'
      to: 'meister/{1}.mid'
      group: '{1}'
      book: 'Meister, First two hand exercises'
      order_in_book: '{2}'
      book2: 'Beyer op. 101'  # only for the pieces that have a number in it
      order_in_book2: '{3}'
  - repository: nathanaelmeister/The-LilyPond-Easy-Czerny-Variations-Piano-Book
    commit: "307ca273058b"
    licence: "No licence; copyright Heart & Trust Music Engraving"
    credit: "Nathanael Meister"
  - repository: nathanaelmeister/Koehler_Louis_-_Op_190_-_The_Very_Easiest_Studies
    commit: "65b0ed872ffc"
    licence: "No licence; copyright Heart & Trust Music Engraving"
    credit: "Nathanael Meister"
    files:
      from: 'single-pages/Louis_Koehler_-_Op_190_-_Nr_(\d+)\.ly'
      to: 'koehler-op190/koehler-op190-{1}.mid'
      group: 'koehler-op190-{1}'
      book: 'Köhler op. 190'
      order_in_book: '{1}'
  - repository: metio/plinky
    licence: "Mostly tagged CC0, which is unreliable"
    credit: "MuseScore uploaders, through PDMX"
  - repository: MutopiaProject/MutopiaProject
    commit: "2144afd6f52d"
    licence: "Public domain, CC BY or CC BY-SA, by file"
    credit: "The Mutopia Project's typesetters"
  - repository: CarlCzerny/Op-840
    commit: "98db63f7b5b0"
    licence: "Public domain"
    credit: "The repository's typesetter"
  - repository: upsaratus/Czerny-op599
    commit: "5d026ee445bf"
    licence: "Public domain"
    credit: "Daniel Studzinski"
    files:
      from: 'Czerny op599no(\d+)\.ly'
      to: 'czerny-op599/czerny-op599-{1}.mid'
      group: 'czerny-op599-{1}'
      book: 'Czerny op. 599'
      order_in_book: '{1}'
  - repository: pianobooster/PianoBooster
    commit: "6dafdcbdfc5d"
    licence: "Creative Commons, no variant named"
    credit: "PianoBooster"
  - repository: automata/ana-music
    commit: "335cbdc617c9"
    licence: "None stated; four files claim copyright"
    credit: "Craig Stuart Sapp"
  - repository: cheriell/ClassicalPianoMIDI-dataset
    commit: "505aef5e7539"
    licence: "Copyright Bernd Krueger"
    credit: "Bernd Krueger"
  - repository: ya-luotao/dacapo
    commit: "2ffc9d879cc3"
    licence: "MIT"
    credit: "The dacapo project"
  - repository: rdj/music
    commit: "0e01cd507c5e"
    licence: "None stated"
    credit: "Ryan D Johnson"
  - repository: isc/piano-trainer
    commit: "fd1512b43336"
    licence: "None stated for the scores"
    credit: "MuseScore typesetters"
layout:  # each file or folder, with its main columns
  index.csv: [file, group, syllabus, abrsm, ameb, source_level, book, order_in_book, book2, order_in_book2]
notes: >-
  Levels are their publishers', and each was joined to its score by a model. The index gives each file's commit and terms.
gaps: >-  # in what `python -m refit.data` can build
  No exam levels, whose joins to scores are model-made, and only the course and four of the books: the
  other files were picked or edited one by one.
