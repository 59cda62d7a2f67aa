version: 1
description: Marks out of 100 for a take
out_of: 100
same_within: 8

measures:
  wrong_rate:           {criterion: notes, weight: 15, poor: 8, good: 1, log: true}
  missed_rate:          {criterion: notes, weight: 10, poor: 20, good: 3, log: true}
  slip_rate:            {criterion: notes, weight: 25, poor: 4, good: 0.5, log: true, only: without_score}
  written_rhythm_error: {criterion: time, weight: 30, poor: 12, good: 1, log: true}
  unsteadiness:         {criterion: time, weight: 20, poor: 8, good: 3}
  balance:              {criterion: touch, weight: 15, poor: -5, good: 10}
  dynamic_range:        {criterion: shape, weight: 10, poor: 5, good: 20}

bands:
  Needs work: 0
  Fair: 40
  Good: 60
  Excellent: 80
