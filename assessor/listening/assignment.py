"""What the teacher set: a piece, some bars of it and a tempo."""

from dataclasses import dataclass
from functools import cached_property
from os import PathLike, fspath
from typing import Self

import numpy as np

from assessor.errors import InputError, OptionError
from assessor.listening.grammar import Grammar, load_grammar
from assessor.listening.practice.run_through import is_picked, run_through
from assessor.music.alignment import align, in_key_of
from assessor.music.bars import BarRange, cut_to_bars, parse_bars, with_only, within
from assessor.music.performance import Performance
from assessor.music.reading import check_options, read

File = str | PathLike[str]


@dataclass(frozen=True, eq=False)
class Assignment:
    grammar: Grammar
    piece: Performance | None = None  # the whole score, rendered at `tempo`
    tempo: float | None = None  # quarter notes a minute
    bars: BarRange | None = None

    def __post_init__(self) -> None:
        check_options(self.tempo, "auto")
        if self.bars and self.piece is None:
            raise OptionError("bars", "needs the score, since a recording has no bar numbers")

    @classmethod
    def read(
        cls,
        score: File | None,
        grammar: File,
        tempo: float | None,
        bars: str | None,
        marking: File | None = None,
    ) -> Self:
        rules = load_grammar(fspath(grammar), None if marking is None else fspath(marking))
        chosen = None if bars is None else parse_bars(bars)
        return cls(rules, None if score is None else read(fspath(score), tempo=tempo), tempo, chosen)

    @cached_property
    def score(self) -> Performance | None:
        """The bars that were set."""
        return cut_to_bars(self.piece, self.bars) if self.piece and self.bars else self.piece

    def take(self, recording: File | Performance) -> Performance:
        """As much of a recording as was asked for. Of a stretch of practice, that is its best run-through."""
        take = recording if isinstance(recording, Performance) else read(fspath(recording))
        return self._in_bars(run_through(take, self.piece, self.grammar, self.bars))

    def pair(self, old: File | Performance, new: File | Performance) -> tuple[Performance, Performance]:
        """Two recordings to compare. If their best run-throughs share no music, all of the practice is kept."""
        whole = [one if isinstance(one, Performance) else read(fspath(one)) for one in (old, new)]
        first, second = map(self.take, whole)
        if (is_picked(first) or is_picked(second)) and not self._overlap(first, second):
            first, second = map(self._in_bars, whole)
        return first, second

    def _overlap(self, one: Performance, other: Performance) -> bool:
        shorter, longer = sorted((one, other), key=lambda take: len(take.notes))
        settings = self.grammar.alignment
        return align(in_key_of(shorter, longer, settings), longer, settings).same_piece

    def _in_bars(self, take: Performance) -> Performance:
        if self.bars and self.piece and self.score:
            take = in_key_of(take, self.piece, self.grammar.alignment)
            return _played_in(take, self.piece, self.score, self.bars, self.grammar)
        return take


def _played_in(
    take: Performance, score: Performance, part: Performance, bars: BarRange, grammar: Grammar
) -> Performance:
    """The longest stretch of a take that stays in some bars of the whole score. The rest was not asked for."""
    whole, alone = (align(take, reference, grammar.alignment) for reference in (score, part))
    # Where the same music comes twice, a take of the set bars alone may have been placed at the other.
    if not whole.same_piece or (len(alone.pairs) >= len(whole.pairs) and not alone.jumps):
        return take
    played, written = whole.pairs.T
    inside = within(score, bars)[score.notes["bar"][written]]
    runs = np.flatnonzero(np.diff(inside, prepend=False, append=False)).reshape(-1, 2)
    if not len(runs):
        if len(alone.pairs) >= grammar.score.complete_share * len(whole.pairs):
            return take
        raise InputError(
            take.file, f"does not play bar{'s' * (bars.first != bars.last)} {bars} of {score.file}"
        )
    first, stop = runs[np.argmax(np.diff(runs))]
    return with_only(take, take.notes[played[first] : played[stop - 1] + 1])
