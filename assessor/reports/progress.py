"""Two takes' comparison as text, JSON and CSV."""

from typing import Any

from assessor.listening.catalogue import METRICS
from assessor.listening.results import Progress
from assessor.reports.review import places, review_data, rounded, shown, spot_data, where
from assessor.reports.text import csv_text, page, paragraph, section, table

_BREAK_COUNTS = ("stops", "restarts", "hesitations", "trouble_spots")


def progress_data(progress: Progress) -> dict[str, Any]:
    return {
        "verdict": progress.verdict,
        "change": rounded(progress.change),
        "confidence": rounded(progress.confidence),
        "too_short": progress.confidence is None,
        "summary": progress.summary,
        "reasons": list(progress.reasons),
        "points": {name: rounded(points) for name, points in progress.points.items()},
        "tempo_ratio": rounded(progress.tempo_ratio),
        "compared": {
            name: {"old": rounded(old), "new": rounded(new)} for name, (old, new) in progress.compared.items()
        },
        **{
            name: [spot_data(passage) for passage in getattr(progress, name)]
            for name in ("fixed", "still", "newly", "practise")
        },
        "assumed": list(progress.assumed),
        "old": review_data(progress.old),
        "new": review_data(progress.new),
    }


def progress_text(progress: Progress) -> str:
    files = "\n".join(
        paragraph(review.file, bullet=f"{name}: ")
        for name, review in (("Old", progress.old), ("New", progress.new))
    )
    if progress.confidence is None:
        return page(paragraph(progress.summary), files)
    advice = [f"{where(passage)}: {passage.why}" for passage in progress.practise]
    return page(
        paragraph(progress.summary),
        files,
        section("Why", progress.reasons),
        table(["Measure", "Old", "New"], side_by_side(progress), align="lrr"),
        places("Fixed", progress.fixed),
        places("Still in trouble", progress.still),
        places("Newly in trouble", progress.newly),
        section("Assumed", assumptions(progress)),
        section("Practise next", advice) or "Nothing stands out to practise.",
    )


def side_by_side(progress: Progress) -> list[tuple[str, str | None, str | None]]:
    """A label with the old and the new value, for what a teacher would want and either take has."""
    return [
        (METRICS[name].label, METRICS[name].text(old), METRICS[name].text(new))
        for name, (old, new) in progress.compared.items()
        if shown(name, progress.new) and (old or new or (name in _BREAK_COUNTS and old is not None))
    ]


def assumptions(progress: Progress) -> list[str]:
    """The comparison's and both reviews', each said once."""
    old, new = progress.old.assumed, progress.new.assumed
    return [
        *progress.assumed,
        *(sentence for sentence in new if sentence in old),
        *(f"Old: {sentence}" for sentence in old if sentence not in new),
        *(f"New: {sentence}" for sentence in new if sentence not in old),
    ]


def progress_csv(progress: Progress) -> str:
    """One row, so that the rows of many pupils make a gradebook."""
    cells = {
        "old": progress.old.file,
        "new": progress.new.file,
        "verdict": "too short" if progress.confidence is None else progress.verdict,
        "change": rounded(progress.change),
        "confidence": rounded(progress.confidence),
        "reasons": " ".join(progress.reasons),
        **{
            name: "; ".join(map(where, getattr(progress, name)))
            for name in ("fixed", "still", "newly", "practise")
        },
        **{
            f"{take}_{name}": rounded(value)
            for name in METRICS
            for take, value in zip(("old", "new"), progress.compared.get(name, (None, None)), strict=True)
        },
    }
    return csv_text(list(cells), [list(cells.values())])
