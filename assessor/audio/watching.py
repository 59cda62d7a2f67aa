"""How an interface follows a transcription, which any reading of a take may start."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from contextvars import ContextVar

# Given a label and a number of steps, it opens on a function to call after each step. That may raise, to cancel.
Watcher = Callable[[str, int], AbstractContextManager[Callable[[], None]]]

WATCHER: ContextVar[Watcher] = ContextVar("watcher", default=lambda label, total: nullcontext(lambda: None))
