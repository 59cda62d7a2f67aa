"""Two takes of one piece: worse, same or better, why, and where."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from assessor.listening.catalogue import METRICS
from assessor.listening.compare.further import crediting_further
from assessor.listening.compare.pairing import Side, pair_up
from assessor.listening.compare.passages import compare_passages
from assessor.listening.compare.reasons import certainty, grounds
from assessor.listening.compare.verdict import judge
from assessor.listening.evaluators.by_ear.continuity import count_breaks
from assessor.listening.facts import Shortfall
from assessor.listening.grammar import Grammar
from assessor.listening.microphone import as_played, on_equal_terms
from assessor.listening.results import Measures, Progress
from assessor.listening.review import HeardTake
from assessor.listening.trouble import error_groups, find_trouble
from assessor.music.alignment import align, in_key_of, retuned
from assessor.music.assumptions import Assumption
from assessor.music.notes import HAND_NAMES, pitch_name
from assessor.music.performance import Performance
from assessor.words import clock

_MOST_UNDECIDED = 2


def progress(
    old: Performance,
    new: Performance,
    *,
    grammar: Grammar,
    score: Performance | None = None,
    tempo: float | None = None,
    hear: Callable[[Performance, Grammar, float | None], HeardTake] = HeardTake,
) -> Progress:
    """Raises InputError if the takes are different pieces, or either is not the piece in the score.

    A caller with many pairs gives a `hear` that remembers, so that each take is reviewed once.
    """
    old = in_key_of(old, score, grammar.alignment) if score else retuned(old, new, grammar.alignment)
    new = in_key_of(new, score or old, grammar.alignment)
    mended = partial(as_played, settings=grammar.microphone, aligning=grammar.alignment)
    old, new = on_equal_terms(mended(old, score or new), mended(new, score or old))
    grammar = grammar if score else _for_a_phrase(old, new, grammar)
    heard = hear(old, grammar, tempo), hear(new, grammar, tempo)
    before, after = pair_up(*heard, score)
    if not before.measures:
        shortfall = Shortfall(len(after.alignment.pairs), "shared note")
        if before.whole.too_short or after.whole.too_short:
            shortfall = min(heard, key=lambda one: len(one.hearing.chords.starts)).size
        return Progress(None, 0.0, None, before.whole, after.whole, shortfall)
    judgement = judge(before.measures, after.measures, grammar, with_score=score is not None)
    old_pace, new_pace = before.measures["pace"], after.measures["pace"]
    passages = compare_passages(before, after, grammar.trouble)
    old_shown = _recounted(before, len(passages.fixed + passages.still), grammar)
    new_shown = _recounted(after, len(passages.still + passages.newly), grammar)
    judged = Progress(
        verdict=judgement.verdict,
        change=judgement.change,
        confidence=judgement.confidence,
        old=before.whole,
        new=after.whole,
        certainty=certainty(judgement, grammar.verdict),
        grounds=grounds(judgement, old_shown, new_shown, grammar.verdict),
        compared={name: (old_shown[name], new_shown[name]) for name in METRICS if name in old_shown},
        points=judgement.points,
        marks=judgement.marks,
        tempo_ratio=new_pace / old_pace if old_pace and new_pace else None,
        old_findings=before.findings,
        new_findings=after.findings,
        assumptions=tuple(_assumptions(before, after)),
        alignment=after.alignment,
        **passages._asdict(),
    )
    return crediting_further(judged, grammar)


def _for_a_phrase(old: Performance, new: Performance, grammar: Grammar) -> Grammar:
    """Most of a single phrase is judged beside the whole of it, as it is beside its score."""
    shortest = grammar.shortest
    part, whole = sorted((old, new), key=lambda take: len(take.notes))
    if len(whole.notes) / 2 < len(part.notes) < shortest.notes <= len(whole.notes):
        shared = len(align(part, whole, grammar.alignment).pairs)
        if shared > len(whole.notes) / 2:
            return grammar.model_copy(update={"shortest": shortest.model_copy(update={"notes": shared})})
    return grammar


def _recounted(side: Side, listed: int, grammar: Grammar) -> Measures:
    """A take's measures, with the counts that go with the passages listed, of which some only linger."""
    start, end = side.shared_seconds or (-math.inf, math.inf)
    inside = [finding for finding in side.findings if start <= finding.end and finding.start <= end]
    spots = find_trouble(error_groups(inside, grammar.trouble), grammar.trouble)
    breaks = count_breaks(inside, grammar.continuity) if "stop" in grammar.trouble.weights else {}
    shown = side.measures | breaks | {"trouble_spots": max(len(spots), listed)}
    alone, notes = shown.get("flex_rhythm_error_rate"), shown.get("notes")
    if alone is not None and notes and side.whole.score is None and grammar.verdict.model != "tree":
        # The other take shows up rhythms that sound regular by themselves.
        shown["flex_rhythm_error_rate"] = max(alone, sum(one.kind == "rhythm" for one in inside) / notes)
    return shown


def _assumptions(old: Side, new: Side) -> Iterator[Assumption]:
    for name, side in (("old", old), ("new", new)):
        if side.shared_seconds:
            start, end = side.shared_seconds
            yield Assumption(
                "shared_part",
                f"The other take covers only part of the {name} one, so only the shared part is compared: "
                f"from {start:.0f} s to {end:.0f} s of the {name} take.",
            )
    if new.whole.score is not None:
        return
    yield Assumption(
        "likelier_take",
        "Without a score, where the takes differ the more regular and likelier reading is taken as right.",
    )
    yield from _undecided(old, new)
    for hand, octaves in zip(HAND_NAMES, new.alignment.octaves, strict=True):
        if octaves:
            yield Assumption(
                "octaves_differ",
                f"The {hand} hand is in a different octave in the two takes; only a score can say which is right.",
            )
    for name, side in (("old", old), ("new", new)):
        for alone in sorted({one.hand for one in side.alignment.passes if one.hand is not None}):
            yield Assumption(
                "hand_alone",
                f"The {HAND_NAMES[alone]} hand plays alone in the {name} take; the other's notes are not counted.",
            )


def _undecided(old: Side, new: Side) -> Iterator[Assumption]:
    """The few keys on which the takes differ where neither is found at fault. More would be a list to ignore."""
    before, after = ({row for one in side.findings for row in one.notes} for side in (old, new))
    rows = [
        (row, other)
        for row, other in new.alignment.wrong.tolist()
        if row not in after and other not in before
    ]
    for row, other in rows if len(rows) <= _MOST_UNDECIDED else ():
        note, earlier = new.alignment.take.notes[row], new.alignment.reference.notes[other]
        yield Assumption(
            "notes_differ",
            f"At {clock(note['onset_seconds'])} the new take has {pitch_name(note['pitch'])} where the old one has "
            f"{pitch_name(earlier['pitch'])}; only a score can say which is right.",
        )
