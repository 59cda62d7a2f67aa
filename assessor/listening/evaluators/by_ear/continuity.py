"""Keeping going, heard in one take alone: stops, restarts, hesitations and dragging."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple

import numpy as np

from assessor.listening.analysis.events import labels, shifted
from assessor.listening.analysis.hearing import Hearing
from assessor.listening.declarations import Kind, Metric, Sign
from assessor.listening.evaluators.evaluator import Context, Evaluation, Evaluator, Needs, unmeasured
from assessor.listening.facts import Facts
from assessor.listening.results import Finding, Measures
from assessor.listening.settings import Reach, Span, rising
from assessor.music.windows import in_blocks, neighbours, ramp, row_quantile
from assessor.specs.constraints import AfterValidator, Field
from assessor.specs.fields import Strict

METRICS = (
    Metric("stops", "Stops", shown_at_zero=True, followed=True),
    Metric("restarts", "Restarts", shown_at_zero=True),
    Metric("hesitations", "Hesitations", shown_at_zero=True),
    Metric(
        "recovery_seconds",
        "Time to get going again",
        "s",
        digits=1,
        meaning="The mean length of the stops and restarts.",
    ),
)
STOP = Kind(
    "stop",
    "a stop",
    "stops",
    "flow",
    Sign("stop", "two_bars", "stop"),
    "A silence, or a wait several times as long as the long notes around it.",
)
RESTART = Kind(
    "restart",
    "a restart",
    "restarts",
    "flow",
    Sign("restart", "back", "restart"),
    "A break, then the last few chords again.",
)
HESITATION = Kind(
    "hesitation",
    "a hesitation",
    "hesitations",
    "flow",
    Sign("hesitation", "bar", "wait"),
    "A gap far longer than is written, or than where the same notes recur.",
)
DRAG = Kind(
    "drag",
    "dragging",
    "dragging notes",
    "time",
    Sign("out of time", "diamond", "slow"),
    "Several very slow notes in a row, in unsteady playing.",
)

_FEWEST_GAPS = 3  # each is compared with the two that are most like it


class Continuity(Strict):
    context_gaps: Reach = Field(description="Gaps on each side that a gap is compared with.")
    long_note_rank: float = Field(ge=0.5, le=1, description="The gap at this rank is an ordinary long note.")
    silent_seconds: Span = Field(description="A silence that makes a stop.")
    stop_ratio: Span = Field(description="So does a wait off the pulse, this many times such a note.")
    endless_ratio: Span = Field(description="A wait this many times as long need not be off the pulse.")
    hesitation_ratio: Span = Field(description="A gap this much longer than its like is a hesitation.")
    hesitation_seconds: float = Field(ge=0, description="It must also be this much too long.")
    alike: float = Field(gt=0, description="Lengths within this share of each other are alike.")
    unsteady: Span = Field(description="The wavering of the pulse at which odd long notes become suspect.")
    drag_ratio: Span = Field(description="Two gaps in a row this many times the usual one are dragging.")
    drag_seconds: float = Field(ge=0, description="But only in unsteady playing, and if they are this long.")
    restart_chords: Annotated[list[Reach], Field(min_length=2, max_length=2), AfterValidator(rising)] = Field(
        description="The fewest and the most chords that a restart goes back."
    )
    restart_match: float = Field(gt=0, le=1, description="The share of them that must come again.")
    restart_ratio: float = Field(gt=1, description="The break is this many times the gap on the next try.")
    restart_seconds: float = Field(ge=0, description="It is also at least this long.")
    counted_from: float = Field(ge=0, le=1, description="Weaker findings are left out of the counts.")


class _Lengths(NamedTuple):
    """How each gap stands among the others. Lengths are logs of seconds, so a difference of 0.1 is about 10%."""

    own: np.ndarray
    usual: np.ndarray  # the median of the gaps around it
    long_note: np.ndarray  # an ordinary long one among them
    from_nearest: np.ndarray  # its mean distance from the two that are most like it
    over_repeat: np.ndarray  # how much longer it is than where the same chords recur; NaN if they do not
    free: np.ndarray  # the lengthening that rubato and phrasing allow


class _Doubt(NamedTuple):
    """How far each gap's length can be taken as meant."""

    written: np.ndarray  # whether the same notes have it elsewhere, or it is common or long and on the pulse
    unsteady: np.ndarray  # from 0 to 1: the pulse wavers around it, in plain playing
    suspect: np.ndarray  # from 0 to 1: it is not written, and it is off the pulse or in unsteady playing


