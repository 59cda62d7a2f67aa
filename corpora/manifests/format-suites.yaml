# The data set in the folder data/format-suites. None of its files is part of this project.
contents: >-
  The public MusicXML and MIDI test files. Few are piano music.
use: >-
  Checking that each file is read, or refused in one line.
sources:
  - repository: cuthbertLab/musicxmlTestSuite
    commit: "924db45a957b"
    licence: MIT
    credit: Michael Scott Asato Cuthbert
  - repository: jazz-soft/test-midi-files
    commit: "1b27755d3e8a"
    licence: MIT
    credit: Jazz-Soft
layout:  # each file or folder, with its main columns
  musicxmlTestSuite: []
  test-midi-files: []
notes: >-
  Neither suite has expected answers.
