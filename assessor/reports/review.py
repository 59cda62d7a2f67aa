"""One take's review as text, JSON and CSV."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from assessor.listening.catalogue import METRICS
from assessor.listening.results import ComparedPassage, Review, TroublePassage
from assessor.reports.text import csv_text, page, paragraph, place, section, table
from assessor.words import listed

MOST_PLACES = 12  # in one list of the text report; JSON and CSV have them all

# Left to JSON and CSV where the score or a plainer figure says the same thing better.
_TECHNICAL = {
    "rhythm_error_rate",
    "error_group_rate",
    "tempo",
    "pitch_error_rate",
    "written_rhythm_spread",
    "trouble_rate",
}
_GUESSED = {"slip_rate", "flex_rhythm_error_rate", "wrong_notes", "missed_notes", "rhythm_faults", "breaks"}


def review_data(review: Review) -> dict[str, Any]:
    return {
        "file": review.file,
        "grammar": review.grammar,
        "score": review.score.file if review.score else None,
        "summary": review.summary,
        "too_short": review.too_short,
        "assumed": list(review.assumed),
        "metrics": {name: rounded(value) for name, value in review.metrics.items()},
        "findings": [
            {
                "kind": finding.kind,
                "start": rounded(finding.start),
                "end": rounded(finding.end),
                "bar": finding.bar,
                "hand": finding.hand,
                "detail": finding.detail,
                "strength": rounded(finding.strength),
            }
            for finding in review.findings
        ],
        "trouble": [spot_data(spot) for spot in review.trouble],
    }


def spot_data(spot: TroublePassage | ComparedPassage) -> dict[str, Any]:
    names = ("start", "end", "old_start", "old_end", "why", "severity", "first_bar", "last_bar")
    return {name: rounded(getattr(spot, name)) for name in names if hasattr(spot, name)}


def rounded(value: Any) -> Any:
    """A number without the noise of floating point, and never minus zero."""
    return round(value, 6) + 0.0 if isinstance(value, float) else value


def review_text(review: Review) -> str:
    heading = paragraph(f"{review.file}: {review.summary}")
    if review.too_short:
        return heading
    ornaments = Counter(finding.detail for finding in review.findings if finding.kind == "ornament")
    heard = listed([f"{count} {name}{'s' * (count > 1)}" for name, count in ornaments.items()])
    return page(
        heading,
        places("Trouble", review.trouble),
        table(["Measure", "This take"], metric_rows(review), align="lr"),
        paragraph(f"Ornaments heard: {heard}.") if heard else "",
        section("Assumed", review.assumed),
    )


def places(heading: str, spots: Sequence[TroublePassage | ComparedPassage]) -> str:
    """A list of passages in order of time. A long one keeps the worst."""
    kept = set(sorted(range(len(spots)), key=lambda row: -spots[row].severity)[:MOST_PLACES])
    lines = [f"{where(spot)}: {spot.why}" for row, spot in enumerate(spots) if row in kept]
    if rest := len(spots) - len(kept):
        lines.append(f"and {rest} lesser; --format json lists them all")
    return section(heading, lines)


def where(spot: TroublePassage | ComparedPassage) -> str:
    """The bars and the time, since a bar may be played more than once."""
    time = place(spot.start, spot.end)
    return (
        f"{place(spot.start, spot.end, spot.first_bar, spot.last_bar)} ({time})" if spot.first_bar else time
    )


def shown(name: str, review: Review) -> bool:
    """Whether a metric belongs in a teacher's table."""
    return name not in _TECHNICAL and not (review.score and name in _GUESSED)


def metric_rows(review: Review) -> list[tuple[str, str | None]]:
    """The measured values that a teacher would want, each with its label."""
    return [
        (METRICS[name].label, METRICS[name].text(value))
        for name, value in review.metrics.items()
        if value is not None and (shown(name, review) or (name == "tempo" and not review.score))
    ]


def review_csv(review: Review) -> str:
    """A row for each metric, trouble spot and finding, told apart by `record`."""
    file = review.file
    rows: list[list[object]] = [
        [file, "metric", name, rounded(value), None, None, None, None, METRICS[name].label]
        for name, value in review.metrics.items()
    ]
    rows += [
        [
            file,
            "trouble",
            None,
            *map(rounded, (spot.severity, spot.start, spot.end)),
            spot.first_bar,
            None,
            spot.why,
        ]
        for spot in review.trouble
    ]
    rows += [
        [
            file,
            "finding",
            one.kind,
            *map(rounded, (one.strength, one.start, one.end)),
            one.bar,
            one.hand,
            one.detail,
        ]
        for one in review.findings
    ]
    return csv_text(["file", "record", "name", "value", "start", "end", "bar", "hand", "text"], rows)
