# After the ABRSM's published marking of a piece (2025-26 syllabus), from second-hand notes. It is unofficial: no board
# has seen it, it was fitted to no examiner's marks, and examiners use no formula. Their "performance" is not measured.
version: 1
extends: instructors
description: Unofficial, out of 30, after the bands for an ABRSM piece (2025-26)
out_of: 30
same_within: 1

bands:
  Below pass: 0
  Pass: 20
  Merit: 24
  Distinction: 27

# Examiners do not let strengths make up for a piece that is not there.
rules:
  - {when: coverage, below: 90, at_most: Below pass, because: the piece was not played through}
