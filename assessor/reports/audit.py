"""An audit as text, JSON and CSV."""

from typing import Any

from assessor.library.audit import Audit, ListedPiece
from assessor.reports.text import page, paragraph, records_csv, section, table
from assessor.reports.views.audit import LEVEL_HEADERS, audit_view, broken_text, reasons, step_text
from assessor.reports.views.limits import limit_data

_MOST_PIECES = 20
_MOST_REASONS = 4
_MOST_RULES = 10
_PIECE_COLUMNS = (
    "file",
    "listed",
    "level",
    "broken",
    "line",
    "title",
    "misplaced",
    "off",
    "score",
    "why",
    "skills",
    "error",
)


def audit_text(audit: Audit) -> str:
    view = audit_view(audit)
    pieces = [
        "\n".join(
            [
                paragraph(one.heading, bullet=f"{one.number}. "),
                *(paragraph(said, indent="   ", bullet="- ") for said in _cut(one.reasons, _MOST_REASONS)),
            ]
        )
        for one in view.misplaced[:_MOST_PIECES]
    ]
    if (more := len(view.misplaced) - _MOST_PIECES) > 0:
        pieces.append(f"...and {more:,} more. --format csv and --html list every piece.")
    return page(
        paragraph(f"{view.answer} {view.detail}"),
        "\n".join(pieces),
        section("Rules that are broken", _cut(view.broken, _MOST_RULES)),
        section("Steps between levels", view.steps or ["None is too steep."] * bool(audit.steps)),
        section("Skills that are not taught", view.untaught),
        table(LEVEL_HEADERS, view.levels, align="lrrrlr"),
        section("Assumed", view.assumed),
    )


def _cut(lines: tuple[str, ...], most: int) -> list[str]:
    return list(lines) if len(lines) <= most + 1 else [*lines[:most], f"...and {len(lines) - most} more."]


def audit_data(audit: Audit) -> list[dict[str, Any]]:
    refused = [{"file": row.file, "line": row.line, "error": row.message} for row in audit.refused]
    return [*map(_piece_data, audit.pieces), *refused]


def _piece_data(piece: ListedPiece) -> dict[str, Any]:
    return {
        "file": piece.file,
        "listed": piece.listed,
        "level": piece.level,
        "broken": [{**limit_data(one.limit), "text": broken_text(one, piece)} for one in piece.broken],
        "line": piece.line,
        "title": piece.title,
        "misplaced": piece.misplaced,
        "off": piece.off,
        "score": round(piece.grade.score, 4),
        "likely": list(piece.grade.likely),
        "why": list(reasons(piece)),
        "skills": sorted(piece.skills),
        "unanswered_rules": piece.unanswered,
        "guessed_tempo": piece.guessed_tempo,
    }


def audit_csv(audit: Audit) -> str:
    rows = audit_data(audit)
    for row in rows[: len(audit.pieces)]:
        row.update(broken=[rule["rule"] for rule in row["broken"]], why=" ".join(row["why"]))
    return records_csv(_PIECE_COLUMNS, rows)


def levels_data(audit: Audit) -> list[dict[str, Any]]:
    """Each level that has pieces, with the step up to it."""
    return [
        {
            "level": level.name,
            "pieces": len(level.pieces),
            "misplaced": sum(piece.misplaced for piece in level.pieces),
            "middle": audit.rubric.levels[int(level.height)],
            "rise": round(step.rise, 2) if step else None,
            "steep": bool(step and step.steep),
            "step": step_text(step, audit.rubric.levels) if step else "",
            "taught": sorted(level.taught),
            "untaught": [one.skill for one in audit.untaught if one.level == level.name],
        }
        for level, step in zip(audit.levels, (None, *audit.steps), strict=True)
    ]


def levels_csv(audit: Audit) -> str:
    rows = levels_data(audit)
    return records_csv(tuple(rows[0]), rows)
