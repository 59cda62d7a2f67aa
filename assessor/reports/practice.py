"""A stretch of practice as text, JSON and CSV."""

from textwrap import shorten
from typing import Any

from assessor.listening.practice.results import Attempt, Practice, PractisedPassage, RunThrough
from assessor.reports.lesson import advice_data, rounded
from assessor.reports.text import WIDTH, csv_text, page, paragraph, refusal_data, section, table
from assessor.reports.views.lesson_note import ADVICE_HEADING, PRAISE_HEADING
from assessor.reports.views.practice import PracticeView, practice_view
from assessor.words import listed

SCREEN_LINES = 23  # and one for the prompt
_FEWEST_ROWS = 3
_ATTEMPT_KEYS = (
    "file",
    "start",
    "end",
    "score",
    "first_bar",
    "last_bar",
    "hands",
    "tempo",
    "accuracy",
    "stops",
)


def practice_text(practice: Practice) -> str:
    """As much as fits one screen, with the least pressing things left out first."""
    view = practice_view(practice)
    rows, advice, pieces = len(view.passages.rows), len(view.advice), len(view.pieces)
    plans = [
        *((some, advice, pieces) for some in range(min(rows, SCREEN_LINES), _FEWEST_ROWS, -1)),
        *((_FEWEST_ROWS, some, pieces) for some in range(advice, 1, -1)),
        *((some, 1, pieces) for some in range(_FEWEST_ROWS, 1, -1)),
        *((0, some, pieces) for some in range(advice, 1, -1)),
        *((0, 1, some) for some in range(min(max(pieces, 1), SCREEN_LINES), -1, -1)),
    ]
    for plan in plans:
        if (text := _text(view, *plan)).count("\n") < SCREEN_LINES:
            break
    return text


def practice_in_full(practice: Practice) -> str:
    view = practice_view(practice)
    attempts = view.attempts
    return page(
        _text(view, len(view.passages.rows), len(view.advice), len(view.pieces)),
        table(attempts.headers, attempts.rows, align=attempts.align) if attempts.rows else "",
    )


def _text(view: PracticeView, rows: int, advice: int, pieces: int) -> str:
    lines, passages = [paragraph(view.summary)], view.passages
    named = [piece for piece in view.pieces if piece.scored] or view.pieces
    for at, piece in enumerate(named[:pieces], 1):
        said = [one for one in (piece.best, piece.untouched) if one]
        if len(named) > 1:
            lines.append(paragraph(" ".join([f"{piece.name} ({piece.time}).", *said]), bullet=f"{at}. "))
        else:
            lines += map(paragraph, said)
    if rest := [f"{piece.name} ({piece.time})" for piece in named[pieces:]]:
        lines.append(paragraph(shorten(f"Also: {listed(rest)}.", 2 * WIDTH, placeholder=" ...")))
    cut = rows < len(passages.rows) or advice < len(view.advice) or pieces < len(named)
    return page(
        "\n".join(lines),
        "\n".join(
            filter(
                None, [section(ADVICE_HEADING, view.advice[:advice]), section(PRAISE_HEADING, view.strengths)]
            )
        ),
        table(passages.headers, passages.rows[:rows], align=passages.align) if passages.rows[:rows] else "",
        paragraph(" ".join([*view.assumed, *["There is more with --all."] * cut])),
    )


def practice_data(practice: Practice) -> dict[str, Any]:
    return {
        "files": [one.file for one in practice.recordings],
        "seconds": rounded(practice.seconds),
        "pieces": [
            {
                "score": piece.score and piece.score.file,
                "name": piece.name,
                "seconds": rounded(piece.seconds),
                "best": piece.best and _played(piece.best),
                "untouched": [
                    {"first_bar": piece.labels[bars[0]], "last_bar": piece.labels[bars[-1]]}
                    for bars in piece.untouched
                ],
            }
            for piece in practice.pieces
        ],
        "attempts": [_played(one) | {"group": one.group} for one in practice.attempts],
        "passages": list(map(_passage, practice.passages)),
        "best": practice.best and _played(practice.best),
        "advice": [advice_data(one) | {"score": one.numbers["score"]} for one in practice.advice],
        "strengths": [{"topic": one.topic, "text": one.text} for one in practice.strengths],
        "assumed": list(practice.assumed),
        "refused": list(map(refusal_data, practice.refused)),
    }


def _played(played: Attempt | RunThrough) -> dict[str, Any]:
    return {key: rounded(getattr(played, key)) for key in _ATTEMPT_KEYS}


def _passage(passage: PractisedPassage) -> dict[str, Any]:
    keys = ("score", "group", "first_bar", "last_bar", "seconds", "attempts", "trend")
    change = passage.change
    return {key: rounded(getattr(passage, key)) for key in keys} | {
        "accuracy": list(map(rounded, change.accuracies)) if change and passage.score else None,
        "tempo_ratio": change and rounded(change.tempo_ratio),
    }


def practice_csv(practice: Practice) -> str:
    """A row for each attempt."""
    return csv_text(
        [*_ATTEMPT_KEYS, "group"], ([*_played(one).values(), one.group] for one in practice.attempts)
    )
