"""A studio as text, as JSON and as a row for each pupil."""

from typing import Any

from assessor.reports.history import piece_data
from assessor.reports.text import page, paragraph, records_csv, refusal_data, section, table
from assessor.reports.views.studio import (
    PUPIL_HEADERS,
    PupilView,
    concern_text,
    habit_text,
    studio_view,
    went_well,
)
from assessor.studio.pupils import Pupil, Studio

_COLUMNS = (
    "name",
    "level",
    "secure",
    "trend",
    "pieces",
    "takes",
    "practice_seconds",
    "last_played",
    "attention",
    "habits",
)


def studio_text(studio: Studio) -> str:
    view = studio_view(studio)
    return page(
        paragraph(view.answer),
        section("Needs attention", view.attention),
        table(PUPIL_HEADERS, (pupil.row for pupil in view.pupils), align="llrrrll"),
        section(
            "Lasting habits", (f"{one.row.name}: {' '.join(one.habits)}" for one in view.pupils if one.habits)
        ),
        section(
            "Pieces, each with its latest mark", (_pieces(pupil) for pupil in view.pupils if pupil.pieces)
        ),
        section("Assumed", view.assumed),
    )


def _pieces(pupil: PupilView) -> str:
    said = (
        " ".join(filter(None, [one.name, one.mark, one.trend and f"({one.trend})"])) for one in pupil.pieces
    )
    return f"{pupil.row.name}: {', '.join(said)}."


def pupil_data(pupil: Pupil) -> dict[str, Any]:
    """All but the pieces."""
    level = pupil.level
    return {
        "name": pupil.name,
        "folder": pupil.history.folder,
        "level": level and level.grade.level,
        "level_piece": level and level.piece.name,
        "secure": level and level.secure,
        "trend": pupil.trend,
        "takes": sum(len(piece.takes) for piece in pupil.pieces),
        "practice_seconds": round(pupil.history.practice_seconds, 1),
        "last_played": pupil.last_played and pupil.last_played.isoformat(),
        "attention": [
            {"code": one.code, "piece": one.piece and one.piece.name, "text": concern_text(one)}
            for one in pupil.attention
        ],
        "habits": [
            {
                "topic": one.topic,
                "cause": one.cause,
                "hand": one.hand,
                "pieces": list(one.pieces),
                "text": habit_text(one),
            }
            for one in pupil.habits
        ],
        "went_well": list(went_well(pupil)),
        "note": "\n\n".join(pupil.note) or None,
        "refused": list(map(refusal_data, pupil.history.refused)),
        "assumed": list(pupil.history.assumed),
    }


def studio_data(studio: Studio) -> dict[str, object]:
    return {
        "folder": studio.folder,
        "pupils": [
            pupil_data(pupil) | {"pieces": list(map(piece_data, pupil.pieces))} for pupil in studio.pupils
        ],
        "refused": list(map(refusal_data, studio.refused)),
        "assumed": list(studio.assumed),
    }


def studio_csv(studio: Studio) -> str:
    rows = []
    for pupil in studio.pupils:
        data: dict[str, Any] = pupil_data(pupil) | {"pieces": len(pupil.pieces)}
        data |= {key: " ".join(one["text"] for one in data[key]) for key in ("attention", "habits")}
        rows.append(data)
    return records_csv(_COLUMNS, rows)
