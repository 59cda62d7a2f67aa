"""The takes' piano rolls, one above the other, under a map of the trouble spots."""

from dataclasses import dataclass

import numpy as np
from textual import events
from textual.content import Content
from textual.message import Message
from textual.widget import Widget

from assessor.tui.takes import Heard, Spot
from assessor.tui.widgets.roll import GUTTER, Window, roll
from assessor.tui.words import BAD, GOOD, HAND_INKS, MUTED, WARN, explained, lines, plain

SIGNS = {
    "Fixed": ("✓", GOOD),
    "Still in trouble": ("!", WARN),
    "Newly in trouble": ("▼", BAD),
    "Trouble": ("!", WARN),
}
_OPENING_SECONDS = 16.0
_CLOSEST_SECONDS, _WIDEST_SECONDS = 2.0, 240.0
_FEWEST_SEMITONES = 12
_LEGEND = {"x": "wrong", "o": "missed", "+": "extra", "?": "doubtful", "~": "timing"}


class Rolls(Widget):
    ALLOW_SELECT = False
    DEFAULT_CSS = "Rolls { height: 1fr; padding: 0 1; text-wrap: nowrap; text-overflow: clip; }"

    @dataclass
    class Picked(Message):
        index: int

    def __init__(self) -> None:
        super().__init__()
        self.heard: Heard | None = None
        self.spot: Spot | None = None
        self.start, self.seconds = 0.0, _OPENING_SECONDS
        self._first, self._last = 0.0, 1.0

    def show(self, heard: Heard) -> None:
        self.heard, self.spot = heard, None
        ends = [
            track.to_axis(
                (notes["onset_seconds"][0], (notes["onset_seconds"] + notes["duration_seconds"]).max())
            )
            for track in heard.tracks
            for notes in [track.review.take.notes]
        ]
        self._first, self._last = float(np.min(ends)) - 0.3, float(np.max(ends)) + 0.3
        self._look(self._first, self.seconds)

    def centre_on(self, spot: Spot) -> None:
        self.spot = spot
        first, last = float(np.min(spot.extents)), float(np.max(spot.extents))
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
        if self.heard and self.heard.spots:
            share = (event.x - self.gutter.left - GUTTER) / max(self.size.width - GUTTER, 1)
            at = (
                self.start + share * self.seconds
                if event.y
                else self._first + share * (self._last - self._first)
            )
            self.post_message(
                self.Picked(int(np.argmin([abs(np.mean(one.extents) - at) for one in self.heard.spots])))
            )

    def render(self) -> Content:
        if self.heard is None:
            return Content()
        try:
            return self._draw(self.heard)
        except Exception as error:
            return plain(explained(error), BAD)

    def _draw(self, heard: Heard) -> Content:
        rows = max((self.size.height - 2) // len(heard.tracks) - 1, 2)
        window = Window(
            self.start, self.seconds, max(self.size.width - GUTTER, 1), rows, *self._pitches(heard)
        )
        drawn = [self._map(heard, window)]
        for index, track in enumerate(heard.tracks):
            drawn += roll(track, window, [(spot.extents[index], spot is self.spot) for spot in heard.spots])
        hands = (plain(f"⠒ {hand}", ink) for hand, ink in zip(("right", "left"), HAND_INKS, strict=True))
        signs = (plain(sign, f"bold {BAD}") + plain(f" {word}", MUTED) for sign, word in _LEGEND.items())
        return lines(*drawn, " " * GUTTER + Content("  ").join([*hands, *signs]))

    def _pitches(self, heard: Heard) -> tuple[int, int]:
        """The range of what is in view, which both rolls share."""
        seen = []
        for track in heard.tracks:
            notes = track.review.take.notes
            onsets = notes["onset_seconds"]
            starts, ends = track.to_axis(onsets), track.to_axis(onsets + notes["duration_seconds"])
            seen += notes["pitch"][(ends >= self.start) & (starts <= self.start + self.seconds)].tolist()
        lowest = min(seen, default=60)
        return lowest, max([*seen, lowest + _FEWEST_SEMITONES])

    def _map(self, heard: Heard, window: Window) -> Content:
        """The whole of the takes: a heavy line for the part in view, and a sign for each spot."""
        whole = window._replace(start=self._first, seconds=self._last - self._first + 1e-6)
        first, last = whole.column((self.start, self.start + self.seconds))
        cells = [
            plain("━", "$primary") if first <= at <= last else plain("─", "$foreground 25%")
            for at in range(window.columns)
        ]
        for spot in (*heard.spots, *([self.spot] if self.spot else [])):
            sign, ink = SIGNS[spot.status]
            column = int(np.clip(whole.column((float(np.mean(spot.extents)),))[0], 0, window.columns - 1))
            cells[column] = plain(sign, f"bold {'reverse ' * (spot is self.spot)}{ink}")
        return plain("all".ljust(GUTTER), MUTED) + Content().join(cells)
