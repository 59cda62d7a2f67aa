# After the ABRSM's published marking of a piece (2025-26 syllabus), from second-hand notes. It is unofficial: no board
# has seen it, it was fitted to no examiner's marks, and examiners use no formula. Their "performance" is not measured.
version: 1
extends: instructors
description: Unofficial, out of 30, after the bands for an ABRSM piece (2025-26)
out_of: 30
same_within: 1

# A fault costs more than it does with the instructors, and distinction needs shape as well as accuracy.
measures:
  wrong_notes:        {weight: 55, poor: 16, good: 1.5}
  missed_notes:       {weight: 15, poor: 12, good: 3}
  octave_rate:        {weight: 18}
  phrase_errors:      {weight: 90}
  slip_rate:          {weight: 25}
  rhythm_faults:      {weight: 50, poor: 25, good: 2.5}
  trouble_rate:       {weight: 30, only: without_score}
  broken_slurs:       {weight: 12, poor: 60, good: 15}
  held_staccatos:     {weight: 8, poor: 80, good: 20}
  pedal_blur:         {weight: 7}
  balance:            {weight: 5}
  tune_shaping:       {weight: 8, poor: 3, good: 8}
  dynamic_range:      {weight: 8, poor: 10, good: 22}
  missed_dynamics:    {weight: 5}
  missed_tempo_marks: {weight: 3}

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
