"""The progress bar of every slow command."""

import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING, TextIO, TypeVar

if TYPE_CHECKING:
    from rich.progress import Progress

Item = TypeVar("Item")

_DELAY_SECONDS = 0.4  # quick work shows no bar, and does not pay for importing one
_TURN = threading.Lock()


@contextmanager
def progress_bar(label: str, total: int | None) -> Iterator[Callable[[], None]]:
    """Give a function to call after each step. The bar is on stderr, if that is a terminal, and then vanishes."""
    steps, row = 0, None
    stream = getattr(sys.stderr, "rich_proxied_file", sys.stderr)  # while a bar shows, rich stands in for it
    if not stream.isatty() or total == 1:
        yield lambda: None
        return

    def show() -> None:
        nonlocal row
        with _TURN:
            row = _bars(stream).add_task(label, total=total, completed=steps)
            _bars(stream).start()

    def advance() -> None:
        nonlocal steps
        steps += 1
        if row is not None:
            _bars(stream).update(row, completed=steps)

    timer = threading.Timer(_DELAY_SECONDS, show)  # since the first step may itself take minutes
    timer.start()
    try:
        yield advance
    finally:
        timer.cancel()
        timer.join()
        if row is not None:
            with _TURN:
                (bars := _bars(stream)).update(row, completed=steps)
                if len(bars.tasks) == 1:
                    bars.stop()
                bars.remove_task(row)


@cache
def _bars(stream: TextIO) -> "Progress":
    """A row for each, since a recording's bar may run within its folder's."""
    from rich import progress
    from rich.console import Console

    return progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=Console(file=stream, soft_wrap=True),
        transient=True,
        redirect_stdout=False,
        refresh_per_second=5,
    )


def tracked(items: Iterable[Item], label: str, total: int | None) -> Iterator[Item]:
    """The items, with a bar that counts them."""
    with progress_bar(label, total) as advance:
        for item in items:
            advance()
            yield item
