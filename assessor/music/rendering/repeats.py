"""The order in which measures are played: repeats, voltas, da capo, dal segno, fine and coda.

After a da capo or dal segno, repeats are dropped and the last ending is taken, unless the file says "with
repeats". Da capo goes to the start of its movement, and without a Fine it stops before a Trio. A kern file's
expansion list outranks its repeat bar lines.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from itertools import pairwise

from assessor.music import limits
from assessor.music.assumptions import Assumption
from assessor.music.score import Measure


def playing_order(measures: list[Measure], assumptions: list[Assumption]) -> list[int]:
    """Measure indices as played. After a da capo or dal segno, repeats are left out unless asked for."""
    passes, last_passes = _voltas(measures)
    starts = _repeat_starts(measures, passes)
    signs = _Signs(measures)
    kept = {starts[index] for index, measure in enumerate(measures) if measure.repeats_after_jump}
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
        repeating = not replaying or measures[replay_ends].jump_with_repeats or starts[index] in kept
        if index > turn_ends and not passes[index]:
            turn = 1
        wanted = turn if repeating else last_passes[index]
        holds_fine = not repeating and passes[leave_at] is passes[index] and measures[leave_at].fine
        if passes[index] and wanted not in passes[index] and not holds_fine:
            index += 1
            continue
        order.append(index)
        times = taken.get(index, 0) + 1
        again = max(turn, times) < last_passes[index] if passes[index] else times < measure.times
        if measure.times and again and repeating:
            taken[index] = times
            index, turn, turn_ends = starts[index], turn + 1, index
        elif replaying and index == leave_at:
            index, replay_ends = coda, -1
        elif measure.jump and index not in jumped:
            jumped.add(index)
            if (target := signs.target(index)) is None:
                said = f"Bar {measure.label} says dal segno but there is no sign, so it was passed over."
                assumptions.append(Assumption("repeats_unclear", said))
                index += 1
                continue
            leave_at, coda = signs.way_out(target, index)
            index, replay_ends, turn, turn_ends, taken = target, index, 1, -1, {}
        else:
            index += 1
    return order


class _Signs:
    """Where a score's signs stand, to tell where each jump leads."""

    def __init__(self, measures: list[Measure]) -> None:
        self._measures = measures
        self._segnos, self._codas, self._to_codas, self._fines, self._trios, self._jumps, movements = (
            [index for index, measure in enumerate(measures) if getattr(measure, sign)]
            for sign in ("segno", "coda", "to_coda", "fine", "starts_trio", "jump", "starts_movement")
        )
        self._movements = [at for at in movements if not (measures[at].starts_trio or measures[at].coda)]
        self._named: dict[str, list[int]] = defaultdict(list)
        for index in self._segnos:
            self._named[measures[index].segno_name].append(index)

    def target(self, jump: int) -> int | None:
        measure = self._measures[jump]
        if measure.jump == "segno":
            # A sign in the jump's own measure is part of its wording, if there is any other.
            named = self._named[measure.jump_name] if measure.jump_name else []
            found = _last(named, jump - 1) or _last(self._segnos, jump - 1) or _last(self._segnos, jump)
            return found[0] if found else None
        # A middle section may be laid out like a movement. Then the Fine that no earlier jump has used is before it.
        inside = jump
        fine = _last(self._fines, jump)
        if fine > _last(self._jumps, jump - 1) and _last(self._movements, jump) == [fine[0] + 1]:
            inside = fine[0]
        return max(_last(self._movements, inside), default=0)

    def way_out(self, start: int, jump: int) -> tuple[int, int]:
        """The last measure to play after a jump back to `start`, and where to go from it."""
        end = len(self._measures)
        movement_ends = min(_first(self._movements, jump + 1, end), default=end)
        coda = min(_first(self._codas, jump + 1, movement_ends), default=jump + 1)
        to_coda = _first(self._to_codas, start, jump) if coda < end else []
        before_sign = [at - 1 for at in _first(self._codas, start + 1, jump + 1) if coda < end]
        before_trio = [at - 1 for at in _first(self._trios, start + 1, jump + 1)]
        # After a Fine, whatever is printed beyond the jump is a coda or the next movement.
        leave = to_coda or _first(self._fines, start, jump + 1) or before_sign
        return (leave[0], coda) if leave else (min(before_trio, default=jump), jump + 1)


def _last(places: list[int], up_to: int) -> list[int]:
    """The last of some places that is not past another, if there is one."""
    count = bisect_right(places, up_to)
    return places[max(count - 1, 0) : count]


def _first(places: list[int], start: int, stop: int) -> list[int]:
    """The first of some places in a range, if there is one."""
    skipped = bisect_left(places, start)
    return [place for place in places[skipped : skipped + 1] if place < stop]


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
        if measure.opens_repeat or measure.starts_movement:
            start = index
        starts.append(start)
        leaves_endings = passes[index] and not any(passes[index + 1 : index + 2])
        if (measure.times and not passes[index]) or (leaves_endings and not measure.opens_repeat):
            start = index + 1
    return starts
