"""One voice's notes in one bar as an MEI <layer>: chords, rests, tuplets and beams."""

import math
from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from lxml import etree

from assessor.music.readers.xml_loading import Element
from assessor.music.score import SLACK_BEATS

_SHORTEST = 1 / 64
_PLAIN = (1, 1)


class Event(NamedTuple):
    """A note, a chord or a rest. Times are quarter notes from the start of the printed bar."""

    offset: float
    beats: float  # 0 for a grace note
    value: float  # 0 where no one shape is known
    dots: int
    tuplet: tuple[int, int]
    heads: list[dict[str, str]]  # the attributes of each <note>, and none for a rest


def layers(events: list[Event]) -> list[list[Event]]:
    """One layer, or more where the events of a voice overlap."""
    found: list[list[Event]] = []
    for event in events:
        free = (one for one in found if one[-1].offset + one[-1].beats < event.offset + SLACK_BEATS)
        if (layer := next(free, None)) is None:
            found.append(layer := [])
        layer.append(event)
    return found


def fill(
    layer: Element, events: list[Event], bar: float, beat: float, clefs: list[tuple[float, Element]], gap: str
) -> None:
    """`gap` is the tag for the time between the notes: rest or space."""
    for group in _tuplets(list(_with_rests(events, bar))):
        count, time = group[0].tuplet
        parent = (
            layer if count == time else etree.SubElement(layer, "tuplet", num=str(count), numbase=str(time))
        )
        if gap == "space" and count != time and not any(event.heads for event in group):
            parent.set("num.visible", "false")
            parent.set("bracket.visible", "false")

        def beam(event: Event, whole: bool = count != time) -> tuple[float, bool] | None:
            place = 0 if whole else (event.offset + SLACK_BEATS) // beat
            return (place, not event.beats) if event.heads and event.value < 1 else None

        for beamed, run in groupby(group, beam):
            members = list(run)
            holder = etree.SubElement(parent, "beam") if beamed and len(members) > 1 else parent
            for event in members:
                while clefs and clefs[0][0] < event.offset + SLACK_BEATS:
                    holder.append(clefs.pop(0)[1])
                _write(holder, event, gap)
    layer.extend(clef for _, clef in clefs)


def _with_rests(events: list[Event], bar: float) -> Iterator[Event]:
    now, before = 0.0, _PLAIN
    for event in [*events, Event(bar, 0, 1, 0, _PLAIN, [])]:
        if event.offset > now + SLACK_BEATS:
            yield from _rests(now, event.offset, before, event.tuplet)
        if event.heads:
            yield from [event] if event.value else _pieces(event)
        now, before = event.offset + event.beats, event.tuplet


def _rests(start: float, end: float, before: tuple[int, int], after: tuple[int, int]) -> Iterator[Event]:
    """What lies between a tuplet's note and a beat belongs to the tuplet."""
    first = start if _is_plain(start) else min(math.ceil(start), end)
    last = end if _is_plain(end) else max(math.floor(end), first)
    for begin, stop, tuplet in ((start, first, before), (first, last, _PLAIN), (last, end, after)):
        ratio = tuplet if tuplet != _PLAIN or _is_plain(stop - begin) else (3, 2)
        yield from _pieces(Event(begin, stop - begin, 0, 0, ratio, []))


def _is_plain(beats: float) -> bool:
    return abs(beats * 16 - round(beats * 16)) < 0.05


def _pieces(event: Event) -> Iterator[Event]:
    """A length in plain note values, tied together. A rest's start on their own multiples."""
    scale = event.tuplet[1] / event.tuplet[0]
    now, left = event.offset, event.beats / scale
    if not event.beats and event.heads:
        yield event._replace(value=0.5)
    while left > _SHORTEST:
        value = min(2.0 ** math.floor(math.log2(left + _SHORTEST / 2)), 8.0)
        while (
            not event.heads
            and scale == 1
            and value > 1 / 16
            and _is_plain(now)
            and round(now * 16) % (min(value, 2) * 16)
        ):
            value /= 2
        left -= value
        heads = [_tied(head, now > event.offset, left > _SHORTEST) for head in event.heads]
        yield Event(now, value * scale, value, 0, event.tuplet, heads)
        now += value * scale


def _tied(head: dict[str, str], from_before: bool, onward: bool) -> dict[str, str]:
    own = head.get("tie", "")
    kept = (
        {name: head[name] for name in ("pname", "oct", "oct.ges", "staff") if name in head}
        if from_before
        else head
    )
    return kept | tie(onward or own in ("i", "m"), from_before or own in ("t", "m"))


def tie(starts: bool, stops: bool) -> dict[str, str]:
    return {"tie": "m" if starts and stops else "i" if starts else "t"} if starts or stops else {}


def _tuplets(events: list[Event]) -> Iterator[list[Event]]:
    """Runs of one ratio. A tuplet ends when it holds its number of some note value."""
    for (count, time), run in groupby(events, lambda event: event.tuplet):
        group: list[Event] = []
        beats = 0.0
        for event in run:
            group.append(event)
            beats += event.beats
            each = beats / time
            whole = count != time and each and abs(math.log2(each) - round(math.log2(each))) < 0.01
            if whole and each > min(one.value for one in group[-count:]) - 1e-3:
                yield group
                group, beats = [], 0.0
        if group:
            yield group


def _write(parent: Element, event: Event, gap: str) -> None:
    length = {"dur": "breve" if event.value >= 8 else str(round(4 / max(event.value, _SHORTEST)))}
    if event.dots:
        length["dots"] = str(event.dots)
    drawn = min(event.value, 8) * (2 - 0.5**event.dots) * event.tuplet[1] / event.tuplet[0]
    if not event.beats:
        length["grace"] = "acc"
    elif abs(drawn - event.beats) > SLACK_BEATS and (
        ratio := Fraction(drawn / event.beats).limit_denominator(64)
    ):
        length |= {"num": str(ratio.numerator), "numbase": str(ratio.denominator)}
    if len(event.heads) == 1:
        etree.SubElement(parent, "note", event.heads[0] | length)
        return
    holder = etree.SubElement(parent, "chord" if event.heads else gap, length)
    for head in event.heads:
        etree.SubElement(holder, "note", head)