def evaluate(context: Context) -> Evaluation:
    """Each gap is at most one of a restart, a stop, a hesitation or dragging."""
    hearing, settings = context.hearing, context.settings(Continuity)
    if len(hearing.gaps) < _FEWEST_GAPS:
        return Evaluation(unmeasured(METRICS))
    lengths = _lengths(hearing, settings)
    doubt = _doubt(hearing, lengths, settings)
    strengths = {
        STOP: _stopping(hearing, lengths, doubt, settings),
        HESITATION: _hesitating(hearing, lengths, doubt, settings),
        DRAG: _dragging(hearing, lengths, doubt, settings),
    }
    found = {}
    for gap in np.flatnonzero(np.any(list(strengths.values()), axis=0) & ~hearing.ornamented).tolist():
        kind, strength = max(
            ((kind, each[gap]) for kind, each in strengths.items()), key=lambda pair: pair[1]
        )
        facts = Facts(seconds=float(hearing.gaps[gap])) if kind is STOP else Facts()
        found[gap] = context.at_gap(kind, gap, facts, strength)
    for gap, chords in _restarts(hearing, lengths, doubt, settings).items():
        found[gap] = context.at_gap(RESTART, gap, Facts("by_chords", chords=chords))
    return Evaluation(count_breaks(found.values(), settings), tuple(found.values()))


def count_breaks(findings: Iterable[Finding], settings: Continuity) -> Measures:
    """This module's metrics, from findings of any source. Faint ones are not counted."""
    plain = [finding for finding in findings if finding.strength >= settings.counted_from]
    kinds = [finding.kind for finding in plain]
    waits = [finding.end - finding.start for finding in plain if finding.kind in ("stop", "restart")]
    return {
        **{f"{kind}s": kinds.count(kind) for kind in ("stop", "restart", "hesitation")},
        "recovery_seconds": sum(waits) / len(waits) if waits else None,
    }


def _lengths(hearing: Hearing, settings: Continuity) -> _Lengths:
    own = np.log(hearing.gaps)

    def among_neighbours(some: np.ndarray) -> np.ndarray:
        around = neighbours(some, settings.context_gaps)
        nearest = np.partition(abs(around - some[:, None].astype(np.float32)), 1, axis=1)[:, :2]
        ranked = row_quantile(around, np.array([[0.5], [settings.long_note_rank]]))
        return np.column_stack([*ranked, np.nan_to_num(nearest, nan=np.inf).mean(axis=1)])

    usual, long_note, from_nearest = in_blocks(among_neighbours, own, settings.context_gaps).T
    return _Lengths(
        own=own,
        usual=usual,
        long_note=long_note,
        from_nearest=from_nearest,
        over_repeat=_longer_than_elsewhere(hearing, own),
        free=hearing.timing.leeway + hearing.timing.slack,
    )


def _doubt(hearing: Hearing, lengths: _Lengths, settings: Continuity) -> _Doubt:
    """A held note that ends on the pulse in steady playing is not suspect, even if no other is like it."""
    timing, alike = hearing.timing, np.log1p(settings.alike)
    unsteady = ramp(timing.wavering, *settings.unsteady) * (1 - timing.shaped)
    recurs = abs(lengths.over_repeat) < alike
    # Over a long note the pulse is too vague to be kept to, but stops are seldom all of one length.
    long = hearing.gaps >= min(hearing.grammar.rhythm.long_values, default=np.inf) * hearing.pulse_seconds
    plausible = (abs(timing.off) < alike) | (long & ~(lengths.over_repeat > 2 * alike))
    # A silence longer than any beat is a rest only if it recurs or is counted out.
    brief = hearing.silence_seconds < hearing.grammar.tempo.slowest_seconds
    common = (lengths.from_nearest < alike) & plausible & brief
    written = recurs | common | (hearing.counted_out & (unsteady < 1))
    off_pulse = ramp(abs(timing.off), alike / 2, 1.5 * alike)  # one half where lengths cease to be alike
    return _Doubt(written, unsteady, suspect=~written * np.maximum(off_pulse, unsteady))


