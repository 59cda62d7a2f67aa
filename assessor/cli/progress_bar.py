"""The progress bar of every slow command."""

import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TypeVar

Item = TypeVar("Item")

_DELAY_SECONDS = 0.4  # quick work shows no bar, and does not pay for importing one


@contextmanager
def progress_bar(label: str, total: int | None) -> Iterator[Callable[[], None]]:
    """Give a function to call after each step. The bar is on stderr, if that is a terminal, and then vanishes."""
    steps, bar = 0, None

    def show() -> None:
        nonlocal bar
        from rich import progress
        from rich.console import Console

        new = progress.Progress(
            progress.TextColumn("{task.description}", markup=False),
            progress.BarColumn(),
            progress.MofNCompleteColumn(),
            progress.TimeRemainingColumn(),
            console=Console(file=sys.stderr, soft_wrap=True),
            transient=True,
            redirect_stdout=False,
            refresh_per_second=5,
        )
        new.add_task(label, total=total, completed=steps)
        bar = stack.enter_context(new)
        bar.update(bar.task_ids[0], completed=steps)

    def advance() -> None:
        nonlocal steps
        steps += 1
        if bar is not None:
            bar.update(bar.task_ids[0], completed=steps)

    with ExitStack() as stack:
        if not sys.stderr.isatty() or total == 1:
            yield advance
            return
        timer = threading.Timer(_DELAY_SECONDS, show)  # since the first step may itself take minutes
        timer.start()
        try:
            yield advance
        finally:
            timer.cancel()
            timer.join()


def tracked(items: Iterable[Item], label: str, total: int | None) -> Iterator[Item]:
    """The items, with a bar that counts them."""
    with progress_bar(label, total) as advance:
        for item in items:
            advance()
            yield item
