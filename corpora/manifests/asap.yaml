# The data set in the folder data/asap. None of its files is part of this project.
contents: >-
  128 pieces as MusicXML and as score MIDI, with 166 aligned performances.
use: >-
  The same grade in every format, hands, and alignment.
sources:
  - repository: CPJKU/asap-dataset
    licence: CC BY-NC-SA 4.0
    credit: "Foscarin et al.; Peter et al."
layout:  # each file or folder, with its main columns
  index.csv: [file, piece, composer, performer, score, score_midi, alignment]
notes: >-
  The alignments were made automatically and have some errors.
