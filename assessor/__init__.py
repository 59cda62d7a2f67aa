"""Piano assessment: how hard a piece is, and whether a pupil has improved."""

from assessor.api import (
    audit,
    grade,
    grade_folder,
    mark,
    play,
    practice,
    progress,
    pupils,
    record,
    review,
    scales,
    suggest,
    transcribe,
)
from assessor.errors import AssessError, InputError

__all__ = [
    "AssessError",
    "InputError",
    "audit",
    "grade",
    "grade_folder",
    "mark",
    "play",
    "practice",
    "progress",
    "pupils",
    "record",
    "review",
    "scales",
    "suggest",
    "transcribe",
]
