"""Piano assessment: how hard a piece is, and whether a pupil has improved."""

from assessor.api import grade, mark, play, practice, progress, record, review, scales, transcribe
from assessor.errors import AssessError, InputError

__all__ = [
    "AssessError",
    "InputError",
    "grade",
    "mark",
    "play",
    "practice",
    "progress",
    "record",
    "review",
    "scales",
    "transcribe",
]
