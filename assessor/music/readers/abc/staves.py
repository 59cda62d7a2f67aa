"""From the voices of an ABC tune to the pianist's staves, with their bars side by side."""

from bisect import bisect_right
from collections import defaultdict
from dataclasses import fields as fields_of
from itertools import accumulate, chain, pairwise

import numpy as np

from assessor.music import limits
from assessor.music.limits import Unreadable
from assessor.music.marks.kinds import ALL_STAVES, TEMPO_SIGNS, Sign
from assessor.music.metre import bar_beats
from assessor.music.readers.abc import fields
from assessor.music.readers.abc import rows as row
from assessor.music.readers.abc.tune import Tune
from assessor.music.readers.abc.voice import Voice
from assessor.music.readers.builder import ScoreBuilder, written_notes
from assessor.music.readers.ensemble import Player, pianists_parts
from assessor.music.readers.instruments import named_hand
from assessor.music.rendering.repeats import playing_order
from assessor.music.score import SLACK_BEATS, Clef, Measure

_BAR_SIGNS = [one.name for one in fields_of(Measure) if one.name not in ("label", "printed", "length_beats")]


def assemble(tune: Tune) -> ScoreBuilder:
    score = tune.shared.score
    staves = _pianists_staves(tune)
    staff_of = {voice: staff for staff, voices in enumerate(staves) for voice in voices}
    voices = [voice for voice in tune.voices.values() if voice.bars]
    if not voices:
        raise Unreadable("has no notes")
    lead = max(voices, key=lambda voice: (len(voice.bars), voice in staff_of))
    score.measures = lead.bars
    rows = defaultdict(list)
    for note in tune.shared.rows if len(voices) > 1 else ():
        rows[note[row.VOICE]].append(note)
    for voice in voices:
        if voice is not lead:
            _set_beside(voice, lead, rows[voice.number])
    _label(score.measures, lead.sections)
    for voice in voices:
        _add_signs(score, voice, staff_of.get(voice))
    score.notes = _notes(tune, staff_of)
    score.order = _order_of_parts(tune)
    return score


def _pianists_staves(tune: Tune) -> list[list[Voice]]:
    """Each staff's voices. Without `%%score`, each voice has a staff, in the order in which they were named."""
    score, sounding = tune.shared.score, {note[row.VOICE] for note in tune.shared.rows}
    heard = {
        name: voice
        for name in tune.names
        if (voice := tune.voices[name]).number in sounding and (voice.clef or "G")[0] != "percussion"
    }
    if not heard:
        raise Unreadable("has no notes that a piano could play" if sounding else "has no notes")
    listed = set(chain.from_iterable(chain.from_iterable(tune.layout))) & heard.keys()
    if listed and (unlisted := [name or "1" for name in heard if name not in listed]):
        said = f"Left out the voices that %%score does not print: {', '.join(unlisted[:6])[:80]}."
        score.assume("parts_left_out", said)
    layout = tune.layout if listed else [[[name]] for name in heard]
    parts = [
        [staff for names in part if (staff := [name for name in names if name in heard])] for part in layout
    ]
    parts = [part for part in parts if part]
    silent = sum(len(part) for part in parts if not heard[part[0][0]].sings)
    players = []
    for part in parts:
        first = heard[part[0][0]]
        name = first.name or ("" if part[0][0].isdecimal() else part[0][0][:60])
        singer = first.sings and len(part) == 1 and silent > 1  # else the words are under the pianist's tune
        players.append(Player(name, "voice" * singer, first.program, len(part)))
    staves: list[list[Voice]] = []
    for index in pianists_parts(players, score.assumptions):
        if len(parts[index]) == 1 and (hand := named_hand(players[index].name)) is not None:
            score.hand_of_staff[len(staves)] = hand
        staves += [[heard[name] for name in staff] for staff in parts[index]]
    limits.check_parts(len(staves))
    return staves


def _set_beside(voice: Voice, lead: Voice, rows: list[row.Row]) -> None:
    """Voices go bar by bar, so that a miscounted bar upsets no other. If they are barred differently, by time."""
    own, starts = (
        list(accumulate((bar.length_beats for bar in one.bars), initial=0.0)) for one in (voice, lead)
    )
    if len(own) != len(starts) and abs(own[-1] - starts[-1]) < SLACK_BEATS:

        def moved(bar: int, offset: float) -> tuple[int, float]:
            beats = own[min(bar, len(own) - 1)] + offset
            index = min(bisect_right(starts, beats + SLACK_BEATS), len(lead.bars)) - 1
            return index, max(beats - starts[index], 0.0)

        for note in rows:
            note[:2] = moved(*note[:2])
        for signs in (voice.signs, voice.keys, voice.clefs):
            signs[:] = [type(sign)(*moved(*sign[:2]), *sign[2:]) for sign in signs]  # type: ignore[misc]
        return
    for index, (bar, shared) in enumerate(zip(voice.bars, lead.bars, strict=False)):
        if index not in voice.silent:
            shared.length_beats = max(bar.length_beats, 0 if index in lead.silent else shared.length_beats)
            lead.silent.discard(index)
        for name in _BAR_SIGNS:
            if (value := getattr(bar, name)) and not getattr(shared, name):
                setattr(shared, name, value)


