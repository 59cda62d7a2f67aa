"""Note values that are miscounted: whole bars at another speed, a single note, or one value again and again."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from assessor.listening.advice.habit import Habit, Heard, Sighting, hand_of
from assessor.listening.evaluators.against_score.expected import expected_gaps
from assessor.listening.evaluators.evaluator import Needs
from assessor.listening.facts import Words
from assessor.listening.results import Advice, Finding
from assessor.music.note_values import value_name
from assessor.music.score import SLACK_BEATS
from assessor.words import sentence_case

# What a stretch is called, by the ratio that it is nearest to.
_STRETCHES = {
    1 / 3: "cut far too short",
    1 / 2: "cut to half {its} length",
    0.7: "cut short",
    1.45: "held too long",
    2.0: "held twice as long",
    2.8: "held far too long",
}
_COUNT = "Write in the counts, clap the rhythm while counting aloud, then play it."


def _nearest(stretch: np.ndarray) -> np.ndarray:
    ratios = np.array(list(_STRETCHES))
    return ratios[abs(np.log(stretch[:, None] / ratios)).argmin(axis=1)]


def _at_gaps(heard: Heard, *kinds: str) -> tuple[list[Finding], np.ndarray]:
    """Findings of some kinds, and the expected gap of each."""
    ends, findings = expected_gaps(heard.context).end, heard.of_kind(*kinds)
    findings = [one for one in findings if len(ends) and one.end <= ends[-1]]
    return findings, np.searchsorted(ends, [(one.start + one.end) / 2 for one in findings])


def _bars_at_speed(heard: Heard) -> Iterator[Sighting]:
    """The gaps in bars that go at half or double speed."""
    gaps, (findings, found) = expected_gaps(heard.context), _at_gaps(heard, "rhythm")
    if not findings or not heard.context.score.bars:
        return
    bars = heard.context.score.notes["bar"][gaps.row]
    sizes, logs = np.bincount(bars), np.log2(gaps.stretch)
    for way in (1, -1):
        moved = abs(way * logs - 1) < 1 / 2  # nearer to that speed than to the written one
        counts = np.bincount(bars, moved)
        usual = _nearest(2 ** (np.bincount(bars, moved * logs) / np.maximum(counts, 1)))
        # A bar's last gap may already belong to the next one's speed.
        whole = (counts > 1) & (counts >= sizes * heard.settings.throughout - 1 / 2) & (usual == 2.0**way)
        inside = moved & whole[bars] & np.isin(bars, bars[found[moved[found]]])
        if inside.any():
            hand = hand_of(one for one, gap in zip(findings, found, strict=True) if inside[gap])
            numbers = {"ratio": 2.0**way, "value": value_name(float(gaps.beats[inside].min())) or "note"}
            yield Sighting(float(inside.sum()), heard.at_gaps(np.flatnonzero(inside)), hand, numbers)


def _bars_at_speed_words(advice: Advice) -> Words:
    speed, length = ("half", "twice") if advice.numbers["ratio"] > 1 else ("double", "half")
    who = f"The {advice.hand} hand" if advice.hand else "The music"
    return Words(
        f"{who} goes at {speed} speed {advice.where}: its {advice.numbers['value']}s are {length} as long as written.",
        "Keep one beat going with a metronome, and count aloud from the bar before.",
    )


def _miscounted(heard: Heard) -> Iterator[Sighting]:
    """How many times further from its value a doubled or halved gap is than those around it are from theirs."""
    gaps, (findings, found) = expected_gaps(heard.context), _at_gaps(heard, "rhythm", "hesitation")
    if not findings:
        return
    off = abs(np.log(gaps.stretch))
    beside = np.pad(off, 1, mode="reflect")
    noise = np.maximum(np.minimum(beside[found], beside[found + 2]), np.median(off)) + abs(
        off[found] - np.log(2)
    )
    clarity = off[found] / np.maximum(noise, np.finfo(float).eps ** 0.25)
    if clear := np.flatnonzero(clarity >= clarity.max() / 2).tolist():
        yield _named(heard, float(clarity.max()), [findings[at] for at in clear], found[clear])


def _doubled(heard: Heard) -> Iterator[Sighting]:
    """The gaps of one value that are just twice too long, each counted by their share of all that are too long."""
    gaps, (findings, found) = expected_gaps(heard.context), _at_gaps(heard, "rhythm", "hesitation")
    stretch, beats = gaps.stretch[found], gaps.beats[found]
    exact = abs(stretch / 2 - 1) <= heard.settings.exact
    if exact.any():
        alike = np.flatnonzero(exact & (beats == Counter(beats[exact].tolist()).most_common(1)[0][0]))
        amount = len(alike) ** 2 / int((stretch > 1).sum())
        yield _named(heard, amount, [findings[at] for at in alike], found[alike])


def _note_values(heard: Heard) -> Iterator[Sighting]:
    """Gaps that are plainly another value than is written, in a hundred."""
    findings, found = _at_gaps(heard, "rhythm")
    if findings:
        share = sum(one.strength for one in findings) / len(expected_gaps(heard.context).start)
        yield _named(heard, 100 * share, findings, found)


def _named(heard: Heard, amount: float, findings: Sequence[Finding], found: np.ndarray) -> Sighting:
    """The value that is most often wrong in one way."""
    gaps = expected_gaps(heard.context)
    stretch = gaps.stretch[found]
    kinds = [(_value(heard, gap), longer) for gap, longer in zip(found, stretch > 1, strict=True)]
    commonest, times = Counter(kinds).most_common(1)[0]
    alike = [at for at, kind in enumerate(kinds) if kind == commonest]
    places = heard.at_gaps(found[alike])
    numbers = {
        "value": commonest[0],
        "stretch": float(_nearest(np.median(stretch[alike], keepdims=True))[0]),
        "which": _which(heard, int(found[alike[0]])) if times == 1 else None,
        "others": len(found) > times,
    }
    return Sighting(amount, places, hand_of(findings[at] for at in alike), numbers)


def _value(heard: Heard, gap: int) -> str:
    """What fills a gap on the page."""
    gaps, score = expected_gaps(heard.context), heard.context.score
    notes = score.notes[gaps.row[gap] : gaps.next_row[gap]]
    if score.recorded or not len(notes):
        return "note"
    lengths = notes["duration_beats"][notes["onset_beats"] == notes["onset_beats"][0]]
    if score.score and not score.score.tells("values"):
        return value_name(gaps.beats[gap]) or "note"
    if (abs(lengths - gaps.beats[gap]) < SLACK_BEATS).any():
        return value_name(gaps.beats[gap]) or "tied note"
    return "rest" if lengths.max() < gaps.beats[gap] else "note"


def _which(heard: Heard, gap: int) -> str:
    """Which of its bar's notes of that value a gap is."""
    gaps = expected_gaps(heard.context)
    bars = heard.context.score.notes["bar"][gaps.row]
    alike = np.flatnonzero((bars == bars[gap]) & (gaps.beats == gaps.beats[gap])).tolist()
    if len(alike) == 1:
        return "the"
    ordinals = dict(zip(alike, ("the first", "the second", "the third", "the fourth"), strict=False))
    return "the last" if gap == alike[-1] else ordinals.get(gap, "one")


