"""What a teacher would say about the way that a piece was practised."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

import numpy as np

from assessor.listening.facts import Topic, Words
from assessor.listening.practice import wording
from assessor.listening.practice.passages import by_bar, stretches
from assessor.listening.practice.results import Attempt, PractisedPassage, PractisedPiece
from assessor.listening.practice_settings import HabitSettings
from assessor.listening.results import Advice, Strength
from assessor.music.passage import Passage


def advise(pieces: Sequence[PractisedPiece], settings: HabitSettings) -> tuple[Advice, ...]:
    """Most important first, by the time that each habit cost."""
    found = [
        replace(
            one, numbers={**one.numbers, "piece": _named(piece, pieces), "score": piece.attempts[0].score}
        )
        for piece in pieces
        for habit in (_from_the_top, *(_OF_BARS if piece.score else ()))
        for one in habit(piece, settings)
    ]
    about: dict[tuple[str | None, str | None], Advice] = {}  # one thing is enough to say of one place
    for one in sorted(found, key=lambda one: -one.weight):
        about.setdefault((one.numbers["score"], one.first_bar), one)
    return tuple(about.values())[: settings.most]


def _named(piece: PractisedPiece, pieces: Sequence[PractisedPiece]) -> str | None:
    """A piece is named only if another has bars too."""
    return piece.name if piece.score and sum(one.score is not None for one in pieces) > 1 else None


def _advice(
    topic: Topic,
    cause: str,
    places: Sequence[Passage],
    weight: float,
    words: Callable[[Advice], Words],
    **numbers: Any,
) -> Advice:
    at = places[0]
    hands = {one.hands for one in at.tries} if isinstance(at, PractisedPassage) else set()
    hand = hands.pop() if len(hands) == 1 and "both" not in hands else None
    ends = (at.start, at.end, at.first_bar, at.last_bar)
    return Advice(*ends, topic, cause, hand, weight, numbers["times"], tuple(places), numbers, words)


def _from_the_top(piece: PractisedPiece, settings: HabitSettings) -> Iterator[Advice]:
    """Going back to the start after breaking off. Playing to the end and starting again is no such thing."""
    top, last = piece.bars[0], piece.bars[-1]
    near = int(piece.score is not None)  # an upbeat
    restarts = [
        (before, after)
        for before, after in pairwise(piece.attempts)
        if before.file == after.file and after.after_stop and after.bars.start <= before.left_off
        if before.bars[-1] < last - near
    ]
    wasted = [
        pair
        for pair in restarts
        if pair[1].bars.start <= top + near < pair[0].left_off - settings.opening_bars * near
    ]
    varied = len({before.left_off for before, _ in wasted}) > 1
    faulty = any(before.stops or (before.accuracy or 1) < settings.clean for before, _ in wasted)
    if len(wasted) >= max(settings.restarts, settings.restart_share * len(restarts)) and (varied or faulty):
        opening = min((after for _, after in wasted), key=lambda one: one.bars.start)
        place = Passage(opening.start, opening.end, opening.first_bar, opening.first_bar)
        cost = sum(after.seconds for _, after in wasted)
        yield _advice(
            "pauses",
            "restarts_from_the_top",
            [place],
            cost,
            wording.from_the_top,
            times=len(wasted),
            of=len(restarts),
        )


def _no_cleaner(piece: PractisedPiece, settings: HabitSettings) -> Iterator[Advice]:
    stuck = [
        one
        for one in piece.passages
        if one.change and len(one.repeats) >= settings.repeats and one.change.trend != "improving"
        if one.change.accuracies[1] < settings.clean
    ]
    for one in sorted(stuck, key=lambda one: -one.seconds)[: settings.most_passages]:
        assert one.change
        speed = _speed(one, piece)
        fast = speed is not None and speed >= settings.full_speed
        yield _advice(
            "too_fast" if fast else "notes",
            "repeats_no_cleaner",
            [one],
            one.seconds,
            wording.no_cleaner,
            times=len(one.repeats),
            speed="full" if fast else "slow" if speed and speed <= settings.slow else "other",
            worse=one.trend == "slipping",
            apart=any(tried.hands != "both" for tried in one.tries),
            bars=len(one.bars),
        )


def _speed(passage: PractisedPassage, piece: PractisedPiece) -> float | None:
    """That of the repeats, as a share of the marked tempo or else of the player's own in a longer run."""
    bars = passage.bars
    if piece.score and piece.score.tempo_marked:
        return float(np.median([one.speed(bars) for one in passage.repeats]))
    through = max((one.pace(bars) for one in passage.tries if not one.lies_in(bars)), default=0)
    return float(np.median([one.pace(bars) for one in passage.repeats])) / through if through else None


def _already_clean(piece: PractisedPiece, settings: HabitSettings) -> Iterator[Advice]:
    """Much of the time on what went well from the start, at one speed, while other bars waited."""
    one = max(piece.passages, key=lambda one: one.seconds)
    paces = [tried.pace(one.bars) for tried in one.tries]
    waiting = piece.untouched or any(other.accuracy < settings.clean for other in piece.passages)
    if (
        waiting
        and one.change
        and len(one.repeats) >= 2 * settings.repeats
        and one.seconds >= settings.much_time * piece.seconds
        and one.change.trend == "steady"
        and min(one.change.accuracies) >= settings.clean
        and min(paces) > settings.slow * max(paces)
        and all(tried.hands == "both" for tried in one.tries)
    ):
        yield _advice(
            "notes",
            "already_clean",
            [one],
            one.seconds / 2,
            wording.already_clean,
            times=one.attempts,
            seconds=one.seconds,
        )


