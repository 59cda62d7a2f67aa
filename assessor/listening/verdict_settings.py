"""The `verdict:` section of a grammar: how the changes between two takes become a verdict."""

import re
from functools import lru_cache
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from assessor.listening.catalogue import METRICS
from assessor.listening.facts import Verdict
from assessor.listening.settings import Span, one_of
from assessor.specs.fields import Strict
from assessor.specs.problems import suggestion

PAPER_METRICS = (
    "tempo",
    "pitch_error_rate",
    "rhythm_error_rate",
    "flex_rhythm_error_rate",
    "ornament_rate",
    "error_group_rate",
)

SPEED = ("speed", "plodding")  # the two terms that are no metric
TermName = Annotated[str, one_of([*(name for name, metric in METRICS.items() if metric.merit), *SPEED])]

_CONDITION = re.compile(r"(\w+) *(<=|>) *([-+]?\d*\.?\d+(?:e[-+]?\d+)?)")


@lru_cache(maxsize=8192)
def parse_condition(text: str) -> tuple[str, bool, float]:
    """The metric, whether its change must be above the bound, and the bound."""
    match = _CONDITION.fullmatch(text)
    if match is None:
        raise ValueError(f'expected a test such as "tempo > 5" or "tempo <= 5", found "{text[:40]}"')
    if match[1] not in PAPER_METRICS:
        raise ValueError(f"unknown metric {match[1]}{suggestion(match[1], PAPER_METRICS)}")
    return match[1], match[2] == ">", float(match[3])


def _condition(text: str) -> str:
    parse_condition(text)
    return text


class Term(Strict):
    weight: float = Field(
        ge=0, le=1000, description="Points for a step of about one `scale`. Signs are fixed."
    )
    scale: float = Field(ge=1e-6, description="The amount that is just noticed. Further amounts count less.")
    least: float = Field(default=0, ge=0, le=1000, description="Fitting never takes the weight below this.")
    free: float = Field(default=0, ge=0, description="The amount of a fault that costs nothing.")
    expressive: float = Field(
        default=0, ge=0, description="The further amount that is free in shaped playing."
    )


class Points(Strict):
    noise: float = Field(
        ge=1e-3, description="How far judges stray from the points; it sets how sure we are."
    )
    terms: dict[TermName, Term] = Field(description="What earns points.")


class Rule(Strict):
    when: list[Annotated[str, AfterValidator(_condition)]] = Field(
        description="Tests on new minus old, all of which must hold."
    )
    then: Verdict = Field(description="The verdict of the first rule that holds.")


class Tree(Strict):
    accuracy: float = Field(ge=0, le=1, description="The share of held-out pairs that it judged rightly.")
    rules: list[Rule] = Field(
        description="One for each leaf of the tree. If none holds, the verdict is same."
    )


class VerdictSettings(Strict):
    model: Literal["points", "tree"] = Field(description="Which of the two models decides.")
    same_within: float = Field(gt=0, description="A change of fewer points is `same`.")
    long_notes: int = Field(
        ge=1, description="In takes with more notes, smaller rates of faults are noticed."
    )
    speed_limit: float = Field(
        ge=0, description="The most that speed earns in fluent playing, as a share of that."
    )
    sure: Span = Field(description="The chances from which a verdict is called fairly sure, and sure.")
    without_score: Points = Field(description="The points when there is no score.")
    with_score: Points = Field(description="The points when there is one.")
    tree: Tree | None = Field(default=None, description="A decision tree over the paper's six metrics.")

    @model_validator(mode="after")
    def _has_its_model(self) -> Self:
        if self.model == "tree" and self.tree is None:
            raise ValueError("the model is tree, but there is no tree; extend objective-ear")
        return self
