"""One run over folders of takes. Records come from the cache where it has them, else from workers."""

import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import AbstractContextManager, ExitStack, closing, nullcontext
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from assessor.batch.workers import Local, Task, finish
from assessor.errors import InputError
from assessor.listening.grammar import Grammar
from assessor.studio.desk import Desk, code_version, unpacked, work_at_desk

if TYPE_CHECKING:
    from assessor.batch.cluster import Cluster

Watch = Callable[[str, int], AbstractContextManager[Callable[[], None]]]


class Means(NamedTuple):
    """How the work is done. None of it changes a result."""

    jobs: int | None = None  # processes; by default one for each core
    cache: bool = True
    scheduler: str | None = None  # a Dask cluster, to which the recordings are sent
    watch: Watch = lambda label, total: nullcontext(lambda: None)  # gives what to call after each step
    cancel: threading.Event | None = None


class Question(NamedTuple):
    file: str  # that is blamed if it fails
    key: tuple[object, ...]  # all that the answer depends on, besides the grammar
    given: tuple[Any, ...]  # to the job, after the desk
    size_bytes: int = 0


class Sitting(ExitStack):
    def __init__(self, grammar: Grammar, means: Means) -> None:
        super().__init__()
        self.grammar, self.means = grammar, means
        marking = grammar.marking.spec.model_dump_json()
        self._context = f"{code_version()} {grammar.model_dump_json()} {marking}"
        self._desk, self._local = Desk(self._context, cache=means.cache), Local(means.jobs)
        self._cluster: Cluster | None = None

    def __enter__(self) -> Self:
        if self.means.scheduler is not None:
            from assessor.batch.cluster import Cluster

            self._cluster = self.enter_context(closing(Cluster(self.means.scheduler)))
        self.callback(self._local.close)
        return self

    def answers(
        self,
        label: str,
        job: Callable[..., Any],
        kind: Any,
        questions: Iterable[Question | InputError],
        total: int,
    ) -> Iterator[Any]:
        """For each question in turn, the record of type `kind` that the job gives, or an InputError."""
        # Nothing about a pupil is left on a cluster's disks.
        work = partial(work_at_desk, code_version(), self._context, self.means.cache and not self._cluster)

        def task(question: Question | InputError) -> Task:
            if isinstance(question, InputError):
                return Task(question.file, result=question)
            key = (job.__name__, *question.key)
            if record := self._desk.find(*key):
                return Task(question.file, result=record)
            answer = partial(work, kind, job, *question.given)
            return Task(question.file, answer, question.size_bytes, True, keep=partial(self._desk.keep, key))

        cancel = self.means.cancel
        finished = finish(map(task, questions), cluster=self._cluster, cancel=cancel, workers=self._local)
        with closing(finished), self.means.watch(label, total) as advance:
            for done in finished:
                advance()
                outcome = done.outcome()
                yield outcome if isinstance(outcome, InputError) else unpacked(kind, outcome)
        if cancel and cancel.is_set():
            raise CancelledError

    def answer_all(
        self, label: str, job: Callable[..., Any], kind: Any, questions: Sequence[Question]
    ) -> list[Any]:
        """The same, with the largest begun first so that no core is left to finish alone."""
        order = sorted(range(len(questions)), key=lambda at: -questions[at].size_bytes)
        asked = (questions[at]._replace(size_bytes=0) for at in order)
        found = dict(zip(order, self.answers(label, job, kind, asked, len(order)), strict=True))
        return [found[at] for at in range(len(questions))]
