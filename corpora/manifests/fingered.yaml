# The data set in the folder data/fingered. None of its files is part of this project.
contents: >-
  Pieces with their printed fingering, note by note.
use: >-
  Choosing and checking the rule for hand positions.
sources:
  - repository: MutopiaProject/MutopiaProject
    commit: "2144afd6f52d"
    licence: "Public domain, CC BY or CC BY-SA, by file"
    credit: "The Mutopia Project's typesetters"
  - repository: metio/plinky
    licence: "Mostly tagged CC0, which is unreliable"
    credit: "MuseScore uploaders, through PDMX"
  - repository: CarlCzerny/Op-840
    commit: "98db63f7b5b0"
    licence: "Public domain"
    credit: "The repository's typesetter"
  - repository: upsaratus/Czerny-op599
    commit: "5d026ee445bf"
    licence: "Public domain"
    credit: "Daniel Studzinski"
  - repository: musetrainer/library
    commit: "9128876f6164"
    licence: "No licence file"
    credit: "MuseTrainer and the MuseScore typesetters"
layout:  # each file or folder, with its main columns
  index.csv: [file, notes_csv, group]
notes: >-
  A staff is not always a hand, and editors finger mostly where the hand moves.