def _played_past(piece: PractisedPiece, settings: HabitSettings) -> Iterator[Advice]:
    """Bars that go wrong each time that they come round, and are never taken out to be worked on."""
    totals = by_bar(piece.attempts)
    visits, poor, worked_on = np.zeros((3, len(totals)), int)
    for one in piece.attempts:
        bars, tallies = slice(one.bars.start, one.bars.stop), one.tallies
        if len(one.bars) <= settings.short_bars:
            worked_on[bars] += 1
        visits[bars] += tallies["written"] > 0
        stopped = (tallies["stops"] > 0) & (np.array(one.bars) < piece.bars[-1] - 1)  # not the closing bars
        poor[bars] += stopped | (tallies["right"] < settings.poor * (tallies["right"] + tallies["faults"]))
    left = (poor >= settings.failures) & (poor == visits) & (worked_on == 0)
    spots = sorted(stretches(left), key=lambda bars: -totals["faults"][bars.start : bars.stop].sum())
    cost = float(totals["seconds"][left].sum())
    if spots and cost >= settings.least_time * piece.seconds:
        places = [_first_time(piece, bars) for bars in spots[: settings.most_passages + 1]]
        yield _advice(
            "notes",
            "trouble_played_past",
            places,
            cost,
            wording.played_past,
            times=int(visits[spots[0].start]),
        )


def _first_time(piece: PractisedPiece, bars: range) -> Passage:
    trace = next(one.trace for one in piece.attempts if bars.start in one.bars)
    at = int((trace[:, 1] >= bars.start).argmax())
    start, end = trace[[at, min(at + len(bars), len(trace) - 1)], 0].tolist()
    return Passage(start, end, piece.labels.get(bars[0]), piece.labels.get(bars[-1]))


def _not_joined(piece: PractisedPiece, settings: HabitSettings) -> Iterator[Advice]:
    """A short passage that is drilled, and then never played with the bars around it."""
    order = {id(one): at for at, one in enumerate(piece.attempts)}

    def left_alone(passage: PractisedPassage) -> bool:
        drills = passage.repeats
        if len(drills) < settings.repeats or len(passage.bars) > min(
            settings.short_bars, len(piece.bars) / 2
        ):
            return False
        since = order[id(drills[len(drills) // 2])]
        later = (one for one in passage.tries if order[id(one)] >= since)
        return not any(len(one.bars) > len(one.within(passage.bars)) + 1 for one in later)

    alone = sorted(filter(left_alone, piece.passages), key=lambda one: -one.seconds)
    if alone:
        yield _advice(
            "pauses",
            "not_joined_up",
            alone[:1],
            alone[0].seconds / 3,
            wording.not_joined,
            times=alone[0].attempts,
        )


_OF_BARS = (_no_cleaner, _played_past, _already_clean, _not_joined)


def strengths(pieces: Sequence[PractisedPiece], settings: HabitSettings) -> tuple[Strength, ...]:
    """Repeating that helped, and slow or hands-separate work."""
    found = []
    helped = [
        (one, piece)
        for piece in pieces
        for one in piece.passages
        if one.trend == "improving" and len(one.repeats) > 1 and (one.score or len(pieces) == 1)
    ]
    if helped:
        passage, piece = max(helped, key=lambda pair: pair[0].seconds)
        numbers = {"passage": passage, "piece": _named(piece, pieces)}
        found.append(Strength("notes", numbers, wording.helped))
    attempts = [one for piece in pieces for one in piece.attempts]
    apart = sum(
        one.seconds for one in attempts if one.score and one.hands != "both" and _has_two_hands(one, pieces)
    )
    slow = sum(_slow_seconds(piece, settings) for piece in pieces if piece.score)
    least = settings.praised_share * sum(one.seconds for one in attempts)
    if max(apart, slow) >= least > 0:
        found.append(
            Strength(
                "notes", {"apart": apart * (apart >= least), "slow": slow * (slow >= least)}, wording.careful
            )
        )
    return tuple(found)


def _has_two_hands(attempt: Attempt, pieces: Sequence[PractisedPiece]) -> bool:
    return any(
        one.score and one.score.file == attempt.score and np.ptp(one.score.notes["hand"]) for one in pieces
    )


def _slow_seconds(piece: PractisedPiece, settings: HabitSettings) -> float:
    """The time spent well under the speed that the same bars reached, which shows that it was by choice."""
    seconds = 0.0
    for passage in piece.passages:
        tallies = [one.within(passage.bars) for one in passage.tries]
        speeds = np.array([one.pace(passage.bars) for one in passage.tries])
        slow = speeds <= settings.slow * np.quantile(speeds, 0.8)
        seconds += sum(
            one["seconds"].sum()
            for one, is_slow in zip(tallies, slow, strict=True)
            if is_slow and not one["stops"].any()
        )
    return float(seconds)
