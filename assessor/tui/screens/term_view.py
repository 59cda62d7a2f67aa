"""What the views of one pupil's folder and of a studio share."""

from pathlib import Path

from assessor.studio.date_names import ORDERS
from assessor.tui.formats import GRAMMARS
from assessor.tui.jobs import Job
from assessor.tui.screens.dialogs import Choose
from assessor.tui.screens.view import View
from assessor.tui.widgets.listing import Cell
from assessor.tui.words import directed

_INKS = {"better": "good", "improving": "good", "worse": "bad", "slipping": "bad"}
_DATE_WORDS = {"d": "day", "m": "month", "y": "year"}


class TermView(View):
    FORMAT = GRAMMARS
    AUTO_FOCUS = ""

    def __init__(self) -> None:
        super().__init__()
        self._folder: Path | None = None
        self._dates: str | None = None
        self._job = Job(self)

    def action_focus_next(self) -> None:
        self.focus_next()

    def action_dates(self) -> None:
        def chosen(order: str) -> None:
            self._dates = order or None
            self.rescore()

        options = [("-".join(map(_DATE_WORDS.__getitem__, order)), order) for order in ORDERS]
        Choose("Dates in names", [("Work it out", ""), *options], current=self._dates).open(self, chosen)


def direction(word: str | None) -> Cell:
    return (directed(word, word).plain, _INKS.get(word, "")) if word else ""
