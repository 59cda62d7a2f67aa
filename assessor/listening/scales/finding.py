"""Where the scales are in a take, and which they are."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from assessor.listening.scales.expected import Expected
from assessor.listening.scales.following import Followed, follow
from assessor.listening.scales.forms import OPENING, forms_of, moves
from assessor.listening.scales.lines import Lines, local_median
from assessor.listening.scales.spec import Patterns

_STARTS = 4  # successive notes that are tried as the first, since a stray one may come before it


class Part(NamedTuple):
    """What one hand played of a scale."""

    followed: Followed
    rows: np.ndarray  # of the take's notes, one for each step


class Found(NamedTuple):
    parts: tuple[Part, ...]  # one, or the right hand's and the left's
    contrary: bool = False

    @property
    def rows(self) -> np.ndarray:
        return np.unique(np.concatenate([part.rows for part in self.parts]))

    @property
    def score(self) -> float:
        return sum(part.followed.score for part in self.parts)

    @property
    def whole(self) -> bool:
        lead = self.parts[0].followed
        return lead.reached == len(lead.form.semitones) - 1


def find_scales(
    notes: np.ndarray, lines: Lines, spec: Patterns, asked: Sequence[Expected] = ()
) -> list[Found]:
    """Runs that are only part of a piece are left out."""
    found = list(_Finder(notes, lines, spec, asked).scales()) if len(lines.upper) > OPENING else []
    covered = np.zeros(len(notes), bool)
    for one in found:
        covered[one.rows] = True
    onsets, limits = notes["onset_seconds"], spec.finding
    if len(found) and covered.mean() >= limits.practice_share:
        return found
    others = onsets[np.setdiff1d(np.union1d(*lines), np.flatnonzero(covered))]

    def stands_apart(one: Found) -> bool:
        times = onsets[one.parts[0].rows]
        room = limits.apart_gaps * np.median(np.diff(times))
        around = np.searchsorted(others, [times[0] - room, times[0], times[-1], times[-1] + room])
        return bool(around[0] == around[1] and around[2] == around[3])

    return [
        one
        for one in found
        if one.whole and one.parts[0].followed.form.shape.plain
        if one.parts[0].followed.reached + 1 >= limits.apart_notes and stands_apart(one)
    ]


def _changed(spec: Patterns, **limits: float) -> Patterns:
    return spec.model_copy(update={"finding": spec.finding.model_copy(update=limits)})


class _Finder:
    def __init__(self, notes: np.ndarray, lines: Lines, spec: Patterns, asked: Sequence[Expected]) -> None:
        self.notes, self.lines, self.spec, self.asked = notes, lines, spec, asked
        self.lenient = _changed(
            spec, most_cost=1.0, most_figure_cost=1.0, give_up=np.inf
        )  # for an attempt at what was asked for
        self.forms = forms_of(spec)
        self.pitches: list[int] = notes["pitch"][lines.upper].tolist()
        self.onsets = notes["onset_seconds"][lines.upper]
        self.lower_onsets = notes["onset_seconds"][lines.lower]
        silences = np.flatnonzero(np.diff(self.onsets) > spec.finding.silence_seconds) + 1
        # More notes than another hand and a slip could add between two of the line's are chords.
        chords = np.flatnonzero(np.diff(lines.upper) > spec.finding.most_between + 1) + 1
        self.stops = np.append(np.union1d(silences, chords), len(self.pitches))
        gaps = np.diff(self.onsets, prepend=self.onsets[:1])
        rests = np.flatnonzero(gaps > spec.finding.rest_gaps * local_median(gaps))
        self.rests = np.append(rests, len(self.pitches))

    def scales(self) -> Iterator[Found]:
        at = free = 0
        while at < len(self.pitches):
            lead = self._best_from(at, None)
            for later in range(at + 1, min(at + _STARTS, len(self.pitches))) if lead else ():
                lead = self._best_from(later, lead)
            lead = lead and self._with_false_start(lead, free)
            found = lead and self._named(lead)
            if not lead or not found:
                at += 1
                continue
            yield found
            at = free = lead.first + len(lead.steps)
            times = self.onsets[lead.first : at + 1]
            if times[-1] - times[-2] < self.spec.finding.apart_gaps * np.median(np.diff(times)):
                at -= 1  # the next may set out from this one's last note

    def _best_from(self, first: int, best: Followed | None) -> Followed | None:
        pitches, stop = self.pitches, int(self.stops[np.searchsorted(self.stops, first, "right")])
        if stop - first <= OPENING:
            return best
        opening = tuple(pitch - pitches[first] for pitch in pitches[first + 1 : first + OPENING + 1])
        rest = min(stop, int(self.rests[np.searchsorted(self.rests, first, "right")]))
        ahead: dict[int, set[tuple[int, int]]] = {}
        limits = self.spec.finding
        for form, entry in self.forms.opened_by(opening):
            keynote, turn = pitches[first] - form.semitones[entry], form.shape.turn
            beat = best.score + 1e-9 + self.spec.finding.passed_over * (first - best.first) if best else 0
            if len(form.semitones) + self.spec.finding.finished <= beat:
                break
            reach = 1 << (3 * turn).bit_length()  # room for restarts, rounded so that forms share it
            if reach not in ahead:
                ahead[reach] = moves(pitches[first : min(stop, first + reach)])
            own = form.moves_out[entry]
            least = limits.least_moves if form.shape.plain else limits.least_figure_moves
            if len(own & ahead[reach]) >= least * len(own):
                until = stop if form.shape.octaves else rest
                best = follow(pitches, first, until, form, keynote, self.spec, beat) or best
        return best

    def _with_false_start(self, lead: Followed, free: int) -> Followed:
        """One that is too short to have been taken for the opening."""
        for first in range(max(lead.first - OPENING, free), lead.first - 2):
            begun = self.pitches[first : lead.first]
            silent = np.ptp(np.searchsorted(self.stops, [first, lead.first], "right"))
            if begun == self.pitches[lead.first : lead.first + len(begun)] and not silent:
                stop = lead.first + len(lead.steps)
                return follow(self.pitches, first, stop, lead.form, lead.keynote, self.spec) or lead
        return lead

    def _named(self, lead: Followed) -> Found | None:
        """The pattern of this shape that was asked for, or else the one that fits both hands best."""
        shape, stop = lead.form.shape, lead.first + len(lead.steps)
        alike = self.forms.by_shape[shape]
        wanted = [form for form in alike if any(one.allows(form.name, lead.keynote) for one in self.asked)]
        for forms, spec, beat in (
            (wanted, self.lenient, 0),
            (alike, self.spec, lead.score - self.spec.finding.margin),
        ):
            leads = [follow(self.pitches, lead.first, stop, form, lead.keynote, spec, beat) for form in forms]
            fits = [found for one in leads if one and (found := self._with_other_hand(one, spec))]
            if fits:
                return max(fits, key=lambda found: round(found.score, 6))
        return None

    def _with_other_hand(self, lead: Followed, spec: Patterns) -> Found | None:
        """None if another hand plays something else."""
        own = slice(lead.first, lead.first + len(lead.steps))
        part, times = Part(lead, self.lines.upper[own]), self.onsets[own]
        slack = 0.6 * np.median(np.diff(times))
        rows = self.lines.lower[
            slice(*np.searchsorted(self.lower_onsets, [times[0] - slack, times[-1] + slack]))
        ]
        if len(set(rows.tolist()) - set(part.rows.tolist())) <= spec.finding.most_cost * len(part.rows):
            return Found((part,))
        pitches, best = self.notes["pitch"][rows].tolist(), None
        patient = _changed(spec, give_up=2 * spec.finding.give_up)  # the lead has shown that this is a scale
        for form in (lead.form, lead.form.mirrored()):
            keynote = lead.keynote + 12 * round((pitches[0] - form.semitones[0] - lead.keynote) / 12)
            best = follow(pitches, 0, len(pitches), form, keynote, patient, best.score if best else 0) or best
        return best and Found((part, Part(best, rows[: len(best.steps)])), best.form is not lead.form)
