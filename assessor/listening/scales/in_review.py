"""A review by ear cannot tell a wrong scale from a right one, so it hands scale practice over."""

from dataclasses import replace

import numpy as np

from assessor.listening.facts import Words
from assessor.listening.results import Advice, Review
from assessor.listening.scales.lines import split_lines
from assessor.listening.scales.spec import load_patterns
from assessor.music.assumptions import Assumption


def noting_scales(review: Review) -> Review:
    """A take that is mostly scales is pointed to `assess scales`, has their wrong notes named, and is not praised."""
    take, spec = review.take, load_patterns()
    upper = split_lines(take.notes, spec.hands).upper
    moves = np.diff(take.notes["pitch"][upper])
    steps = np.sign(moves) * (abs(moves) <= spec.hands.step_semitones)
    if (steps[1:] * steps[:-1] > 0).sum() <= spec.finding.onward_share * len(moves):
        return review
    from assessor.listening.scales.judging import hear_scales

    scales = [one for one in hear_scales(take, spec).scales if one.octaves]
    onsets = take.notes["onset_seconds"]
    inside = sum(np.ptp(np.searchsorted(onsets, [one.start, one.end])) for one in scales)
    if inside < spec.finding.practice_share * len(onsets):
        return review
    named = scales[0].name if len({one.name for one in scales}) == 1 else f"{len(scales)} scales"
    wrong = [_named(advice, one.name) for one in scales for advice in one.advice if advice.topic == "notes"]
    return replace(
        review,
        advice=(*sorted(wrong, key=lambda one: -one.weight)[:1], *review.advice),
        strengths=(),
        doubted=review.doubted | {one.topic for one in wrong},
        mark=None,
        assumptions=(
            Assumption("scales", f"This is scale practice ({named}): use assess scales to judge it."),
            *review.assumptions,
        ),
    )


def _named(advice: Advice, name: str) -> Advice:
    words = Words(f"{name}: {advice.words.heard}", advice.words.practise)
    return replace(advice, wording=lambda _: words)
