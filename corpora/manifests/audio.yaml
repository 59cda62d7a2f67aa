# The data set in the folder data/audio. None of its files is part of this project.
contents: >-
  Six recordings with their MIDI, seven phone takes of a digital piano, and three unlabelled takes.
use: >-
  Evaluating transcription. Nothing was fitted on it, and none of it is in MAESTRO.
sources:
  - repository: groupmm/libsoni
    licence: none found
    credit: "Saarland Music Data: Müller, Konz, Bogler and Arifi-Müller"
  - repository: pymatchmaker/mec2026_alignment_workshop
    licence: CC BY-NC-SA 4.0
    credit: "Cancino-Chacón, Park, Peter, Özer and Chiruthapudi"
  - repository: MikeCullimore/mir
    licence: none stated
    credit: "Mike Cullimore"
  - repository: vicky-liu17/Piano-Evaluation-Tool
    licence: none found
    credit: "Its owner"
layout:  # each file or folder, with its main columns
  smd: []
  mozart_k265: []
  phone_learner: []
  beginner_demo: []
notes: >-
  A recording's MIDI has the same name. In phone_learner the numbered takes are correct, the others name their
  mistake, and the scores are model-typed from a photograph.
