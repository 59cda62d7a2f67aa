"""How far a job has come, told from a job's thread to its screen."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count

from textual.dom import DOMNode
from textual.message import Message

from assessor.audio.watching import Watcher

_CELLS = 30


@dataclass
class Transcribing(Message):
    label: str
    share: float
    over: threading.Event  # the message may arrive after the result

    @property
    def bar(self) -> str:
        return f"{('█' * round(_CELLS * self.share)).ljust(_CELLS, '░')} {self.share:.0%}"


def watcher(node: DOMNode, unwanted: threading.Event) -> Watcher:
    """It stops the work as soon as nobody waits for it."""

    @contextmanager
    def watch(label: str, total: int) -> Iterator[Callable[[], None]]:
        done, every = count(), max(total // 100, 1)

        def advance() -> None:
            if unwanted.is_set():
                raise CancelledError
            if (steps := next(done)) % every == 0:
                node.post_message(Transcribing(label, steps / max(total, 1), unwanted))

        advance()
        yield advance

    return watch
