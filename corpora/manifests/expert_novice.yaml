# The data set in the folder data/expert_novice. None of its files is part of this project.
contents: >-
  59 takes of five pieces by amateurs, transcribed from audio, with four instructors' ratings,
  regions of salient mistakes, and scores.
use: >-
  Verdicts and trouble spots.
sources:
  - repository: anusfoil/EN-augmented-data
    commit: "c16e64958b3d"
    licence: None stated in the repository
    credit: "Recordings and ratings: Yucong Jiang (ISMIR 2023). Transcriptions and mistake regions: Morsi, Zhang et al. (SMC 2024)"
layout:  # each file or folder, with its main columns
  index.csv: [file, piece, performer, rating, score_file]
  pairs.csv: [a, b, piece, diff_b_minus_a]
  ratings.csv: [file, rater, rating, comment]
  mistakes.csv: [file, start_s, end_s]
notes: >-
  `rating` is the instructors' mean, from 1 to 5. Split by piece or by performer, never by pair.
gaps: >-  # in what `python -m refit.data` can build
  There is no record of where the source keeps its ratings and scores, its mistake regions need their clocks
  repaired, and the topics of the remarks are model-labelled.
