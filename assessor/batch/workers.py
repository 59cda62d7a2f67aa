"""Running one function on many files, so that a failure costs only its own file."""

import gc
import os
import threading
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from contextlib import closing, nullcontext
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from assessor.errors import InputError, cause_of, wants_traceback

if TYPE_CHECKING:
    from assessor.batch.cluster import Cluster
    from assessor.batch.pool import Processes

Result = TypeVar("Result")

# Below both of these, starting workers takes longer than it saves.
MANY_FILES = 24
MANY_BYTES = 2 << 20

# How far the reading of files runs ahead of the results, which bounds memory.
AHEAD_FILES = 256
AHEAD_BYTES = 64 << 20


class Pool(Protocol):
    def submit(self, function: Callable[..., Any], *arguments: Any) -> Future[Any]: ...


@dataclass(eq=False)
class Task:
    """One file's work. Without `work`, `result` is already known."""

    file: str
    work: Callable[[], Any] | None = None  # a module-level function, or a partial of one
    size_bytes: int = 0
    may_travel: bool = False  # to another machine
    result: Any = None
    keep: Callable[[Any], None] | None = None  # told of the result as soon as it exists, on any thread
    future: Future[Any] | None = None

    @property
    def done(self) -> bool:
        return self.future.done() if self.future else self.work is None

    def start(self, pool: Pool) -> None:
        self.future, self.work = pool.submit(attempt, self.work), None
        self.future.add_done_callback(self._keep)

    def run_here(self) -> None:
        assert self.work
        self.future = Future()
        self.future.set_result(attempt(self.work))
        self.work = None
        self._keep(self.future)

    def outcome(self) -> Any:
        """The result, or an InputError that names this file."""
        if self.future is None:
            return self.result
        try:
            result = self.future.result()
        except BrokenExecutor:
            return InputError(self.file, "the process that was reading it died, perhaps for lack of memory")
        return InputError(self.file, result.cause) if isinstance(result, InputError) else result

    def _keep(self, future: Future[Any]) -> None:
        if self.keep and not future.cancelled() and not future.exception():
            result = future.result()
            if not isinstance(result, InputError):
                self.keep(result)


def attempt(work: Callable[[], Result]) -> Result | InputError:
    try:
        return work()
    except InputError as refusal:
        return InputError(refusal.file, refusal.cause)  # without the traceback, which holds the whole file
    except Exception as error:
        if wants_traceback():
            raise
        return InputError("", f"could not be processed: {cause_of(error)}")


def finish(
    tasks: Iterable[Task],
    *,
    jobs: int | None = None,
    cluster: "Cluster | None" = None,
    ordered: bool = True,
    cancel: threading.Event | None = None,
    workers: "Local | None" = None,
) -> Generator[Task, None, None]:
    """Yield each task once it is done. Those that may travel go to the cluster, if there is one.

    `workers` serve in place of new ones, and are left running for the caller's next tasks.
    """
    source, local = iter(tasks), workers or Local(jobs)
    window: list[Task] = []
    ahead = max(AHEAD_FILES, 4 * cluster.count) if cluster else AHEAD_FILES if local.jobs > 1 else 1
    with nullcontext() if workers else closing(local):
        while not (cancel and cancel.is_set()):
            awaited = window[:1] if ordered else window
            has_room = len(window) < ahead and sum(task.size_bytes for task in window[1:]) < AHEAD_BYTES
            if ready := next((task for task in awaited if task.done), None):
                window.remove(ready)
                yield ready
            elif has_room and (task := next(source, None)):
                window.append(task)
                if task.work and task.may_travel and cluster:
                    task.start(cluster)
                elif task.work:
                    local.add(task)
            elif not window:
                return
            elif local.waiting:
                local.waiting.pop(0).run_here()
            else:
                futures = [task.future for task in awaited if task.future]
                if not wait(futures, timeout=0.1, return_when=FIRST_COMPLETED).done and cluster:
                    cluster.check()


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Local:
    """This machine's tasks. They wait to be run in this process until there prove to be enough for workers."""

    def __init__(self, jobs: int | None) -> None:
        self.jobs = jobs or usable_cores()
        self.waiting: list[Task] = []
        self._processes: Processes | None = None
        self._files = self._bytes = 0

    def add(self, task: Task) -> None:
        self.waiting.append(task)
        self._files, self._bytes = self._files + 1, self._bytes + task.size_bytes
        if self._files % 32 == 0:
            gc.collect(1)  # spent XML parsers are cycles that hold far more memory than the collector sees
        if self.jobs > 1 and (self._files >= MANY_FILES or (self._files > 1 and self._bytes >= MANY_BYTES)):
            from assessor.batch.pool import Processes

            # More than twice the cores would only use up memory.
            self._processes = self._processes or Processes(min(self.jobs, 2 * usable_cores()))
            while self.waiting:
                self.waiting.pop(0).start(self._processes)

    def close(self) -> None:
        if self._processes:
            self._processes.close()
