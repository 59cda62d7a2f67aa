"""Fit the amounts from which habits are raised.

Each threshold is set to tell the takes in which two instructors raised its topic from those in which none did,
and to spare half of the professionals. `benchmarks.advice` measures this, leaving out one piece at a time.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from assessor.listening.advice.advise import Sighted, sightings
from assessor.listening.advice.catalogue import HABITS
from assessor.listening.advice.habit import Heard
from assessor.listening.advice.settings import AdviceSettings
from assessor.listening.grammar import Grammar, load_grammar
from assessor.listening.review import HeardTake
from assessor.music.performance import Performance
from assessor.music.reading import read
from assessor.music.windows import chance
from assessor.specs.builtin import data_folder
from refit.editing import editing
from refit.recordings import Research

# The rest have too few cases in the rated takes, and keep the amounts that define them.
FITTED = (
    "wrong_notes",
    "slips",
    "note_values",
    "unsteady",
    "unsteady_by_ear",
    "pauses",
    "pauses_by_ear",
    "too_slow",
    "too_fast",
    "plodding",
    "broken_slurs",
    "held_staccatos",
    "drowned_tune",
    "missed_dynamics",
    "missed_ritardando",
)
SPARED = ("notes", "rhythm", "pauses")  # no professional should be advised on these

_SOFTNESS = 0.1  # of the log of an amount: a take near a threshold counts partly on either side
# What advising every professional costs, beside advising every blameless amateur: on other topics, and on those.
_SPARING = (0.5, 2.0)
_NEARLY = 0.03  # of the thresholds that do this nearly as well as the best, the middle one is taken
_ROUNDS = 3
_FLOORS = {"too_slow": 0.12}  # no teacher stops a pupil for less, whatever a few rated takes suggest


class Case(NamedTuple):
    """A take as it is heard in one way, and what its instructors said."""

    piece: str
    heard: Heard
    seen: list[Sighted]
    agreed: frozenset[str] = frozenset()
    unsure: frozenset[str] = frozenset()  # topics that count neither way
    professional: bool = False

    def amount(self, habit: str) -> float:
        return max((one.amount for known, one in self.seen if known.name == habit), default=0.0)


def hear(
    take: Performance, score: Performance | None, tempo: float | None, grammar: Grammar
) -> tuple[Heard, list[Sighted]]:
    listener = HeardTake(take, grammar, tempo)
    heard = listener.heard(listener.review(score))
    return heard, list(sightings(heard))


def amateurs(data: Research, grammar: Grammar, *, score: bool, tempo: bool) -> Iterator[Case]:
    for row in data.rows("expert_novice", "remarks.csv"):
        bpm = float(row["derived_tempo"]) if tempo else None
        written = read(data.folder / f"expert_novice/scores/{row['piece']}.mxl", tempo=bpm) if score else None
        agreed, unsure = (
            frozenset(row[column].split()) for column in ("derived_agreed", "derived_mentioned")
        )
        yield Case(
            row["piece"],
            *hear(data.piece("expert_novice", row["file"]), written, bpm, grammar),
            agreed,
            unsure,
        )


def professionals(data: Research, grammar: Grammar, *, score: bool, test: bool) -> Iterator[Case]:
    for row in data.half("vienna4x22", test=test):
        written = data.piece("vienna4x22", row["score"]) if score else None
        heard = hear(data.piece("vienna4x22", row["file"]), written, None, grammar)
        yield Case(row["piece"], *heard, unsure=frozenset({"too_slow", "too_fast"}), professional=True)


def fitting_cases(data: Research, grammar: Grammar) -> list[Case]:
    return [
        *amateurs(data, grammar, score=True, tempo=True),
        *amateurs(data, grammar, score=True, tempo=False),
        *amateurs(data, grammar, score=False, tempo=False),
        *professionals(data, grammar, score=True, test=False),
        *professionals(data, grammar, score=False, test=False),
    ]


def fit(cases: Sequence[Case], settings: AdviceSettings) -> dict[str, float]:
    """A threshold for each fitted habit. None starts from its old value, which has seen every piece."""
    least = {name: np.inf if name in FITTED else one.least for name, one in settings.habits.items()}
    for _ in range(_ROUNDS):
        for name in FITTED:
            least[name] = _best(name, cases, least)
    return {name: max(least[name], _FLOORS.get(name, 0)) for name in FITTED}


def _best(name: str, cases: Sequence[Case], least: Mapping[str, float]) -> float:
    """The best threshold for one habit, with those of the others in its topic as they stand."""
    habit = HABITS[name]
    rivals = [other for other in least if other != name and HABITS[other].topic == habit.topic]
    cases = [
        case
        for case in cases
        if habit.topic not in case.unsure and habit.by_ear != bool(case.heard.context.to_score)
    ]
    if habit.topic in ("too_slow", "too_fast"):  # these are looked for only with a tempo, or only without
        cases = [case for case in cases if any(known is habit for known, _ in case.seen)]
    amounts = np.log([max(case.amount(name), 1e-9) for case in cases])
    raised = np.array([any(case.amount(other) >= least[other] for other in rivals) for case in cases])
    agreed = np.array([habit.topic in case.agreed for case in cases])
    spared = np.array([case.professional for case in cases])
    worth = sum(
        sign * group / max(group.sum(), 1)
        for sign, group in ((1, agreed), (-1, ~agreed & ~spared), (-_SPARING[habit.topic in SPARED], spared))
    )
    measured = amounts[amounts > np.log(1e-9)]
    tried = np.linspace(measured.min(), measured.max(), 400)
    fires = chance((amounts - tried[:, None]) / _SOFTNESS)
    # A take that another habit already raises counts half, so that each habit is of use by itself.
    gains = fires @ (worth * np.where(raised, 0.5, 1))
    return float(f"{np.exp(np.median(tried[gains >= gains.max() - _NEARLY])):.2g}")


def with_thresholds(settings: AdviceSettings, least: Mapping[str, float]) -> AdviceSettings:
    fitted = {name: settings.habits[name].model_copy(update={"least": least[name]}) for name in least}
    return settings.model_copy(update={"habits": settings.habits | fitted})


def refit_advice(data: Research) -> None:
    grammar = load_grammar()
    least = fit(fitting_cases(data, grammar), grammar.advice)
    with editing(data_folder("grammars") / "classical.yaml") as entries:
        for name, value in least.items():
            print(f"{name}: from {grammar.advice.habits[name].least:g} to {value:g}")
            entries["advice"]["habits"][name]["least"] = value
