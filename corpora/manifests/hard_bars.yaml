# The data set in the folder data/hard_bars. None of its files is part of this project.
contents: >-
  The hard bars of 29 pieces.
use: >-
  Fitting and testing the hardest passages.
sources:
  - repository: cperezs/piano-difficulty-dataset
    commit: "22a744e85dff"
    licence: "CC BY 4.0"
    credit: "María Hontanilla (2025)"
layout:  # each file or folder, with its main columns
  index.csv: [id, total_bars, hard_bars, derived_score_file]
notes: >-
  Bars seem to be counted with the repeats written out. Each piece was joined to a score by a model.
gaps: >-  # in what `python -m refit.data` can build
  The joins of marked pieces to scores are model-made, and no source holds them.
