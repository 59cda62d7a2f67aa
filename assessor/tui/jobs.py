"""Slow work off the UI's thread."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TypeVar

from textual.dom import DOMNode

from assessor.audio.watching import WATCHER
from assessor.tui.guard import report, reporting
from assessor.tui.transcribing import watcher

Result = TypeVar("Result")
Work = Callable[[threading.Event], Result]  # the event is set when the result is no longer wanted


class Job:
    """One kind of work. Runs take turns, and a new one drops any that is waiting or under way.

    The threads are daemons, unlike Textual's own, so that quitting never waits for a slow disk.
    """

    def __init__(self, node: DOMNode) -> None:
        self._node, self._turn, self._group = node, threading.Lock(), f"job-{id(self)}"

    def start(
        self,
        work: Work[Result],
        done: Callable[[Result], object],
        failed: Callable[[Exception], object] | None = None,
    ) -> None:
        """`done` or `failed` is called on the UI's thread. By default a failure is a notification."""
        follow: Callable[[], object] = partial(
            self._follow, work, done, failed or partial(report, self._node)
        )
        self._node.run_worker(follow, group=self._group, exit_on_error=False, exclusive=True)

    async def _follow(
        self, work: Work[Result], done: Callable[[Result], object], failed: Callable[[Exception], object]
    ) -> None:
        future, unwanted = Future[Result](), threading.Event()
        threading.Thread(target=self._run, args=(work, future, unwanted), daemon=True).start()
        with reporting(self._node):
            try:
                result = await asyncio.wrap_future(future)
            except Exception as error:
                tell = partial(failed, error)
            else:
                tell = partial(done, result)
            finally:
                unwanted.set()
            if self._node.is_running:  # a screen that closes loses its widgets before its jobs are cancelled
                tell()

    def _run(self, work: Work[Result], future: Future[Result], unwanted: threading.Event) -> None:
        WATCHER.set(watcher(self._node, unwanted))
        with self._turn:
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(work(unwanted))
                except Exception as error:
                    future.set_exception(error)
