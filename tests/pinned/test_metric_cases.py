"""A worked case for every listening metric. A new metric needs one entry in CASES.

Work the value out from what the metric means; do not copy it from the output. Most cases spoil one tune
of 33 notes, and so of 32 gaps, that is written in quarters at 125 and played with gaps of half a second.
"""

from math import expm1, log
from statistics import pstdev
from typing import NamedTuple

import pytest
import yaml

from tests.pinned.doors import answer
from tests.pinned.examples import NEW, OLD, SCORE
from tests.pinned.tiny_music import line, transposed, write_score, write_take

TUNE = [72, 74, 76, 77, 79, 81, 79, 77, 76, 74, 72, 71, 69, 67, 69, 71, 72]
TUNE += [71, 72, 74, 72, 74, 76, 74, 76, 77, 76, 77, 79, 77, 76, 74, 72]
NOTES, GAPS = 33, 32


def played(keys=TUNE, gaps=None, *, usual=0.5, velocities=None):
    """A take of some keys. `gaps` has the seconds after the notes, by index, that do not last as usual."""
    notes = line(keys, [(gaps or {}).get(index, usual) for index in range(len(keys))])
    velocities = velocities or [64] * len(notes)
    return [
        (onset, 0.9 * min(length, usual), key, velocity)
        for (onset, length, key), velocity in zip(notes, velocities, strict=True)
    ]


def tune_with(changes):
    return [changes.get(index, key) for index, key in enumerate(TUNE)]


class Case(NamedTuple):
    value: float
    right: list
    left: list = ()
    score: dict | None = None  # each hand's notes, in beats
    other: list | None = None  # if given, the metric is the take's beside this take's, from `assess progress`
    grammar: dict | None = None  # what differs from `classical`
    pedal: tuple = ()  # the seconds at which it goes down and up, in turn


CLEAN = played()
WRITTEN = {"right": line(TUNE)}
TWO_STOPS = played(gaps={8: 2.3, 20: 3.4})
SLOW = played(usual=0.6)
# A gap in the middle and the last gap are both 30% too long.
LATE_TWICE = played(gaps={13: 0.65, 31: 0.65})
HELD_TOO_LONG = played(gaps={13: 0.8})
SOFT_TO_LOUD = [40] * 12 + list(range(45, 90, 5)) + [90] * 12
TRILL = line([79, 81] * 3, 0.5 / 6, start=4 * 0.5)  # in place of the fifth note


def in_kern(signs=None, value="4"):
    """The tune, with each note written as `signs` says by its index: "({}" opens a slur."""
    names = {67: "g", 69: "a", 71: "b", 72: "cc", 74: "dd", 76: "ee", 77: "ff", 79: "gg", 81: "aa"}
    tokens = ((signs or {}).get(index, "{}").format(value + names[key]) for index, key in enumerate(TUNE))
    return {"right": " ".join(tokens)}


def held(seconds, take=CLEAN):
    """A take whose keys stay down for their whole gap, or for `seconds` by index."""
    return [(onset, seconds.get(index, 0.5), *rest) for index, (onset, _, *rest) in enumerate(take)]


