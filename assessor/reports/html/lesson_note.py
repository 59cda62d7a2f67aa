"""A few plain sentences for the pupil or a parent: how it went, and what to do next."""

from collections import Counter
from collections.abc import Sequence

from assessor.listening.results import ComparedPassage, Finding, Progress, Review, TroublePassage
from assessor.reports.text import place
from assessor.studio.term import History
from assessor.words import counted, listed, sentence_case

_FOR_NOTES = "Check the notes against the music, one hand at a time, then play it slowly with both."
_FOR_TIME = "Count aloud or use a metronome, at a speed that feels easy."
_FOR_FLOW = "Go from just before it and play through slowly, until it goes three times without a break."
_ADVICE = {
    **dict.fromkeys(("wrong", "slip", "missed", "extra"), _FOR_NOTES),
    **dict.fromkeys(("rhythm", "strict_rhythm", "drag"), _FOR_TIME),
    **dict.fromkeys(("hesitation", "stop", "restart", "skip"), _FOR_FLOW),
}
_OPENINGS = {
    "better": "The new recording is better than the earlier one. Well done.",
    "same": "The two recordings are about equally good.",
    "worse": "The new recording did not go as well as the earlier one. That happens while a piece is learnt.",
}
_TRENDS = {"improving": "Getting better", "steady": "Holding steady", "slipping": "In need of some care"}
_MOST_NAMED = 3


def review_note(review: Review) -> list[str]:
    if review.too_short:
        return ["This recording is too short to say anything about. Record a longer stretch of the piece."]
    if not review.trouble:
        return ["Nothing in this recording stood out as needing extra practice. Well done."]
    count = len(review.trouble)
    said = f"This recording has {'one place that is' if count == 1 else f'{count} places that are'} worth some practice."
    return [said, _next(sorted(review.trouble, key=lambda spot: -spot.severity), review.findings)]


def progress_note(progress: Progress) -> list[str]:
    if progress.confidence is None:
        return ["These recordings are too short to compare. Record a longer stretch of the piece each time."]
    said = _OPENINGS[progress.verdict]
    if fixed := _places(progress.fixed):
        named = fixed if len(fixed) <= _MOST_NAMED else [*fixed[:2], counted(len(fixed) - 2, "other place")]
        said += f" The earlier trouble in {listed(named)} has gone."
    return [said, _next(progress.practise, progress.new_findings) or "Nothing stands out to practise."]


def history_note(history: History) -> list[str]:
    trends = []
    for trend, words in _TRENDS.items():
        if names := [piece.name for piece in history.pieces if piece.trend == trend]:
            shown = names if len(names) <= 6 else [*names[:5], f"{len(names) - 5} more"]
            trends.append(f"{words}: {listed(shown)}.")
    stubborn = [(piece.name, piece.stubborn[0].trouble) for piece in history.pieces if piece.stubborn]
    places = [
        f"{name}, {_at(spot.start, spot.end, spot.first_bar, spot.last_bar)}" for name, spot in stubborn
    ]
    return [
        " ".join(trends) or "It takes two recordings of the same music to see how a piece is coming along.",
        f"Trouble keeps coming back in {'; '.join(places[-_MOST_NAMED:])}. A few slow minutes there each day "
        "will do more than playing from the top."
        if places
        else "",
    ]


def _next(spots: Sequence[TroublePassage | ComparedPassage], findings: Sequence[Finding]) -> str:
    """What to practise and how, from passages in order of need."""
    if not spots:
        return ""
    first, (named, *others) = spots[0], _places(spots)
    needs = Counter[str]()
    for finding in findings:
        if first.start <= finding.start <= first.end and finding.kind in _ADVICE:
            needs[_ADVICE[finding.kind]] += 2 if _ADVICE[finding.kind] == _FOR_FLOW else 1
    advice = max(needs, key=needs.__getitem__, default=_FOR_FLOW)
    then = f" Then go on to {listed(others[: _MOST_NAMED - 1])}." if others else ""
    return sentence_case(f"start with {named}, which had {first.why}. {advice}{then}")


def _places(spots: Sequence[TroublePassage | ComparedPassage]) -> list[str]:
    return list(dict.fromkeys(_at(spot.start, spot.end, spot.first_bar, spot.last_bar) for spot in spots))


def _at(start: float, end: float, first_bar: str | None, last_bar: str | None) -> str:
    where = place(start, end, first_bar, last_bar)
    return where if first_bar else f"the passage at {where}"
