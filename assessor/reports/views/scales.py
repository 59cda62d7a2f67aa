"""Scales as a teacher reads them: a row for each, and what to say about it."""

from collections import Counter
from dataclasses import dataclass

from assessor.listening.results import Advice
from assessor.listening.scales.results import Guide, Scale, ScalePractice
from assessor.listening.wording import TOPIC_NAMES
from assessor.music.note_values import in_note_names
from assessor.reports.views.names import file_name
from assessor.words import clock, counted, listed

HEADERS = ("At", "Scale", "Hands", "Octaves", "Tempo", "Uneven", "Slips")
ALIGN = "rllrrrr"
SPEEDS_HEADING = "Beside the boards' guide speeds (unofficial)"

_MOST_TIMES = 4  # of other scales with the same habit; more are only counted
_LEGEND = (
    "Tempo is in crotchets a minute, with two notes to a beat.",
    "Uneven is how much the notes vary in length. Slips are notes wrong, left out or added.",
)


@dataclass(frozen=True)
class ScalesView:
    title: str
    summary: str
    rows: tuple[tuple[str | None, ...], ...]  # under HEADERS
    advice: tuple[str, ...]
    good: tuple[str, ...]
    speeds: tuple[str, ...]
    assumed: tuple[str, ...]


def scales_view(practice: ScalePractice) -> ScalesView:
    scales = practice.scales
    good = dict.fromkeys(one.name for one in scales if not one.advice)
    mixed = {one.name for one in scales if one.advice}
    named = listed([f"{name} (not every time)" if name in mixed else name for name in good])
    return ScalesView(
        title=file_name(practice.file),
        summary=_summary(practice),
        rows=tuple(map(_row, scales)),
        advice=_advice(scales),
        good=(f"Cleanly and evenly played: {named}.",) if good else (),
        speeds=_speeds(scales),
        assumed=(*map(in_note_names, _LEGEND), *practice.assumed) if scales else (),
    )


def _summary(practice: ScalePractice) -> str:
    scales = practice.scales
    missing = f" Asked for and not heard: {listed(practice.not_heard)}." if practice.not_heard else ""
    if not scales:
        return f"No scales, arpeggios or broken chords were heard.{missing} For a piece, use assess review."
    topics = Counter(advice.topic for one in scales for advice in one.advice)
    work = f"To work on: {listed([TOPIC_NAMES[topic] for topic, _ in topics.most_common(3)])}."
    if len(scales) == 1:
        return f"{scales[0].name}. {work if topics else 'Nothing to correct.'}{missing}"
    if not topics:
        return f"{counted(len(scales), 'scale')}, with nothing to correct.{missing}"
    good = sum(not one.advice for one in scales)
    return (
        f"{counted(len(scales), 'scale')}{f', {good} with nothing to correct' * bool(good)}. {work}{missing}"
    )


def _row(scale: Scale) -> tuple[str | None, ...]:
    return (
        clock(scale.start),
        scale.name + ("" if scale.whole else " (part)"),
        "contrary" if scale.motion == "contrary" else scale.hands,
        str(scale.octaves) if scale.octaves else None,
        None if scale.tempo is None else f"{scale.tempo:.0f}",
        None if scale.unevenness is None else f"{scale.unevenness:.0%}",
        str(scale.wrong_notes),
    )


def _advice(scales: tuple[Scale, ...]) -> tuple[str, ...]:
    """Each habit once, with its remedy. One that many scales share is shown by its worst case."""
    if len(scales) == 1:
        return tuple(one.text for one in scales[0].advice)
    habits: dict[str, list[tuple[Scale, Advice]]] = {}
    for scale in scales:
        for one in scale.advice:
            habits.setdefault(one.words.practise, []).append((scale, one))
    said = []
    for practise, cases in sorted(habits.items(), key=lambda item: -item[1][0][1].weight):
        shown = cases if cases[0][1].topic == "notes" and cases[0][1].cause != "slips" else cases[:0]
        shown = shown or sorted(cases, key=lambda case: -case[1].amount)[:1]
        heard = [f"{scale.name} ({clock(scale.start)}): {one.words.heard}" for scale, one in shown]
        others = [clock(scale.start) for scale, one in cases if (scale, one) not in shown]
        heard[-1] += f" {practise}"
        if len(others) > _MOST_TIMES:
            heard[-1] += f" Do the same for {len(others)} other scales."
        elif others:
            heard[-1] += f" Do the same for the scale{'s' * (len(others) > 1)} at {listed(others)}."
        said += heard
    return tuple(said)


def _speeds(scales: tuple[Scale, ...]) -> tuple[str, ...]:
    """For the middle tempo of those that share a table of speeds."""
    kinds: dict[str, list[Scale]] = {}
    for scale in scales:
        if scale.guides:
            kinds.setdefault(scale.guides[0].table, []).append(scale)
    said = []
    for kind, those in kinds.items():
        middle = sorted(those, key=lambda scale: scale.tempo or 0)[(len(those) - 1) // 2]
        said += [
            f"{guide.board}, {kind}: a tempo of {middle.tempo:.0f} {_standing(guide)}."
            for guide in middle.guides
        ]
    return tuple(said)


def _standing(guide: Guide) -> str:
    reached, coming = (grade and f"{grade[0]} ({grade[1]:g})" for grade in (guide.reached, guide.next))
    if not reached:
        return f"is too slow for {coming}"
    return f"is fast enough for {reached}" + (f", but not for {coming}" if coming else "")
