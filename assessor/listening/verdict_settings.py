"""The `verdict:` section of a grammar: how the changes between two takes become a verdict."""

import re
from functools import lru_cache
from typing import Annotated, Literal, Self

from assessor.listening.catalogue import METRICS
from assessor.listening.facts import Verdict
from assessor.listening.marking.emphasis import Emphasis
from assessor.listening.settings import Span
from assessor.specs.constraints import AfterValidator, Field, model_validator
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


def _metric(name: str) -> str:
    if name not in METRICS:
        raise ValueError(f"unknown measure{suggestion(name, METRICS)}")
    return name


MetricName = Annotated[str, AfterValidator(_metric)]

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


class Judging(Strict):
    noise: float = Field(
        ge=1e-3, description="How far judges stray from the change; it sets how sure we are."
    )
    emphasis: dict[MetricName, Emphasis] = Field(
        default={}, description="Changes to the marking rubric's rows."
    )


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
    model: Literal["points", "tree"] = Field(
        description="Whether the difference of two marks decides, or a tree."
    )
    same_within: float = Field(
        gt=0, description="A smaller change is `same`; 1 is the marking rubric's band."
    )
    sure: Span = Field(description="The chances from which a verdict is called fairly sure, and sure.")
    without_score: Judging = Field(description="When there is no score.")
    with_score: Judging = Field(description="When there is one.")
    tree: Tree | None = Field(default=None, description="A decision tree over the paper's six metrics.")

    def judging(self, *, with_score: bool) -> Judging:
        return self.with_score if with_score else self.without_score

    @model_validator(mode="after")
    def _has_its_model(self) -> Self:
        if self.model == "tree" and self.tree is None:
            raise ValueError("the model is tree, but there is no tree; extend objective-ear")
        return self
