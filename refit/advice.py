"""Fit when each habit is raised, and how the advice is ordered.

Every threshold has one source. It is set to tell takes that have the habit from takes that do not:

- those that have it are good takes in which it was planted and, unless the habit names a cause that the
  remarks do not record, rated takes in which two instructors raised its topic;
- those that do not are rated takes in which none did, professionals, and simulated learners who play as written.

`benchmarks.advice` measures this with each rated piece left out in turn, and on professionals not fitted on.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from assessor.listening.advice.catalogue import HABITS
from assessor.listening.advice.settings import Threshold
from assessor.listening.facts import TOPICS
from assessor.listening.grammar import load_grammar
from assessor.music.windows import chance
from assessor.specs.builtin import data_folder
from refit.advice_cases import SPARED, Case, fitting_cases
from refit.editing import editing
from refit.recordings import Research


class Fitted(NamedTuple):
    """Habits that are measured in one unit, and so share one threshold."""

    habits: tuple[str, ...]
    plants: tuple[str, ...] = ()
    rated: bool = True


FITTED = (
    Fitted(
        ("key_signature", "accidentals", "misread"),
        ("key signature", "right hand misreads", "left hand misreads"),
    ),
    Fitted(("wrong_notes",), ("wrong notes",)),
    Fitted(("slips",), ("wrong notes",)),
    Fitted(("octave",), ("right hand high", "left hand low", "eight notes high")),
    Fitted(("note_values",), ("long notes cut",)),
    Fitted(("bars_at_speed",), ("bars at half speed",)),
    Fitted(("doubled",), ("last note doubled",)),
    Fitted(("miscounted",), ("last note doubled",)),
    Fitted(("swing", "no_swing", "dotted"), ("swing", "dotted notes evened"), rated=False),
    Fitted(("unsteady",), ("uneven",)),
    Fitted(("unsteady_by_ear",), ("uneven",)),
    Fitted(("speeds_up",), ("speeds up",), rated=False),
    Fitted(("slows_down",), ("slows down",), rated=False),
    Fitted(("hands_apart",), ("left hand late",), rated=False),
    Fitted(("waits",), ("waits at bar lines",), rated=False),
    Fitted(("pauses",), ("stops", "restarts")),
    Fitted(("pauses_by_ear",), ("stops", "restarts")),
    Fitted(("too_slow", "too_fast"), ("too slow", "too fast")),
    Fitted(("slow_for_word", "fast_for_word")),
    Fitted(("plodding",)),
    Fitted(("broken_slurs",), ("slurs detached",)),
    Fitted(("held_staccatos",), ("staccatos held",)),
    Fitted(("clipped_notes",), ("all detached",)),
    Fitted(("choppy_tune",), ("all detached",)),
    Fitted(("pedal_blur",), ("pedal held down",)),
    Fitted(("smeared_scales",), ("pedal held down",)),
    Fitted(("drowned_tune",), ("left hand loud", "left hand loud later")),
    Fitted(("missed_dynamics",), ("flat dynamics",)),
    Fitted(("missed_hairpins",), ("flat dynamics",)),
    Fitted(("missed_accents",), ("accents ignored",), rated=False),
    Fitted(("flat_tune",), ("flat dynamics",)),
    Fitted(
        ("missed_ritardando", "missed_accelerando", "missed_fermata", "missed_pedal"),
        ("tempo marks ignored",),
    ),
)

# What it is worth to raise a topic rightly in all the takes of a source, and costs to raise it wrongly in all.
_GAINS = {"rated": 1.0, "planted": 0.5, "swelled": 0.5}
_COSTS = {"rated": 1.0, "vienna": 0.5, "concert": 0.5, "correct": 2.0, "correct by ear": 1.0}
_SPARING = 8  # times as much, for a Vienna professional's notes, rhythm or pauses
_FEWEST = 8  # takes: a source that has fewer counts for so much less
_ROOMS = (1, 1.5, 2, 3, 4)
_NO_ROOM = ("notes", "octave", "too_slow", "too_fast")  # topics in which no playing may take liberties
_ROOM_COST = 0.02  # for each doubling
_SOFTNESS = 0.1  # of the spread of the log amounts: a take near a threshold counts partly on either side
_NEARLY = 0.02  # of the thresholds that do this nearly as well as the best, the middle one is taken,
_MARGIN = 0.25  # or one this far above the lowest, as a log, since planted habits are gross ones
_ROUNDS = 2
_RIDGE = 4  # takes in which each topic is supposed to have cost nothing


def fit(cases: Sequence[Case]) -> dict[str, tuple[float, float]]:
    """Each habit's `least` and `room`. None starts from its shipped value, which has seen every piece."""
    amounts = {name: np.full(len(cases), np.nan) for name in HABITS}
    for row, case in enumerate(cases):
        for habit, one in case.seen:
            amounts[habit.name][row] = np.fmax(amounts[habit.name][row], one.amount)
    shaped = np.array([case.heard.freedom for case in cases])
    worth = {name: _worth(name, group, cases) for group in FITTED for name in group.habits}
    fitted, raised = {}, {name: np.zeros(len(cases), bool) for name in HABITS}
    for group in _ROUNDS * FITTED:
        rows = []
        for name in group.habits:
            rivals = [
                other for other in HABITS if other != name and HABITS[other].topic == HABITS[name].topic
            ]
            # A take that another habit already raises counts half, so that each habit is of use by itself.
            share = 1 - np.any([raised[other] for other in rivals], axis=0) / 2
            judged = (amounts[name] > 0) & (worth[name] != 0)
            rows.append(np.array([amounts[name], shaped, worth[name] * share])[:, judged])
        amount, freedom, gain = np.concatenate(rows, axis=1)
        least, room = _best(amount, freedom, gain, _ROOMS[:1] if HABITS[name].topic in _NO_ROOM else _ROOMS)
        for name in group.habits:
            fitted[name], raised[name] = (least, room), amounts[name] >= least * room**shaped
    return fitted


