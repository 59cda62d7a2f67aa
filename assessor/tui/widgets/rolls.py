"""The takes' piano rolls, one above the other, under a map of the trouble spots."""

from dataclasses import dataclass
from statistics import fmean

import numpy as np
from textual import events
from textual.content import Content
from textual.message import Message
from textual.widget import Widget

from assessor.music.notes import HAND_NAMES
from assessor.reports.views.places import Place, Status
from assessor.tui.takes import Heard
from assessor.tui.widgets.roll import GUTTER, Viewport, roll
from assessor.tui.words import BAD, GOOD, HAND_INKS, MUTED, WARN, explained, lines, plain

STATUS_SIGNS: dict[Status, tuple[str, str]] = {
    "fixed": ("✓", GOOD),
    "still": ("!", WARN),
    "newly": ("▼", BAD),
    "trouble": ("!", WARN),
}
_OPENING_SECONDS = 16.0
_CLOSEST_SECONDS, _WIDEST_SECONDS = 2.0, 240.0
_FEWEST_SEMITONES = 12


class Rolls(Widget):
    ALLOW_SELECT = False
    DEFAULT_CSS = "Rolls { height: 1fr; padding: 0 1; text-wrap: nowrap; text-overflow: clip; }"

    @dataclass
    class Picked(Message):
        number: int

    def __init__(self) -> None:
        super().__init__()
        self.heard: Heard | None = None
        self._chosen: int | None = None  # the number of a place
        self._extents: dict[int, list[float]] = {}  # each place's ends on the axis, in every take that has it
        self.start, self.seconds = 0.0, _OPENING_SECONDS
        self._first, self._last = 0.0, 1.0

    def show(self, heard: Heard) -> None:
        self.heard, self._chosen, self._extents = heard, None, {}
        for track in heard.tracks:
            for place in track.roll.places:
                self._extents.setdefault(place.number, []).extend(track.extent(place).tolist())
        ends = [track.to_axis((track.roll.starts[0], track.roll.ends.max())) for track in heard.tracks]
        self._first, self._last = float(np.min(ends)) - 0.3, float(np.max(ends)) + 0.3
        self._look(self._first, self.seconds)

    def centre_on(self, place: Place) -> None:
        self._chosen = place.number
        first, last = min(self._extents[place.number]), max(self._extents[place.number])
        self._look((first + last) / 2, max(self.seconds, 1.2 * (last - first)))

    def pan(self, windows: float) -> None:
        self._look(self.start + (0.5 + windows) * self.seconds, self.seconds)

    def zoom(self, factor: float) -> None:
        self._look(self.start + self.seconds / 2, self.seconds / factor)

    def _look(self, centre: float, seconds: float) -> None:
        self.seconds = max(min(seconds, self._last - self._first, _WIDEST_SECONDS), _CLOSEST_SECONDS)
        self.start = max(min(centre - self.seconds / 2, self._last - self.seconds), self._first)
        self.refresh()

    def on_mouse_scroll_down(self) -> None:
        self.pan(0.1)

    def on_mouse_scroll_up(self) -> None:
        self.pan(-0.1)

    def on_click(self, event: events.Click) -> None:
        """Pick the spot nearest to the click, on the map or on a roll."""
        if self._extents:
            share = (event.x - self.gutter.left - GUTTER) / max(self.size.width - GUTTER, 1)
            at = (
                self.start + share * self.seconds
                if event.y
                else self._first + share * (self._last - self._first)
            )
            nearest = min(self._extents, key=lambda number: abs(fmean(self._extents[number]) - at))
            self.post_message(self.Picked(nearest))

    def render(self) -> Content:
        if self.heard is None:
            return Content()
        try:
            return self._draw(self.heard)
        except Exception as error:
            return plain(explained(error), BAD)

    def _draw(self, heard: Heard) -> Content:
        columns = max(self.size.width - GUTTER, 1)
        legend = _legend(heard, columns)
        rows = max((self.size.height - 1 - len(legend)) // len(heard.tracks) - 1, 2)
        port = Viewport(self.start, self.seconds, columns, rows, *self._pitches(heard))
        rolls = (line for track in heard.tracks for line in roll(track, port, self._chosen))
        return lines(self._map(heard, port), *rolls, *(" " * GUTTER + line for line in legend))

    def _pitches(self, heard: Heard) -> tuple[int, int]:
        """The range of what is in view, which both rolls share."""
        seen = []
        for track in heard.tracks:
            starts, ends = track.to_axis(track.roll.starts), track.to_axis(track.roll.ends)
            seen += track.roll.pitches[(ends >= self.start) & (starts <= self.start + self.seconds)].tolist()
        lowest = min(seen, default=60)
        return lowest, max([*seen, lowest + _FEWEST_SEMITONES])

    def _map(self, heard: Heard, port: Viewport) -> Content:
        """The whole of the takes: a heavy line for the part in view, and a sign for each spot."""
        whole = port._replace(start=self._first, seconds=self._last - self._first + 1e-6)
        first, last = whole.column((self.start, self.start + self.seconds))
        cells = [
            plain("━", "$primary") if first <= at <= last else plain("─", "$foreground 25%")
            for at in range(port.columns)
        ]
        for place in sorted(heard.view.places, key=lambda place: place.number == self._chosen):
            sign, ink = STATUS_SIGNS[place.status]
            column = int(np.clip(whole.column((fmean(self._extents[place.number]),))[0], 0, port.columns - 1))
            cells[column] = plain(sign, f"bold {'reverse ' * (place.number == self._chosen)}{ink}")
        return plain("all".ljust(GUTTER), MUTED) + Content().join(cells)


def _legend(heard: Heard, width: int) -> list[Content]:
    """The hands, and each letter that the takes have, on as many lines as they need."""
    signs = {placed.sign for take in heard.view.rolls for placed in take.signs}
    letters = sorted({(sign.letters, sign.legend) for sign in signs if len(sign.letters) == 1})
    rows = [
        Content("  ").join(plain(f"⠒ {hand}", ink) for hand, ink in zip(HAND_NAMES, HAND_INKS, strict=True))
    ]
    for letter, meaning in letters:
        entry = plain(letter, f"bold {BAD}") + plain(f" {meaning}", MUTED)
        if len(rows[-1]) + 2 + len(entry) <= width:
            rows[-1] += "  " + entry
        else:
            rows.append(entry)
    return rows
