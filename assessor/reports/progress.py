"""Two takes' comparison as text, JSON and CSV."""

from typing import Any

from assessor.listening.catalogue import METRICS
from assessor.listening.results import ComparedPassage, Progress
from assessor.reports.award import award_data
from assessor.reports.lesson import advice_data, lesson_text, rounded, trouble_data
from assessor.reports.review import review_data
from assessor.reports.text import csv_text, paragraph
from assessor.reports.views.lesson import progress_view
from assessor.reports.views.places import where

_LISTS = ("fixed", "still", "newly", "practise")


def progress_text(progress: Progress) -> str:
    view = progress_view(progress)
    files = paragraph(progress.old.file, bullet="Old: "), paragraph(progress.new.file, bullet="New: ")
    return lesson_text(view, paragraph(view.summary), "\n".join(files))


def progress_data(progress: Progress) -> dict[str, Any]:
    return {
        "verdict": progress.verdict,
        "change": rounded(progress.change),
        "confidence": rounded(progress.confidence),
        "too_short": progress.too_short,
        "summary": progress.summary,
        "advice": [advice_data(one) for one in progress.advice],
        "marks": progress.marks and dict(zip(("old", "new"), map(award_data, progress.marks), strict=True)),
        "reasons": list(progress.reasons),
        "points": {name: rounded(points) for name, points in progress.points.items()},
        "tempo_ratio": rounded(progress.tempo_ratio),
        "compared": {
            name: {"old": rounded(old), "new": rounded(new)} for name, (old, new) in progress.compared.items()
        },
        **{name: [_compared_data(one) for one in getattr(progress, name)] for name in _LISTS},
        "assumed": list(progress.assumed),
        "old": review_data(progress.old),
        "new": review_data(progress.new),
    }


def _compared_data(trouble: ComparedPassage) -> dict[str, Any]:
    data = trouble_data(trouble)
    old = {"old_start": rounded(trouble.old_start), "old_end": rounded(trouble.old_end)}
    return {"start": data["start"], "end": data["end"]} | old | data


def progress_csv(progress: Progress) -> str:
    """One row, so that the rows of many pupils make a gradebook."""
    cells = {
        "old": progress.old.file,
        "new": progress.new.file,
        "verdict": "too short" if progress.too_short else progress.verdict,
        "change": rounded(progress.change),
        "confidence": rounded(progress.confidence),
        "reasons": " ".join(progress.reasons),
        **{name: "; ".join(map(where, getattr(progress, name))) for name in _LISTS},
        **{
            f"{take}_{name}": rounded(value)
            for name in METRICS
            for take, value in zip(("old", "new"), progress.compared.get(name, (None, None)), strict=True)
        },
        "advice": " ".join(one.text for one in progress.advice),
    }
    return csv_text(list(cells), [list(cells.values())])