def _stopping(hearing: Hearing, lengths: _Lengths, doubt: _Doubt, settings: Continuity) -> np.ndarray:
    """A stop is a silence, or a wait with keys or pedal down that is far longer than any note around it."""
    over_long_note = lengths.own - lengths.long_note - lengths.free
    unwritten_pause = (over_long_note > np.log1p(settings.alike)) & ~doubt.written
    silence = hearing.silence_seconds * (1 - hearing.grammar.rubato.trust * hearing.timing.shaped)
    silent = ramp(silence / np.exp(lengths.free), *settings.silent_seconds) * unwritten_pause
    waiting = ramp(over_long_note, *np.log(settings.stop_ratio)) * (
        hearing.gaps >= settings.silent_seconds[1]
    )
    endless = ramp(over_long_note, *np.log(settings.endless_ratio)) * ~doubt.written
    return np.maximum(silent, waiting * np.maximum(doubt.suspect, endless))


def _hesitating(hearing: Hearing, lengths: _Lengths, doubt: _Doubt, settings: Continuity) -> np.ndarray:
    """A hesitation is suspect, and is longer than where the same notes recur or than its like.

    Music often repeats its notes with one of them longer, so only a long delay counts near the pulse too,
    and none that is counted exactly in steady playing.
    """
    over_its_like = np.clip(np.minimum(lengths.from_nearest, lengths.own - lengths.usual), 0, None)
    late = np.fmax(lengths.over_repeat, over_its_like)
    late_seconds, after_repeat = hearing.gaps * -np.expm1(-np.array([late, np.fmax(lengths.over_repeat, 0)]))
    inexact = np.maximum(abs(hearing.timing.off) > settings.alike / 2, doubt.unsteady)
    suspect = np.maximum(doubt.suspect, inexact * ramp(after_repeat, *settings.silent_seconds))
    plain = ramp(late - lengths.free, *np.log(settings.hesitation_ratio))
    return suspect * plain * (late_seconds >= settings.hesitation_seconds)


def _dragging(hearing: Hearing, lengths: _Lengths, doubt: _Doubt, settings: Continuity) -> np.ndarray:
    """Dragging is two long gaps in a row, in unsteady playing."""
    shorter_of_two = np.minimum(lengths.own, shifted(lengths.own, 1, -np.inf))
    crawling = ramp(shorter_of_two - lengths.usual - lengths.free, *np.log(settings.drag_ratio))
    return crawling * doubt.unsteady * (hearing.gaps >= settings.drag_seconds)


def _longer_than_elsewhere(hearing: Hearing, logs: np.ndarray) -> np.ndarray:
    """Each gap against the nearest in length of those where the same chords recur, or NaN if they do not."""
    keys = hearing.skeleton.keys
    place = labels(shifted(keys, -1)[:-1], keys[:-1], keys[1:], shifted(keys, 2)[:-1])
    order = np.lexsort((logs, place))
    step = np.where(np.diff(place[order]) == 0, np.diff(logs[order]), np.nan)
    over_shorter, under_longer = np.append(np.nan, step), np.append(step, np.nan)
    longer = np.empty(len(logs))
    longer[order] = np.where(
        np.isnan(over_shorter) | (under_longer < over_shorter), -under_longer, over_shorter
    )
    return longer


def _restarts(hearing: Hearing, lengths: _Lengths, doubt: _Doubt, settings: Continuity) -> dict[int, int]:
    """The gaps after which the player goes back, and by how many chords.

    Music repeats itself too, but then it pauses at the same place again. A retry runs on through it.
    """
    keys, gaps = hearing.skeleton.keys.tolist(), hearing.gaps
    least = np.log(settings.restart_ratio)
    pause = lengths.own - lengths.free
    # A break may happen to last as long as the long notes do, but they are held.
    silent = hearing.silence_seconds >= settings.silent_seconds[0]
    odd_silence = (
        silent & (silent.sum() < _FEWEST_GAPS) & ~hearing.counted_out & np.isnan(lengths.over_repeat)
    )
    broken_off = (
        (~doubt.written | odd_silence) & (pause - lengths.usual >= least) & (gaps >= settings.restart_seconds)
    )
    found = {}
    for gap in np.flatnonzero(broken_off).tolist():
        resumed = gap + 1
        for back in range(settings.restart_chords[0], min(settings.restart_chords[1], resumed) + 1):
            if resumed + back > len(gaps):
                break
            first, second = keys[resumed - back : resumed], keys[resumed : resumed + back]
            if first[0] != second[0] or len(set(first)) < 2:
                continue
            alike = sum(one == other for one, other in zip(first, second, strict=True))
            runs_on = pause[gap] - lengths.own[gap + back] >= least
            if alike >= settings.restart_match * back and runs_on:
                found[gap] = back
                break
    return found


EVALUATOR = Evaluator(evaluate, Needs.NOTHING, METRICS, (STOP, RESTART, HESITATION, DRAG))
