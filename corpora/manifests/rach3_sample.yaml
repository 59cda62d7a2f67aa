# The data set in the folder data/rach3_sample. None of its files is part of this project.
contents: >-
  18 raw practice recordings with scores, some over 45 minutes long.
use: >-
  Restarts, and long input.
sources:
  - repository: Rach3Project/ismir25_rach3midi_supp
    commit: "7cbb4c806ccb"
    licence: None stated in the repository
    credit: Morsi et al. (ISMIR 2025)
layout:  # each file or folder, with its main columns
  index.csv: [file, piece, performer, date, score_file]
notes: >-
  A later recording need not be a better one.
