"""Beside the grammar editor: the lesson heard again, and what changed."""

from textual.content import Content

from assessor.errors import AssessError
from assessor.listening.grammar import Grammar
from assessor.listening.marking.rubric import Marking
from assessor.listening.results import Progress
from assessor.tui.takes import Heard, Takes
from assessor.tui.widgets.drawing import Drawing
from assessor.tui.widgets.effect import Effect
from assessor.tui.widgets.findings import details, place_text, verdict
from assessor.tui.words import BAD, MUTED, explained, hanging, lines, plain


class MovedVerdict(Effect):
    DEFAULT_CSS = "MovedVerdict { padding: 0 1; }"

    def __init__(self, takes: Takes | None, before: Heard | None, marking: Marking) -> None:
        super().__init__()
        self._takes, self._before, self._marking = takes, before, marking
        self.heard: Heard | None = None

    def measure(self, value: Grammar) -> Heard | Content:
        if self._takes is None:
            return plain("Choose takes in the Lesson view to see what your edits do.", MUTED)
        try:
            return self._takes.hear(value.marked_by(self._marking))
        except AssessError as error:
            return plain(explained(error), BAD)

    def show(self, measured: Heard | Content) -> None:
        self.heard = measured if isinstance(measured, Heard) else None

        def draw(width: int) -> Content:
            if isinstance(measured, Content):
                return hanging("", measured, width)
            moved = (
                [hanging(*change, width) for change in _changes(self._before, measured)]
                if self._before
                else []
            )
            same = (
                None
                if moved
                else hanging("", plain("Your edits have changed no verdict or spot.", MUTED), width)
            )
            return lines(
                hanging("", verdict(measured.view), width),
                *moved,
                same,
                Content(),
                details(measured.view, width),
            )

        self.query_one(Drawing).show(draw)


def _changes(before: Heard, after: Heard) -> list[tuple[str, Content]]:
    """Each with the word that introduces it."""
    old, new, changes = before.result, after.result, []
    if old.summary != new.summary:
        changes.append(("Was    ", verdict(before.view)))
    if isinstance(old, Progress) and isinstance(new, Progress) and round(new.change - old.change, 2):
        changes.append(("Points ", plain(f"{old.change:+z.2f} → {new.change:+z.2f}")))
    for word, having, lacking in (("Added  ", after, before), ("Gone   ", before, after)):
        known = {(place.status, place.where) for place in lacking.view.places}
        changes += [
            (word, place_text(one)) for one in having.view.places if (one.status, one.where) not in known
        ]
    return changes
