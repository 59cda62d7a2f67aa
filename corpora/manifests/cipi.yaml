# The data set in the folder data/cipi. None of its files is part of this project.
contents: >-
  RubricNet's 12 descriptors, Henle levels and five splits for 652 works. It has one score only.
use: >-
  Checking the RubricNet trainer and the analyses against the paper.
sources:
  - repository: PRamoneda/rubricnet
    licence: None stated
    credit: "Ramoneda et al.; G. Henle Verlag"
layout:  # each file or folder, with its main columns
  descriptors.csv: [id, composer, title, henle, split_0, split_4]
  inven01.mxl: []
notes: >-
  The descriptors' columns start with rh_ and lh_.
