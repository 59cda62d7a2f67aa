# The rubric that finds the hardest passages. It is scored on each few seconds of a piece.
# Publishers grade whole pieces, not bars, so these numbers are our own judgement. No level depends on them.
# A row must be a descriptor that has a `demand` in the catalogue.
version: 1
description: What makes a few seconds hard to play.
descriptors:
  right.peak_speed:       {weight: 2.0, easy: 2,  hard: 16,  log: true}
  left.peak_speed:        {weight: 2.0, easy: 2,  hard: 16,  log: true}
  right.leap_speed:       {weight: 1.0, easy: 4,  hard: 50,  log: true}
  left.leap_speed:        {weight: 1.0, easy: 4,  hard: 50,  log: true}
  right.fingering_speed:  {weight: 1.0, easy: 15, hard: 300, log: true}
  left.fingering_speed:   {weight: 1.0, easy: 15, hard: 300, log: true}
  right.chord_speed:      {weight: 1.0, easy: 1,  hard: 8,   log: true}
  left.chord_speed:       {weight: 1.0, easy: 1,  hard: 8,   log: true}
  either.octaves:         {weight: 0.8, easy: 60, hard: 400}
  either.double_notes:    {weight: 0.8, easy: 60, hard: 400}
  either.repeated_notes:  {weight: 0.6, easy: 3,  hard: 9}
  either.big_stretches:   {weight: 0.4, easy: 10, hard: 60}
  either.held_voices:     {weight: 0.3, easy: 10, hard: 90}
  both.polyrhythm:        {weight: 0.6, easy: 5,  hard: 30}
  both.chromatic_speed:   {weight: 0.6, easy: 30, hard: 400, log: true}
levels: {calm: 0, hard: 7}
