"""The attempts at one score: the aligner's passes, cut where the player breaks off and joined over repeats."""

import re
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from assessor.listening.facts import Hands
from assessor.listening.grammar import Grammar
from assessor.listening.practice.results import TALLY, Attempt
from assessor.listening.practice_settings import AttemptSettings, PieceSettings
from assessor.music.alignment import Alignment, align
from assessor.music.alignment.events import BOTH, played_by
from assessor.music.notes import LEFT, RIGHT, silences
from assessor.music.performance import Performance

HANDS: dict[int, Hands] = {RIGHT: "right", LEFT: "left", BOTH: "both"}
_TEMPO_SPAN = 4  # chords over which one reading of the tempo is taken
_NOTES_A_BAR = 8  # a score with no bars is counted off in this many notes


def printed_bars(score: Performance) -> np.ndarray:
    """For each note, its bar's position on the page."""
    if not score.bars:
        return np.arange(len(score.notes)) // _NOTES_A_BAR
    return np.array([bar.printed for bar in score.bars])[score.notes["bar"]]


def bar_labels(score: Performance) -> dict[int, str]:
    """By position on the page. Where the numbering starts afresh, "3/5" is bar 5 of the third part."""
    labels = dict(sorted((bar.printed, bar.label) for bar in score.bars))
    numbers = {at: int(label) for at, label in labels.items() if re.fullmatch(r"\d{1,6}", label)}
    afresh = [at for (_, before), (at, number) in pairwise(numbers.items()) if number <= 1 < before]
    if not afresh:
        return labels
    return {at: f"{1 + np.searchsorted(afresh, at, 'right')}/{label}" for at, label in labels.items()}


def aligned(take: Performance, score: Performance, grammar: Grammar) -> Alignment:
    """As a take is aligned, but after a silence the player may be anywhere, with either hand."""
    afresh = silences(take.notes) >= grammar.practice.attempts.pause_seconds
    return align(take, score, grammar.alignment, afresh=afresh)


def attempts_in(alignment: Alignment, rows: np.ndarray, settings: AttemptSettings) -> list[Attempt]:
    """`rows` says where each note of the aligned take lies in the whole recording."""
    if not alignment.passes:
        return []
    walk = _Walk(alignment, rows, settings)
    return [attempt for chords in walk.stretches() if (attempt := walk.attempt(chords))]


def is_played(score: Performance, attempts: list[Attempt], settings: PieceSettings) -> bool:
    """Whether some attempt follows a score for too long, and too closely, to be chance."""
    needed = min(settings.sure_notes, len(score.notes) / 2)
    return any(
        min(
            one.tallies["written"].sum(),
            (one.tallies["right"] - settings.fault_notes * one.tallies["faults"]).sum(),
        )
        >= needed
        for one in attempts
    )


