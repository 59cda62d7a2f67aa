# The data set in the folder data/asap. None of its files is part of this project.
contents: >-
  128 pieces as MusicXML and as score MIDI, with 166 aligned performances.
use: >-
  The same grade in every format, hands, and alignment.
sources:
  - repository: CPJKU/asap-dataset
    commit: "4097b45757be"
    licence: CC BY-NC-SA 4.0
    credit: "Foscarin et al.; Peter et al."
    files: {from: '(.+)/xml_score\.musicxml', to: '{1}/score.mxl'}
layout:  # each file or folder, with its main columns
  index.csv: [file, piece, composer, performer, score, score_midi, alignment]
notes: >-
  The alignments were made automatically and have some errors.
gaps: >-  # in what `python -m refit.data` can build
  Scores only, and all of them: there is no record of where the source keeps its performances and alignments.
