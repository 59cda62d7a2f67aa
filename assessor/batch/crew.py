"""The workers and cluster of one run over pupils' recordings."""

import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from assessor.audio.watching import WATCHER
from assessor.batch.folders import Found
from assessor.batch.workers import AHEAD_BYTES, MANY_BYTES, Local, Task, finish
from assessor.errors import InputError
from assessor.music.readers import sound
from assessor.music.reading import load_bytes
from assessor.words import counted

if TYPE_CHECKING:
    from assessor.batch.cluster import Cluster

HEAVIER = 8  # listening against grading as many bytes, which decides when workers are worth starting
_MOST_TRANSCRIBERS = 4  # each needs half a gigabyte, and spreads over several cores


class Means(NamedTuple):
    """How the work is done. None of it changes a result."""

    jobs: int | None = None  # processes; by default one for each core
    cache: bool = True
    scheduler: str | None = None  # a Dask cluster, to which the recordings are sent
    cancel: threading.Event | None = None


class Crew(ExitStack):
    def __init__(self, means: Means | None = None) -> None:
        super().__init__()
        self.means = means or Means()
        self._local = Local(self.means.jobs)
        self.cluster: Cluster | None = None

    def __enter__(self) -> Self:
        if self.means.scheduler is not None:
            from assessor.batch.cluster import Cluster

            self.cluster = self.enter_context(closing(Cluster(self.means.scheduler)))
        self.callback(self._local.close)
        return self

    def outcomes(
        self, label: str, tasks: Iterable[Task], total: int, workers: Local | None = None
    ) -> Iterator[Any]:
        """Each task's result in turn, or an InputError, under a progress bar."""
        cancel = self.means.cancel
        finished = finish(tasks, cluster=self.cluster, cancel=cancel, workers=workers or self._local)
        with closing(finished), WATCHER.get()(label, total) as advance:
            for done in finished:
                advance()
                yield done.outcome()
        if cancel and cancel.is_set():
            raise CancelledError

    def loader(self, files: Iterable[Found]) -> Callable[[Found], bytes | InputError]:
        """Transcribe the sound recordings among the files, side by side, and give a `loaded` that knows them."""
        sounds = [file for file in files if isinstance(file, str) and sound.is_sound(file)]
        heard: dict[Found, bytes | InputError] = {}
        if sounds:
            label = f"Listening to {counted(len(sounds), 'recording')}"
            count = min(self._local.jobs, _MOST_TRANSCRIBERS) if sound.can_hear() else 1
            with closing(Local(count)) as workers:
                outcomes = self.outcomes(label, map(self._transcription, sounds), len(sounds), workers)
                heard.update(zip(sounds, outcomes, strict=True))

        def load(file: Found) -> bytes | InputError:
            if file not in heard:
                return loaded(file)
            return heard[file] or InputError(str(file), sound.NO_PLAYING)

        return load

    def _transcription(self, file: str) -> Task:
        keep = None
        if self.means.cache:
            store, key = sound.cache_entry(file)
            if (midi := store.get(key)) is not None:
                return Task(file, result=midi)
            keep = partial(store.put, key)
        if self.cluster and Path(file).stat().st_size <= AHEAD_BYTES:
            data = Path(file).read_bytes()
            return Task(file, partial(_transcribed_afar, data), len(data), may_travel=True, keep=keep)
        # Even two recordings are worth starting workers for.
        return Task(file, partial(sound.transcribed, file, self.means.jobs), MANY_BYTES // 2, keep=keep)


def loaded(file: Found) -> bytes | InputError:
    """A file's content, or why there is none."""
    try:
        return file if isinstance(file, InputError) else load_bytes(file)
    except InputError as refusal:
        return refusal


def _transcribed_afar(data: bytes) -> bytes:
    from tempfile import TemporaryDirectory

    if not sound.can_hear():
        raise InputError("", "went to a worker without the audio extra; install it on the cluster")
    with TemporaryDirectory() as private:
        (path := Path(private, "recording")).write_bytes(data)
        return sound.transcribed(path, 1)
