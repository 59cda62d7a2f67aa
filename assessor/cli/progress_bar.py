"""The progress bar of every slow command."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TypeVar

Item = TypeVar("Item")

_DELAY_SECONDS = 0.4  # quick work shows no bar, and does not pay for importing one


@contextmanager
def progress_bar(label: str, total: int | None) -> Iterator[Callable[[], None]]:
    """Give a function to call after each step. The bar is on stderr, if that is a terminal, and then vanishes."""
    began, steps, shown = time.monotonic(), 0, None
    wanted = sys.stderr.isatty()

    def advance() -> None:
        nonlocal steps, shown
        steps += 1
        if shown is None and wanted and steps != total and time.monotonic() - began > _DELAY_SECONDS:
            from rich import progress
            from rich.console import Console

            shown = progress.Progress(
                progress.TextColumn("{task.description}", markup=False),
                progress.BarColumn(),
                progress.MofNCompleteColumn(),
                progress.TimeRemainingColumn(),
                console=Console(file=sys.stderr, soft_wrap=True),
                transient=True,
                redirect_stdout=False,
                refresh_per_second=5,
            )
            shown.add_task(label, total=total, completed=steps)
            stack.enter_context(shown)
        if shown is not None:
            shown.update(shown.task_ids[0], completed=steps)

    with ExitStack() as stack:
        yield advance


def tracked(items: Iterable[Item], label: str, total: int | None) -> Iterator[Item]:
    """The items, with a bar that counts them."""
    with progress_bar(label, total) as advance:
        for item in items:
            advance()
            yield item
