"""What a score prints beside its notes: dynamics, slurs, articulation, pedal and tempo."""
