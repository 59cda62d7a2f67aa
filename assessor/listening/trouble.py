"""Errors that come close together are heard as one; the weighty groups are trouble spots."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Annotated, Self

from assessor.listening.catalogue import KINDS
from assessor.listening.facts import Tally
from assessor.listening.results import Finding, TroublePassage
from assessor.specs.constraints import Field, model_validator, one_of
from assessor.specs.fields import Strict

_OUT_OF_ORDER_BARS = 2  # a finding may be named after a later bar than the next one is, with no jump


class TroubleSettings(Strict):
    weights: dict[Annotated[str, one_of(KINDS)], Annotated[float, Field(ge=0, le=1000)]] = Field(
        description="What one finding of each kind weighs. A kind that is left out is not listed."
    )
    gap_seconds: float = Field(ge=0, description="Errors this close together are one group.")
    longest_seconds: float = Field(gt=0, description="A longer group is cut.")
    threshold: float = Field(gt=0, description="A group that weighs this much is a trouble spot.")
    edge_share: float = Field(
        default=0, ge=0, le=1, description="Findings under this share of its weightiest do not widen a spot."
    )
    lingering: float = Field(gt=0, le=1, description="A spot is not fixed while this share of that remains.")
    practise: int = Field(ge=0, description="How many passages to suggest for practice.")
    stubborn: float = Field(ge=1, description="Trouble in both takes is this many times as pressing.")

    @model_validator(mode="after")
    def _ornaments_are_no_errors(self) -> Self:
        if self.weights.get("ornament"):
            raise ValueError("an ornament is never an error, so its weight must be 0")
        return self


def error_groups(findings: Iterable[Finding], settings: TroubleSettings) -> list[list[Finding]]:
    """The findings that carry weight, grouped in time. A long run of errors is cut into several groups."""
    groups: list[list[Finding]] = []
    end = 0.0
    for finding in sorted(findings, key=lambda finding: finding.start):
        if not _weight(finding, settings):
            continue
        near = round(finding.start - end, 6) <= settings.gap_seconds
        if groups and near and round(finding.end - groups[-1][0].start, 6) <= settings.longest_seconds:
            groups[-1].append(finding)
            end = max(end, finding.end)
        else:
            groups.append([finding])
            end = finding.end
    return groups


def find_trouble(
    groups: Iterable[Sequence[Finding]], settings: TroubleSettings
) -> tuple[TroublePassage, ...]:
    spots = []
    for group in groups:
        severity = sum(_weight(finding, settings) for finding in group)
        if round(severity, 6) >= settings.threshold:
            least = settings.edge_share * max(_weight(finding, settings) for finding in group)
            plain = [finding for finding in group if _weight(finding, settings) >= least]
            end = max(finding.end for finding in plain)
            spots.append(
                TroublePassage(plain[0].start, end, *_bars(plain), _tallies(group, settings), severity)
            )
    return tuple(spots)


def stumbling(findings: Iterable[Finding], settings: TroubleSettings) -> float:
    """The weight of all their groups. One that is too slight to be a spot counts by how near it comes."""
    severities = (sum(_weight(one, settings) for one in group) for group in error_groups(findings, settings))
    return sum(one * min(one / settings.threshold, 1) for one in severities)


def _bars(group: Sequence[Finding]) -> tuple[str | None, str | None]:
    """From the lowest bar to the highest. Across a jump back, as at a repeat, the side with most findings."""
    labels = [finding.bar for finding in group]
    labels += [finding.facts.to_bar for finding in group if finding.kind == "octave"]
    sides: list[list[tuple[int, str]]] = [[]]
    for label in labels:
        if label and (number := re.match(r"\d+", label)):
            if sides[-1] and int(number[0]) < sides[-1][-1][0] - _OUT_OF_ORDER_BARS:
                sides.append([])
            sides[-1].append((int(number[0]), label))
    side = max(sides, key=len)
    return (min(side)[1], max(side)[1]) if side else (labels[0], labels[-1])


def _tallies(group: Iterable[Finding], settings: TroubleSettings) -> tuple[Tally, ...]:
    by_kind = defaultdict(list)
    for finding in group:
        by_kind[finding.kind].append(finding)
    tallies = []
    for kind, same in by_kind.items():
        weight = sum(_weight(finding, settings) for finding in same)
        hand = same[0].hand if len({finding.hand for finding in same}) == 1 else None
        tallies.append(Tally(KINDS[kind], len(same), weight, hand, same[0].facts))
    return tuple(sorted(tallies, key=lambda tally: -tally.weight))


def _weight(finding: Finding, settings: TroubleSettings) -> float:
    return settings.weights.get(finding.kind, 0.0) * finding.strength
