"""A grammar: every setting with which one style of music is heard."""

from pathlib import Path
from typing import Self

from assessor.listening.advice.catalogue import AdviceSection
from assessor.listening.analysis.expression.settings import ExpressionSettings
from assessor.listening.analysis.hearing import HearingSettings
from assessor.listening.evaluators.against_score.settings import ScoreSettings
from assessor.listening.evaluators.by_ear.continuity import Continuity
from assessor.listening.evaluators.comparison import Comparison
from assessor.listening.grammar_versions import slow_words_to_comparison, terms_to_emphasis, without_unused
from assessor.listening.marking.rubric import Marker, Marking, load_marking
from assessor.listening.microphone import Microphone
from assessor.listening.practice_settings import PracticeSettings
from assessor.listening.term_settings import TermSettings
from assessor.listening.trouble import TroubleSettings
from assessor.listening.verdict_settings import VerdictSettings
from assessor.music.alignment.settings import AlignmentSettings
from assessor.specs.builtin import DEFAULT_GRAMMAR
from assessor.specs.constraints import Field
from assessor.specs.loading import Kind, find, load


class Grammar(HearingSettings):
    """How a take is heard, and how two takes become a verdict."""

    continuity: Continuity = Field(description="Stops, restarts and hesitations, without a score.")
    alignment: AlignmentSettings = Field(
        default_factory=AlignmentSettings.default, description="Which played note is which written note."
    )
    score: ScoreSettings = Field(description="How a take is held against its score.")
    expression: ExpressionSettings = Field(
        default_factory=ExpressionSettings.default,
        description="Touch, pedal, balance, dynamics and tempo marks.",
    )
    microphone: Microphone = Field(
        default_factory=Microphone.default,
        description="What is forgiven in a take that was heard from sound.",
    )
    trouble: TroubleSettings = Field(description="How errors are grouped into trouble spots.")
    advice: AdviceSection = Field(
        default_factory=AdviceSection.default, description="What is raised, and when."
    )
    practice: PracticeSettings = Field(
        default_factory=PracticeSettings.default, description="How a stretch of practice is taken apart."
    )
    comparison: Comparison = Field(description="Which of two takes is at fault where they differ.")
    verdict: VerdictSettings = Field(description="How changes become a verdict.")
    term: TermSettings = Field(
        default_factory=TermSettings.default, description="How takes add up over time."
    )

    _name: str = "custom"
    _marking: Marking | None = None

    @property
    def name(self) -> str:
        return self._name

    def named(self, name: str) -> Self:
        copy = self.model_copy()
        copy._name = name
        return copy

    @property
    def marking(self) -> Marking:
        """The rubric by which takes are marked: the default, unless `marked_by` gave another."""
        self._marking = self._marking or load_marking()
        return self._marking

    def marker(self, *, with_score: bool) -> Marker:
        """The marking rubric as it applies to one way of hearing, with this grammar's emphasis."""
        return Marker(
            self.marking, self.verdict.judging(with_score=with_score).emphasis, with_score=with_score
        )

    def marked_by(self, marking: Marking) -> Self:
        copy = self.model_copy()
        copy._marking = marking
        return copy


GRAMMAR = Kind(
    "grammar", "grammars", Grammar, migrations=(terms_to_emphasis, without_unused, slow_words_to_comparison)
)


def load_grammar(name_or_path: str | Path = DEFAULT_GRAMMAR, marking: str | Path | None = None) -> Grammar:
    """A built-in grammar or a user's file, named after the file, and the marking rubric to use with it."""
    grammar = load(GRAMMAR, name_or_path).named(find(GRAMMAR, name_or_path).stem)
    return grammar if marking is None else grammar.marked_by(load_marking(marking))
