"""A pupil's term as text, as JSON and as gradebook rows."""

from assessor.listening.catalogue import METRICS
from assessor.music.assumptions import sentences
from assessor.reports.lesson import note_text
from assessor.reports.text import page, paragraph, records_csv, refusal_data, section, table
from assessor.reports.views.history import PieceView, history_view
from assessor.studio.term import History, PieceHistory, Take
from assessor.words import counted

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
_LAST_COLUMNS = ("mark", "band", "hands", "share", "milestone", "comparable", "practice_seconds")


def history_text(history: History) -> str:
    if not history.pieces:
        return ""
    view = history_view(history)
    return page(*map(_piece_text, view.pieces), note_text(view.note), section("Assumed", view.assumed))


def _piece_text(piece: PieceView) -> str:
    return page(
        paragraph(f"{piece.name}, {counted(len(piece.takes), 'take')}") + "\n" + paragraph(piece.summary),
        table(
            ("Date", "Take", "Mark", "Step", "Trouble"), (take.cells for take in piece.takes), align="llrlr"
        ),
        section("Why", piece.reasons),
        section(piece.stubborn.heading, (place.sentence for place in piece.stubborn.featured)),
    )


def _take_data(take: Take) -> dict[str, object]:
    return {
        "file": take.name,
        "date": take.date,
        "time": take.dated.when.time().isoformat("seconds") if take.dated.has_clock else None,
        "dated_by": take.dated.source,
        "verdict": take.verdict,
        "change": round(take.entry.step.change, 3) if take.entry.step else None,
        "level": round(take.level, 3),
        "since": take.since,
        "trouble_spots": take.trouble_spots,
        "mark": take.mark and round(take.mark.total, 2),
        "band": take.mark and take.mark.band,
        "hands": take.entry.hands,
        "share": take.entry.share and round(take.entry.share, 3),
        "milestone": take.entry.milestone,
        "comparable": take.comparable,
        "practice_seconds": round(take.entry.run.playing_seconds, 1),
    }


def _metrics(take: Take) -> dict[str, float | None]:
    return {
        name: None if value is None else round(value, 4) for name, value in take.entry.hearing.metrics.items()
    }


def piece_data(piece: PieceHistory) -> dict[str, object]:
    return {
        "name": piece.name,
        "score": piece.latest.score and piece.latest.score.path,
        "trend": piece.trend,
        "summary": piece.summary,
        "reasons": list(piece.reasons),
        "milestones": [
            {"kind": take.entry.milestone, "date": take.date, "file": take.name}
            for take in piece.takes
            if take.entry.milestone
        ],
        "practice_seconds": round(piece.practice_seconds, 1),
        "takes": [
            {
                **_take_data(take),
                "metrics": _metrics(take),
                "assumed": list(sentences(take.entry.assumptions)),
            }
            for take in piece.takes
        ],
        "stubborn": [
            {
                "start": round(one.start, 3),
                "end": round(one.end, 3),
                "first_bar": one.first_bar,
                "last_bar": one.last_bar,
                "why": one.why,
                "troubled_takes": one.troubled_takes,
                "played_takes": one.played_takes,
                "since": one.since,
            }
            for one in piece.stubborn
        ],
    }


def history_data(history: History) -> dict[str, object]:
    return {
        "folder": history.folder,
        "pieces": list(map(piece_data, history.pieces)),
        "refused": list(map(refusal_data, history.refused)),
        "assumed": list(history.assumed),
    }


def history_csv(history: History) -> str:
    """One row a take. The columns are the same for every folder, so that pupils' rows can be stacked."""
    of_one_take = (name for name, metric in METRICS.items() if not metric.of_two_takes)
    columns = tuple(dict.fromkeys((*_COLUMNS, *of_one_take, *_LAST_COLUMNS)))
    rows = (
        {"piece": piece.name, "trend": piece.trend, **_metrics(take), **_take_data(take)}
        for piece in history.pieces
        for take in piece.takes
    )
    return records_csv(columns, rows)
