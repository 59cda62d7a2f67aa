# Set by judgement, with the takes of expert_novice in view. `instructors` is fitted from here, and so is each fold of
# `assess evaluate`. For what each line means, run: assess rubric show unfitted
version: 1
description: Out of 100, in round numbers; the fit of the default starts here
out_of: 100
same_within: 4

measures:
  wrong_notes:        {criterion: notes, weight: 28, poor: 14, good: 1, log: true}
  missed_notes:       {criterion: notes, weight: 14, poor: 6.5, good: 3}
  octave_rate:        {criterion: notes, weight: 16, poor: 25, good: 3, log: true}
  phrase_errors:      {criterion: notes, weight: 150, poor: 60, good: 5, log: true}
  slip_rate:          {criterion: notes, weight: 12, poor: 3, good: 0.3, log: true, only: without_score}
  rhythm_faults:      {criterion: time, weight: 50, poor: 25, good: 1.5, log: true}
  breaks:             {criterion: time, weight: 15, poor: 6, good: 1, log: true}
  trouble_rate:       {criterion: time, weight: 16, poor: 14, good: 2.5, log: true, only: without_score}
  unsteadiness:       {criterion: time, weight: 3, poor: 14, good: 6, only: without_score}
  unevenness:         {criterion: time, weight: 3, poor: 25, good: 10}
  tempo_drift:        {criterion: time, weight: 8, poor: 35, good: 15}
  plodding:           {criterion: time, weight: 14, poor: 50, good: 10}
  rushing:            {criterion: time, weight: 15, poor: 60, good: 25}
  broken_slurs:       {criterion: touch, weight: 16, poor: 70, good: 30}
  held_staccatos:     {criterion: touch, weight: 9, poor: 80, good: 20}
  detached_tune:      {criterion: touch, weight: 4, poor: 90, good: 40, only: without_score}
  pedal_blur:         {criterion: touch, weight: 6, poor: 60, good: 20}
  missed_pedal:       {criterion: touch, weight: 3, poor: 90, good: 20}
  hands_apart:        {criterion: touch, weight: 2, poor: 100, good: 40}
  balance:            {criterion: shape, weight: 6, poor: -16, good: 4}
  drowned_tune:       {criterion: shape, weight: 2, poor: 90, good: 30}
  tune_shaping:       {criterion: shape, weight: 2, poor: 1, good: 7}
  dynamic_range:      {criterion: shape, weight: 2, poor: 3, good: 20}
  missed_dynamics:    {criterion: shape, weight: 2, poor: 100, good: 30}
  missed_tempo_marks: {criterion: shape, weight: 2, poor: 100, good: 20}

bands:
  Needs work: 0
  Fair: 72
  Good: 82
  Very good: 87

# Good time does not make up for a piece whose notes are not there, and no plain fault is very good.
rules:
  - {when: wrong_notes, above: 15, at_most: Needs work, because: many of the notes are wrong}
  - {when: missed_notes, above: 25, at_most: Needs work, because: many of the notes are missing}
  - {when: wrong_notes, above: 3, at_most: Good, because: wrong notes stand out}
  - {when: octave_rate, above: 10, at_most: Good, because: a passage is in the wrong octave}
  - {when: broken_slurs, above: 60, at_most: Good, because: most slurs are broken}
  - {when: held_staccatos, above: 60, at_most: Good, because: most staccato notes are held}
  - {when: pedal_blur, above: 50, at_most: Good, because: the pedal blurs most of it}
  - {when: plodding, above: 40, at_most: Good, because: it is far under tempo}
  - {when: rushing, above: 50, at_most: Good, because: it is far over tempo}
