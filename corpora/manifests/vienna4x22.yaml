# The data set in the folder data/vienna4x22. None of its files is part of this project.
contents: >-
  16 professionals playing four excerpts, aligned note by note with MusicXML scores.
use: >-
  False alarms under rubato, and alignment.
sources:
  - repository: CPJKU/vienna4x22
    licence: None stated in the repository
    credit: "Goebl; Institute of Computational Perception, JKU"
layout:  # each file or folder, with its main columns
  index.csv: [file, piece, performer, score, alignment]
notes: >-
  An alignment has a row for each note, labelled match, extra or missed.
gaps: >-  # in what `python -m refit.data` can build
  There is no record of the source's commit or of where it keeps its takes and scores.