def _words(advice: Advice) -> Words:
    numbers, value = advice.numbers, advice.numbers["value"]
    how = _STRETCHES[numbers["stretch"]]
    others = ", and other values are miscounted too" if numbers["others"] else ""
    if value == "note":
        who = "A note comes" if numbers["which"] else "Notes come"
        return Words(
            f"{who} in {'late' if numbers['stretch'] > 1 else 'early'} {advice.where}{others}.", _COUNT
        )
    if numbers["which"]:
        where = f"Bar {advice.first_bar}" if advice.first_bar else sentence_case(advice.where)
        return Words(f"{where}: {numbers['which']} {value} is {how.format(its='its')}{others}.", _COUNT)
    whose = f"{advice.hand}-hand {value}s" if advice.hand and value != "rest" else f"{value}s"
    return Words(f"{sentence_case(whose)} are {how.format(its='their')} {advice.where}{others}.", _COUNT)


HABITS = (
    Habit(
        "bars_at_speed",
        "rhythm",
        "note_values",
        _bars_at_speed,
        _bars_at_speed_words,
        Needs.SCORE,
        explains=("doubled", "note_values", "miscounted", "unsteady"),
    ),
    Habit(
        "note_values", "rhythm", "note_values", _note_values, _words, Needs.SCORE, ("miscounted", "unsteady")
    ),
    Habit(
        "doubled",
        "rhythm",
        "note_values",
        _doubled,
        _words,
        Needs.SCORE,
        ("pauses", "note_values", "miscounted", "unsteady"),
    ),
    Habit("miscounted", "rhythm", "note_values", _miscounted, _words, Needs.SCORE),
)
PRAISE = ()
