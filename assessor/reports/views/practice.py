"""A stretch of practice as it is shown: sentences, tables, and bars against time."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from assessor.listening.facts import Hands
from assessor.listening.practice import wording
from assessor.listening.practice.results import Attempt, Practice, PractisedPassage, PractisedPiece
from assessor.reports.views.names import distinct_names, refusal_rows
from assessor.words import clock, counted, listed, sentence_case, some_of

Row = tuple[str | None, ...]

HAND_WORDS: dict[Hands, str] = {"both": "hands together", "right": "right hand", "left": "left hand"}
_MOST_GAPS = 4  # stretches of untouched bars that are named
_MOSTLY = 0.9  # with less of the time spent playing, that is said
_LONGEST_NAME = 60


class Stroke(NamedTuple):
    """Playing that goes forward, as points of (seconds, row)."""

    points: np.ndarray
    hands: Hands


class Chart(NamedTuple):
    """Bars against time. Recordings lie end to end, and bars that were never played have no row."""

    title: str
    strokes: list[Stroke]
    seconds: tuple[float, float]
    labels: list[str]  # of each row
    starts: list[int]  # the rows at which passages begin, the one that got most time first
    best: tuple[float, float] | None  # when the best run-through lies
    seams: list[float]  # where each later recording begins

    @property
    def rows(self) -> int:
        return len(self.labels)

    def ticks(self, apart: float) -> list[tuple[int, str]]:
        """Rows to label, so many apart: where passages begin, and others where there is room."""
        rows: list[int] = []
        for row in (0, *self.starts, *range(0, self.rows, max(int(apart), 1))):
            if all(abs(row - other) >= max(apart, 1) for other in rows):
                rows.append(row)
        return [(row, self.labels[row]) for row in sorted(rows)]


class Table(NamedTuple):
    headers: tuple[str, ...]
    rows: tuple[Row, ...]
    align: str


class PieceView(NamedTuple):
    name: str
    scored: bool
    time: str
    best: str | None
    untouched: str | None
    chart: Chart
    passages: Table  # in the order of the page


@dataclass(frozen=True)
class PracticeView:
    title: str
    summary: str
    pieces: tuple[PieceView, ...]
    advice: tuple[str, ...]
    strengths: tuple[str, ...]
    passages: Table  # those that got most time first
    attempts: Table
    assumed: tuple[str, ...]
    refused: tuple[tuple[str, str], ...]


_PASSAGE_HEADERS = ("Passage", "Time", "Tries", "Correct", "Tempo", "Change")
_PASSAGE_ALIGN = "lrrrrl"


def practice_view(practice: Practice) -> PracticeView:
    files = [one.file for one in practice.recordings]
    names = distinct_names([*files, *(one.file for one in practice.refused)])
    within = {file: f" of {names[file]}" * (len(files) > 1) for file in files}
    many = sum(piece.score is not None for piece in practice.pieces) > 1
    passages = sorted(
        ((one, at) for at, piece in enumerate(practice.pieces, 1) for one in piece.passages),
        key=lambda pair: (pair[0].score is None, -pair[0].seconds),
    )
    number = {piece.attempts[0].score: str(at) for at, piece in enumerate(practice.pieces, 1)}
    order = f"The recordings are taken in this order: {some_of([names[file] for file in files])}."
    return PracticeView(
        title=names[files[0]] if len(files) == 1 else counted(len(files), "recording"),
        summary=_summary(practice),
        pieces=tuple(_piece(piece, practice, within) for piece in practice.pieces),
        advice=tuple(one.text for one in practice.advice),
        strengths=tuple(one.text for one in practice.strengths),
        passages=_table(
            ("Piece", *_PASSAGE_HEADERS),
            [(str(at) if many else None, *_passage(one)) for one, at in passages],
            "l" + _PASSAGE_ALIGN,
        ),
        attempts=_table(
            ("File", "At", "Piece", "Passage", "Hands", "Tempo", "Correct", "Stops"),
            [
                (
                    names[one.file] if len(files) > 1 else None,
                    clock(one.start),
                    number[one.score] if many else None,
                    *_attempt(one),
                )
                for one in practice.attempts
            ],
            "lrlllrrr",
        ),
        assumed=(*[order] * (len(files) > 1), *practice.assumed),
        refused=refusal_rows(practice.refused, names),
    )


def _table(headers: tuple[str, ...], rows: list[Row], align: str) -> Table:
    """Without the columns that are empty."""
    kept = [at for at in range(len(headers)) if any(row[at] for row in rows)]
    return Table(
        tuple(headers[at] for at in kept),
        tuple(tuple(row[at] for at in kept) for row in rows),
        "".join(align[at] for at in kept),
    )


def _summary(practice: Practice) -> str:
    if not practice.attempts:
        return "There is too little playing to take apart."
    scored = [piece for piece in practice.pieces if piece.score]
    what = (
        counted(len(scored), "piece")
        if len(scored) > 1
        else _name(scored[0])
        if scored
        else counted(len(practice.passages), "passage")
    )
    attempts = counted(sum(len(one.attempts) for one in scored or practice.pieces), "attempt")
    whole = sum(one.end - one.start for one in practice.recordings)
    playing = f" ({wording.lasting(practice.seconds)} of it playing)" * (practice.seconds < _MOSTLY * whole)
    return f"{wording.lasting(whole)} of practice{playing}: {attempts} at {what}."


def _name(piece: PractisedPiece) -> str:
    return (
        piece.name if len(piece.name) <= _LONGEST_NAME else f"{piece.name[: _LONGEST_NAME - 3].rstrip()}..."
    )


def _span(first: str | None, last: str | None) -> str:
    return "-".join(dict.fromkeys(filter(None, (first, last))))


def _piece(piece: PractisedPiece, practice: Practice, within: dict[str, str]) -> PieceView:
    best, said = piece.best, None
    if best:
        facts = [
            wording.bars(best) if best.first_bar else "",
            f"at {clock(best.start)}-{clock(best.end)}{within[best.file]}",
            HAND_WORDS[best.hands] * (best.hands != "both"),
            f"tempo {best.tempo:.0f}" if best.tempo else "",
            f"{best.accuracy:.0%} of notes right" if best.accuracy is not None else "",
            counted(best.stops, "stop") if best.stops else "no stops",
        ]
        said = f"Best run-through: {', '.join(filter(None, facts))}."
    return PieceView(
        name=sentence_case(_name(piece)) if piece.score is None else _name(piece),
        scored=piece.score is not None,
        time=clock(piece.seconds),
        best=said,
        untouched=_untouched(piece),
        chart=_chart(piece, practice),
        passages=_table(_PASSAGE_HEADERS, list(map(_passage, piece.passages)), _PASSAGE_ALIGN),
    )


def _untouched(piece: PractisedPiece) -> str | None:
    if not piece.untouched:
        return "Every bar was played." if piece.labels else None
    longest = sorted(sorted(piece.untouched, key=len)[-_MOST_GAPS:], key=lambda bars: bars.start)
    spans = [_span(piece.labels[bars[0]], piece.labels[bars[-1]]) for bars in longest]
    more = sum(map(len, piece.untouched)) - sum(map(len, longest))
    return f"Never touched: bar{'s' * (sum(map(len, longest)) > 1)} {listed([*spans, *[f'{more} more'] * bool(more)])}."


def _passage(passage: PractisedPassage) -> Row:
    right, tempo = None, None
    if passage.score:
        shares = passage.change.accuracies if passage.change else [passage.accuracy]
        right = " to ".join(dict.fromkeys(f"{share:.0%}" for share in shares))
    if tempos := [one.pace(passage.bars) for one in passage.tries if one.tempo]:
        low, high = np.quantile(tempos, [0.1, 0.9], method="nearest")
        tempo = _span(f"{low:.0f}", f"{high:.0f}")
    name = f"{passage.group}, at {clock(passage.start)}" if passage.group else wording.bars(passage)
    return name, clock(passage.seconds), str(passage.attempts), right, tempo, wording.change(passage)


def _attempt(attempt: Attempt) -> Row:
    return (
        attempt.group or wording.bars(attempt),
        attempt.hands,
        f"{attempt.tempo:.0f}" if attempt.tempo else None,
        None if attempt.accuracy is None else f"{attempt.accuracy:.0%}",
        str(attempt.stops),
    )


def _chart(piece: PractisedPiece, practice: Practice) -> Chart:
    lengths = np.cumsum([0, *(one.end for one in practice.recordings)]).tolist()
    offset = {one.file: at for one, at in zip(practice.recordings, lengths, strict=False)}
    played = np.concatenate([one.bars for one in piece.passages])
    strokes = []
    for one in piece.attempts:
        points = np.stack(
            [one.trace[:, 0] + offset[one.file], np.searchsorted(played, one.trace[:, 1])], axis=1
        )
        for first, stop in pairwise([0, *(1 + np.flatnonzero(np.diff(points[:, 1]) < 0)), len(points)]):
            to_the_bar_line = [(points[stop, 0], points[stop - 1, 1] + 1)] if stop < len(points) else []
            strokes.append(Stroke(np.array([*points[first:stop], *to_the_bar_line]), one.hands))
    best = piece.best
    by_time = sorted(piece.passages, key=lambda one: -one.seconds)
    return Chart(
        title="Bars played, against time" if piece.score else "Passages played, against time",
        strokes=strokes,
        seconds=(practice.recordings[0].start, lengths[-1]),
        labels=[one.group or piece.labels.get(bar, "") for one in piece.passages for bar in one.bars],
        starts=np.searchsorted(played, [one.bars.start for one in by_time]).tolist(),
        best=(best.start + offset[best.file], best.end + offset[best.file]) if best else None,
        seams=lengths[1:-1],
    )