CASES = {
    # By ear
    "notes": Case(NOTES, CLEAN),
    "seconds": Case(GAPS * 0.5, CLEAN),  # from the first strike to the last
    "tempo": Case(60 / 0.5, played(gaps={3: 1, 9: 0.25, 10: 0.25, 16: 1})),
    "stops": Case(2, TWO_STOPS),
    "recovery_seconds": Case((2.3 + 3.4) / 2, TWO_STOPS),
    "trouble_spots": Case(2, TWO_STOPS),
    "error_group_rate": Case(2 / NOTES, TWO_STOPS),
    "restarts": Case(1, played(TUNE[:12] + TUNE[7:], {11: 1.3})),
    "hesitations": Case(1, played(gaps={13: 0.85})),
    "rhythm_error_rate": Case(2 / NOTES, LATE_TWICE),
    "flex_rhythm_error_rate": Case(1 / NOTES, LATE_TWICE),  # slowing at the end is phrasing
    "unsteadiness": Case((log(0.55 / 0.5) + log(0.5 / 0.46)) / GAPS, played(gaps={8: 0.55, 20: 0.46})),
    "unevenness": Case(log(0.55 / 0.5), played(gaps=dict.fromkeys(range(0, GAPS, 2), 0.55))),
    "hands_apart": Case(0.02, CLEAN, left=line([48, 55] * 8, 1, start=0.02)),
    "dynamic_range": Case(90 - 40, played(velocities=SOFT_TO_LOUD)),
    "balance": Case(
        15,
        played(velocities=SOFT_TO_LOUD),
        left=transposed(played(velocities=[velocity - 15 for velocity in SOFT_TO_LOUD]), -24),
    ),
    "drowned_tune": Case(  # the left hand is far too loud under 12 notes, and then far softer
        12 / NOTES,
        played(velocities=SOFT_TO_LOUD),
        left=transposed(played(velocities=[110] * 12 + [20] * 21), -24),
    ),
    "tune_shaping": Case(  # a steady rise, whose two ends are averaged with one neighbour
        pstdev([41, *range(42, 104, 2), 103]), played(velocities=list(range(40, 106, 2)))
    ),
    "detached_tune": Case(3 / GAPS, held({2: 0.2, 9: 0.2, 20: 0.2})),
    "note_seconds": Case(0.5 * 0.5 ** (2 / NOTES), held({2: 0.25, 9: 0.25})),  # a geometric mean
    "pedalled": Case(2 / (GAPS * 0.5), CLEAN, pedal=(0.1, 2.1)),
    # Of G A G F E under one pedal, all but the first sound against the step before them.
    "pedal_blur": Case(
        4 / NOTES, CLEAN, pedal=(2.1, 4.4), grammar={"expression": {"pedal": {"clashes": [0.5, 1]}}}
    ),
    "ornament_rate": Case(
        6 * 1.0 / (NOTES - 1 + 6), played(tune_with({4: None})) + TRILL
    ),  # a trill's note weighs 1
    # Steps are common in any style. The tritone from B up to the last note is the only move that is not.
    "pitch_error_rate": Case(
        1 / 13, played([*TUNE[:12], 77]), grammar={"pitch": {"order": 1, "threshold": 0.002}}
    ),
    # Here a clash makes a note certainly wrong and nothing else can. Two notes clash.
    "slip_rate": Case(
        2 / (NOTES + 1),
        played(tune_with({10: (72, 73)})),
        grammar={"slips": {"base": -40, "cues": {"clash": 80}}},
    ),
    # Against the score
    "wrong_rate": Case(2 / NOTES, played(tune_with({8: 75, 20: 73})), score=WRITTEN),
    "missed_rate": Case(2 / NOTES, played(tune_with({8: None, 20: None})), score=WRITTEN),
    "extra_rate": Case(1 / NOTES, played(tune_with({8: (76, 82)})), score=WRITTEN),
    "octave_rate": Case(
        6 / NOTES, played(tune_with({at: TUNE[at] + 12 for at in range(8, 14)})), score=WRITTEN
    ),
    "written_rhythm_error": Case(1 / GAPS, HELD_TOO_LONG, score=WRITTEN),
    "written_rhythm_spread": Case(
        expm1(log(0.8 / 0.5) / GAPS), HELD_TOO_LONG, score=WRITTEN
    ),  # a geometric mean
    "written_lost_time": Case(1 / (GAPS * 0.5 + 1), played(gaps={13: 0.5 + 1}), score=WRITTEN),
    "written_tempo": Case(60 / 0.6, SLOW, score=WRITTEN),
    "tempo_of_mark": Case(60 / 0.6 / 125, SLOW, score=WRITTEN),
    "broken_slurs": Case(2 / 8, held({2: 0.2, 5: 0.2, 8: 0.2}), score=in_kern({0: "({}", 8: "{})"})),
    "held_staccatos": Case(6 / 8, held({2: 0.1, 5: 0.1}), score=in_kern(dict.fromkeys(range(8), "{}'"))),
    "clipped_notes": Case(
        1 / GAPS,
        held(dict.fromkeys(range(1, NOTES), 1) | {0: 0.2}, played(usual=1)),
        score=in_kern(value="2"),
    ),
    "missed_pedal": Case(
        1 / 2,
        CLEAN,
        score=in_kern({0: "*ped {}", 4: "*Xped {}", 8: "*ped {}", 12: "*Xped {}"}),
        pedal=(0.1, 1.9),
    ),
    "missed_dynamics": Case(  # the forte comes, and the piano after it does not
        1 / 2, played(velocities=SOFT_TO_LOUD), score=in_kern({0: "{}@p", 16: "{}@f", 28: "{}@p"})
    ),
    "missed_accents": Case(  # of six accents, the first two are louder than the notes beside them
        4 / 6,
        played(
            velocities=[80 if note in (2, 7) else 66 - (note % 5 == 2) * (note // 5) for note in range(NOTES)]
        ),
        score=in_kern(dict.fromkeys(range(2, 32, 5), "{}^")),
    ),
    "missed_tempo_marks": Case(1 / 2, played(gaps={13: 1.0}), score=in_kern({13: "{};", 28: "{};"})),
    "coverage": Case(26 / NOTES, played(TUNE[:26]), score=WRITTEN),
    # Beside another take
    "pace": Case(1 / 0.6, SLOW, other=CLEAN),
    "plodding": Case(1 - 60 / 0.6 / 125 / 0.9, SLOW, score=WRITTEN),  # 90% of the mark is fast enough
    "rushing": Case(60 / 0.3 / 125 - 1, played(usual=0.3), score=WRITTEN),
    "tempo_drift": Case(0.6 / 0.5 - 1, played(gaps=dict.fromkeys(range(16), 0.6)), score=WRITTEN),
    "trouble_rate": Case(2 * 2.0 / NOTES, TWO_STOPS, other=CLEAN),  # a stop weighs 2
    "breaks": Case(2 * 2.5 / GAPS, TWO_STOPS, score=WRITTEN, other=CLEAN),  # a stop counts as 2.5 hesitations
    "rhythm_faults": Case(1 / GAPS, HELD_TOO_LONG, score=WRITTEN, other=CLEAN),
    "off_tempo": Case(1 / GAPS, HELD_TOO_LONG, score=WRITTEN, other=CLEAN),
    # A wrong key counts 1, and the right note in another octave 0.3.
    "wrong_notes": Case((1 + 0.3) / NOTES, played(tune_with({8: 75, 20: 84})), score=WRITTEN, other=CLEAN),
    "missed_notes": Case(1 / NOTES, played(tune_with({8: None})), score=WRITTEN, other=CLEAN),
    "wrong_octave": Case(1, transposed(CLEAN, 12), score=WRITTEN, other=CLEAN),
    # One wrong note, and the last is not reached.
    "phrase_errors": Case(
        2 / 10, played(tune_with({4: 80})[:9]), score={"right": line(TUNE[:10])}, other=played(TUNE[:10])
    ),
}


def measure(case, folder):
    """Every metric that the commands give for a case."""
    take, options = write_take(folder / "take", case.right, case.left, case.pedal), []
    if case.score:
        options += ["--score", write_score(folder / "score", **case.score, bpm=125)]
    if case.grammar:
        (folder / "grammar.yaml").write_text(
            yaml.safe_dump({"version": 1, "extends": "classical", **case.grammar})
        )
        options += ["--grammar", folder / "grammar.yaml"]
    if case.other is None:
        return answer("review", take, *options)["metrics"]
    compared = answer("progress", take, write_take(folder / "other", case.other), *options)["compared"]
    return {name: pair["old"] for name, pair in compared.items()}


@pytest.mark.parametrize("name", CASES)
def test_a_metric(name, tmp_path):
    assert measure(CASES[name], tmp_path)[name] == pytest.approx(CASES[name].value, rel=2e-3)


def test_every_metric_has_a_worked_case(tmp_path):
    reported = set(measure(CASES["phrase_errors"], tmp_path))
    for score in ((), ("--score", SCORE)):
        lesson = answer("progress", OLD, NEW, *score)
        reported |= {*lesson["compared"], *lesson["old"]["metrics"]}
    assert reported == set(CASES)
