"""A few plain sentences for the pupil or a parent: how it went, and what to do next."""

from collections import Counter
from collections.abc import Iterable, Sequence

from assessor.listening.catalogue import KINDS
from assessor.listening.results import Finding, Progress, Review
from assessor.music.passage import Passage
from assessor.reports.views.highlights import named
from assessor.reports.views.places import Place
from assessor.words import counted, listed

NOTE_HEADING = "Lesson note"
MOST_NAMED = 3  # passages in one sentence

# By the family of the findings.
_WAYS_TO_PRACTISE = {
    "notes": "Check the notes against the music, one hand at a time, then play it slowly with both.",
    "time": "Count aloud or use a metronome, at a speed that feels easy.",
    "flow": "Go from just before it and play through slowly, until it goes three times without a break.",
}
_OPENINGS = {
    "better": "The new recording is better than the earlier one. Well done.",
    "same": "The two recordings are about equally good.",
    "worse": "The new recording did not go as well as the earlier one. That happens while a piece is learnt.",
}


def review_note(review: Review, places: Sequence[Place]) -> tuple[str, ...]:
    if review.too_short:
        return ("This recording is too short to say anything about. Record a longer stretch of the piece.",)
    if not places:
        return ("Nothing in this recording stood out as needing extra practice. Well done.",)
    many = "one place that is" if len(places) == 1 else f"{counted(len(places), 'place')} that are"
    pressing = sorted(places, key=lambda place: (-place.severity, place.start))
    return f"This recording has {many} worth some practice.", _what_next(pressing, review.findings)


def progress_note(progress: Progress, pressing: Sequence[Place]) -> tuple[str, ...]:
    if progress.too_short:
        return ("These recordings are too short to compare. Record a longer stretch of the piece each time.",)
    said = _OPENINGS[progress.verdict]
    if fixed := _names(progress.fixed):
        if len(fixed) > MOST_NAMED:
            fixed = [*fixed[:2], counted(len(fixed) - 2, "other place")]
        said += f" The earlier trouble in {listed(fixed)} has gone."
    return said, _what_next(
        pressing, progress.new_findings
    ) if pressing else "Nothing stands out to practise."


def _what_next(pressing: Sequence[Place], findings: Iterable[Finding]) -> str:
    """What to practise and how, from places in order of need. A break in the flow counts double."""
    first, others = pressing[0], _names(pressing)[1:MOST_NAMED]
    needs = Counter[str]()
    for finding in findings:
        family = KINDS[finding.kind].family
        if first.start <= finding.start <= first.end and family in _WAYS_TO_PRACTISE:
            needs[family] += 2 if family == "flow" else 1
    way = _WAYS_TO_PRACTISE[max(needs, key=needs.__getitem__, default="flow")]
    then = f" Then go on to {listed(others)}." if others else ""
    return f"Start with {named(first)}, which had {first.why}. {way}{then}"


def _names(passages: Iterable[Passage]) -> list[str]:
    return list(dict.fromkeys(map(named, passages)))
