"""One take as a piano roll in Braille dots, with what was heard marked on it."""

from itertools import groupby
from typing import NamedTuple

import numpy as np
from textual.content import Content

from assessor.listening.results import Finding
from assessor.music.notes import HAND_NAMES, pitch_name
from assessor.reports.text import clock
from assessor.tui.takes import Track
from assessor.tui.widgets.columns import ruler
from assessor.tui.words import BAD, HAND_INKS, MUTED, WARN, plain

GUTTER = 4
NOTE_MARKS = {"wrong": "x", "slip": "?", "missed": "o", "extra": "+", "rhythm": "~"}
_WORDS = {"stop": "stop", "restart": "restart", "skip": "skip", "hesitation": "wait", "drag": "slow"}
_DOTS = np.array([[1, 8], [2, 16], [4, 32], [64, 128]])  # a Braille cell's bits, by row and column
_MARK_INK = f"bold reverse {BAD}"


class Window(NamedTuple):
    start: float  # on the axis
    seconds: float
    columns: int
    rows: int
    lowest: int  # pitch
    highest: int

    def column(self, axis: np.ndarray | tuple[float, ...], *, dots: int = 1) -> np.ndarray:
        return np.floor((np.asarray(axis) - self.start) / self.seconds * self.columns * dots).astype(int)

    def dot_row(self, pitch: np.ndarray) -> np.ndarray:
        share = (self.highest - pitch) / max(self.highest - self.lowest, 1)
        return np.clip(np.rint(share * (4 * self.rows - 1)).astype(int), 0, 4 * self.rows - 1)


def roll(track: Track, window: Window, spots: list[tuple[tuple[float, ...], bool]]) -> list[Content]:
    """The roll's rows and a ruler. `spots` are stretches of the axis, each with whether it is the chosen one."""
    ends = [(window.column(extent).tolist(), chosen) for extent, chosen in spots]
    shades = [
        (max(first, 0), last + 1, chosen)
        for (first, last), chosen in ends
        if last >= 0 and first < window.columns
    ]
    cells = _notes(track, window)
    _mark(cells, track, window)
    rows = []
    for index, row in enumerate(cells):
        line = Content().join(
            Content.styled("".join(text for text, _ in run), ink)
            for ink, run in groupby(row, lambda cell: cell[1])
        )
        for first, stop, chosen in shades:
            line = line.stylize_before("on $warning 30%" if chosen else "on $foreground 10%", first, stop)
        pitch = {0: window.highest, window.rows - 1: window.lowest}.get(index)
        named = index == window.rows // 2 and track.name
        label = track.name if named else "" if pitch is None else pitch_name(pitch)
        rows.append(
            plain(f"{label:<{GUTTER}}", "bold" if named else MUTED) + line.stylize_before("on $surface")
        )
    unit, labels = _ruler(track, window)
    foot = [plain(letter, MUTED) for letter in labels.ljust(window.columns)]
    for first, stop, chosen in sorted(
        shades, key=lambda shade: shade[2]
    ):  # so that shading is not the only cue
        for column in range(first, min(stop, window.columns)):
            if labels[column : column + 1] in " ":
                foot[column] = plain("━", WARN) if chosen else plain("┄", MUTED)
    return [*rows, plain(unit.ljust(GUTTER), MUTED) + Content().join(foot)]


def _notes(track: Track, window: Window) -> list[list[tuple[str, str]]]:
    notes = track.review.take.notes
    firsts = window.column(track.to_axis(notes["onset_seconds"]), dots=2)
    stops = window.column(track.to_axis(notes["onset_seconds"] + notes["duration_seconds"]), dots=2)
    stops, heights = np.maximum(stops, firsts + 1), window.dot_row(notes["pitch"])
    dots = np.zeros((2, 4 * window.rows, 2 * window.columns), bool)
    for note in np.flatnonzero((stops > 0) & (firsts < 2 * window.columns)):
        dots[notes["hand"][note], heights[note], max(firsts[note], 0) : stops[note]] = True
    right, left = np.einsum(
        "hracb,ab->hrc", dots.reshape(2, window.rows, 4, window.columns, 2), _DOTS
    ).tolist()
    return [list(map(_cell, *row)) for row in zip(right, left, strict=True)]


def _cell(right: int, left: int) -> tuple[str, str]:
    """The character for each hand's dots together, and its ink."""
    return (chr(0x2800 + (right | left)), f"bold {HAND_INKS[not right]}") if right | left else (" ", "")


def _mark(cells: list[list[tuple[str, str]]], track: Track, window: Window) -> None:
    """A note's fault is a sign at its pitch. A break in the flow is a word, where it hides the least."""
    findings = [one for one in track.findings if one.kind in NOTE_MARKS or one.kind in _WORDS]
    columns = window.column(track.to_axis(tuple(one.start for one in findings))).tolist()
    placed = [
        (one, column) for one, column in zip(findings, columns, strict=True) if 0 <= column < window.columns
    ]
    for finding, column in sorted(
        placed, key=lambda pair: (pair[0].kind in _WORDS, pair[0].kind != "rhythm")
    ):
        if finding.kind in NOTE_MARKS:
            row = int(window.dot_row(_pitch(finding, track))) // 4
            cells[row][column] = (NOTE_MARKS[finding.kind], _MARK_INK)
            continue
        word = _WORDS[finding.kind]
        span = slice(column + 1, column + 1 + len(word))
        hidden = [sum((text != " ") + 99 * (ink == _MARK_INK) for text, ink in row[span]) for row in cells]
        if min(hidden) < 99:
            line = cells[min(range(len(cells)), key=lambda row: (hidden[row], abs(2 * row - len(cells))))]
            line[span] = [(letter, _MARK_INK) for letter in word][: len(line[span])]


def _pitch(finding: Finding, track: Track) -> np.ndarray:
    """Of its note or, if it has none, of the hand's nearest."""
    notes = track.review.take.notes
    if finding.notes:
        return np.asarray(notes["pitch"][finding.notes[0]])
    other_hand = notes["hand"] != HAND_NAMES.index(finding.hand or "right")
    return np.asarray(
        notes["pitch"][np.argmin(abs(notes["onset_seconds"] - finding.start) + 60 * other_hand)]
    )


def _ruler(track: Track, window: Window) -> tuple[str, str]:
    """Bar numbers where there is a score, and otherwise the take's own clock."""
    heard = track.review
    if heard.alignment and heard.score and heard.score.bars:
        unit, names = "bar", [bar.label for bar in heard.score.bars]
        seconds = heard.alignment.to_take(np.array([bar.start_seconds for bar in heard.score.bars]))
    else:
        step = next(
            (step for step in (2, 5, 10, 30, 60, 120) if window.seconds / step <= window.columns / 9), 600
        )
        unit, seconds = "", np.arange(0, heard.take.notes["onset_seconds"][-1] + step, step)
        names = list(map(clock, seconds))
    played = np.flatnonzero(~np.isnan(seconds))
    columns = window.column(track.to_axis(seconds[played])).tolist()
    labels = sorted((column, f"╵{names[at]}") for column, at in zip(columns, played, strict=True))
    return unit, ruler(labels, window.columns)
