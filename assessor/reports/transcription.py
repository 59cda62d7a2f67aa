"""What `transcribe` says of the files that it saved."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from assessor.music.performance import Performance
from assessor.reports.text import csv_text, page, paragraph, section
from assessor.words import clock, counted


class Saved(NamedTuple):
    file: str
    output: str
    notes: int
    start: float  # of the playing, in seconds
    end: float
    assumed: tuple[str, ...]


def saved(take: Performance, output: Path) -> Saved:
    onsets = take.notes["onset_seconds"]
    start, end = float(onsets[0]), float((onsets + take.notes["duration_seconds"]).max())
    return Saved(take.file, str(output), len(onsets), round(start, 2), round(end, 2), take.assumed)


def saved_text(views: Sequence[Saved]) -> str:
    return page(*map(_text, views))


def _text(view: Saved) -> str:
    heard = (
        f"Heard {counted(view.notes, 'note')} from {clock(view.start)} to {clock(view.end)} of {view.file}"
    )
    return page(paragraph(f"{heard}, and saved {view.output}."), section("Assumed", view.assumed))


def saved_data(views: Sequence[Saved], *, alone: bool) -> object:
    """A list, unless one file was named alone."""
    return views[0]._asdict() if alone else [view._asdict() for view in views]


def saved_csv(views: Sequence[Saved]) -> str:
    return csv_text(Saved._fields, [(*view[:-1], " ".join(view.assumed)) for view in views])
