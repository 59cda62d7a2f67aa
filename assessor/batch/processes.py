"""Worker processes on this machine. Run as a module, this is one worker.

They are fresh interpreters on a pair of pipes, because the pool libraries fall short.
The standard pool fails every waiting task when one worker dies. It and pebble either fork, which is unsafe
among threads, or run the caller's main script again. loky imports modules from the current folder, and its
workers outlive a killed parent.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any


class WorkerDied(Exception):
    """A task ended the process that ran it, on every attempt."""


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Processes:
    """A thread tends each worker, and starts it when there is work for it."""

    ATTEMPTS = 2  # a worker may have been killed for something other than its task

    def __init__(self, count: int) -> None:
        self._threads = ThreadPoolExecutor(min(count, 2 * usable_cores()))  # more would only use up memory
        self._workers: dict[int, subprocess.Popen[bytes]] = {}
        self._lock = threading.Lock()
        self._closed = False

    def submit(self, function: Callable[..., Any], *arguments: Any) -> Future[Any]:
        return self._threads.submit(self._call, function, arguments)

    def close(self) -> None:
        """Stop at once, whatever is running."""
        with self._lock:
            self._closed = True
            for worker in self._workers.values():
                worker.kill()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._workers.values():
            _bury(worker)

    def _call(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        request = pickle.dumps((function, arguments))
        for _ in range(self.ATTEMPTS):
            worker = self._worker()
            assert worker.stdin and worker.stdout
            try:
                worker.stdin.write(request)
                worker.stdin.flush()
                return pickle.load(worker.stdout)
            except (OSError, EOFError, pickle.UnpicklingError):
                _bury(worker)
        raise WorkerDied

    def _worker(self) -> "subprocess.Popen[bytes]":
        thread = threading.get_ident()
        with self._lock:
            if self._closed:
                raise WorkerDied
            if thread not in self._workers or self._workers[thread].returncode is not None:
                settings = {"PYTHONPATH": os.pathsep.join(map(str, sys.path)), "OPENBLAS_NUM_THREADS": "1"}
                self._workers[thread] = subprocess.Popen(
                    [sys.executable, "-P", "-m", __name__],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL,
                    env=os.environ | settings,
                )
            return self._workers[thread]


def _bury(worker: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError), worker:  # leaving closes the pipes and waits
        worker.kill()


def _serve() -> None:
    """Answer requests until the pipe closes, as it does when the parent dies."""
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # so that a stray print cannot land among the answers
    while sys.stdin.buffer.peek():  # type: ignore[union-attr]
        function, arguments = pickle.load(sys.stdin.buffer)
        answers.write(pickle.dumps(function(*arguments)))
        answers.flush()


if __name__ == "__main__":
    _serve()
