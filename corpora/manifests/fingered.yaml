# The data set in the folder data/fingered. None of its files is part of this project.
contents: >-
  Pieces with their printed fingering, note by note.
use: >-
  Choosing and checking the rule for hand positions.
sources:
  - repository: MutopiaProject/MutopiaProject
    licence: "Public domain, CC BY or CC BY-SA, by file"
    credit: "The Mutopia Project's typesetters"
  - repository: metio/plinky
    licence: "Mostly tagged CC0, which is unreliable"
    credit: "MuseScore uploaders, through PDMX"
  - repository: CarlCzerny/Op-840
    licence: "Public domain"
    credit: "The repository's typesetter"
  - repository: upsaratus/Czerny-op599
    licence: "Public domain"
    credit: "Daniel Studzinski"
  - repository: musetrainer/library
    licence: "No licence file"
    credit: "MuseTrainer and the MuseScore typesetters"
layout:  # each file or folder, with its main columns
  index.csv: [file, notes_csv, group]
notes: >-
  A staff is not always a hand, and editors finger mostly where the hand moves.
