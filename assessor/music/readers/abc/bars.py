"""Where one voice of an ABC tune stands among its bars: bar lines, repeats, endings and overlays."""

from assessor.music import limits
from assessor.music.metre import Metre
from assessor.music.readers import navigation
from assessor.music.readers.abc.rows import Shared
from assessor.music.score import Measure

_MOST_LINES = 32


class Bars:
    def __init__(self, shared: Shared) -> None:
        self.shared = shared
        self.metre: Metre | None = None
        self.bars = [Measure("", 0)]  # the last is still open
        self.sections: set[int] = set()  # bars that follow more than a plain bar line
        self.finished = False  # its last bar line was a final one
        self.bar, self.now = 0, 0.0
        self.line = 0  # how many overlays lie above
        self._next_metre: Metre | None = None
        self._overlay_from: tuple[int, float] | None = None
        self._ending: frozenset[int] = frozenset()

    def set_metre(self, metre: Metre | None) -> None:
        """One that is written after a bar's notes is for the next bar."""
        self.metre = metre
        if self.now:
            self._next_metre = metre
        else:
            self.bars[self.bar].metre = metre

    def overlay(self, token: str) -> None:
        """Each & goes back by one bar line, or to the last `(&`."""
        if token != "&":
            self._overlay_from = (self.bar, self.now) if token == "(&" else None
            return
        bar = self.bars[self.bar]
        bar.length_beats = max(bar.length_beats, self.now)
        self.line = min(self.line + 1, _MOST_LINES - 1) if self.now or not self.line else self.line
        self.bar, self.now = self._overlay_from or (max(self.bar - (not self.now), 0), 0.0)

    def next_bar(self) -> None:
        """Two bar lines with nothing between them are one."""
        bar = self.bars[self.bar]
        if not self.now and not bar.length_beats:
            return
        bar.length_beats = max(bar.length_beats, self.now)
        self.bar, self.now, self.finished = self.bar + 1, 0.0, False
        if self.bar == len(self.bars):
            self.bars.append(Measure("", self.bar, metre=self._next_metre))
            self._next_metre = None
            self.shared.bars += 1
            limits.check_bars(max(self.bar, self.shared.bars // 8))
        if self.bar == len(self.bars) - 1 and not self._overlay_from:
            self.line = 0

    def section_line(self, drawn: str, jumps: list[str]) -> None:
        """A bar line that may be more than a plain one. `jumps`, such as "D.C.", stand at it."""
        line = drawn.replace("[|]", "").strip(".") or "|"  # without invisible or dotted lines
        self.next_bar()
        before, after = self.bars[max(self.bar - 1, 0)], self.bars[self.bar]
        for words in jumps:
            navigation.mark_words(before, words, at_start=False)
        closes, opens = line.rstrip(":").count(":") if "|" in line else 1, line.endswith(":") and line != ":"
        if closes and self.bar:
            before.times = closes + 1
        after.opens_repeat |= opens
        if line != "|":
            self.sections.add(self.bar)
            self.finished = line == "|]"
            # After the last ending, a closing repeat sign is that of the next section.
            if self._ending and not after.endings:
                before.closes_ending = 1 in self._ending or not closes
                self._ending = frozenset()

    def start_ending(self, token: str) -> frozenset[int]:
        """Returns the times through that it is for."""
        self.next_bar()
        self.sections.add(self.bar)
        self._ending = self.bars[self.bar].endings = navigation.passes(token)
        return self._ending
