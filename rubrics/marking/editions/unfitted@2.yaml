# Written by `python -m refit`, from simulated faults in good takes, and takes
# that should be judged alike. The choice of rows and the rules are set by
# judgement.
version: 1
description: "Out of 100, fitted to no one's ratings; the fit of the default starts here"
out_of: 100        # full marks
attempt: 0         # what any attempt gets
same_within: 2.89  # in `progress`, takes that are fewer marks apart are the same

# A row earns 12% of its weight at `poor`, half of it midway and 88% at `good`.
# With `log`, ratios count and not differences. The rows that can be measured
# share full marks by their weights. For every measure, run: assess rubric show
# --measures
measures:
  wrong_notes:        {criterion: notes, weight: 17.6,  poor: 19.8, good: 1.14, log: true}  # Noticeable wrong or added notes (%)
  missed_notes:       {criterion: notes, weight: 18.2,  poor: 19,   good: 4.76}  # Noticeable missed notes (%)
  octave_rate:        {criterion: notes, weight: 7.16,  poor: 55.1, good: 1.74, log: true}  # Notes in the wrong octave (%)
  phrase_errors:      {criterion: notes, weight: 35.8,  poor: 55,   good: 1.74, log: true}  # Notes of the phrase not right (%)
  slip_rate:          {criterion: notes, weight: 3.53,  poor: 3.85, good: 0.632, log: true, only: without_score}  # Notes that sound wrong (%)
  rhythm_faults:      {criterion: time,  weight: 7,     poor: 39.8, good: 1.53, log: true}  # Notes too long or too short (%)
  off_tempo:          {criterion: time,  weight: 2.63,  poor: 67.5, good: 4.03, log: true}  # Notes away from the overall tempo (%)
  breaks:             {criterion: time,  weight: 14.8,  poor: 23.7, good: 1.23, log: true}  # Breaks in the flow (%)
  trouble_rate:       {criterion: time,  weight: 9.26,  poor: 42.8, good: 1.72, log: true, only: without_score}  # Stumbles (per 100 chords)
  unsteadiness:       {criterion: time,  weight: 1.61,  poor: 8.85, good: 7.14, only: without_score}  # Wavering of the pulse (%)
  unevenness:         {criterion: time,  weight: 1.12,  poor: 12.8, good: 9.79}  # Unevenness of runs (%)
  tempo_drift:        {criterion: time,  weight: 1.8,   poor: 30.2, good: 8.8}  # Drift of the tempo (%)
  plodding:           {criterion: time,  weight: 7.55,  poor: 40.7, good: 10.2}  # Too slow by (%)
  rushing:            {criterion: time,  weight: 11.1,  poor: 52,   good: 14.1}  # Too fast by (%)
  broken_slurs:       {criterion: touch, weight: 6.71,  poor: 98.4, good: 25.2}  # Slurred notes not joined (%)
  held_staccatos:     {criterion: touch, weight: 0.722, poor: 100,  good: 34.4}  # Staccato notes held (%)
  detached_tune:      {criterion: touch, weight: 2.11,  poor: 92.4, good: 25, only: without_score}  # Tune not joined (%)
  pedal_blur:         {criterion: touch, weight: 1.78,  poor: 74.6, good: 18.6}  # Blurred by the pedal (%)
  missed_pedal:       {criterion: touch, weight: 0.722, poor: 100,  good: 25}  # Pedal marks not observed (%)
  hands_apart:        {criterion: touch, weight: 1.64,  poor: 127,  good: 44.8}  # Gap between the hands (ms)
  balance:            {criterion: shape, weight: 2.22,  poor: -16,  good: 4}  # Tune louder than accompaniment by (loudness steps)
  drowned_tune:       {criterion: shape, weight: 3.68,  poor: 92.8, good: 23.5}  # Tune covered by the accompaniment (%)
  tune_shaping:       {criterion: shape, weight: 0.991, poor: 1.16, good: 5.36}  # Rise and fall of the tune (loudness steps)
  dynamic_range:      {criterion: shape, weight: 0.722, poor: 5.94, good: 17.1}  # Range from soft to loud (loudness steps)
  missed_dynamics:    {criterion: shape, weight: 1.69,  poor: 86.9, good: 23.5}  # Dynamics not observed (%)
  missed_accents:     {criterion: shape, weight: 1.65,  poor: 91.6, good: 32.6}  # Accents not brought out (%)
  missed_tempo_marks: {criterion: shape, weight: 2.35,  poor: 100,  good: 25}  # Rit., accel. and pauses not observed (%)

# The mark at which each band starts, lowest first.
bands:
  Needs work: 0
  Fair:       72
  Good:       78
  Very good:  84

# A rule raises a band (at_least) or caps it (at_most). Rules apply in order.
rules:
  - {when: wrong_notes, above: 15, at_most: Needs work, because: many of the notes are wrong}
  - {when: missed_notes, above: 25, at_most: Needs work, because: many of the notes are missing}
  - {when: rhythm_faults, above: 20, at_most: Needs work, because: much of the rhythm is astray}
  - {when: wrong_notes, above: 3, at_most: Good, because: wrong notes stand out}
  - {when: octave_rate, above: 10, at_most: Good, because: a passage is in the wrong octave}
  - {when: broken_slurs, above: 60, at_most: Good, because: most slurs are broken}
  - {when: held_staccatos, above: 60, at_most: Good, because: most staccato notes are held}
  - {when: pedal_blur, above: 50, at_most: Good, because: the pedal blurs most of it}
  - {when: plodding, above: 40, at_most: Good, because: it is far under tempo}
  - {when: rushing, above: 50, at_most: Good, because: it is far over tempo}
