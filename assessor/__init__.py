"""Piano assessment: how hard a piece is, and whether a pupil has improved."""

from assessor.api import grade, mark, progress, review, transcribe
from assessor.errors import AssessError, InputError

__all__ = ["AssessError", "InputError", "grade", "mark", "progress", "review", "transcribe"]
