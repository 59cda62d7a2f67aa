"""One take as a piano roll in Braille dots, with what was heard marked on it."""

from typing import NamedTuple

import numpy as np
from textual.content import Content

from assessor.music.notes import HAND_NAMES, pitch_name
from assessor.reports.views.roll import PlacedSign, RollView
from assessor.tui.takes import Track
from assessor.tui.widgets.braille import BITS, character, inked
from assessor.tui.widgets.columns import ruler
from assessor.tui.words import BAD, HAND_INKS, MUTED, WARN, plain
from assessor.words import clock

GUTTER = 4
_TICK_SECONDS = (2, 5, 10, 30, 60, 120)
_SIGN_INK = f"bold reverse {BAD}"


class Viewport(NamedTuple):
    """The part of the axis and of the keyboard that is in view, and the cells that show it."""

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


def roll(track: Track, port: Viewport, number: int | None) -> list[Content]:
    """The roll's rows and a ruler. `number` is that of the chosen place."""
    ends = [(port.column(track.extent(one)).tolist(), one.number == number) for one in track.roll.places]
    shades = [
        (max(first, 0), last + 1, chosen)
        for (first, last), chosen in ends
        if last >= 0 and first < port.columns
    ]
    cells = _notes(track, port)
    _add_signs(cells, track, port)
    rows = []
    for index, row in enumerate(cells):
        line = inked(row)
        for first, stop, chosen in shades:
            line = line.stylize_before("on $warning 30%" if chosen else "on $foreground 10%", first, stop)
        pitch = {0: port.highest, port.rows - 1: port.lowest}.get(index)
        named = index == port.rows // 2 and track.roll.role
        label = track.roll.role if named else "" if pitch is None else pitch_name(pitch)
        rows.append(
            plain(f"{label:<{GUTTER}}", "bold" if named else MUTED) + line.stylize_before("on $surface")
        )
    unit, labels = _ruler(track, port)
    foot = [plain(letter, MUTED) for letter in labels.ljust(port.columns)]
    # The places are underlined, the chosen one last, so that shading is not the only cue.
    for first, stop, chosen in sorted(shades, key=lambda shade: shade[2]):
        for column in range(first, min(stop, port.columns)):
            if labels[column : column + 1] in " ":
                foot[column] = plain("━", WARN) if chosen else plain("┄", MUTED)
    return [*rows, plain(unit.ljust(GUTTER), MUTED) + Content().join(foot)]


def _notes(track: Track, port: Viewport) -> list[list[tuple[str, str]]]:
    take = track.roll
    firsts, stops = (port.column(track.to_axis(seconds), dots=2) for seconds in (take.starts, take.ends))
    stops, heights = np.maximum(stops, firsts + 1), port.dot_row(take.pitches)
    dots = np.zeros((2, 4 * port.rows, 2 * port.columns), bool)
    for note in np.flatnonzero((stops > 0) & (firsts < 2 * port.columns)):
        dots[take.hands[note], heights[note], max(firsts[note], 0) : stops[note]] = True
    right, left = np.einsum("hracb,ab->hrc", dots.reshape(2, port.rows, 4, port.columns, 2), BITS).tolist()
    return [list(map(_cell, *row)) for row in zip(right, left, strict=True)]


def _cell(right: int, left: int) -> tuple[str, str]:
    """The character for each hand's dots together, and its ink."""
    return character(right | left), f"bold {HAND_INKS[not right]}" if right | left else ""


def _add_signs(cells: list[list[tuple[str, str]]], track: Track, port: Viewport) -> None:
    """A letter stands at its pitch, a key's own on top. A word stands where it hides the least."""
    signs = track.roll.signs
    columns = port.column(track.to_axis(tuple(one.seconds for one in signs))).tolist()
    in_view = [(one, at) for one, at in zip(signs, columns, strict=True) if 0 <= at < port.columns]
    for placed, column in sorted(in_view, key=lambda pair: pair[0].pitch is not None):
        if len(placed.sign.letters) == 1:
            row = int(port.dot_row(_pitch(placed, track.roll))) // 4
            cells[row][column] = (placed.sign.letters, _SIGN_INK)
    for placed, column in in_view:
        if len(placed.sign.letters) > 1:
            _add_word(cells, placed.sign.letters, column)


def _add_word(cells: list[list[tuple[str, str]]], word: str, middle: int) -> None:
    """It never covers another sign."""
    first = max(middle - len(word) // 2, 0)
    span = slice(first, first + len(word))
    hidden = {
        index: sum(text != " " for text, _ in row[span])
        for index, row in enumerate(cells)
        if all(ink != _SIGN_INK for _, ink in row[span])
    }
    if hidden:
        line = cells[min(hidden, key=lambda row: (hidden[row], abs(2 * row - len(cells))))]
        line[span] = [(letter, _SIGN_INK) for letter in word][: len(line[span])]


def _pitch(placed: PlacedSign, take: RollView) -> np.ndarray:
    """Of its key or, if it has none, of the hand's nearest note."""
    if placed.pitch is not None:
        return np.asarray(placed.pitch)
    other_hand = take.hands != HAND_NAMES.index(placed.hand or "right")
    return np.asarray(take.pitches[np.argmin(abs(take.starts - placed.seconds) + 60 * other_hand)])


def _ruler(track: Track, port: Viewport) -> tuple[str, str]:
    """Bar numbers where there is a score, and otherwise the take's own clock."""
    take = track.roll
    step = next((step for step in _TICK_SECONDS if port.seconds / step <= port.columns / 9), 600)
    ticks = take.bars or [(at, clock(at)) for at in range(0, int(take.starts[-1]) + step + 1, step)]
    columns = port.column(track.to_axis(tuple(at for at, _ in ticks))).tolist()
    labels = sorted((column, f"╵{name}") for column, (_, name) in zip(columns, ticks, strict=True))
    return "bar" if take.bars else "", ruler(labels, port.columns)
