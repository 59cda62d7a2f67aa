# After the ABRSM's published marking of a piece (2025-26 syllabus), from second-hand notes. It is unofficial: no board
# has seen it, it was fitted to no examiner's marks, and examiners use no formula. Their "performance" is not measured.
version: 1
extends: instructors
description: Unofficial, out of 30, after the bands for an ABRSM piece (2025-26)
out_of: 30
same_within: 1

# The criteria are nearer to equal than the instructors' are, and distinction needs shape as well as accuracy.
measures:
  wrong_notes:        {weight: 90, poor: 16, good: 1.5}
  missed_notes:       {weight: 25}
  octave_rate:        {weight: 35}
  slip_rate:          {weight: 40}
  rhythm_faults:      {weight: 80}
  trouble_rate:       {weight: 50}
  broken_slurs:       {weight: 20, poor: 60, good: 15}
  held_staccatos:     {weight: 14}
  pedal_blur:         {weight: 12}
  balance:            {weight: 10}
  tune_shaping:       {weight: 14, poor: 3, good: 8}
  dynamic_range:      {weight: 14, poor: 10, good: 22}
  missed_dynamics:    {weight: 8}
  missed_tempo_marks: {weight: 5}

bands:
  Below pass: 0
  Pass: 20
  Merit: 24
  Distinction: 27

# Examiners do not let strengths make up for a piece that is not there.
rules:
  - {when: coverage, below: 90, at_most: Below pass, because: the piece was not played through}
  - {when: wrong_notes, above: 15, at_most: Below pass, because: many of the notes are wrong}
  - {when: missed_notes, above: 25, at_most: Below pass, because: many of the notes are missing}
  - {when: rhythm_faults, above: 20, at_most: Below pass, because: much of the rhythm is not as written}
