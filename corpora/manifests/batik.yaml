# The data set in the folder data/batik. None of its files is part of this project.
contents: >-
  12 Mozart sonatas played by Roland Batik, aligned, with ornament marks and phrase ends.
use: >-
  Ornaments, and slack at phrase ends.
sources:
  - repository: huispaty/batik_plays_mozart
    commit: "e1b700138846"
    licence: None stated in the repository
    credit: "Hu and Widmer (ISMIR 2023); phrases and cadences from The Annotated Mozart Sonatas"
layout:  # each file or folder, with its main columns
  index.csv: [file, piece, score_file, alignment_file]
  boundaries.csv: [file, time_s, kind, label]
notes: >-
  The extra notes of trills and turns are labelled as insertions.
