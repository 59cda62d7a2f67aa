# The data set in the folder data/tominaga. None of its files is part of this project.
contents: >-
  1,749 repeated takes of two single-line excerpts by 55 trained pianists, with 246 slips located.
use: >-
  Noise between takes, and slips against a score.
sources:
  - repository: atsukotominaga/music-teaching
    commit: "adbe1e9ce0e2"
    licence: None stated
    credit: "Tominaga et al., \"Expert pianists make specific exaggerations for teaching\""
layout:  # each file or folder, with its main columns
  index.csv: [file, piece, performer, score_file, block, label_status]
  mistakes.csv: [file, start_s, end_s, type]
notes: >-
  The MIDI files were made from the source's text logs. Nobody judged pairs of takes.
gaps: >-  # in what `python -m refit.data` can build
  The takes must be made from the source's text logs, and there is no record of their format.
