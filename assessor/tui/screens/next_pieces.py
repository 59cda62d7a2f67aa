"""What to learn after a piece, from the open library, or what a pupil should learn next."""

import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path

from textual.content import Content

from assessor.batch.folders import find_music
from assessor.batch.profiles import profile_files
from assessor.grading.rubric import Rubric
from assessor.library.preferences import Preferences
from assessor.library.suggestions import Suggestions, descriptors_needed, suggest, suggest_for
from assessor.reports.views.names import file_name
from assessor.reports.views.suggestions import SuggestionsView, suggestions_view
from assessor.studio.pupils import Pupil
from assessor.tui.jobs import Job
from assessor.tui.screens.dialogs import Reading
from assessor.tui.shelf import Item, Shelf
from assessor.tui.widgets.drawing import Drawing
from assessor.tui.words import BAD, MUTED, STRONG, explained, hanging, lines, plain


class _Suggesting(Reading):
    def __init__(self, heading: str) -> None:
        super().__init__(heading, lambda width: plain("Looking…", MUTED))

    def on_mount(self) -> None:
        show = self.query_one(Drawing).show
        Job(self).start(
            self._find,
            lambda found: show(partial(self._text, found)),
            lambda error: show(partial(hanging, "✗ ", plain(explained(error), BAD))),
        )

    def _find(self, unwanted: threading.Event) -> Suggestions:
        raise NotImplementedError

    def _text(self, found: Suggestions, width: int) -> Content:
        raise NotImplementedError


class NextPieces(_Suggesting):
    def __init__(self, shelf: Shelf, after: Item, rubric: Rubric) -> None:
        super().__init__("What to learn next")
        self._items = {item.result.file: item for item in shelf.items}
        self._after, self._rubric = after, rubric

    def _find(self, unwanted: threading.Event) -> Suggestions:
        piece = self._after.settings.read(self._after.result.file)
        return suggest((item.result for item in self._items.values()), piece, self._rubric, Preferences())

    def _text(self, found: Suggestions, width: int) -> Content:
        view = suggestions_view(found, names={file: item.title for file, item in self._items.items()})
        parts = _entries(view, lambda file: self._items[file].name, width)
        return lines(*parts) if parts else hanging("", plain(view.answer), width)


class NextForPupil(_Suggesting):
    def __init__(self, library: Path, pupil: Pupil) -> None:
        super().__init__("What to learn next")
        self._library, self._pupil = library, pupil

    def _find(self, unwanted: threading.Event) -> Suggestions:
        pupil, usual = self._pupil, Preferences()
        only = pupil.level and descriptors_needed(pupil.level.grade.rubric, usual, pupil.habits)
        return suggest_for(
            profile_files(find_music([self._library]), only=only, cancel=unwanted), pupil, usual
        )

    def _text(self, found: Suggestions, width: int) -> Content:
        view = suggestions_view(found)
        return lines(hanging("", plain(view.answer), width), Content(), *_entries(view, file_name, width))


def _entries(view: SuggestionsView, name: Callable[[str], str], width: int) -> list[Content]:
    parts = []
    for number, one in enumerate(view.pieces, 1):
        heading = plain(one.title, STRONG) + plain(f"{'  ' * bool(one.title)}{name(one.file)}", MUTED)
        said = [plain(one.reason), *(plain(f"Assumed: {fact}", MUTED) for fact in one.assumed)]
        parts += [
            hanging(f"{number} ", heading, width),
            *(hanging("  ", text, width) for text in said),
            Content(),
        ]
    return parts
