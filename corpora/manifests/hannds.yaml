# The data set in the folder data/hannds. None of its files is part of this project.
contents: >-
  100 performances with the true hand of each note.
use: >-
  Telling the hands apart.
sources:
  - repository: cemfi/hannds
    commit: "4a7e99170faf"
    licence: MIT
    credit: "Hadjakos, Waloschek and Leemhuis (2019)"
    files: {from: 'data-hannds/(.+)\.mid', to: 'midi/{1}.mid', piece: '{1}'}
layout:  # each file or folder, with its main columns
  index.csv: [file, piece]
notes: >-
  The first track with notes is the right hand, and the second the left.
gaps: >-  # in what `python -m refit.data` can build
  All 122 recordings, where the shipped model had 100, so the split differs and benchmarks.hands is fair only to
  a separator refitted on it.
