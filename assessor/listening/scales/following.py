"""One line of notes held against one form, through wrong notes, slips and restarts."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from assessor.listening.scales.forms import Form
from assessor.listening.scales.spec import Patterns

How = Literal["right", "wrong", "extra", "restart"]
_Path = tuple["_Path | None", int, How]


class Followed(NamedTuple):
    form: Form
    keynote: int  # the MIDI pitch that the form's semitones count from
    first: int  # where in the line it begins
    steps: list[tuple[int, How]]  # for each note from there, the place in the form that has been reached
    cost: float
    score: float

    @property
    def reached(self) -> int:
        return self.steps[-1][0]


def follow(
    line: Sequence[int], first: int, stop: int, form: Form, keynote: int, spec: Patterns, beat: float = 0
) -> Followed | None:
    """The best way through the pitches from `first`, ending anywhere before `stop`, if it scores over `beat`."""
    costs, wanted, beside = spec.finding, form.semitones, spec.hands.beside_semitones
    end, turn = len(wanted) - 1, form.shape.turn
    most = costs.most_cost if form.shape.plain else costs.most_figure_cost
    dearest = min(end + 1 + costs.finished - beat, most * (end + 1) + costs.give_up)
    states: dict[int, tuple[float, _Path | None]] = {-1: (0.0, None)}
    best: tuple[float, float, _Path] | None = None
    spent = [0.0] * costs.give_up_notes
    misread: set[tuple[int, int]] = set()  # played and wanted, in any octave

    def skipped(count: int) -> float:
        return count and costs.missed + costs.missed_next * (count - 1)

    for at in range(first, stop):
        pitch = line[at] - keynote
        moves: list[tuple[float, int, How, _Path | None]] = []
        for place, (cost, path) in states.items():
            for to in form.places.get(pitch, ()):
                if to > place:
                    passing = skipped(to - place - 1) + costs.missed_turn * (place < turn < to)
                    moves.append((cost + passing, to, "right", path))
                elif to < place and (to, place) != (0, turn):  # that would be the scale again, one way only
                    moves.append((cost + costs.restart, to, "restart", path))
            if 0 < abs(pitch - wanted[place + 1]) <= beside:
                again = (pitch % 12, wanted[place + 1] % 12) in misread
                moves.append((cost + (costs.wrong_again if again else costs.wrong), place + 1, "wrong", path))
            if place >= 0:
                moves.append((cost + costs.extra, place, "extra", path))
        moves.sort(key=lambda move: move[0])
        if not moves or moves[0][0] - spent[-costs.give_up_notes] > costs.give_up:
            break
        spent.append(moves[0][0])
        if moves[0][2] == "wrong":
            misread.add((pitch % 12, wanted[moves[0][1]] % 12))
        states = {}
        for cost, place, how, path in moves:
            if cost >= dearest or cost > spent[-1] + costs.margin:
                break
            score = place + 1 - cost + costs.finished * (place == end)
            if score > beat and place >= turn and cost <= most * (place + 1):
                best, beat = (cost, score, (path, place, how)), score + 1e-9
                dearest = min(dearest, end + 1 + costs.finished - beat)
            if place < end:
                states.setdefault(place, (cost, (path, place, how)))
    return best and Followed(form, keynote, first, _unwound(best[2]), best[0], best[1])


def _unwound(path: _Path | None) -> list[tuple[int, How]]:
    steps = []
    while path:
        path, place, how = path
        steps.append((place, how))
    return steps[::-1]
