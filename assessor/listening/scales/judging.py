"""From a take to its scales, each named, measured and advised on."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from assessor.listening.microphone import Microphone, without_stray_overtones
from assessor.listening.results import Advice
from assessor.listening.scales.expected import Expected, key_name
from assessor.listening.scales.finding import Found, find_scales
from assessor.listening.scales.habits import Seen, habits_in, hand_lags
from assessor.listening.scales.lines import split_lines
from assessor.listening.scales.played import Played
from assessor.listening.scales.results import Guide, Scale, ScalePractice
from assessor.listening.scales.spec import Patterns, keynotes
from assessor.listening.scales.wording import HABITS
from assessor.music.alignment.transposition import other_reading
from assessor.music.assumptions import Assumption
from assessor.music.hands import sole_hand
from assessor.music.names import spelt
from assessor.music.notes import HAND_NAMES
from assessor.music.passage import Passage
from assessor.music.performance import Performance
from assessor.words import counted, listed


def hear_scales(
    take: Performance, spec: Patterns, asked: Sequence[Expected] = (), hand: str | None = None
) -> ScalePractice:
    """`hand` says which one plays the scales that have only one."""
    take = without_stray_overtones(take, Microphone.default())
    found = find_scales(take.notes, split_lines(take.notes, spec.hands), spec, asked)
    if (
        asked
        and not any(_answering(one, asked) for one in found)
        and (other := other_reading(take)) is not take
    ):
        there = find_scales(other.notes, split_lines(other.notes, spec.hands), spec, asked)
        if any(_answering(one, asked) for one in there):
            take, found = other, there
    scales = tuple(_scale(one, take, spec, asked, hand) for one in found)
    return ScalePractice(
        take.file,
        scales,
        tuple(one.name for one in asked if not any(_answering(scale, [one]) for scale in found)),
        tuple(_assumptions(take, found, spec, guessed=hand is None)) if found else (),
    )


def _answering(found: Found, asked: Sequence[Expected]) -> Expected | None:
    lead = found.parts[0].followed
    answered = [one for one in asked if one.allows(lead.form.name, lead.keynote)]
    return min(answered, key=lambda one: one.contrary != found.contrary, default=None)


def _scale(
    found: Found, take: Performance, spec: Patterns, asked: Sequence[Expected], hand: str | None
) -> Scale:
    lead, rules, wanted = found.parts[0].followed, spec.judging, _answering(found, asked)
    form, notes, both = lead.form, take.notes[found.rows], len(found.parts) == 2
    usual = {key.pitch_class: key for key in keynotes(spec.keys.get(form.pattern.keys, ""))}
    keynote = (wanted and wanted.keynote) or usual.get(lead.keynote % 12) or spelt(lead.keynote)
    names = HAND_NAMES if both else [hand or HAND_NAMES[sole_hand(notes["pitch"])]]
    hands = [
        Played(part, name, keynote, take.notes[part.rows], spec)
        for part, name in zip(found.parts, names, strict=True)
    ]
    name = f"{key_name(keynote)} {form.name}"
    end = float(notes["onset_seconds"][-1] + notes["duration_seconds"][-1])
    passage = Passage(float(notes["onset_seconds"][0]), end, None, None)
    seen = [
        *_not_asked(found, name, asked, wanted),
        *habits_in(hands, take, rules, staccato=bool(wanted and wanted.staccato)),
    ]
    timed = [one for one in hands if len(one.timed) >= rules.least_gaps]
    toned, touched = (
        timed * (trust >= rules.least_trust) for trust in (take.trust.velocity, take.trust.release)
    )
    paced = [one.flowing_gaps for one in timed] or [np.diff(hands[0].onsets)]
    gap = float(np.concatenate(paced).mean())
    tempo = 30 / gap if gap else None
    return Scale(
        passage.start,
        passage.end,
        None,
        None,
        name=name,
        hands="both" if both else names[0],
        motion=("contrary" if found.contrary else "similar") if both else None,
        octaves=form.shape.octaves,
        whole=found.whole,
        tempo=tempo,
        unevenness=max((one.unevenness for one in timed), default=None),
        tone_unevenness=max(
            (one.amount for one in seen if one.habit == "uneven_tone" and toned), default=None
        ),
        legato=min((float(1 - one.broken.mean()) for one in touched), default=None),
        apart_seconds=float(np.median(abs(hand_lags(*hands)))) if both else None,
        wrong_notes=sum(len(one.steps("wrong", "extra")) + len(one.missed) for one in hands),
        guides=tuple(_guides(tempo / rules.guide_share, spec, form.pattern.speeds)) if tempo else (),
        advice=_advice(seen, passage, spec),
    )


def _not_asked(found: Found, name: str, asked: Sequence[Expected], wanted: Expected | None) -> Iterator[Seen]:
    octaves = found.parts[0].followed.form.shape.octaves
    if asked and not wanted:
        differences = listed([one.name for one in asked]), name
    elif wanted and wanted.contrary and not found.contrary:
        differences = "contrary motion", "similar motion" if len(found.parts) == 2 else "one hand"
    elif wanted and wanted.octaves and wanted.octaves != octaves:
        differences = f"a range of {counted(wanted.octaves, 'octave')}", counted(octaves, "octave")
    else:
        return
    yield Seen("not_asked", 1, None, (), dict(zip(("asked", "played"), differences, strict=True)))


def _guides(tempo: float, spec: Patterns, table: str | None) -> Iterator[Guide]:
    for board, grades in spec.speeds.get(table or "", {}).items():
        speeds = sorted(grades.items(), key=lambda grade: grade[1])
        met = sum(speed <= tempo for _, speed in speeds)
        yield Guide(
            table or "", board, speeds[met - 1] if met else None, speeds[met] if met < len(speeds) else None
        )


def _advice(seen: Iterable[Seen], scale: Passage, spec: Patterns) -> tuple[Advice, ...]:
    raised: dict[str, list[Seen]] = {}
    for one in sorted(seen, key=lambda one: -one.amount):
        if (threshold := spec.habits.get(one.habit)) and threshold.weight and one.amount >= threshold.least:
            raised.setdefault(one.habit, []).append(one)
    explained = {name for habit in raised for name in HABITS[habit].explains}
    advice = [_merged(cases, scale, spec) for name, cases in raised.items() if name not in explained]
    return tuple(sorted(advice, key=lambda one: -one.weight)[: spec.judging.most])


def _merged(cases: Sequence[Seen], scale: Passage, spec: Patterns) -> Advice:
    """One piece of advice for a habit, the worst case first, though both hands may have it."""
    worst, habit = cases[0], HABITS[cases[0].habit]
    if worst.habit == "bump":  # both hands wait for the one whose thumb passes
        worst = next((one for one in cases if one.cause), worst)
    if worst.habit == "thumb_late":
        worst = next(
            (one for one in cases if one.hand == worst.hand and (one.numbers or {})["how"] == "both"), worst
        )
    numbers, hand, moments = dict(worst.numbers or {}), worst.hand, list(worst.moments)
    other = next((one for one in cases if one.hand != worst.hand), None)
    if other and not (worst.habit == "bump" and worst.cause):
        theirs = other.numbers or {}
        if worst.habit == "wrong_notes" and {one[:2] for one in numbers["swaps"]} != {
            one[:2] for one in theirs["swaps"]
        }:
            numbers["differ"], moments = True, [*moments, *other.moments]
        numbers |= {key: numbers[key] + value for key, value in theirs.items() if isinstance(value, list)}
        hand = None
    places = tuple(Passage(float(moment), float(moment), None, None) for moment in sorted(moments))
    return Advice(
        places[0].start if places else scale.start,
        places[-1].end if places else scale.end,
        None,
        None,
        topic=habit.topic,
        cause=worst.cause or habit.cause,
        hand=hand,
        weight=spec.habits[worst.habit].weight,
        amount=worst.amount,
        places=places,
        numbers=numbers,
        wording=habit.words,
    )


def _assumptions(
    take: Performance, found: Sequence[Found], spec: Patterns, *, guessed: bool
) -> Iterator[Assumption]:
    yield from (one for one in take.assumptions if one.option is None and one.code != "hands_as_asked")
    if guessed and any(len(one.parts) == 1 for one in found):
        yield Assumption(
            "sole_hand", "One hand alone is taken as the left if it lies mostly below middle C.", "hand"
        )
    if any(one.parts[0].followed.form.pattern.fingering for one in found):
        yield Assumption("fingering", "The thumb is taken to pass where the standard fingering has it.")
    if take.trust.velocity < spec.judging.least_trust:
        yield Assumption("no_velocity", "The recording does not show loudness well, so tone is not judged.")
    if take.trust.release < spec.judging.least_trust:
        yield Assumption(
            "no_release", "The recording does not show when keys come up, so legato is not judged."
        )
    if left := len(take.notes) - len(np.unique(np.concatenate([one.rows for one in found]))):
        yield Assumption("other_notes", f"Left out, as not part of any scale: {counted(left, 'note')}.")
