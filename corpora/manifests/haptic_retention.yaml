# The data set in the folder data/haptic_retention. None of its files is part of this project.
contents: >-
  42 series of takes by 21 novices learning ten-note phrases.
use: >-
  Learning curves, and very short takes.
sources:
  - repository: JackOfTheShadows/Investigating-Retention-in-Passive-Haptic-Learning-of-Piano-Songs
    commit: "50b71118ba00"
    licence: None stated
    credit: "Rumen Donchev, who committed the repository"
layout:  # each file or folder, with its main columns
  index.csv: [file, piece, performer, take, score_file, phase]
gaps: >-  # in what `python -m refit.data` can build
  The order of the takes and each one's phrase must be worked out from the source's code, and no script does so.
notes: >-
  There are no ratings. `derived_pitch_edits` is computed from the score.
