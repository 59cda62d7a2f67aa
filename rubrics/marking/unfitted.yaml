# Written by `python -m refit`, from simulated faults in good takes, and takes
# that should be judged alike.
version: 1
description: "Out of 100, fitted to no one's ratings; the fit of the default starts here"
out_of: 100        # full marks
attempt: 0         # what any attempt gets
same_within: 2.61  # in `progress`, takes that are fewer marks apart are the same

# A row earns 12% of its weight at `poor`, half of it midway and 88% at `good`.
# With `log`, ratios count and not differences. The rows that can be measured
# share full marks by their weights. For every measure, run: assess rubric show
# --measures
measures:
  wrong_notes:        {criterion: notes, weight: 18,    poor: 20.7, good: 1.16, log: true}  # Noticeable wrong or added notes (%)
  missed_notes:       {criterion: notes, weight: 13.2,  poor: 17.1, good: 1.06, log: true}  # Noticeable missed notes (%)
  octave_rate:        {criterion: notes, weight: 8.46,  poor: 55.1, good: 1.74, log: true}  # Notes in the wrong octave (%)
  phrase_errors:      {criterion: notes, weight: 31.2,  poor: 55,   good: 13.8}  # Notes of the phrase not right (%)
  slip_rate:          {criterion: notes, weight: 4.89,  poor: 3.44, good: 0.597, log: true, only: without_score}  # Notes that sound wrong (%)
  rhythm_faults:      {criterion: time,  weight: 8.8,   poor: 36.7, good: 1.48, log: true}  # Notes too long or too short (%)
  off_tempo:          {criterion: time,  weight: 1.03,  poor: 67.5, good: 17.7}  # Notes away from the overall tempo (%)
  breaks:             {criterion: time,  weight: 14.1,  poor: 20.5, good: 1.15, log: true}  # Breaks in the flow (%)
  trouble_rate:       {criterion: time,  weight: 13.7,  poor: 24.1, good: 1.37, log: true}  # Stumbles (per 100 chords)
  unsteadiness:       {criterion: time,  weight: 3.95,  poor: 8.95, good: 7.17, only: without_score}  # Wavering of the pulse (%)
  unevenness:         {criterion: time,  weight: 1.44,  poor: 13.1, good: 9.85}  # Unevenness of runs (%)
  tempo_drift:        {criterion: time,  weight: 2.24,  poor: 30.2, good: 8.8}  # Drift of the tempo (%)
  plodding:           {criterion: time,  weight: 9.05,  poor: 40.7, good: 10.2}  # Too slow by (%)
  rushing:            {criterion: time,  weight: 9.37,  poor: 52,   good: 14.1}  # Too fast by (%)
  broken_slurs:       {criterion: touch, weight: 8.07,  poor: 98.4, good: 25.2}  # Slurred notes not joined (%)
  held_staccatos:     {criterion: touch, weight: 0.652, poor: 100,  good: 34.4}  # Staccato notes held (%)
  detached_tune:      {criterion: touch, weight: 7.21,  poor: 92.4, good: 25, only: without_score}  # Tune not joined (%)
  pedal_blur:         {criterion: touch, weight: 7.89,  poor: 74.6, good: 18.6}  # Blurred by the pedal (%)
  missed_pedal:       {criterion: touch, weight: 0.652, poor: 100,  good: 25}  # Pedal marks not observed (%)
  hands_apart:        {criterion: touch, weight: 1.31,  poor: 127,  good: 44.2}  # Gap between the hands (ms)
  balance:            {criterion: shape, weight: 3.28,  poor: -16,  good: 4}  # Tune louder than accompaniment by (loudness steps)
  drowned_tune:       {criterion: shape, weight: 5.78,  poor: 92.8, good: 23.5}  # Tune covered by the accompaniment (%)
  tune_shaping:       {criterion: shape, weight: 1.76,  poor: 1.16, good: 5.36}  # Rise and fall of the tune (loudness steps)
  dynamic_range:      {criterion: shape, weight: 0.652, poor: 5.94, good: 17.1}  # Range from soft to loud (loudness steps)
  missed_dynamics:    {criterion: shape, weight: 1.16,  poor: 86.9, good: 23.5}  # Dynamics not observed (%)
  missed_accents:     {criterion: shape, weight: 1.95,  poor: 91.6, good: 32.6}  # Accents not brought out (%)
  missed_tempo_marks: {criterion: shape, weight: 1.97,  poor: 100,  good: 25}  # Rit., accel. and pauses not observed (%)

# The mark at which each band starts, lowest first.
bands:
  Needs work: 0
  Fair:       77
  Good:       82
  Very good:  87

# A rule raises a band (at_least) or caps it (at_most). Rules apply in order.
rules:
  - {when: wrong_notes, above: 22, at_most: Needs work, because: many of the notes are wrong}
  - {when: rhythm_faults, above: 30, at_most: Needs work, because: much of the rhythm is astray}
  - {when: breaks, above: 17, at_most: Needs work, because: it hardly gets going}
  - {when: trouble_rate, above: 14, at_most: Needs work, because: it stumbles throughout}
  - {when: wrong_notes, above: 8.3, at_most: Fair, because: wrong notes are frequent}
  - {when: missed_notes, above: 17, at_most: Fair, because: many of the notes are missing}
  - {when: breaks, above: 5.7, at_most: Fair, because: the flow is often broken}
  - {when: trouble_rate, above: 4.9, at_most: Fair, because: stumbles are frequent}
  - {when: wrong_notes, above: 2.9, at_most: Good, because: wrong notes stand out}
  - {when: missed_notes, above: 5.1, at_most: Good, because: missing notes stand out}
  - {when: octave_rate, above: 22, at_most: Good, because: much of it is in the wrong octave}
  - {when: tempo_of_mark, below: 65, at_most: Good, because: it is far under tempo}
  - {when: rushing, above: 50, at_most: Good, because: it is far over tempo}
  - {when: broken_slurs, above: 48, at_most: Good, because: many slurs are broken}
  - {when: pedal_blur, above: 35, at_most: Good, because: the pedal blurs much of it}
