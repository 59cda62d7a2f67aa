"""Every measurement's name in a teacher's words, in the order in which reports show them."""

from assessor.listening import against_score, continuity, ornaments, pitch, rhythm, tempo, touch
from assessor.listening.results import Metric

METRICS: dict[str, Metric] = {
    "trouble_spots": Metric("Trouble spots"),
    **continuity.METRICS,
    "note_faults": Metric("Wrong or missed notes, by comparison", "%", 100, 1),
    "rhythm_faults": Metric("Rhythm faults, by comparison", "%", 100, 1),
    "breaks": Metric("Breaks in the flow, by comparison", "%", 100, 1),
    "score_faults": Metric("Notes not as written", "%", 100, 1),
    **against_score.METRICS,
    "pace": Metric("Speed in notes or chords", "a minute", 60),
    **pitch.METRICS,
    **rhythm.METRICS,
    **touch.METRICS,
    **ornaments.METRICS,
    "error_group_rate": Metric("Groups of errors", "per 100 notes", 100, 1),
    **tempo.METRICS,
}
