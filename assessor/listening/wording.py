"""Findings, trouble and verdicts in a teacher's words. Nothing reads these sentences back."""

from collections.abc import Sequence

from assessor.listening.declarations import Metric
from assessor.listening.facts import Certainty, Facts, Reason, Shortfall, Tally, Topic, Verdict
from assessor.music.notes import pitch_name
from assessor.music.passage import Passage, span, times
from assessor.words import counted, listed

# By a finding's kind and `how`. One that is not here, such as an ornament, is called by its `how` or its kind.
_DETAILS = {
    ("pitch", ""): "an unlikely move to {played}",
    ("slip", ""): "{played} may be wrong",
    ("wrong", ""): "{played} for {written}",
    ("missed", ""): "{written} left out",
    ("extra", "added"): "{played} added",
    ("extra", "brushed"): "{played} brushed",
    ("extra", "again"): "{played} played again",
    ("octave", "high"): "in too high an octave",
    ("octave", "low"): "in too low an octave",
    ("strict_rhythm", ""): "out of strict time",
    ("rhythm", ""): "out of time",
    ("rhythm", "long"): "held longer than written",
    ("rhythm", "short"): "cut shorter than written",
    ("drag", ""): "slowed to a crawl",
    ("hesitation", ""): "hesitated",
    ("hesitation", "late"): "came in {seconds} late",
    ("stop", ""): "stopped for {seconds}",
    ("restart", ""): "went back",
    ("restart", "by_chords"): "went back {chords} notes or chords",
    ("restart", "to_bar"): "went back to bar {to_bar}",
    ("skip", ""): "skipped ahead",
    ("skip", "to_bar"): "skipped to bar {to_bar}",
}
_IN_BRACKETS = {"wrong": "{played} for {written}", "stop": "{seconds}"}  # after a lone finding in a passage
_MOST_KINDS = 3  # named in one passage
_MOST_PLACES = 4  # named in one piece of advice

TOPIC_NAMES: dict[Topic, str] = {
    "notes": "the notes",
    "octave": "the octave",
    "rhythm": "rhythm",
    "pauses": "keeping going",
    "too_slow": "getting up to speed",
    "too_fast": "not rushing",
    "balance": "balance",
    "articulation": "touch",
    "dynamics": "dynamics",
    "pedal": "the pedal",
    "tempo_marks": "the marked changes of speed",
}
_VERDICTS = {"better": "Better", "worse": "Worse", "same": "About the same"}
_LEVELS = {"close": "a close call", "fairly_sure": "fairly sure", "sure": "sure"}
_TEMPO_REMARKS = {
    "tempo": "",
    "tempo_counts_little": ", which counts for little here",
}


def detail(kind: str, facts: Facts) -> str:
    """One finding, such as "F4 for F#4"."""
    template = _DETAILS.get((kind, facts.how))
    return _filled(template, facts) if template else facts.how or kind


def _filled(template: str, facts: Facts) -> str:
    return template.format(
        played="a note" if facts.played_pitch is None else pitch_name(facts.played_pitch),
        written="a note" if facts.written_pitch is None else pitch_name(facts.written_pitch),
        seconds="a while" if facts.seconds is None else f"{facts.seconds:.1f} s",
        chords=facts.chords,
        to_bar=facts.to_bar,
    )


def why(tallies: Sequence[Tally]) -> str:
    """What went wrong in a passage, such as "a stop (2.7 s) and 2 wrong notes in the left hand"."""
    return listed([_tally(tally) for tally in tallies[:_MOST_KINDS]])


def _tally(tally: Tally) -> str:
    kind, lone = tally.kind, tally.findings == 1
    phrase = kind.one if lone else f"{tally.findings} {kind.several}"
    phrase += in_hand(tally.hand)
    if lone and kind.name in _IN_BRACKETS:
        phrase += f" ({_filled(_IN_BRACKETS[kind.name], tally.facts)})"
    return phrase


def where(places: Sequence[Passage]) -> str:
    """The first few of some places, in order, as a phrase that can end a sentence."""
    if not places:
        return "throughout"
    by_bar = all(place.first_bar for place in places)
    numbered = all((place.first_bar or "").isdecimal() for place in places)
    names: dict[str, float] = {}
    for place in places:
        order = int(place.first_bar or 0) if numbered else place.start
        names.setdefault(span(place) if by_bar else times(place), order)
    shown = sorted(list(names)[:_MOST_PLACES], key=names.__getitem__)
    phrase = listed([*shown, "elsewhere"] if len(names) > len(shown) else shown)
    return f"in bar{'s' * (len(names) > 1 or '-' in phrase)} {phrase}" if by_bar else f"at {phrase}"


def in_hand(hand: str | None) -> str:
    return f" in the {hand} hand" if hand else ""


def review_summary(topics: Sequence[Topic], spots: int, worst: Sequence[Tally]) -> str:
    """What there is to work on. Trouble spots are the answer only where no habit is."""
    if topics:
        return f"To work on: {listed([TOPIC_NAMES[topic] for topic in dict.fromkeys(topics)])}."
    if not spots:
        return "No trouble spots."
    if spots == 1:
        return f"One trouble spot, with {why(worst)}."
    return f"{spots} trouble spots; the worst has {why(worst)}."


def short_take(shortfall: Shortfall) -> str:
    return f"Too short to judge: only {counted(*shortfall)}."


def short_pair(shortfall: Shortfall) -> str:
    if shortfall.unit == "shared note":
        return "Too short to judge: the takes have only a few notes in common."
    return f"Too short to judge: one take has only {counted(*shortfall)}."


def verdict_summary(verdict: Verdict, certainty: Certainty) -> str:
    if verdict != "same":
        return f"{_VERDICTS[verdict]} ({_LEVELS[certainty.level]})."
    leaning = certainty.level == "close" and certainty.leaning != "same"
    return _VERDICTS[verdict] + f", perhaps a little {certainty.leaning}" * leaning + "."


def reason(ground: Reason) -> str:
    match ground:
        case Reason("unchanged"):
            return "Notes, rhythm, flow and tempo have hardly changed."
        case Reason("averaged"):
            return "The tree answers differently with the takes swapped, so both answers are averaged."
        case Reason("rule"):
            return f"The rule that holds, on new minus old: {' and '.join(ground.conditions) or 'always'}."
        case Reason("measured", Metric() as metric):
            return f"{metric.label}: {_from_to(metric, ground)}."
        case Reason(code, _, float(old), float(new)) if code in _TEMPO_REMARKS:
            way = "faster" if new > old else "slower"
            return f"The tempo is {abs(new / old - 1):.0%} {way}{_TEMPO_REMARKS[code]}."
        case Reason(_, Metric() as metric) if metric.merit:
            said = metric.merit.worse if ground.points < 0 else metric.merit.better
            return f"But {said[0].lower()}{said[1:]}." if ground.against else f"{said}."
        case Reason(_, Metric() as metric):
            way = "Worse" if ground.points < 0 else "Better"
            return f"{way}: {metric.label.lower()}, {_from_to(metric, ground)}."
    raise ValueError(f"no wording for {ground}")


def _from_to(metric: Metric, ground: Reason) -> str:
    before = (metric if metric.unit == "%" else metric._replace(unit="")).text(ground.old)
    return f"from {before or 'not measured'} to {metric.text(ground.new) or 'not measured'}"
