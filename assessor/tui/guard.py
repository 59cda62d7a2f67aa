"""Failures that end in a message. Textual closes the app when a handler or an action raises."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from inspect import iscoroutinefunction
from typing import Any

from textual import events
from textual.message_pump import MessagePump

from assessor.errors import AssessError, wants_traceback
from assessor.tui.words import explained


def report(node: MessagePump, error: Exception) -> None:
    if wants_traceback() and not isinstance(error, AssessError | OSError):
        raise error
    node.app.notify(explained(error), severity="error", timeout=8, markup=False)


@contextmanager
def reporting(node: MessagePump) -> Iterator[None]:
    """Show an exception instead of letting it close the app."""
    try:
        yield
    except Exception as error:
        report(node, error)


def _guarded(handler: Callable[..., Any]) -> Callable[..., object]:
    def plain(node: MessagePump, *message: object) -> None:
        with reporting(node):
            handler(node, *message)

    async def awaiting(node: MessagePump, *message: object) -> None:
        with reporting(node):
            await handler(node, *message)

    return wraps(handler)(awaiting if iscoroutinefunction(handler) else plain)


class Guarded(MessagePump):
    """An app or a screen that outlives an error in its handlers.

    Keys, actions and callbacks all pass through `on_event`. Widgets' messages do not, so their handlers are
    wrapped one by one.
    """

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        for name, handler in list(vars(cls).items()):
            if name.startswith("on_"):
                setattr(cls, name, _guarded(handler))

    async def on_event(self, event: events.Event) -> None:
        with reporting(self):
            await super().on_event(event)
