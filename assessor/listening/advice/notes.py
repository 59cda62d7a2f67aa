"""Wrong notes: the key signature, a misreading that recurs, and the rest."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from assessor.listening.advice.habit import Habit, Heard, Numbers, Praise, Sighting, hand_of, in_a_hundred
from assessor.listening.advice.misplayed import Misplayed, misplayed
from assessor.listening.evaluators.evaluator import Needs
from assessor.listening.facts import Words
from assessor.listening.results import Advice, Strength
from assessor.listening.wording import in_hand
from assessor.music.names import Spelling, key_at, signature_alter
from assessor.words import counted, listed, sentence_case


def _recurring(heard: Heard, cases: Sequence[Misplayed], chances: np.ndarray) -> tuple[float, float]:
    """The cases beyond the first, each counted by the share of its chances that went the same way."""
    alignment = heard.context.alignment
    right = int(chances[alignment.pairs[:, 1]].sum())
    share = len(cases) / (len(cases) + right)
    moments = {alignment.reference.notes["onset_beats"][one.row] for one in cases}
    return (len(moments) - 1) * share, share


def _sharps_and_flats(heard: Heard, *, of_signature: bool) -> Iterator[Sighting]:
    """A letter played with another accidental than the key signature gives it, or than is printed in the bar."""
    score, groups = heard.context.score, defaultdict(list)
    for one in misplayed(heard):
        if one.finding.kind == "wrong" and one.played and one.played.step == one.written.step:
            signed = signature_alter(one.written.step, key_at(score, one.row))
            forgotten = one.written.alter == signed != 0 == one.played.alter
            overlooked = one.written.alter != signed and one.played.alter in (0, signed)
            if one.played != one.written and (forgotten if of_signature else overlooked):
                groups[one.written, one.played].append(one)
    if not groups:
        return
    ranked = sorted(groups, key=lambda pair: -len(groups[pair]))
    named = [pair for pair in ranked if len(groups[pair]) > 1] or ranked[:1]
    cases = [one for pair in named for one in groups[pair]]
    chances = np.isin(score.notes["pitch"] % 12, [written.pitch_class for written, _ in named])
    amount, share = _recurring(heard, cases, chances)
    findings = [one.finding for one in cases]
    numbers = {"pairs": named, "throughout": share >= heard.settings.throughout}
    yield Sighting(amount, heard.places(findings), hand_of(findings), numbers)


def _sharps_and_flats_words(advice: Advice) -> Words:
    pairs: list[tuple[Spelling, Spelling]] = advice.numbers["pairs"]
    written = listed([one.name(natural=True) for one, _ in pairs[:3]])
    played = listed([one.name() for _, one in pairs[:3]])
    said = f"{written} {'are' if len(pairs) > 1 else 'is'} played as {played}"
    if advice.cause == "accidental":
        return Words(
            f"{said} {advice.where}: look at the accidentals.",
            "A sharp, flat or natural lasts to the end of its bar. Circle each one, then play those bars slowly.",
        )
    where = "throughout" if advice.numbers["throughout"] else advice.where
    return Words(
        f"{said} {where}: look at the key signature.",
        f"Play the scale of the piece first, and circle every {listed([one.letter for one, _ in pairs[:3]])}.",
    )


def _misread(heard: Heard) -> Iterator[Sighting]:
    """The same wrong key for the same written one, again and again."""
    notes, groups = heard.context.score.notes, defaultdict(list)
    for one in misplayed(heard):
        if one.finding.kind == "wrong" and one.played != one.written:
            groups[one.finding.hand, one.finding.facts.written_pitch, one.played].append(one)
    sightings = []
    for cases in (cases for cases in groups.values() if len(cases) > 1):
        first = cases[0]
        same_hand = notes["hand"] == notes["hand"][first.row]
        amount, _ = _recurring(heard, cases, same_hand & (notes["pitch"] == notes["pitch"][first.row]))
        chord = (same_hand & (notes["onset_beats"] == notes["onset_beats"][first.row])).sum() > 1
        numbers = {"written": first.written, "played": first.played, "chord": chord, "times": len(cases)}
        places = heard.places([one.finding for one in cases])
        sightings.append(Sighting(amount, places, first.finding.hand, numbers))
    yield from sorted(sightings, key=lambda one: -one.amount)[:1]


def _misread_words(advice: Advice) -> Words:
    numbers = advice.numbers
    instead = _instead(numbers["played"], numbers["written"])
    if numbers["chord"]:
        return Words(
            f"The {advice.hand}-hand chord {advice.where} is misread: it has {instead}.",
            "Name its notes from the bottom up, then play that hand alone.",
        )
    return Words(
        f"The {advice.hand} hand keeps playing {instead}, {advice.where}.",
        "It has been learnt wrong: name the note aloud, pencil it in, and play that hand alone.",
    )


def _instead(played: Spelling, written: Spelling) -> str:
    if played == written:
        return f"{played.name()} in the wrong octave"
    return f"{played.name()} instead of {written.name(natural=played.step == written.step)}"


def _among_notes(heard: Heard, weight: float) -> float:
    """A sure fault stands out more in a short take. A guess by ear has less to go on there, and does not."""
    played = len(heard.context.take.notes)
    heeded = min(played, heard.settings.long_notes)
    if heard.context.to_score:
        return in_a_hundred(weight * heeded / played, heeded, heard.context.grammar.shortest.recognised)
    return in_a_hundred(weight * heeded / played, heeded)


def _wrong_notes(heard: Heard) -> Iterator[Sighting]:
    """Notes that stand out as wrong, in a hundred."""
    cases = sorted(misplayed(heard), key=lambda one: -one.weight)
    if not cases:
        return
    amount = _among_notes(heard, sum(one.weight for one in cases))
    plain = [one for one in cases if one.weight >= cases[0].weight / 2]
    findings = [one.finding for one in plain]
    places = heard.places(findings)
    worst = next(one for one in plain if places[0].start <= one.finding.start <= places[0].end)
    numbers = {"kinds": Counter(one.kind for one in findings), "worst": worst}
    yield Sighting(amount, places, hand_of(findings), numbers)


def _wrong_notes_words(advice: Advice) -> Words:
    kinds, worst = advice.numbers["kinds"], advice.numbers["worst"]
    hand, kind = in_hand(advice.hand), worst.finding.kind
    if kind == "missed":
        does, example = f"leaves out {worst.written.name()}", f"{worst.written.name()} left out"
    elif kind == "extra":
        does, example = f"adds a stray {worst.played.name()}", f"an added {worst.played.name()}"
    else:
        example = _instead(worst.played, worst.written)
        does = f"plays {example}"
    way = f"the {advice.hand} hand alone" if advice.hand else "each hand alone"
    if kinds.total() == 1:
        return Words(
            f"{sentence_case(advice.where)} the {advice.hand} hand {does}.",
            f"Play {way} there slowly, looking at the music, until it is right three times running.",
        )
    names = {"wrong": "wrong", "missed": "missing", "extra": "stray"}
    what = listed([names[kind] for kind, _ in kinds.most_common()])
    bar = f" in bar {worst.finding.bar}" if worst.finding.bar and len(advice.places) > 1 else ""
    return Words(
        f"There are {what} notes{hand} {advice.where}, such as {example}{bar}.",
        f"Check them against the music with {way}, then play slowly with both.",
    )


def _slips(heard: Heard) -> Iterator[Sighting]:
    """Notes that sound wrong, in a hundred. Many faint doubts do not add up to a plain one."""
    if slips := heard.of_kind("slip"):
        amount = _among_notes(heard, sum(one.strength**2 for one in slips))
        strongest = max(one.strength for one in slips)
        plain = [one for one in slips if one.strength >= strongest / 2]
        yield Sighting(amount, heard.places(plain), hand_of(plain))


def _slips_words(advice: Advice) -> Words:
    sounds, places = (
        ("Some notes sound", "those places") if advice.places[1:] else ("A note sounds", "that place")
    )
    return Words(
        f"{sounds} wrong{in_hand(advice.hand)} {advice.where}.",
        f"With no score this is a guess: check {places} against the music, one hand at a time.",
    )


def _right_notes(heard: Heard) -> Numbers | None:
    alignment = heard.context.alignment
    faults = len(heard.of_kind("wrong", "missed"))
    return {"right": len(alignment.pairs), "faults": faults}


def _right_notes_words(strength: Strength) -> str:
    right, faults = strength.numbers["right"], strength.numbers["faults"]
    if faults:
        return f"The notes are well learnt: {right:,} of {right + faults:,} are right."
    return f"All {counted(right, 'note')} are right."


HABITS = (
    Habit(
        "key_signature",
        "notes",
        "key_signature",
        lambda heard: _sharps_and_flats(heard, of_signature=True),
        _sharps_and_flats_words,
        Needs.SCORE,
        explains=("misread", "wrong_notes"),
    ),
    Habit(
        "accidentals",
        "notes",
        "accidental",
        lambda heard: _sharps_and_flats(heard, of_signature=False),
        _sharps_and_flats_words,
        Needs.SCORE,
        explains=("misread", "wrong_notes"),
    ),
    Habit("misread", "notes", "misreading", _misread, _misread_words, Needs.SCORE, explains=("wrong_notes",)),
    Habit("wrong_notes", "notes", None, _wrong_notes, _wrong_notes_words, Needs.SCORE),
    Habit("slips", "notes", None, _slips, _slips_words, by_ear=True),
)
PRAISE = (Praise("notes", _right_notes, _right_notes_words, Needs.SCORE, unless=("octave",)),)
