"""A few plain sentences for the pupil or a parent: how it went, and what to do next."""

from collections import Counter
from collections.abc import Iterable, Sequence

from assessor.listening.catalogue import KINDS
from assessor.listening.results import Finding, Progress, Review
from assessor.music.passage import Passage
from assessor.reports.views.highlights import named
from assessor.reports.views.places import Place
from assessor.studio.term import History
from assessor.words import counted, listed

NOTE_HEADING = "Lesson note"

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
_TRENDS = {"improving": "Getting better", "steady": "Holding steady", "slipping": "In need of some care"}
_MOST_PASSAGES = 3
_MOST_PIECES = 6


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
        if len(fixed) > _MOST_PASSAGES:
            fixed = [*fixed[:2], counted(len(fixed) - 2, "other place")]
        said += f" The earlier trouble in {listed(fixed)} has gone."
    return said, _what_next(
        pressing, progress.new_findings
    ) if pressing else "Nothing stands out to practise."


def history_note(history: History) -> tuple[str, ...]:
    trends = []
    for trend, words in _TRENDS.items():
        if names := [piece.name for piece in history.pieces if piece.trend == trend]:
            if len(names) > _MOST_PIECES:
                names[_MOST_PIECES - 1 :] = [f"{len(names) - _MOST_PIECES + 1} more"]
            trends.append(f"{words}: {listed(names)}.")
    said = " ".join(trends) or "It takes two recordings of the same music to see how a piece is coming along."
    stubborn = [f"{piece.name}, {named(piece.stubborn[0])}" for piece in history.pieces if piece.stubborn]
    if not stubborn:
        return (said,)
    return (
        said,
        f"Trouble keeps coming back in {'; '.join(stubborn[-_MOST_PASSAGES:])}. "
        "A few slow minutes there each day will do more than playing from the top.",
    )


def _what_next(pressing: Sequence[Place], findings: Iterable[Finding]) -> str:
    """What to practise and how, from places in order of need. A break in the flow counts double."""
    first, others = pressing[0], _names(pressing)[1:_MOST_PASSAGES]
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
