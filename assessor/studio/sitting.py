"""One run over folders of takes. Records come from the cache where it has them, else from workers."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from assessor.batch.crew import Crew, Means
from assessor.batch.workers import Task
from assessor.errors import InputError
from assessor.listening.grammar import Grammar
from assessor.studio.desk import Desk, code_version, unpacked, work_at_desk


class Question(NamedTuple):
    file: str  # that is blamed if it fails
    key: tuple[object, ...]  # all that the answer depends on, besides the grammar
    given: tuple[Any, ...]  # to the job, after the desk
    size_bytes: int = 0


class Sitting(Crew):
    def __init__(self, grammar: Grammar, means: Means | None) -> None:
        super().__init__(means)
        self.grammar = grammar
        marking = grammar.marking.spec.model_dump_json()
        self._context = f"{code_version()} {grammar.model_dump_json()} {marking}"
        self._desk = Desk(self._context, cache=self.means.cache)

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
        work = partial(work_at_desk, code_version(), self._context, self.means.cache and not self.cluster)

        def task(question: Question | InputError) -> Task:
            if isinstance(question, InputError):
                return Task(question.file, result=question)
            key = (job.__name__, *question.key)
            if record := self._desk.find(*key):
                return Task(question.file, result=record)
            answer = partial(work, kind, job, *question.given)
            return Task(question.file, answer, question.size_bytes, True, keep=partial(self._desk.keep, key))

        for outcome in self.outcomes(label, map(task, questions), total):
            yield outcome if isinstance(outcome, InputError) else unpacked(kind, outcome)

    def answer_all(
        self, label: str, job: Callable[..., Any], kind: Any, questions: Sequence[Question]
    ) -> list[Any]:
        """The same, with the largest begun first so that no core is left to finish alone."""
        order = sorted(range(len(questions)), key=lambda at: -questions[at].size_bytes)
        asked = (questions[at]._replace(size_bytes=0) for at in order)
        found = dict(zip(order, self.answers(label, job, kind, asked, len(order)), strict=True))
        return [found[at] for at in range(len(questions))]
