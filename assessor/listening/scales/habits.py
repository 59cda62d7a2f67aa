"""What a teacher listens for in a scale. Each is reported however slight, and the YAML decides what is raised."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from assessor.listening.scales.played import Played
from assessor.listening.scales.spec import Judging
from assessor.music.names import spelt
from assessor.music.performance import PEDAL_ON, Performance


class Seen(NamedTuple):
    habit: str  # a key of `wording.HABITS`
    amount: float
    hand: str | None
    moments: Sequence[float] | np.ndarray = ()  # none if it runs through the scale
    numbers: dict[str, Any] | None = None
    cause: str | None = None


def habits_in(
    hands: Sequence[Played], take: Performance, rules: Judging, *, staccato: bool
) -> Iterator[Seen]:
    for hand in hands:
        yield from _notes(hand, rules)
        if len(hand.timed) < rules.least_gaps:
            continue
        yield from _time(hand, rules)
        if take.trust.velocity >= rules.least_trust:
            yield from _tone(hand, rules)
        if take.trust.release >= rules.least_trust:
            yield from _touch(hand, rules, staccato)
    if len(hands) == 2:
        lags = hand_lags(*hands)
        lead = float(np.median(lags))
        apart = float(np.median(abs(lags)))
        behind = None if abs(lead) < apart / 2 else "left" if lead > 0 else "right"
        yield Seen("apart", apart, behind)
        if take.trust.velocity >= rules.least_trust:
            right, left = (float(hand.notes["velocity"].mean()) for hand in hands)
            yield Seen("balance", abs(right - left), "right" if right > left else "left")
    if take.trust.pedal >= rules.least_trust and len(take.pedal):
        latest = np.searchsorted(take.pedal["time_seconds"], hands[0].onsets) - 1
        yield Seen("pedal", float(np.mean((latest >= 0) & (take.pedal["depth"][latest] >= PEDAL_ON))), None)


def hand_lags(right: Played, left: Played) -> np.ndarray:
    """The seconds by which the left hand follows the right, at the last playing of each note."""
    first, second = (
        {hand.places[step]: hand.onsets[step] for step in hand.steps("right", "wrong", "restart")}
        for hand in (right, left)
    )
    return np.array([second[place] - first[place] for place in first if place in second] or [0.0])


def _notes(hand: Played, rules: Judging) -> Iterator[Seen]:
    form = hand.part.followed.form
    wrong = hand.steps("wrong")
    swaps = []
    for step in wrong:
        written = hand.written(hand.places[step])
        played = spelt(int(hand.notes["pitch"][step]), near=written)
        same_letter = played.step == written.step
        swaps.append((played.name(natural=same_letter), written.name(natural=same_letter), hand.way(step)))
    misread = any(
        played[0] == written[0] and [one[:2] for one in swaps].count((played, written)) > 1
        for played, written, _ in swaps
    )
    cause = "key_signature" if misread else None
    yield Seen("wrong_notes", len(wrong), hand.hand, hand.onsets[wrong], {"swaps": swaps}, cause)

    extra = hand.steps("extra")
    brushed = int((hand.notes["duration_seconds"][extra] < rules.brushed_seconds).sum())
    names = {
        "missed": [hand.written(place).name() for place, _ in hand.missed],
        "added": [spelt(int(pitch)).name() for pitch in hand.notes["pitch"][extra]],
    }
    slips = [step for _, step in hand.missed] + extra
    yield Seen("slips", len(slips) - brushed / 2, hand.hand, hand.onsets[slips], names)
    restarts = hand.steps("restart")
    yield Seen("restarts", len(restarts), hand.hand, hand.onsets[restarts], _at(hand, restarts))
    if hand.places[-1] > form.shape.turn:
        short = len(form.semitones) - 1 - int(hand.places[-1])
        yield Seen("unfinished", short, hand.hand, hand.onsets[-1:], _at(hand, [-1]))


def _time(hand: Played, rules: Judging) -> Iterator[Seen]:
    stops = hand.timed[hand.stopped]
    if len(stops):
        yield Seen("stops", float(hand.late.max()), hand.hand, hand.onsets[stops - 1], _at(hand, stops))
    steps, late = hand.timed[~hand.stopped], hand.late[~hand.stopped]
    gap = float(np.median(hand.flowing_gaps))
    jitter = rules.jitter_seconds / gap
    under, over = hand.passes(steps)
    passing = under | over
    rest = late[~passing]
    for how, chosen in {"both": passing, "under": under, "over": over}.items():
        if excess := _standing_out(late[chosen], rest, rules.standard_errors, jitter):
            moments = hand.onsets[steps[chosen]]
            yield Seen(
                "thumb_late", excess, hand.hand, moments, {**_at(hand, (steps - over)[chosen]), "how": how}
            )
    high = (late >= late.max() * rules.alike_share) & (late >= np.sort(late)[-rules.most_bumps :][0])
    others = late[~high]
    if len(others) > 2 * high.sum():  # more would be unevenness
        excess = float(late.max() - others.mean())
        if excess >= max(rules.lone_errors * others.std(), 2 * jitter):
            thumb = bool(passing[high].all())
            numbers = {**_at(hand, steps[high]), "thumb": thumb}
            yield Seen(
                "bump", excess, hand.hand, hand.onsets[steps[high]], numbers, "thumb" if thumb else None
            )
    if hand.unevenness > jitter:
        surely = hand.unevenness * (1 - 1 / np.sqrt(2 * len(steps)))  # less its standard error
        yield Seen("uneven", float(surely), hand.hand, (), {"share": hand.unevenness})
    first, last = hand.course[[0, -1]].tolist()
    change, cause = max(first / last, last / first) - 1, "speeds_up" if last < first else "slows_down"
    if change >= rules.standard_errors * max(hand.unevenness, jitter) * np.sqrt(
        12 / len(steps)
    ):  # the error of a fitted line
        yield Seen("drift", change, hand.hand, (), {"from": 30 / first, "to": 30 / last}, cause)


def _tone(hand: Played, rules: Judging) -> Iterator[Seen]:
    steps = hand.joined[:-1]
    thumbs, louder = hand.thumbs[hand.places[steps]], hand.louder[steps]
    if excess := _standing_out(louder[thumbs], louder[~thumbs], rules.standard_errors, 0):
        yield Seen("thumb_accent", excess, hand.hand, hand.onsets[steps[thumbs]], _at(hand, steps[thumbs]))
    yield Seen("uneven_tone", float(louder.std()), hand.hand)


def _touch(hand: Played, rules: Judging, staccato: bool) -> Iterator[Seen]:
    broken = hand.broken
    if staccato:
        yield Seen("not_staccato", float(1 - broken.mean()), hand.hand)
        return
    under, over = hand.passes(hand.joined)
    passing = under | over
    yield Seen("detached", float(broken[~passing].mean()), hand.hand)
    yield Seen("blurred", float((hand.key_up <= -rules.held_share).mean()), hand.hand)
    if passing.sum() > 1:
        steps, excess = (
            (hand.joined - over)[passing & broken],
            broken[passing].mean() - broken[~passing].mean(),
        )
        yield Seen("thumb_break", float(excess), hand.hand, hand.onsets[steps], _at(hand, steps))


def _standing_out(chosen: np.ndarray, rest: np.ndarray, errors: float, least_scatter: float) -> float:
    """How far some values typically lie above the rest, or 0 if chance could do as much."""
    if len(chosen) < 2 or len(rest) < 3:
        return 0.0
    excess = float(min(np.median(chosen), chosen.mean()) - rest.mean())
    error = max(rest.std(ddof=1), least_scatter) * np.sqrt(1 / len(chosen) + 1 / len(rest))
    return excess if excess >= errors * error else 0.0


def _at(hand: Played, steps: Iterable[int]) -> dict[str, Any]:
    return {"at": [(hand.written(hand.places[step]).name(), hand.way(step)) for step in steps]}
