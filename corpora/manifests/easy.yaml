# The data set in the folder data/easy. None of its files is part of this project.
contents: >-
  556 easy pieces: 95 in a six-step course, 65 with exam levels, and most others in book order.
use: >-
  The beginner rubric, and the low levels of the syllabus rubric.
sources:
  - repository: PRamoneda/bsc-difficulty
    licence: "None stated"
    credit: "pianosyllabus.com; Ramoneda, Lee, Jeong, Valero-Mas and Serra"
  - repository: vividssso-pixel/Piano-butler
    licence: "None stated"
    credit: "ABRSM and AMEB lists, transcribed by a third party"
  - repository: linthesia/linthesia
    licence: "None stated for the music; the repository is GPL-2.0"
    credit: "G Major Music Theory"
  - repository: nathanaelmeister/Piano_-_First_two_hand_exercises
    licence: "No licence; copyright Heart & Trust Music Engraving"
    credit: "Nathanael Meister"
  - repository: nathanaelmeister/The-LilyPond-Easy-Czerny-Variations-Piano-Book
    licence: "No licence; copyright Heart & Trust Music Engraving"
    credit: "Nathanael Meister"
  - repository: nathanaelmeister/Koehler_Louis_-_Op_190_-_The_Very_Easiest_Studies
    licence: "No licence; copyright Heart & Trust Music Engraving"
    credit: "Nathanael Meister"
  - repository: metio/plinky
    licence: "Mostly tagged CC0, which is unreliable"
    credit: "MuseScore uploaders, through PDMX"
  - repository: MutopiaProject/MutopiaProject
    licence: "Public domain, CC BY or CC BY-SA, by file"
    credit: "The Mutopia Project's typesetters"
  - repository: CarlCzerny/Op-840
    licence: "Public domain"
    credit: "The repository's typesetter"
  - repository: upsaratus/Czerny-op599
    licence: "Public domain"
    credit: "Daniel Studzinski"
  - repository: pianobooster/PianoBooster
    licence: "Creative Commons, no variant named"
    credit: "PianoBooster"
  - repository: automata/ana-music
    licence: "None stated; four files claim copyright"
    credit: "Craig Stuart Sapp"
  - repository: cheriell/ClassicalPianoMIDI-dataset
    licence: "Copyright Bernd Krueger"
    credit: "Bernd Krueger"
  - repository: ya-luotao/dacapo
    licence: "MIT"
    credit: "The dacapo project"
  - repository: rdj/music
    licence: "None stated"
    credit: "Ryan D Johnson"
  - repository: isc/piano-trainer
    licence: "None stated for the scores"
    credit: "MuseScore typesetters"
layout:  # each file or folder, with its main columns
  index.csv: [file, group, syllabus, abrsm, ameb, source_level, book, order_in_book, book2, order_in_book2]
notes: >-
  Levels are their publishers', and each was joined to its score by a model. The index gives each file's commit and terms.