def _label(measures: list[Measure], sections: set[int]) -> None:
    """A pickup is bar 0, and a bar that is split by a repeat sign or a double bar counts once."""
    full = bar_beats(measures[0].metre) if measures[0].metre else 0.0
    number, filled = -1 if measures[0].length_beats < full - SLACK_BEATS else 0, full
    for index, measure in enumerate(measures):
        full = bar_beats(measure.metre) if measure.metre else full
        filled += measure.length_beats
        if not index or index not in sections or filled > full + SLACK_BEATS:
            number, filled = number + 1, measure.length_beats
        measure.label = str(number)


def _add_signs(score: ScoreBuilder, voice: Voice, staff: int | None) -> None:
    """Of another player's signs, only those for the tempo concern the pianist."""
    last = len(score.measures) - 1
    for bar, offset, on, meaning in voice.signs:
        if staff is not None or meaning.kind in TEMPO_SIGNS:
            length = score.measures[min(bar, last)].length_beats
            place = (bar, min(offset, length)) if bar <= last else (last, length)
            score.signs.append(
                Sign(*place, ALL_STAVES if staff is None or on == ALL_STAVES else staff, meaning)
            )
    if staff is not None:
        score.keys += [key for key in {key[:2]: key for key in voice.keys}.values() if key.measure <= last]
        clefs = {clef[:2]: clef for clef in (Clef(0, 0.0, 0, "G", 2), *voice.clefs)}.values()
        if voice.clefs or all(clef.staff != staff for clef in score.clefs[-1:]):
            score.clefs += [
                clef._replace(staff=staff)
                for clef in clefs
                if clef.measure <= last and clef.sign != "percussion"
            ]


def _notes(tune: Tune, staff_of: dict[Voice, int]) -> np.ndarray:
    score, rows = tune.shared.score, tune.shared.rows
    for note in rows:
        if note[row.SIGNS]:
            note[row.SIGNS] = score.number_of(note[row.SIGNS])
    table = np.fromiter(chain.from_iterable(rows), float, len(rows) * row.COLUMNS).reshape(-1, row.COLUMNS).T
    by_number = np.full(len(tune.voices), -1)
    by_number[[voice.number for voice in staff_of]] = list(staff_of.values())
    staves = by_number[table[row.VOICE].astype(np.intp)]
    mantissas, exponents = np.frexp(table[row.WRITTEN])
    dots = -np.log2(2 - 2 * mantissas)  # a length that no one note shows has no whole number of them
    shaped = (dots == dots.round()) & (mantissas > 0)
    notes = written_notes(
        table[row.FLAGS].astype(np.int32),
        id=np.arange(len(rows)),
        measure=np.minimum(table[row.BAR], len(score.measures) - 1),
        offset_beats=table[row.OFFSET],
        duration_beats=table[row.DURATION],
        value=np.ldexp(0.5, exponents) * shaped,
        dots=dots * shaped,
        tuplet=table[row.TUPLET],
        tuplet_of=table[row.TUPLET_OF],
        pitch=table[row.PITCH],
        step=table[row.STEP],
        alter=table[row.ALTER],
        staff=staves,
        hand_staff=staves,
        voice=1 + table[row.VOICE] + len(tune.voices) * table[row.LINE],
        finger=table[row.FINGER],
        signs=table[row.SIGNS],
    )
    return notes if len(staff_of) == len(tune.voices) else notes.compress(staves >= 0)


def _order_of_parts(tune: Tune) -> list[int] | None:
    """The header's P: field, if every part that it names is marked in the music."""
    score, wanted = tune.shared.score, fields.part_order(tune.header.get("P", [""])[-1])
    starts = sorted(bar for bar, name in tune.parts.items() if len(name) == 1 and bar < len(score.measures))
    spans = {tune.parts[start]: (start, end) for start, end in pairwise([*starts, len(score.measures)])}
    if not wanted or not spans.keys() >= set(wanted):
        return None
    played = {
        name: [start + index for index in playing_order(score.measures[start:end], score.assumptions)]
        for name, (start, end) in {**spans, "": (0, starts[0])}.items()
        if name in wanted
    }
    limits.check_bars(sum(len(played[name]) for name in wanted))
    return [index for name in ("", *wanted) for index in played[name]]
