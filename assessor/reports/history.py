"""A pupil's term as a page, as JSON and as gradebook rows."""

from assessor.listening.catalogue import METRICS
from assessor.reports.text import csv_text, page, paragraph, place, section, table
from assessor.studio.term import History, PieceHistory, Stubborn, Take

_COLUMNS = (
    "piece",
    "date",
    "dated_by",
    "file",
    "verdict",
    "change",
    "level",
    "since",
    "trouble_spots",
    "trend",
)
_OF_TWO_TAKES = (  # a take's own review has none of these
    "wrong_notes",
    "missed_notes",
    "rhythm_faults",
    "breaks",
    "trouble_rate",
    "phrase_errors",
    "wrong_octave",
    "pace",
)


def history_text(history: History) -> str:
    return page(*map(_piece_text, history.pieces), section("Assumed", history.assumed))


def _piece_text(piece: PieceHistory) -> str:
    count = len(piece.takes)
    heading = paragraph(f"{piece.name}, {count} take{'s' * (count != 1)}") + "\n" + paragraph(piece.summary)
    return page(
        heading,
        table(TAKE_HEADERS, take_rows(piece), align="llllr"),
        section("Why", piece.overall.reasons[:3] if piece.overall else ()),
        section("Stubborn passages", map(stubborn_text, piece.stubborn[:5])),
    )


TAKE_HEADERS = ("Date", "From", "Take", "Step", "Trouble")


def take_rows(piece: PieceHistory) -> list[tuple[str, str, str, str | None, int | None]]:
    """A row under TAKE_HEADERS for each take. The step is the verdict against the take before."""
    return [
        (take.date, take.dated.source, take.name, _verdict(take), _trouble_spots(take))
        for take in piece.takes
    ]


def stubborn_text(passage: Stubborn) -> str:
    spot = passage.trouble
    where = place(spot.start, spot.end, spot.first_bar, spot.last_bar)
    where = where if spot.first_bar else f"{where} in the latest take"
    return f"{where}: {spot.why} ({passage.troubled_takes} of {passage.played_takes} takes, since {passage.since})"


def _verdict(take: Take) -> str | None:
    return take.progress.verdict if take.progress else None


def _trouble_spots(take: Take) -> int | None:
    return None if take.review.too_short else len(take.review.trouble)


def _take_data(take: Take) -> dict[str, object]:
    return {
        "file": take.name,
        "date": take.date,
        "time": take.dated.when.time().isoformat("seconds") if take.dated.has_clock else None,
        "dated_by": take.dated.source,
        "verdict": _verdict(take),
        "change": round(take.progress.change, 3) if take.progress else None,
        "level": round(take.level, 3),
        "since": take.since,
        "trouble_spots": _trouble_spots(take),
    }


def _metrics(take: Take) -> dict[str, float | None]:
    return {name: None if value is None else round(value, 4) for name, value in take.review.metrics.items()}


def history_data(history: History) -> dict[str, object]:
    return {
        "folder": history.folder,
        "pieces": [
            {
                "name": piece.name,
                "score": piece.score.file if piece.score else None,
                "trend": piece.trend,
                "summary": piece.summary,
                "reasons": list(piece.overall.reasons) if piece.overall else [],
                "takes": [
                    {**_take_data(take), "metrics": _metrics(take), "assumed": list(take.review.assumed)}
                    for take in piece.takes
                ],
                "stubborn": [
                    {
                        "start": round(one.trouble.start, 3),
                        "end": round(one.trouble.end, 3),
                        "first_bar": one.trouble.first_bar,
                        "last_bar": one.trouble.last_bar,
                        "why": one.trouble.why,
                        "troubled_takes": one.troubled_takes,
                        "played_takes": one.played_takes,
                        "since": one.since,
                    }
                    for one in piece.stubborn
                ],
            }
            for piece in history.pieces
        ],
        "refused": [{"file": refusal.file, "error": refusal.cause} for refusal in history.refused],
        "assumed": list(history.assumed),
    }


def history_csv(history: History) -> str:
    """One row a take. The columns are the same for every folder, so that pupils' rows can be stacked."""
    columns = (*_COLUMNS, *(name for name in METRICS if name not in (*_COLUMNS, *_OF_TWO_TAKES)))
    rows = (
        {"piece": piece.name, "trend": piece.trend, **_metrics(take), **_take_data(take)}
        for piece in history.pieces
        for take in piece.takes
    )
    return csv_text(columns, ([row.get(column) for column in columns] for row in rows))
