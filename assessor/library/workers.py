"""Running one function on many files, so that a failure costs only its own file."""

import os
import threading
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Protocol, TypeVar

from assessor.errors import InputError
from assessor.library.processes import Processes, WorkerDied, usable_cores

Result = TypeVar("Result")

# Below both of these, starting workers takes longer than it saves.
MANY_FILES = 12
MANY_BYTES = 2 << 20

# How far the reading of files runs ahead of the results, which bounds memory.
AHEAD_FILES = 256
AHEAD_BYTES = 64 << 20


class Pool(Protocol):
    count: int

    def submit(self, function: Callable[..., Any], *arguments: Any) -> Future[Any]: ...

    def check(self) -> None:
        """Raise AssessError if waiting has become pointless."""

    def close(self) -> None: ...


@dataclass(eq=False)
class Task:
    """One file's work. Without `work`, `result` is already known."""

    file: str
    work: Callable[[], Any] | None = None  # a module-level function, or a partial of one
    size_bytes: int = 0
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
        except WorkerDied:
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
        return InputError("", f"could not be processed ({type(error).__name__}: {str(error)[:200]})")


def map_files(
    function: Callable[[str], Result],
    files: Iterable[str | Path | InputError],
    *,
    jobs: int | None = None,
    ordered: bool = True,
    cancel: threading.Event | None = None,
) -> Generator[Result | InputError, None, None]:
    """Yield `function(path)` for each file, or the InputError that stands for it.

    `function` is defined at the top of an importable module, or is a partial of such a function.
    """

    def task(file: str | Path | InputError) -> Task:
        if isinstance(file, InputError):
            return Task(file.file, result=file)
        size = 0
        with suppress(OSError, ValueError):
            size = Path(file).stat().st_size
        return Task(os.fspath(file), partial(function, os.fspath(file)), size)

    with closing(finish(map(task, files), jobs=jobs, ordered=ordered, cancel=cancel)) as finished:
        yield from (task.outcome() for task in finished)


def finish(
    tasks: Iterable[Task],
    *,
    jobs: int | None = None,
    pool: Pool | None = None,
    ordered: bool = True,
    cancel: threading.Event | None = None,
) -> Generator[Task, None, None]:
    """Yield each task once it is done: in this process until there proves to be enough work for a pool."""
    source, jobs = iter(tasks), jobs or usable_cores()
    window: list[Task] = []
    files = size_bytes = 0
    try:
        while not (cancel and cancel.is_set()):
            ready = next((task for task in (window[:1] if ordered else window) if task.done), None)
            if ready:
                window.remove(ready)
                yield ready
            elif _has_room(window, pool, jobs) and (task := next(source, None)):
                window.append(task)
                if task.work:
                    files, size_bytes = files + 1, size_bytes + task.size_bytes
                if (
                    not pool
                    and jobs > 1
                    and (files >= MANY_FILES or (files > 1 and size_bytes >= MANY_BYTES))
                ):
                    pool = Processes(jobs)
                if pool:
                    for waiting in window:
                        if waiting.work:
                            waiting.start(pool)
            elif not window:
                return
            elif pool:
                awaited = [task.future for task in (window[:1] if ordered else window) if task.future]
                if not wait(awaited, timeout=0.1, return_when=FIRST_COMPLETED).done:
                    pool.check()
            else:
                window[0].run_here()
    finally:
        if pool:
            pool.close()


def _has_room(window: list[Task], pool: Pool | None, jobs: int) -> bool:
    if not pool:
        return len(window) < (AHEAD_FILES if jobs > 1 else 1)
    held_bytes = sum(task.size_bytes for task in window)
    return len(window) < max(AHEAD_FILES, 4 * pool.count) and (len(window) < 2 or held_bytes < AHEAD_BYTES)
