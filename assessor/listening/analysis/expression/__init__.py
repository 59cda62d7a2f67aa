"""Touch, pedal, dynamics, balance and tempo marks: each place that can be judged, and how it went."""
