"""The YAML format of patterns, fingerings, guide speeds and thresholds."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from assessor.listening.advice.settings import Threshold
from assessor.listening.scales.wording import HABITS
from assessor.music.names import Spelling
from assessor.music.notes import LETTERS
from assessor.specs.builtin import Builtin
from assessor.specs.constraints import AfterValidator, Field, one_of
from assessor.specs.document import Location, Table
from assessor.specs.fields import Strict, Text
from assessor.specs.loading import Kind, load
from assessor.specs.problems import suggestion

DEFAULT_PATTERNS = Builtin("standard")

_INTERVAL = re.compile(r"[PAd][145]|[MmAd][2367]")
_SCALES = (
    *("MajorScale", "MinorScale", "HarmonicMinorScale", "MelodicMinorScale", "ChromaticScale"),
    *("DorianScale", "PhrygianScale", "LydianScale", "MixolydianScale", "LocrianScale", "WholeToneScale"),
)


def keynotes(text: str) -> list[Spelling]:
    """Such as "C F# Bb"."""
    if not all(re.fullmatch("[A-G][#b]?", name) for name in text.split()):
        raise ValueError("expected keynotes such as C F# Bb")
    return [Spelling(LETTERS.index(name[0]), name.count("#") - name.count("b")) for name in text.split()]


def _checked_keynotes(text: str) -> str:
    keynotes(text)
    return text


def _interval(name: str) -> str:
    if not _INTERVAL.fullmatch(name) or name == "d1":
        raise ValueError("expected an interval within the octave, such as P1, m3, M3, A4 or d7")
    return name


Keynotes = Annotated[str, AfterValidator(_checked_keynotes)]
Count = Annotated[int, Field(ge=1, le=64)]
Amount = Annotated[float, Field(gt=0)]


class Pattern(Strict):
    scale: Annotated[str, one_of(_SCALES)] | None = Field(None, description="One of music21's scales.")
    intervals: list[Annotated[Text, AfterValidator(_interval)]] | None = Field(
        None, min_length=2, description="Or the notes above the keynote, such as [P1, M2, M3, P5, M6]."
    )
    degrees: list[Count] | None = Field(None, min_length=2, description="Only these notes of the scale.")
    groups: list[Annotated[int, Field(ge=2, le=8)]] = Field(
        [], description="Played in groups of this many notes, each starting one higher."
    )
    figures: list[Annotated[list[Count], Field(min_length=5, max_length=256)]] = Field(
        [], description="Or note by note, counting the pattern's notes upward from 1."
    )
    keys: str = Field("major", description="The entry of `keys` that spells its keynotes.")
    fingering: str | None = Field(None, description="An entry of `fingerings`.")
    fingering_down: str | None = Field(None, description="Another for the way down.")
    speeds: str | None = Field(None, description="An entry of `speeds`.")
    also: list[Text] = Field([], description="Other names that --expect takes.")


class Hands(Strict):
    chord_seconds: Amount
    beside_semitones: Count
    step_semitones: Count
    together: Amount
    close_together: Amount


class Finding(Strict):
    most_octaves: int = Field(ge=1, le=7)
    most_times: Count
    wrong: Amount
    wrong_again: Amount
    missed: Amount
    missed_next: Amount
    missed_turn: Amount
    passed_over: Amount
    extra: Amount
    restart: Amount
    finished: float = Field(ge=0)
    margin: Amount
    give_up: Amount
    give_up_notes: Count
    most_cost: Amount
    most_figure_cost: Amount
    least_moves: Amount
    least_figure_moves: Amount
    most_between: Count
    silence_seconds: Amount
    rest_gaps: Amount
    apart_gaps: Amount
    apart_notes: int = Field(ge=1)
    practice_share: Amount
    onward_share: Amount


class Judging(Strict):
    least_gaps: int = Field(ge=3)
    brushed_seconds: Amount
    least_trust: Amount
    standard_errors: Amount
    lone_errors: Amount
    alike_share: Amount
    most_bumps: Count
    jitter_seconds: Amount
    stop_seconds: Amount
    break_seconds: Amount
    break_share: Amount
    held_share: Amount
    guide_share: Amount
    most: Count


class Patterns(Strict):
    """What is recognised, and what is raised. `corpora/scales/standard.yaml` explains each setting."""

    patterns: dict[Text, Pattern] = Field(min_length=1)
    keys: dict[str, Keynotes]
    fingerings: dict[str, dict[Literal["right", "left"], dict[Keynotes, list[Count]]]]
    speeds: dict[str, dict[Text, Annotated[dict[Text, Amount], Field(min_length=1)]]]
    hands: Hands
    finding: Finding
    judging: Judging
    habits: dict[Annotated[str, one_of(HABITS)], Threshold]

    def __hash__(self) -> int:
        """So that what is worked out from one set can be kept."""
        return hash(tuple(self.patterns))


def _check(data: Table) -> Iterator[tuple[Location, str]]:
    patterns = data.get("patterns")
    tables = {"keys": "keys", "fingering": "fingerings", "fingering_down": "fingerings", "speeds": "speeds"}
    for name, pattern in patterns.items() if isinstance(patterns, dict) else ():
        if not isinstance(pattern, dict):
            continue
        if (pattern.get("scale") is None) == (pattern.get("intervals") is None):
            yield ("patterns", name), "needs either `scale` or `intervals`"
        for key, table in tables.items():
            wanted, known = pattern.get(key), data.get(table)
            if isinstance(wanted, str) and isinstance(known, dict) and wanted not in known:
                yield ("patterns", name, key), f"`{table}` has no {wanted}{suggestion(wanted, list(known))}"


PATTERNS = Kind("set of patterns", "corpora/scales", Patterns, check=_check)


def load_patterns(name_or_path: str | Path = DEFAULT_PATTERNS) -> Patterns:
    return _standard() if name_or_path == DEFAULT_PATTERNS else load(PATTERNS, name_or_path)


@cache
def _standard() -> Patterns:
    return load(PATTERNS, DEFAULT_PATTERNS)
