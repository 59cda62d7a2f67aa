"""The order in which measures are played: repeats, voltas, da capo, dal segno, fine and coda."""

import re
from bisect import bisect_right
from itertools import pairwise

from assessor.music import limits
from assessor.music.assumptions import Assumption
from assessor.music.score import Measure

_CAPO = re.compile(r"\bd\. ?c\b|^dc\b|\bda ?capo\b")
_SEGNO = re.compile(r"\bd\. ?s\b|^ds\b|\bdal\W* ?(segno|𝄋)")
_TO_CODA = re.compile(r"^(to|al|alla|zur|à la) (the )?(coda|𝄌)")
_FINE = re.compile(r"\W*(fine|fin|ende)\W*")


def mark_words(measure: Measure, words: str) -> None:
    """Set the sign, if any, that some printed words stand for."""
    words = " ".join(words.lower().split())
    if _SEGNO.search(words):
        measure.jump = "segno"
    elif _CAPO.search(words):
        measure.jump = measure.jump or "capo"
    elif _TO_CODA.match(words):
        measure.to_coda = True
    elif _FINE.fullmatch(words):
        measure.fine = True
    elif words.strip(" .𝄌") == "coda":
        measure.coda = True


def playing_order(measures: list[Measure], assumptions: list[Assumption]) -> list[int]:
    """Measure indices as played. After a da capo or dal segno, repeats are left out."""
    passes, last_passes = _voltas(measures)
    starts = _repeat_starts(measures, passes)
    segnos = [index for index, measure in enumerate(measures) if measure.segno]
    order: list[int] = []
    taken: dict[int, int] = {}  # how often each closing repeat sign has sent the player back
    jumped: set[int] = set()
    index, turn, turn_ends = 0, 1, -1
    replay_ends, leave_at, coda = -1, -1, 0
    steps = 0
    while index < len(measures):
        steps += 1
        limits.check_bars(max(len(order), steps // 10))
        measure, replaying = measures[index], index <= replay_ends
        if index > turn_ends and not passes[index]:
            turn = 1
        wanted = last_passes[index] if replaying else turn
        holds_fine = replaying and passes[leave_at] is passes[index] and measures[leave_at].fine
        if passes[index] and wanted not in passes[index] and not holds_fine:
            index += 1
            continue
        order.append(index)
        again = turn < last_passes[index] if passes[index] else taken.get(index, 0) + 1 < measure.times
        if replaying and index == leave_at:
            index, replay_ends = coda, -1
        elif measure.times and again and not replaying:
            taken[index] = taken.get(index, 0) + 1
            index, turn, turn_ends = starts[index], turn + 1, index
        elif measure.jump and index not in jumped:
            jumped.add(index)
            earlier = bisect_right(segnos, index)
            if measure.jump == "segno" and not earlier:
                assumptions.append(
                    Assumption(
                        "repeats_unclear",
                        f"Bar {measure.label} says dal segno but there is no sign, so it was passed over.",
                    )
                )
                index += 1
                continue
            target = segnos[earlier - 1] if measure.jump == "segno" else 0
            leave_at, coda = _way_out(measures, target, index)
            steps += len(measures) // 10
            index, replay_ends = target, index
        else:
            index += 1
    return order


def _way_out(measures: list[Measure], start: int, jump: int) -> tuple[int, int]:
    """The last measure to play after a jump back to `start`, and where to go from it."""
    coda = next((index for index in range(jump + 1, len(measures)) if measures[index].coda), jump + 1)
    for index in range(start, jump + 1):
        if measures[index].to_coda and coda < len(measures):
            return index, coda
    for index in range(start, jump + 1):
        if measures[index].fine:
            return index, coda  # whatever is printed after the jump is a coda or the next movement
    signs = [index for index in range(start + 1, jump + 1) if measures[index].coda]
    if signs and coda < len(measures):
        return signs[0] - 1, coda
    return jump, jump + 1


def _voltas(measures: list[Measure]) -> tuple[list[frozenset[int]], list[int]]:
    """For each measure, the passes on which it is played, and the last pass of its group of endings."""
    passes: list[frozenset[int]] = [frozenset()] * len(measures)
    opened = [index for index, measure in enumerate(measures) if measure.endings]
    groups: list[list[range]] = []
    for start, limit in pairwise([*opened, len(measures)]):
        span = range(start, limit)
        closed = next((index for index in span if measures[index].closes_ending), None)
        back = next((index for index in span if measures[index].times), None)
        follows = limit < len(measures) and min(measures[limit].endings) > min(measures[start].endings)
        if follows and back == limit - 1:
            closed = back  # the bracket is often drawn over the ending's first bar alone
        elif closed is None:
            closed = back if back is not None and 1 in measures[start].endings else start
        span = range(start, closed + 1)
        if groups and groups[-1][-1].stop == start and 1 not in measures[start].endings:
            groups[-1].append(span)
        else:
            groups.append([span])
    last_passes = [0] * len(measures)
    for group in groups:
        if not any(measures[span[-1]].times for span in group):
            continue  # no repeat leads to a second pass, so every ending is played once
        numbers = [measures[span.start].endings for span in group]
        if 1 not in numbers[0]:  # misnumbered, so go by their order
            numbers = [frozenset({place + 1}) for place in range(len(group))]
        last = max(map(max, numbers)) + (len(group) == 1)  # a lone first ending has an unbracketed second
        for span, own in zip(group, numbers, strict=True):
            for index in span:
                passes[index], last_passes[index] = own, last
    return passes, last_passes


def _repeat_starts(measures: list[Measure], passes: list[frozenset[int]]) -> list[int]:
    """Where a closing repeat sign in each measure leads: its opening sign, or the end of the last repeat."""
    starts, start = [], 0
    for index, measure in enumerate(measures):
        if measure.opens_repeat:
            start = index
        starts.append(start)
        leaves_endings = passes[index] and not any(passes[index + 1 : index + 2])
        if (measure.times and not passes[index]) or (leaves_endings and not measure.opens_repeat):
            start = index + 1
    return starts
