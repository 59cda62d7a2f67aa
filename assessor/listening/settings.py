"""The sections of a grammar that say how one take is heard."""

import re
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import AfterValidator, Field, model_validator

from assessor.errors import InputError
from assessor.listening.analysis.ngrams import load_table
from assessor.specs.builtin import data_folder
from assessor.specs.document import Table
from assessor.specs.fields import Strict, Text
from assessor.specs.problems import suggestion

FindingKind = Literal[
    "ornament", "pitch", "slip", "strict_rhythm", "rhythm", "drag", "hesitation", "stop", "restart", "skip",
    "wrong", "missed", "extra",
]  # fmt: skip


def _rising(pair: list[Any]) -> list[Any]:
    if pair[0] > pair[1]:
        raise ValueError("give the lower value first")
    return pair


def _ratio(text: str) -> str:
    if not re.fullmatch(r"[1-9]\d{0,3}( *[:/] *[1-9]\d{0,3})?", text):
        raise ValueError(f'expected a ratio of whole numbers such as 3:2, found "{text[:40]}"')
    return text


_Positive = Annotated[float, Field(gt=0, le=1000)]
_Weight = Annotated[float, Field(ge=-1000, le=1000)]
Span = Annotated[list[_Positive], Field(min_length=2, max_length=2), AfterValidator(_rising)]
"""Two values: where something begins to count, and where it counts in full."""
Reach = Annotated[int, Field(ge=1, le=200)]


class Shortest(Strict):
    notes: int = Field(ge=4, description="A take with fewer notes is too short to judge without a score.")
    recognised: int = Field(
        ge=4, description="With fewer notes than this, one piece is not told from another."
    )
    cases: int = Field(ge=1, description="A mean of fewer cases is reported as not measured.")
    velocities: int = Field(ge=2, description="With fewer distinct velocities, dynamics are not judged.")


class Tempo(Strict):
    cluster_width: float = Field(gt=0, le=1, description="Clusters of gaps this close, as a share, merge.")
    fastest_seconds: float = Field(ge=0.01, description="The shortest gap that can be the pulse.")
    slowest_seconds: float = Field(gt=0, le=10, description="The longest.")
    simplicity: float = Field(ge=0, le=1, description="How much the pulse prefers simple ratios.")
    worst_misfit: float = Field(gt=0, le=2, description="One gap sways the pulse by no more than this.")

    @model_validator(mode="after")
    def _ordered(self) -> Self:
        if self.slowest_seconds <= self.fastest_seconds:
            raise ValueError("slowest_seconds must be above fastest_seconds")
        return self


class Voices(Strict):
    leap_cost: float = Field(ge=0, description="The cost of each semitone between a voice's notes.")
    gap_cost: float = Field(ge=0, description="The cost of each beat for which the voice has been silent.")
    held_cost: float = Field(ge=0, description="The cost of joining a voice whose note is still down.")
    most_voices: int = Field(ge=1, le=16, description="How many voices are followed at once.")


@cache
def _shipped_tables() -> dict[str, Path]:
    return {path.stem: path for path in sorted((data_folder("corpora") / "ngrams").glob("*.npz"))}


class Pitch(Strict):
    table: str = Field(description="The n-gram counts: a built-in style, or a file from `grammar fit`.")
    order: int = Field(ge=1, le=5, description="The n of the n-grams.")
    threshold: float = Field(ge=0, le=1, description="A note less likely than this is a pitch error.")
    medium_from: _Positive = Field(description="A gap of this many beats is medium, not short.")
    long_from: _Positive = Field(description="A gap of this many beats is long.")

    @property
    def table_path(self) -> Path:
        return _shipped_tables().get(self.table) or Path(self.table)

    @model_validator(mode="before")
    @classmethod
    def _find_table(cls, data: Any) -> Any:
        """A path is relative to the file that names it."""
        name = data.get("table") if isinstance(data, Table) else None
        if not isinstance(name, str) or name in _shipped_tables():
            return data
        return {**data, "table": str((Path(data.places["table"][0]).parent / name).absolute())}

    @model_validator(mode="after")
    def _fits_table(self) -> Self:
        if not self.table_path.is_file():
            hint = suggestion(self.table_path.name, _shipped_tables())
            raise ValueError(f"table {self.table} is no file or built-in style{hint}")
        try:
            counted = load_table(self.table_path).order
        except InputError as error:
            raise ValueError(f"table {error}") from error
        if self.order > counted:
            raise ValueError(f"order is {self.order}, but the table counts up to {counted}; fit it again")
        if self.long_from < self.medium_from:
            raise ValueError("long_from must not be below medium_from")
        return self