def _worth(name: str, group: Fitted, cases: Sequence[Case]) -> np.ndarray:
    """What raising a habit gains in each take, which is negative if the take does not have it."""
    topic = HABITS[name].topic

    def kind(case: Case) -> tuple[str, bool] | None:
        has = topic in case.agreed
        taught = has and case.plant in group.plants if case.plant else group.rated or not has
        return (case.source, has) if taught and topic not in case.unsure and _sought(name, case) else None

    def value(source: str, has: bool) -> float:
        cost = _SPARING if source == "vienna" and topic in SPARED else 1
        return (_GAINS[source] if has else -cost * _COSTS[source]) / max(sizes[source, has], _FEWEST)

    kinds = [kind(case) for case in cases]
    sizes = Counter(kinds)
    return np.array([value(*one) if one else 0 for one in kinds])


def _sought(name: str, case: Case) -> bool:
    """Whether a habit is looked for in a take, as it was heard."""
    habit, sighted = HABITS[name], any(known.name == name for known, _ in case.seen)
    if name == "plodding":
        return case.with_score and not case.heard.context.asked_bpm
    if name == "choppy_tune":
        return sighted or not case.with_score
    if habit.topic in (
        "too_slow",
        "too_fast",
    ):  # each has its kind of tempo. Concerts need not keep to a mark
        return sighted and (case.source != "concert" or "word" in name)
    return not habit.by_ear if case.with_score else not habit.needs


def _best(
    amounts: np.ndarray, shaped: np.ndarray, worth: np.ndarray, rooms: Sequence[float]
) -> tuple[float, float]:
    logs = np.log(amounts)
    soft = _SOFTNESS * min(logs.std(), 1) + 1e-3
    tried = np.linspace(logs[worth > 0].min(initial=logs.max()) - 2 * _MARGIN, logs.max() + _MARGIN, 400)
    gains = {room: chance((logs - shaped * np.log(room) - tried[:, None]) / soft) @ worth for room in rooms}
    room = max(gains, key=lambda room: gains[room].max() - _ROOM_COST * np.log2(room))
    good = tried[gains[room] >= gains[room].max() - _NEARLY]
    return float(f"{np.exp(min(np.median(good), good[0] + _MARGIN)):.2g}"), room


def weights(data: Research, without: str = "") -> dict[str, float]:
    """How much each topic matters: 1, and the points of 5 that a take loses where instructors raise it."""
    rating = {row["file"]: float(row["rating"]) for row in data.rows("expert_novice")}
    rows = [row for row in data.rows("expert_novice", "remarks.csv") if row["piece"] != without]
    raised = np.array([[topic in row["derived_agreed"].split() for topic in TOPICS] for row in rows], float)
    raised -= raised.mean(axis=0)
    lost = -raised.T @ [rating[row["file"]] for row in rows]
    points = np.linalg.solve(raised.T @ raised + _RIDGE * np.eye(len(TOPICS)), lost)
    return dict(zip(TOPICS, (1 + points.clip(0)).round(1).tolist(), strict=True))


def thresholds(data: Research, cases: Sequence[Case], without: str = "") -> dict[str, Threshold]:
    """A grammar's `advice.habits`, from all but one piece."""
    fitted, matters = fit([case for case in cases if case.piece != without]), weights(data, without)
    return {
        name: Threshold(least=least, room=room, weight=matters[HABITS[name].topic])
        for name, (least, room) in fitted.items()
    }


def refit_advice(data: Research) -> None:
    fitted = thresholds(data, fitting_cases(data, load_grammar()))
    with editing(data_folder("grammars") / "classical.yaml") as entries:
        for name, row in entries["advice"]["habits"].items():
            row.pop("room", None)
            row.update(fitted[name].model_dump(exclude_defaults=True))
