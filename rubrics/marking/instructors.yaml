# Written by `python -m refit.grammars`: the rubric unfitted, fitted to the
# takes of expert_novice.
version: 1
description: "The default for marks: out of 100, fitted to four instructors' ratings"
out_of: 100       # full marks
attempt: 0        # what any attempt gets
same_within: 3.5  # in `progress`, takes that are fewer marks apart are the same

# A row earns 12% of its weight at `poor`, half of it midway and 88% at `good`.
# With `log`, ratios count and not differences. The rows that can be measured
# share full marks by their weights. For every measure, run: assess rubric show
# --measures
measures:
  wrong_notes:        {criterion: notes, weight: 15.3, poor: 5.94,  good: 0.628, log: true}  # Wrong or added notes, by how they jar (%)
  missed_notes:       {criterion: notes, weight: 9.55, poor: 7.02,  good: 3.03}  # Missed notes, by how they show (%)
  octave_rate:        {criterion: notes, weight: 16, poor: 25.1,  good: 3.02, log: true}  # Notes in the wrong octave (%)
  phrase_errors:      {criterion: notes, weight: 150,  poor: 60.3,  good: 5.03, log: true}  # Notes of the phrase not right (%)
  slip_rate:          {criterion: notes, weight: 13.3, poor: 2.88,  good: 0.274, log: true, only: without_score}  # Notes that sound wrong (%)
  rhythm_faults:      {criterion: time,  weight: 51.5, poor: 29.8,  good: 1.99, log: true}  # Notes far from their due length (%)
  breaks:             {criterion: time,  weight: 11,   poor: 5.97,  good: 1.01, log: true}  # Breaks in the flow (%)
  trouble_rate:       {criterion: time,  weight: 18.2, poor: 16.6,  good: 1.15, log: true, only: without_score}  # Weight of trouble (per 100 chords)
  unsteadiness:       {criterion: time,  weight: 3.01, poor: 14,    good: 6.04, only: without_score}  # Wavering of the pulse (%)
  unevenness:         {criterion: time,  weight: 3.01, poor: 25,    good: 9.97}  # Unevenness of runs (%)
  tempo_drift:        {criterion: time,  weight: 7.96, poor: 35.1,  good: 15.1}  # Drift of the tempo (%)
  plodding:           {criterion: time,  weight: 13.2, poor: 48.9,  good: 10.4}  # Short of the tempo by (%)
  rushing:            {criterion: time,  weight: 14.9, poor: 60.1,  good: 25.1}  # Over the tempo by (%)
  broken_slurs:       {criterion: touch, weight: 14.3, poor: 70.1,  good: 30.1}  # Slurred notes not joined (%)
  held_staccatos:     {criterion: touch, weight: 6.91, poor: 80.4,  good: 20.4}  # Staccato notes held (%)
  detached_tune:      {criterion: touch, weight: 4.05, poor: 90.1,  good: 40.2, only: without_score}  # Tune not joined (%)
  pedal_blur:         {criterion: touch, weight: 6,    poor: 60.1,  good: 20.1}  # Blurred by the pedal (%)
  missed_pedal:       {criterion: touch, weight: 3,    poor: 90.1,  good: 20.1}  # Pedal marks not observed (%)
  hands_apart:        {criterion: touch, weight: 2.02, poor: 100,   good: 40.2}  # Gap between the hands (ms)
  balance:            {criterion: shape, weight: 6.18, poor: -11.7, good: 8.28}  # Tune louder than accompaniment by (of 127)
  dynamic_range:      {criterion: shape, weight: 3.06, poor: 3.03,  good: 19.9}  # Range from soft to loud (of 127)
  missed_dynamics:    {criterion: shape, weight: 1.91, poor: 101,   good: 29.9}  # Dynamics not observed (%)
  missed_tempo_marks: {criterion: shape, weight: 1.98, poor: 101,   good: 20.5}  # Rit., accel. and pauses not observed (%)

# The mark at which each band starts, lowest first.
bands:
  Needs work: 0
  Fair:       70
  Good:       80
  Excellent:  86

# A rule raises a band (at_least) or caps it (at_most). Rules apply in order.
rules:
  # - {when: coverage, below: 90, at_most: Fair, because: it was not finished}
