"""The takes that advice is fitted on and tested with, each heard in one way, with what should be said of it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

import numpy as np

from assessor.listening.advice.advise import Sighted, sightings
from assessor.listening.advice.habit import Heard
from assessor.listening.facts import TOPICS
from assessor.listening.grammar import Grammar
from assessor.listening.review import HeardTake
from assessor.music.alignment import align
from assessor.music.marks.tempo_words import default_bpm
from assessor.music.performance import Performance
from assessor.music.reading import read
from assessor.training.listening.simulation import perform
from refit import planted_expression, planted_habits
from refit.recordings import Research

PLANTS = planted_habits.PLANTS | planted_expression.PLANTS
SPARED = frozenset({"notes", "rhythm", "pauses"})  # no good take should be advised on these

_GOOD_RATING = 4  # of 5
_LOOSENESS = 0.04  # of a simulated learner's timing: about that of the middle rated take

Source = Literal["rated", "swelled", "vienna", "concert", "correct", "correct by ear", "planted"]


class Case(NamedTuple):
    source: Source
    piece: str
    heard: Heard
    seen: list[Sighted]
    mark: float
    agreed: frozenset[str] = frozenset()  # topics that should be raised
    unsure: frozenset[str] = frozenset()  # and those that count neither way
    plant: str = ""
    before: "Case | None" = None  # the take that a habit was planted in

    @property
    def with_score(self) -> bool:
        return self.heard.context.to_score is not None


def hear(
    take: Performance, score: Performance | None, tempo: float | None, grammar: Grammar
) -> tuple[Heard, list[Sighted], float]:
    listener = HeardTake(take, grammar, tempo)
    review = listener.review(score)
    heard = listener.heard(review)
    return heard, list(sightings(heard)), review.mark.total if review.mark else np.nan


def amateurs(data: Research, grammar: Grammar, *, score: bool, tempo: bool) -> Iterator[Case]:
    """The rated takes. A topic should be raised if two instructors did so, and not if none did."""
    for row in data.rows("expert_novice", "remarks.csv"):
        bpm = float(row["derived_tempo"]) if tempo else None
        written = read(data.folder / f"expert_novice/scores/{row['piece']}.mxl", tempo=bpm) if score else None
        heard = hear(data.piece("expert_novice", row["file"]), written, bpm, grammar)
        agreed, unsure = (frozenset(row[name].split()) for name in ("derived_agreed", "derived_mentioned"))
        yield Case("rated", row["piece"], *heard, agreed, unsure)


def swelled(data: Research, grammar: Grammar, *, score: bool) -> Iterator[Case]:
    """Takes with faults of time, made to rise and fall in loudness, which should not pass them off as rubato."""
    for row in data.rows("expert_novice", "remarks.csv"):
        if agreed := frozenset(row["derived_agreed"].split()) & {"rhythm", "pauses"}:
            take = planted_expression.swelling(data.piece("expert_novice", row["file"]))
            written = data.piece("expert_novice", f"scores/{row['piece']}.mxl") if score else None
            heard = hear(take, written, None, grammar)
            yield Case("swelled", row["piece"], *heard, agreed, frozenset(TOPICS) - agreed)


def professionals(
    data: Research, grammar: Grammar, *, score: bool, test: bool, tempo: bool = False
) -> Iterator[Case]:
    """With `tempo`, each is asked for the middle one of their tempos, which shows how far good playing strays."""
    rows = data.half("vienna4x22", test=test)
    own = [_tempo(data, "vienna4x22", row["file"], row["score"]) if tempo else 0 for row in rows]
    for row in rows:
        bpm = (
            float(
                np.median(
                    [one for one, other in zip(own, rows, strict=True) if other["piece"] == row["piece"]]
                )
            )
            or None
        )
        written = read(data.folder / "vienna4x22" / row["score"], tempo=bpm) if score else None
        yield Case(
            "vienna", row["piece"], *hear(data.piece("vienna4x22", row["file"]), written, bpm, grammar)
        )


def _tempo(data: Research, source: str, file: str, score_file: str) -> float:
    score = data.piece(source, score_file)
    return (align(data.piece(source, file), score).tempo_ratio or 1) * (score.tempo_bpm or 0)


def concerts(data: Research, grammar: Grammar, *, test: bool) -> Iterator[Case]:
    """Whole works with their scores. Pianists do drop notes there, and follow other editions."""
    sets = (("asap", "score", 4), ("batik", "score_file", 3))
    for source, column, every in sets[: 1 + test]:
        for row in data.half(source, test=test)[::every]:
            heard = hear(data.piece(source, row["file"]), data.piece(source, row[column]), None, grammar)
            yield Case("concert", row["piece"], *heard, unsure=frozenset({"notes", "octave"}))


def correct_takes(data: Research, grammar: Grammar, *, test: bool) -> Iterator[Case]:
    """Simulated learners who play easy pieces as written. Their loudness and pedal tell nothing.

    Each is heard by ear. One whose tempo is known is also heard with a score that has lost it.
    """
    untold = frozenset(TOPICS) - SPARED - {"too_slow", "articulation"}
    for seed, row in enumerate(data.rows("easy")[2 * test :: 4]):
        score = data.piece("easy", row["file"])
        take = perform(score, np.random.default_rng(seed), looseness=_LOOSENESS)
        yield Case("correct by ear", row["file"], *hear(take, None, None, grammar), unsure=untold)
        if score.tempo_marked:
            unmarked = replace(read(score.file, tempo=default_bpm()), tempo_marked=False)
            yield Case("correct", row["file"], *hear(take, unmarked, None, grammar), unsure=untold)


def planted(data: Research, grammar: Grammar, source: str, *, test: bool = False) -> Iterator[Case]:
    """Each habit in amateurs rated 4 or more, or in every other professional of one half, asked for their own tempo."""
    if source == "vienna4x22":
        rows, column = data.half(source, test=test)[::2], "score"
    else:
        rows, column = (
            [row for row in data.rows(source) if float(row["rating"]) >= _GOOD_RATING],
            "score_file",
        )
    for row in rows:
        take, tempo = data.piece(source, row["file"]), _tempo(data, source, row["file"], row[column])
        score = read(data.folder / source / row[column], tempo=tempo)
        ways: list[tuple[Performance | None, float | None]] = [(score, tempo), (None, None)]
        good = [Case("planted", row["piece"], *hear(take, *way, grammar)) for way in ways]
        for name, plant in PLANTS.items():
            if (spoilt := plant.plant(good[0].heard.context.alignment)) is not None:
                for way, before in list(zip(ways, good, strict=True))[: 1 + plant.by_ear]:
                    heard = hear(spoilt, *way, grammar)
                    yield Case(
                        "planted", row["piece"], *heard, frozenset({plant.topic}), plant=name, before=before
                    )


def fitting_cases(data: Research, grammar: Grammar) -> list[Case]:
    return [
        *amateurs(data, grammar, score=True, tempo=True),
        *amateurs(data, grammar, score=True, tempo=False),
        *amateurs(data, grammar, score=False, tempo=False),
        *swelled(data, grammar, score=True),
        *swelled(data, grammar, score=False),
        *professionals(data, grammar, score=True, test=False),
        *professionals(data, grammar, score=False, test=False),
        *professionals(data, grammar, score=True, test=False, tempo=True),
        *concerts(data, grammar, test=False),
        *correct_takes(data, grammar, test=False),
        *planted(data, grammar, "expert_novice"),
        *planted(data, grammar, "vienna4x22"),
    ]
