# Written by `python -m refit.grammars`: the rubric unfitted, fitted to the
# takes of expert_novice.
version: 1
description: "The default for marks: out of 100, fitted to four instructors' ratings"
out_of: 100        # full marks
attempt: 0         # what any attempt gets
same_within: 3.71  # in `progress`, takes that are fewer marks apart are the same

# A row earns 12% of its weight at `poor`, half of it midway and 88% at `good`.
# With `log`, ratios count and not differences. The rows that can be measured
# share full marks by their weights. For every measure, run: assess rubric show
# --measures
measures:
  wrong_notes:        {criterion: notes, weight: 26.4, poor: 14.5, good: 0.931, log: true}  # Wrong or added notes that tell (%)
  missed_notes:       {criterion: notes, weight: 13.1, poor: 6.53, good: 3.05}  # Missed notes that tell (%)
  octave_rate:        {criterion: notes, weight: 15.6, poor: 25.3, good: 3.02, log: true}  # Notes in the wrong octave (%)
  phrase_errors:      {criterion: notes, weight: 150,  poor: 60.3, good: 5.03, log: true}  # Notes of the phrase not right (%)
  slip_rate:          {criterion: notes, weight: 13.5, poor: 2.83, good: 0.261, log: true, only: without_score}  # Notes that sound wrong (%)
  rhythm_faults:      {criterion: time,  weight: 57.5, poor: 30.6, good: 1.92, log: true}  # Notes far from their due length (%)
  breaks:             {criterion: time,  weight: 13.5, poor: 5.96, good: 1, log: true}  # Breaks in the flow (%)
  trouble_rate:       {criterion: time,  weight: 15,   poor: 14.7, good: 2.61, log: true, only: without_score}  # Weight of trouble (per 100 chords)
  unsteadiness:       {criterion: time,  weight: 3.02, poor: 14,   good: 6.04, only: without_score}  # Wavering of the pulse (%)
  unevenness:         {criterion: time,  weight: 3.01, poor: 25,   good: 9.97}  # Unevenness of runs (%)
  tempo_drift:        {criterion: time,  weight: 7.97, poor: 35,   good: 14.8}  # Drift of the tempo (%)
  plodding:           {criterion: time,  weight: 15,   poor: 49.9, good: 11.2}  # Short of the tempo by (%)
  rushing:            {criterion: time,  weight: 14.9, poor: 60.1, good: 25.1}  # Over the tempo by (%)
  broken_slurs:       {criterion: touch, weight: 15.4, poor: 70,   good: 29.9}  # Slurred notes not joined (%)
  held_staccatos:     {criterion: touch, weight: 8.94, poor: 80.4, good: 20.5}  # Staccato notes held (%)
  detached_tune:      {criterion: touch, weight: 4.04, poor: 90.1, good: 40.2, only: without_score}  # Tune not joined (%)
  pedal_blur:         {criterion: touch, weight: 6,    poor: 60.1, good: 20.1}  # Blurred by the pedal (%)
  missed_pedal:       {criterion: touch, weight: 3,    poor: 90.2, good: 20.2}  # Pedal marks not observed (%)
  hands_apart:        {criterion: touch, weight: 2.02, poor: 100,  good: 40.2}  # Gap between the hands (ms)
  balance:            {criterion: shape, weight: 6.03, poor: -16,  good: 3.92}  # Tune louder than accompaniment by (of 127)
  drowned_tune:       {criterion: shape, weight: 2.03, poor: 90.1, good: 30.2}  # Tune covered by the accompaniment (%)
  tune_shaping:       {criterion: shape, weight: 2.04, poor: 1.03, good: 6.97}  # Rise and fall of the tune (of 127)
  dynamic_range:      {criterion: shape, weight: 2.03, poor: 3.01, good: 19.9}  # Range from soft to loud (of 127)
  missed_dynamics:    {criterion: shape, weight: 1.96, poor: 101,  good: 30.4}  # Dynamics not observed (%)
  missed_tempo_marks: {criterion: shape, weight: 1.98, poor: 101,  good: 20.5}  # Rit., accel. and pauses not observed (%)

# The mark at which each band starts, lowest first.
bands:
  Needs work: 0
  Fair:       72
  Good:       82
  Very good:  87

# A rule raises a band (at_least) or caps it (at_most). Rules apply in order.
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