class SlipCues(Strict):
    unlikely_move: _Weight = Field(description="The n-grams did not expect the note.")
    unlikely_sequel: _Weight = Field(description="They did not expect the next note in its voice.")
    rare_nearby: _Weight = Field(description="Few of the nearest notes have its letter name.")
    rare_in_passage: _Weight = Field(description="Few in the whole passage do.")
    out_of_key: _Weight = Field(description="It is outside a scale that the passage keeps to.")
    unused_key: _Weight = Field(description="The passage seldom uses that very key.")
    clash: _Weight = Field(description="It sounds a semitone, or that plus octaves, from another note.")
    two_keys: _Weight = Field(description="It is struck with the key beside it.")
    doubled: _Weight = Field(description="It sounds with its octave.")
    consonant: _Weight = Field(description="It sounds with a third, fourth, fifth or sixth.")
    glancing: _Weight = Field(description="It is both softer and shorter than its neighbours.")
    differs_from_repeat: _Weight = Field(description="The same place comes elsewhere without it.")
    beside_repeat: _Weight = Field(
        description="The chords before or after it come elsewhere with a key beside it."
    )
    heard_again: _Weight = Field(description="It comes elsewhere before or after the same chord.")


class Slips(Strict):
    least_chance: float = Field(gt=0, le=1, description="A note this likely to be wrong is a finding.")
    plain_chance: float = Field(gt=0, le=1, description="One this likely counts in full,")
    plain_seconds: float = Field(gt=0, description="if it is also held this long.")
    near_notes: Reach = Field(description="Notes on each side that count as nearby.")
    wide_notes: Reach = Field(description="Notes on each side that make the passage.")
    clash_seconds: float = Field(ge=0, description="Notes that overlap this long sound together.")
    base: _Weight = Field(description="The log odds that a note is wrong, before any cue.")
    cues: SlipCues = Field(description="What each cue adds to the log odds.")


class Rhythm(Strict):
    ratios: list[Annotated[Text, AfterValidator(_ratio)]] = Field(
        min_length=1, max_length=200, description="The lengths that a gap may have, as ratios to the pulse."
    )
    powers: int = Field(ge=0, le=8, description="Also allow 2^i * 3^j, with i and j from minus this to this.")
    dotted: bool = Field(description="With phrasing allowed, any such length may be split three to one.")
    tolerance: float = Field(gt=0, description="A gap further than this share from every ratio is an error.")
    error_seconds: Span = Field(description="With phrasing allowed, it must also be out by this long.")
    plain_error: float = Field(gt=0, description="An error of this share counts in full.")
    local_gaps: int = Field(
        ge=0, le=200, description="Gaps on each side that set the pulse; 0 for one tempo."
    )
    run_ratio: float = Field(gt=1, description="Gaps within this ratio of each other make a run.")

    def _fractions(self) -> np.ndarray:
        typed = [[*map(int, re.split("[:/]", ratio)), 1][:2] for ratio in self.ratios]
        powers = range(-self.powers, self.powers + 1) if self.powers else ()
        made = [
            [2 ** max(i, 0) * 3 ** max(j, 0), 2 ** max(-i, 0) * 3 ** max(-j, 0)]
            for i in powers
            for j in powers
        ]
        fractions = np.array(typed + made)
        fractions //= np.gcd(*fractions.T)[:, None]
        return fractions[np.argsort(fractions[:, 0] / fractions[:, 1])]

    @property
    def values(self) -> np.ndarray:
        """The ratios as numbers, from short to long."""
        return np.divide(*self._fractions().T)

    @property
    def complexities(self) -> np.ndarray:
        """0 for 1:1, 1 for 2:1, and more as the numbers grow."""
        return np.log2(self._fractions().prod(axis=1))


