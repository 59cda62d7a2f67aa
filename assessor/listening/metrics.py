"""Every measurement's name in a teacher's words, in the order in which reports show them."""

from assessor.listening.analysis import ornaments
from assessor.listening.evaluators.against_score import extent as against_score
from assessor.listening.evaluators.by_ear import continuity, pitch, rhythm, tempo, touch
from assessor.listening.results import Metric

METRICS: dict[str, Metric] = {
    "trouble_spots": Metric("Trouble spots"),
    **continuity.METRICS,
    "wrong_notes": Metric("Wrong or added notes, by how they jar", "%", 100, 1),
    "missed_notes": Metric("Missed notes, by how they show", "%", 100, 1),
    "rhythm_faults": Metric("Notes out of time beside the other take", "%", 100, 1),
    "breaks": Metric("Breaks in the flow beside the other take", "%", 100, 1),
    "trouble_rate": Metric("Weight of trouble by ear", "per 100 chords", 100, 1),
    "phrase_errors": Metric("Notes of the phrase not right", "%", 100),
    "wrong_octave": Metric("Hands in the wrong octave"),
    **against_score.METRICS,
    "pace": Metric("Speed in notes or chords", "a minute", 60),
    **pitch.METRICS,
    **rhythm.METRICS,
    **touch.METRICS,
    **ornaments.METRICS,
    "error_group_rate": Metric("Groups of errors", "per 100 notes", 100, 1),
    **tempo.METRICS,
}
