"""How far a transcription has come, told from a job's thread to its screen."""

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

    @property
    def bar(self) -> str:
        return f"{('█' * round(_CELLS * self.share)).ljust(_CELLS, '░')} {self.share:.0%}"


def watcher(node: DOMNode, unwanted: threading.Event) -> Watcher:
    """It stops a transcription as soon as nobody waits for it."""

    @contextmanager
    def watch(label: str, total: int) -> Iterator[Callable[[], None]]:
        done = count()

        def advance() -> None:
            if unwanted.is_set():
                raise CancelledError
            node.post_message(Transcribing(label, next(done) / total))

        advance()
        yield advance

    return watch
