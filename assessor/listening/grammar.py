"""A grammar: every setting with which one style of music is heard."""

from pathlib import Path
from typing import Self

from pydantic import Field, PrivateAttr

from assessor.listening import settings
from assessor.listening.analysis.events import ChordSettings
from assessor.listening.analysis.ornaments import OrnamentSettings
from assessor.listening.compare.verdict_settings import Comparison, VerdictSettings
from assessor.listening.evaluators.against_score.settings import ScoreSettings
from assessor.music.alignment.settings import AlignmentSettings, default_settings
from assessor.specs.fields import Strict
from assessor.specs.loading import Kind, find, load

DEFAULT_GRAMMAR = "classical"


class Grammar(Strict):
    """How a take is heard, and how two takes become a verdict."""

    description: str = Field(description="What the grammar is for, in a line.")
    shortest: settings.Shortest = Field(description="How little is too little to judge.")
    chords: ChordSettings = Field(description="Which notes are struck together.")
    tempo: settings.Tempo = Field(description="How the pulse is found.")
    voices: settings.Voices = Field(description="How notes are joined into lines.")
    pitch: settings.Pitch = Field(description="Pitch errors by n-grams.")
    slips: settings.Slips = Field(description="Wrong notes by several cues, without a score.")
    rhythm: settings.Rhythm = Field(description="Rhythm errors against ratios of the pulse.")
    phrases: settings.Phrases = Field(description="Where phrases end, and the slowing allowed there.")
    rubato: settings.Rubato = Field(description="When loose timing is expression.")
    ornaments: OrnamentSettings = Field(description="Quick figures, which are never errors.")
    continuity: settings.Continuity = Field(description="Stops, restarts and hesitations, without a score.")
    alignment: AlignmentSettings = Field(
        default_factory=default_settings, description="Which played note is which written note."
    )
    score: ScoreSettings = Field(description="How a take is held against its score.")
    trouble: settings.TroubleSettings = Field(description="How errors are grouped into trouble spots.")
    comparison: Comparison = Field(description="Which of two takes is at fault where they differ.")
    verdict: VerdictSettings = Field(description="How changes become a verdict.")

    _name: str = PrivateAttr(default="custom")

    @property
    def name(self) -> str:
        return self._name

    def named(self, name: str) -> Self:
        copy = self.model_copy()
        copy._name = name
        return copy


GRAMMAR = Kind("grammar", "grammars", Grammar)


def load_grammar(name_or_path: str | Path = DEFAULT_GRAMMAR) -> Grammar:
    """A built-in grammar or a user's file, named after the file."""
    return load(GRAMMAR, name_or_path).named(find(GRAMMAR, name_or_path).stem)
