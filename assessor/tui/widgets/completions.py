"""The names and values that fit at the editor's cursor."""

from collections.abc import Sequence

from textual.widgets import Static

from assessor.music.note_values import in_note_names
from assessor.scoring.completion import Offer
from assessor.tui.words import KEY, MUTED, lines, plain

_SHOWN = 4


class Completions(Static):
    """It never has the focus: the text area passes on the keys that choose."""

    DEFAULT_CSS = """
    Completions {
        display: none; height: auto; padding: 0 1; background: $boost; text-wrap: nowrap; text-overflow: ellipsis;
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self.offers: Sequence[Offer] = ()
        self._at = 0

    @property
    def chosen(self) -> Offer:
        return self.offers[self._at]

    def offer(self, offers: Sequence[Offer]) -> None:
        """With none, it is hidden."""
        self.offers, self.display = offers, bool(offers)
        self._at = 0
        if offers:
            self.move(0)

    def move(self, rows: int) -> None:
        self._at = (self._at + rows) % len(self.offers)
        first = self._at - self._at % _SHOWN
        shown = self.offers[first : first + _SHOWN]
        names = max(len(offer.text) for offer in shown) + 4
        drawn = [
            plain(
                f"{'▸' if at == self._at else ' '} {offer.text}".ljust(names), KEY if at == self._at else ""
            )
            + plain(in_note_names(offer.meaning), MUTED)
            for at, offer in enumerate(shown, first)
        ]
        self.update(
            lines(
                *drawn, plain(f"  {self._at + 1} of {len(self.offers)}  ↑↓ choose  tab take  esc hide", MUTED)
            )
        )
