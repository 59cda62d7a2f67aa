"""Two takes of one piece: worse, same or better, why, and where."""

import math
from collections.abc import Iterator, Sequence

from assessor.listening.analysis.hearing import Hearing
from assessor.listening.compare.pairing import Side, pair_up
from assessor.listening.compare.passages import compare_passages
from assessor.listening.compare.reasons import reasons, summary
from assessor.listening.compare.verdict import judge
from assessor.listening.evaluators.by_ear.continuity import count_breaks
from assessor.listening.grammar import Grammar
from assessor.listening.metrics import METRICS
from assessor.listening.results import Finding, Progress
from assessor.listening.review import extent
from assessor.listening.trouble import error_groups, find_trouble
from assessor.music.notes import HAND_NAMES
from assessor.music.performance import Performance


def progress(
    old: Performance, new: Performance, *, grammar: Grammar, score: Performance | None = None
) -> Progress:
    """Raises InputError if the takes are different pieces, or either is not the piece in the score."""
    hearings = Hearing(old, grammar), Hearing(new, grammar)
    before, after = pair_up(*hearings, score)
    if not before.measures:
        shorter = min(hearings, key=lambda hearing: len(hearing.chords.starts))
        said = "Too short to judge: the takes have only a few notes in common."
        if before.whole.too_short or after.whole.too_short:
            said = f"Too short to judge: one take has only {extent(shorter)}."
        return Progress("same", 0.0, None, said, (said,), before.whole, after.whole)
    judgement = judge(before.measures, after.measures, grammar.verdict, with_score=score is not None)
    paces = before.measures["pace"], after.measures["pace"]
    lesson = compare_passages(before, after, grammar)
    shown = _recounted(before, lesson.old_findings, grammar), _recounted(after, lesson.new_findings, grammar)
    return Progress(
        verdict=judgement.verdict,
        change=judgement.change,
        confidence=judgement.confidence,
        summary=summary(judgement, grammar.verdict),
        reasons=reasons(judgement, *shown, grammar.verdict),
        old=before.whole,
        new=after.whole,
        compared={name: (shown[0][name], shown[1][name]) for name in METRICS if name in shown[0]},
        points=judgement.points,
        tempo_ratio=paces[1] / paces[0] if paces[0] and paces[1] else None,
        assumed=tuple(_assumed(before, after)),
        alignment=after.alignment,
        **lesson._asdict(),
    )


def _recounted(side: Side, findings: Sequence[Finding], grammar: Grammar) -> dict[str, float | None]:
    """A take's measures, with the counts that go with the passages listed."""
    start, end = side.shared_seconds or (-math.inf, math.inf)
    inside = [finding for finding in findings if start <= finding.end and finding.start <= end]
    spots = find_trouble(error_groups(inside, grammar.trouble), grammar.trouble)
    breaks = count_breaks(inside, grammar) if "stop" in grammar.trouble.weights else {}
    return side.measures | breaks | {"trouble_spots": len(spots)}


def _assumed(old: Side, new: Side) -> Iterator[str]:
    for name, side in (("old", old), ("new", new)):
        if side.shared_seconds:
            start, end = side.shared_seconds
            yield (
                f"The other take covers only part of the {name} one, so only the shared part is compared: "
                f"from {start:.0f} s to {end:.0f} s of the {name} take."
            )
    if new.whole.score is not None:
        return
    yield "Without a score, where the takes differ the more regular and likelier reading is taken as right."
    for hand, octaves in zip(HAND_NAMES, new.alignment.octaves, strict=True):
        if octaves:
            yield f"The {hand} hand is in a different octave in the two takes; only a score can say which is right."
    for name, side in (("old", old), ("new", new)):
        for alone in sorted({one.hand for one in side.alignment.passes if one.hand is not None}):
            yield f"The {HAND_NAMES[alone]} hand plays alone in the {name} take; the other's notes are not counted."