class _Walk:
    """The written chords that were struck, in the order of playing."""

    def __init__(self, alignment: Alignment, rows: np.ndarray, settings: AttemptSettings) -> None:
        self.alignment, self.rows, self.settings = alignment, rows, settings
        take, score = alignment.take.notes, alignment.reference.notes
        self.page, self.labels = printed_bars(alignment.reference), bar_labels(alignment.reference)
        identity = np.arange(len(score)) if alignment.reference.score is None else score["written"]
        _, first_time, same_as = np.unique(identity, return_index=True, return_inverse=True)
        self.on_page = first_time[same_as]  # for each note, the same note in the first time through
        self.pairs = alignment.pairs[np.argsort(alignment.pairs[:, 0], kind="stable")]
        beside = self.pairs[(np.searchsorted(self.pairs[:, 0], alignment.extra) - 1).clip(min=0), 1]
        # A wrong note goes with the nearest right one, so that it counts even as an attempt's first or last.
        struck, slipped = (take["onset_seconds"][some[:, 0]] for some in (self.pairs, alignment.wrong))
        nearest = self.pairs[np.searchsorted((struck[:-1] + struck[1:]) / 2, slipped), 0]
        stray = np.hstack([[nearest, alignment.wrong[:, 1]], [alignment.extra, beside]]).T
        self.stray = stray[np.argsort(stray[:, 0], kind="stable")]  # each with a written note that it is near
        order = np.argsort(alignment.missed_seconds, kind="stable")
        self.missed, self.missed_seconds = alignment.missed[order], alignment.missed_seconds[order]

        played, written = self.pairs[:, 0], self.pairs[:, 1]
        in_pass = np.searchsorted([one.take.start for one in alignment.passes], played, "right") - 1
        due = score["onset_seconds"][written]
        furthest = np.maximum.accumulate(due + in_pass * (due.max() + 1))
        self.first_pair = np.flatnonzero(np.diff(furthest, prepend=-1) > 0)
        self.in_pass, self.row, note = (one[self.first_pair] for one in (in_pass, played, written))
        self.bar, self.seconds = self.page[note], take["onset_seconds"][self.row]
        self.held = alignment.reference.under("fermata")[note]

        # Each of these is for the step to a chord from the one before.
        self.jumped = np.diff(self.in_pass, prepend=-1) > 0
        self.gap = np.diff(self.seconds, prepend=self.seconds[0])
        self.written_gap = np.diff(score["onset_seconds"][note], prepend=0) * ~self.jumped
        self.beats = np.diff(score["onset_beats"][note], prepend=0) * ~self.jumped
        self.silence = np.maximum.reduceat(
            silences(take)[: self.row[-1] + 1], np.append(0, self.row[:-1] + 1)
        )
        self.wait, self.stopped = self._waits()

    def _waits(self) -> tuple[np.ndarray, np.ndarray]:
        """How much longer each step is than written, at the pace of its pass, and whether that is a stop."""
        due, usual = np.zeros(len(self.gap)), np.zeros(len(self.gap))
        for first, stop in pairwise([*np.flatnonzero(self.jumped).tolist(), len(due)]):
            if stop > first + 1:
                gaps, written = self.gap[first + 1 : stop], self.written_gap[first + 1 : stop]
                due[first + 1 : stop] = written * np.median(gaps / written)
                usual[first:stop] = np.median(gaps)
        wait = self.gap - due
        long = (self.gap >= self.settings.pause_ratio * usual) & (wait >= due)
        return wait, long & (wait >= self.settings.pause_seconds)

    def stretches(self) -> Iterator[slice]:
        passes = self.alignment.passes
        kinds = {jump.landed_seconds: jump.kind for jump in self.alignment.jumps}
        step = np.diff(self.bar, prepend=0)
        broke = self.stopped & (np.minimum(self.wait, self.silence) >= self.settings.break_seconds)
        broke[1:] &= ~self.held[:-1] | self.jumped[1:]
        cut = (step < 0) & (np.minimum(self.wait, self.silence) >= self.settings.pause_seconds)
        for chord in np.flatnonzero(self.jumped)[1:]:
            before, after = passes[self.in_pass[chord - 1]], passes[self.in_pass[chord]]
            over_a_repeat = kinds.get(float(after.take_seconds[0]), "repeat") == "repeat" and step[chord] >= 0
            cut[chord] |= not over_a_repeat or before.hand != after.hand
        cut[1:] |= np.diff(self.rows[self.row]) > np.diff(self.row)  # another piece came between
        cut[0] = broke[0] = True
        fewest = self.settings.fewest_chords
        for first, stop in pairwise(np.flatnonzero(cut | broke).tolist()):
            if stop - first < fewest and (broke[first] or not cut[first]):
                broke[stop] = False  # a few chords between two silences go with what follows on from them
        for first, stop in pairwise([*np.flatnonzero(cut | broke).tolist(), len(cut)]):
            if stop - first >= fewest:
                yield slice(first, stop)

    def attempt(self, chords: slice) -> Attempt | None:
        stop = self.first_pair[chords.stop] if chords.stop < len(self.row) else len(self.pairs)
        played, written = self.pairs[self.first_pair[chords.start] : stop].T
        bars = range(self.page[written].min(), self.page[written].max() + 1)
        hand = self._hand(written, chords)
        tallies = self._tallies(chords, played, written, bars, hand)
        if len(played) < self.settings.least_right * (len(played) + tallies["faults"].sum()):
            return None
        last = self.alignment.take.notes[played[-1]]
        end = float(last["onset_seconds"] + min(last["duration_seconds"], self.settings.break_seconds))
        lines = chords.start + np.flatnonzero(np.diff(self.bar[chords], prepend=-1))
        return Attempt(
            start=float(self.seconds[chords.start]),
            end=end,
            first_bar=self.labels.get(bars[0]),
            last_bar=self.labels.get(bars[-1]),
            file=self.alignment.take.file,
            score=self.alignment.reference.file,
            group=None,
            hands=HANDS[hand],
            tempo=None if self.alignment.reference.recorded else 60 * self._beats_a_second(chords),
            notes=range(self.rows[played[0]], self.rows[played[-1]] + 1),
            bars=bars,
            after_stop=True,
            tallies=tallies,
            trace=np.array(
                [*zip(self.seconds[lines], self.bar[lines], strict=True), (end, self.bar[lines[-1]] + 1)]
            ),
        )

    def _hand(self, written: np.ndarray, chords: slice) -> int:
        score = self.alignment.reference.notes
        struck, due = score[written], score[written.min() : written.max() + 1]
        shares = [
            (~played_by(struck, other)).sum() / max((~played_by(due, other)).sum(), 1)
            for other in (LEFT, RIGHT)
        ]
        busier = int(np.argmax(shares))
        if min(shares) <= self.settings.resting_hand * max(shares):
            return busier
        alone = self.alignment.passes[self.in_pass[chords.start]].hand
        return BOTH if alone is None else alone

    def _tallies(
        self, chords: slice, played: np.ndarray, written: np.ndarray, bars: range, hand: int
    ) -> np.ndarray:
        def by_bar(bar: np.ndarray, amounts: np.ndarray | None = None) -> np.ndarray:
            return np.bincount((bar - bars.start).clip(0, len(bars) - 1), amounts, len(bars))

        stray = self.stray[slice(*np.searchsorted(self.stray[:, 0], [played[0], played[-1] + 1])), 1]
        missed = self.missed[slice(*np.searchsorted(self.missed_seconds, self.seconds[chords][[0, -1]]))]
        missed = missed[played_by(self.alignment.reference.notes[missed], hand)]
        steps, from_bar = slice(chords.start + 1, chords.stop), self.bar[chords][:-1]
        tallies = np.zeros(len(bars), TALLY)
        tallies["right"] = by_bar(self.page[written])
        tallies["written"] = by_bar(self.page[np.unique(self.on_page[np.append(written, missed)])])
        tallies["faults"] = by_bar(self.page[np.append(stray, missed)])
        tallies["seconds"] = by_bar(from_bar, self.gap[steps])
        tallies["beats"] = by_bar(from_bar, self.beats[steps])
        tallies["due"] = by_bar(from_bar, self.written_gap[steps])
        tallies["stops"] = by_bar(from_bar, self.stopped[steps])
        return tallies

    def _beats_a_second(self, chords: slice) -> float:
        """It is a median, so stops do not count."""
        span = min(_TEMPO_SPAN, (chords.stop - chords.start) // 2)
        so_far, seconds = np.cumsum(self.beats[chords]), self.seconds[chords]
        taken = np.maximum(seconds[span:] - seconds[:-span], 1e-3)
        return float(np.median((so_far[span:] - so_far[:-span]) / taken))