class GroupingRules(Strict):
    long_gap: _Weight = Field(description="The next note comes later than usual.")
    long_note: _Weight = Field(description="A note is held longer than usual.")
    rest: _Weight = Field(description="Every key is let go.")
    leap: _Weight = Field(description="The top line leaps.")
    fading: _Weight = Field(description="The chord is softer than those around it.")
    parallel: _Weight = Field(description="What follows begins something heard before.")


class Phrases(Strict):
    rules: GroupingRules = Field(description="The weight of each sign that a phrase has ended.")
    least_strength: float = Field(description="The weights that an end must gather.")
    phrase_gaps: Reach = Field(description="A phrase end is the strongest within this many gaps.")
    section_gaps: Reach = Field(description="A section end is the strongest within this many.")
    approach_gaps: Reach = Field(description="Slowing may begin this many gaps before an end.")
    phrase_slack: float = Field(ge=0, description="The share by which a phrase's last gap may be longer.")
    section_slack: float = Field(ge=0, description="The same for a section.")
    final_slack: float = Field(ge=0, description="The same for the end of the take.")


class Rubato(Strict):
    allowance: float = Field(ge=0, description="Room given to shaped playing, in times its own wavering.")
    trust: float = Field(ge=0, le=1, description="A doubtful note or rhythm counts this much less there.")
    steady: float = Field(ge=0, description="Wavering up to this share is steady playing and earns no room.")
    pedalled: Span = Field(description="The share of time on the pedal that makes playing shaped.")
    swell: Span = Field(description="The rise and fall of velocity that does.")
    swell_chords: Reach = Field(description="Loudness is averaged over this many chords on each side.")
    context_gaps: Reach = Field(description="Gaps on each side over which all this is measured.")
    pedal_depth: int = Field(ge=1, le=127, description="The pedal is down from this depth.")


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
    restart_chords: Annotated[list[Reach], Field(min_length=2, max_length=2), AfterValidator(_rising)] = (
        Field(description="The fewest and the most chords that a restart goes back.")
    )
    restart_match: float = Field(gt=0, le=1, description="The share of them that must come again.")
    restart_ratio: float = Field(gt=1, description="The break is this many times the gap on the next try.")
    restart_seconds: float = Field(ge=0, description="It is also at least this long.")
    counted_from: float = Field(ge=0, le=1, description="Weaker findings are left out of the counts.")


class TroubleSettings(Strict):
    weights: dict[FindingKind, Annotated[float, Field(ge=0, le=1000)]] = Field(
        description="What one finding of each kind weighs. A kind that is left out is not listed."
    )
    gap_seconds: float = Field(ge=0, description="Errors this close together are one group.")
    longest_seconds: float = Field(gt=0, description="A longer group is cut.")
    threshold: float = Field(gt=0, description="A group that weighs this much is a trouble spot.")
    lingering: float = Field(gt=0, le=1, description="A spot is not fixed while this share of that remains.")
    practise: int = Field(ge=0, description="How many passages to suggest for practice.")
    stubborn: float = Field(ge=1, description="Trouble in both takes is this many times as pressing.")

    @model_validator(mode="after")
    def _ornaments_are_no_errors(self) -> Self:
        if self.weights.get("ornament"):
            raise ValueError("an ornament is never an error, so its weight must be 0")
        return self
