# The data set in the folder data/percepiano. None of its files is part of this project.
contents: >-
  1,189 segments of 99 passages by competition pianists, from four works, rated by listeners on 19 scales.
use: >-
  Checking that the measures of articulation, pedal and dynamics follow the ear. Nothing is fitted on it.
sources:
  - repository: JonghoKimSNU/PercePiano
    commit: "e672299b8661"
    licence: MIT for the repository; CC BY-NC-ND 4.0 is reported for the data
    credit: "Park, Kim, Park, Choi, Li, Park, Hwang (Scientific Reports 14:23002, 2024)"
layout:  # each file or folder, with its main columns
  index.csv: [file, work, passage, human, articulation_long, pedal_wet, pedal_blurred, dynamic_large_range]
  ratings.csv: [file, rater]
notes: >-
  Each scale runs from 1 to 7 and is named for its high end. Segments with `human` 0 are rendered from the score.
