"""Worker processes on this machine, run by loky. Unlike the standard pool, it does not run the caller's script again."""

import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, CancelledError, Future, ThreadPoolExecutor
from contextlib import redirect_stderr, suppress
from multiprocessing import Pipe, resource_tracker
from multiprocessing.connection import Connection
from typing import Any

import loky
import loky.backend.resource_tracker

from assessor.blas import THREADS_VARIABLE

_ENVIRONMENT = {
    "PYTHONSAFEPATH": "1",  # or a pickle.py among the user's scores would be imported
    "PYTHONWARNINGS": "ignore",
    THREADS_VARIABLE: "1",
    "LOKY_MAX_MEMORY_LEAK_SIZE": "1e12",  # a large file is no leak
}


class Processes:
    """A death fails all of an executor's tasks, so each has one worker and is given one task at a time."""

    def __init__(self, count: int) -> None:
        _start_trackers()
        self._threads = ThreadPoolExecutor(count, initializer=_block_ctrl_c)
        self._executors: dict[int, loky.ProcessPoolExecutor] = {}  # by thread
        self._lifeline, self._held = Pipe(duplex=False)  # closes even if this process is killed
        self._lock = threading.Lock()
        self._closed = False

    def submit(self, function: Callable[..., Any], *arguments: Any) -> Future[Any]:
        """The future raises BrokenExecutor if the task ends two workers in a row."""
        return self._threads.submit(self._call, function, *arguments)

    def close(self) -> None:
        """Stop at once, whatever is running."""
        with self._lock:
            self._closed = True
        for executor in self._executors.values():
            executor.shutdown(wait=False, kill_workers=True)  # at exit, waiting for one would block the rest
        self._threads.shutdown(cancel_futures=True)
        self._held.close()

    def _call(self, *call: Any) -> Any:
        with suppress(BrokenExecutor):  # the worker may have been killed for something other than this task
            return self._call_once(*call)
        return self._call_once(*call)

    def _call_once(self, *call: Any) -> Any:
        thread = threading.get_ident()
        try:
            with self._lock:
                if self._closed:
                    raise CancelledError
                if thread not in self._executors:
                    self._executors[thread] = loky.ProcessPoolExecutor(
                        1, initializer=_settle_in, initargs=(self._lifeline,), env=_ENVIRONMENT
                    )
                answer = self._executors[thread].submit(*call)
            return answer.result()
        except BrokenExecutor:
            with self._lock:
                if not self._closed:
                    self._executors.pop(thread).shutdown()
            raise


def _start_trackers() -> None:
    """loky's two helper processes take no environment but ours, and need a real stderr, which Textual's is not."""
    added = _ENVIRONMENT.keys() - os.environ.keys()
    os.environ.update({name: _ENVIRONMENT[name] for name in added})
    try:
        with redirect_stderr(sys.__stderr__):
            resource_tracker.ensure_running()
            loky.backend.resource_tracker.ensure_running()
    finally:
        for name in added:
            os.environ.pop(name, None)


def _block_ctrl_c() -> None:
    """A worker inherits this from the thread that starts it, so it prints no traceback even while it starts."""
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])


def _settle_in(lifeline: Connection) -> None:
    """Keep a worker off the user's terminal, and end it when its parent is gone."""
    silence = os.open(os.devnull, os.O_WRONLY)
    os.dup2(silence, 1)
    os.dup2(silence, 2)

    def follow_parent() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()
