# The data set in the folder data/mikrokosmos. None of its files is part of this project.
contents: >-
  147 pieces of Bartók's Mikrokosmos as MusicXML, with their numbers, Henle levels and three
  classes.
use: >-
  Beginner levels for the rubrics, RubricNet's second benchmark, and the test of adaptation.
sources:
  - repository: PRamoneda/Mikrokosmos-difficulty
    licence: None stated
    credit: "Ramoneda, Tamer, Eremenko, Miron and Serra; G. Henle Verlag"
layout:  # each file or folder, with its main columns
  index.csv: [file, number, henle, level3]
  splits.json: []
notes: >-
  splits.json lists the test pieces of the source's 50 splits, by number.
gaps: >-  # in what `python -m refit.data` can build
  There is no record of the source's commit or of where it keeps its scores and levels, and the joins to exam
  levels are model-made.
