"""The profiles of many files: from the cache where it has them, else from workers."""

import threading
from collections.abc import Collection, Generator, Iterable
from contextlib import ExitStack, closing
from functools import partial
from os import fspath
from pathlib import Path
from weakref import WeakValueDictionary

from assessor.batch.folders import name_of
from assessor.batch.records import covers, measure, restore, versions
from assessor.batch.workers import Task, attempt, finish
from assessor.cache import Cache
from assessor.errors import InputError
from assessor.grading.profile import Profile, profile
from assessor.music.bars import BarRange
from assessor.music.readers.formats import is_midi
from assessor.music.reading import check_options, load_bytes, read


def profiles_with_pieces(
    files: Iterable[str | InputError], *, tempo: float | None, hands: str, bars: BarRange | None
) -> Generator[Profile | InputError, None, None]:
    """Measured here and now, so that each has its `piece`, for a page that shows the music."""

    def measured(file: str) -> Profile:
        return profile(read(file, tempo=tempo, hands=hands), bars)

    for file in files:
        found = file if isinstance(file, InputError) else attempt(partial(measured, file))
        yield InputError(name_of(file), found.cause) if isinstance(found, InputError) else found


def profile_files(
    files: Iterable[str | Path | InputError],
    *,
    tempo: float | None = None,
    hands: str = "auto",
    bars: BarRange | None = None,
    only: Collection[str] | None = None,
    jobs: int | None = None,
    cache: bool = True,
    scheduler: str | None = None,
    send_recordings: bool = False,
    ordered: bool = True,
    cancel: threading.Event | None = None,
) -> Generator[Profile | InputError, None, None]:
    """Yield one result for each file, in the files' order or, if not `ordered`, as they finish.

    Setting `cancel`, or closing the generator, stops the workers. `jobs` defaults to every core, and with 1
    no process is started. With a Dask `scheduler`, MIDI files that may be recordings are still read on this
    machine unless `send_recordings` is set.

    With `only`, a new file is measured for just those descriptors. One that comes back for more is measured in
    full, so no file is read more than twice, whatever the rubrics.
    """
    check_options(tempo, hands)
    store = Cache(repr((versions(), tempo and float(tempo), hands, bars))) if cache else None
    unfinished = WeakValueDictionary[str, Task]()

    def task(file: str | Path | InputError) -> Task:
        if isinstance(file, InputError):
            return Task(file.file, result=file)
        name = fspath(file)
        try:
            data = load_bytes(name)
        except InputError as refusal:
            return Task(name, result=refusal)
        if not store:
            return measuring(name, data, only)
        key = store.key(data)
        if (copy := unfinished.get(key)) and copy.future:
            return Task(name, future=copy.future)
        if (record := store.get(key)) and covers(record, only):
            return Task(name, result=record)
        unfinished[key] = new = measuring(name, data, None if record else only)
        new.keep = partial(store.put, key)
        return new

    def measuring(name: str, data: bytes, wanted: Collection[str] | None) -> Task:
        # Only reading a MIDI file tells whether someone played it, so none travels unasked.
        may_travel = scheduler is not None and (send_recordings or not is_midi(data))
        work = partial(measure, data, tempo=tempo, hands=hands, bars=bars, only=wanted)
        return Task(name, work, len(data), may_travel)

    with ExitStack() as stack:
        cluster = None
        if scheduler is not None:
            from assessor.batch.cluster import Cluster

            cluster = stack.enter_context(closing(Cluster(scheduler)))
        finished = finish(map(task, files), jobs=jobs, cluster=cluster, ordered=ordered, cancel=cancel)
        for done in stack.enter_context(closing(finished)):
            outcome = done.outcome()
            yield outcome if isinstance(outcome, InputError) else restore(outcome, done.file)
