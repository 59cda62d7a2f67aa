"""Standard MIDI Files, both sequenced scores and live recordings."""

from itertools import chain

import numpy as np

from assessor.music import limits
from assessor.music.assumptions import Assumption
from assessor.music.limits import Unreadable
from assessor.music.metre import Metre, bar_beats
from assessor.music.notes import NO_BAR, NOTE
from assessor.music.performance import PEDAL, Bar, Performance, Trust
from assessor.music.readers import lilypond, midi_bars
from assessor.music.readers.builder import ScoreBuilder
from assessor.music.readers.instruments import named_hand
from assessor.music.readers.midi_doubles import join_doubles
from assessor.music.readers.midi_events import SOFT, SUSTAIN, MidiFile, Track, decode
from assessor.music.readers.midi_parts import piano_parts, text, track_name
from assessor.music.readers.midi_score import Sequenced, midi_score
from assessor.music.readers.midi_sounds import OFF, ON, PITCH, VELOCITY, Part, Ticks
from assessor.music.readers.sound import SOUND_TRUST, heard_from_sound
from assessor.music.rendering.clock import Clock
from assessor.music.rendering.strikes import with_hands
from assessor.music.rendering.tempo import EXPORTERS_BPM, Opening, playback_opening, unmarked_opening

_TEXT, _TEMPO, _METRE, _KEY = 0x01, 0x51, 0x58, 0x59
_WORDS = (0x01, 0x03, 0x06)  # text, track name, marker
_STANDARD_BPM = 120.0  # what the standard prescribes until a tempo event says otherwise

Metas = list[tuple[float, int, bytes]]  # beat, type, data


def read_midi(data: bytes, name: str, tempo: float | None, hands: str) -> Performance:
    file = decode(data)
    assumptions = file.assumptions
    if file.kind == 2:
        _play_in_turn(file.tracks)
    events = sorted((meta for track in file.tracks for meta in track.metas), key=lambda meta: meta[0])
    tempos = {
        tick: 6e7 / int.from_bytes(data[:3])
        for tick, kind, data in events
        if kind == _TEMPO and len(data) >= 3 and any(data[:3])
    }
    tick_beats, tempos = _tick_beats(file, tempos)
    metas = [(tick * tick_beats, kind, data) for tick, kind, data in events]
    beats = [tick * tick_beats for tick in {0: 0} | tempos]
    bpm = np.array(list(({0: _STANDARD_BPM} | tempos).values()))

    engraved = any(kind == _TEXT and b"LilyPond" in data for _, kind, data in metas)
    parts = piano_parts(
        file.tracks, Ticks(tick_beats, tick_beats * 60 / bpm[0]), assumptions, engraved=engraved
    )
    strikes = np.concatenate([part.strikes for part in parts])
    notes = np.zeros(len(strikes), NOTE)
    notes["onset_beats"] = strikes[:, ON] * tick_beats
    notes["duration_beats"] = (strikes[:, OFF] - strikes[:, ON]) * tick_beats
    notes["pitch"], notes["velocity"], notes["bar"] = strikes[:, PITCH], strikes[:, VELOCITY], NO_BAR

    staves = np.repeat(np.arange(len(parts)), [len(part.strikes) for part in parts])
    signatures = _time_signatures(metas)
    metres = [(beat, bar_beats(metre)) for beat, metre in ({0.0: (4, 4)} | signatures).items()]
    heard = heard_from_sound([data for _, kind, data in metas if kind == _TEXT], notes["pitch"])
    assumptions += heard
    recorded = bool(heard) or (
        not engraved and not midi_bars.is_on_grid(notes["onset_beats"], tick_beats, metres)
    )
    if engraved:
        metres = lilypond.with_pickup(metres, notes, lilypond.restore_graces(notes, staves, tick_beats))
    if not recorded and not signatures:
        assumptions.append(
            Assumption("metre_guessed", "The file has no time signature, so bars were counted in 4/4.")
        )

    written_bpm = Clock(beats, bpm).bpm(notes["onset_beats"].min())
    opening = Opening(written_bpm, not recorded)
    if recorded:
        if tempo is not None:
            assumptions.append(
                Assumption(
                    "tempo_not_applied",
                    "This is a live recording, so the tempo that you gave was not applied.",
                )
            )
    elif tempo is not None:
        opening = Opening(tempo, True)
    elif engraved and (bpm == lilypond.DEFAULT_BPM).all():
        texts = [text(data) for beat, kind, data in metas if kind in _WORDS and not beat][:20]
        opening = unmarked_opening(texts, signatures.get(0.0, (4, 4)), notes["onset_beats"])
    elif not engraved and (bpm == EXPORTERS_BPM).all():
        opening = playback_opening(written_bpm)
    assumptions += opening.assumptions
    clock = Clock(beats, bpm * (opening.bpm / written_bpm))
    clock.time(notes)
    limits.check_seconds((notes["onset_seconds"] + notes["duration_seconds"]).max())
    if recorded:
        real = join_doubles(notes, staves, assumptions)
        notes, staves = notes[real], staves[real]

    bars = () if recorded else _bars(notes, metres, clock)
    sustain, soft = _pedals(file.tracks, parts, tick_beats)
    keys = _keys(metas, assumptions)
    title = _title(file.tracks)
    named = {staff: hand for staff, part in enumerate(parts) if (hand := named_hand(part.name)) is not None}
    score = None
    if not recorded:
        notes["written"] = np.arange(len(notes))
        tempos_by_beat = dict(zip(beats, bpm.tolist(), strict=True))
        sequence = Sequenced(notes, staves, bars, signatures, keys, tempos_by_beat, sustain, soft)
        of_file = [one for one in assumptions if one not in opening.assumptions]
        score = midi_score(sequence, ScoreBuilder(title, hand_of_staff=named, assumptions=of_file)).finish(
            name
        )
    piece = Performance(
        name,
        notes,
        title=title,
        bars=bars,
        pedal=_timed(sustain, clock),
        soft_pedal=_timed(soft, clock),
        source="audio" if heard else "keyboard" if recorded else "score",
        # One velocity throughout is a keyboard or a program with no touch, and a pedal never moved may not exist.
        trust=SOUND_TRUST
        if heard
        else Trust(velocity=float(np.ptp(notes["velocity"]) > 0), pedal=float(len(sustain) > 0)),
        score=score,
        tempo_bpm=None if recorded else round(opening.bpm, 2),
        tempo_marked=opening.marked,
        key_fifths=keys[0][1] if keys else None,
        assumptions=tuple(assumptions),
    )
    return with_hands(piece, staves, named, hands)


def _play_in_turn(tracks: list[Track]) -> None:
    """In a type 2 file each track is a sequence of its own, which starts when the one before ends."""
    start = 0
    for track in tracks:
        for strike in track.strikes:
            strike[ON] += start
            strike[OFF] += start
        track.pedal = [(move[0] + start, *move[1:]) for move in track.pedal]
        track.metas = [(tick + start, kind, data) for tick, kind, data in track.metas]
        start += track.end_tick


def _tick_beats(file: MidiFile, tempos: dict[int, float]) -> tuple[float, dict[int, float]]:
    """The beats in a tick, and the tempo events that count. SMPTE ticks have a fixed length in seconds."""
    if not file.division & 0x8000 and file.division:
        return 1 / file.division, tempos
    frames, frame_ticks = 256 - (file.division >> 8), file.division & 255
    if not frame_ticks:
        raise Unreadable("is damaged: its MIDI header gives a tick no length")
    bpm = min(max(next(iter(tempos.values()), _STANDARD_BPM), limits.SLOWEST_BPM), limits.FASTEST_BPM)
    return bpm / 60 / ((30_000 / 1001 if frames == 29 else frames) * frame_ticks), {0: bpm}


def _time_signatures(metas: Metas) -> dict[float, Metre]:
    return {
        beat: (data[0], 2 ** data[1])
        for beat, kind, data in metas
        if kind == _METRE and len(data) >= 2 and data[0] and data[1] <= 7
    }


def _bars(notes: np.ndarray, metres: midi_bars.Metres, clock: Clock) -> tuple[Bar, ...]:
    """The bars that the time signatures give. Each note is placed in its bar."""
    lines, first = midi_bars.bar_lines(metres, notes["onset_beats"].max() + 0.1)
    notes["bar"] = np.searchsorted(lines[1:-1], notes["onset_beats"] + 1e-6, "right")
    rows = zip(clock.seconds(lines).tolist(), lines.tolist(), np.diff(lines).tolist(), strict=False)
    return tuple(Bar(str(first + index), index, *row) for index, row in enumerate(rows))


def _pedals(tracks: list[Track], parts: list[Part], tick_beats: float) -> list[np.ndarray]:
    """The beat and depth of each move of the sustain and the soft pedal: on the piano's channels, or else any."""
    events = chain.from_iterable(move for track in tracks for move in track.pedal)
    ticks, channels, depths, controllers = np.fromiter(events, np.int64).reshape(-1, 4).T
    pianos = np.zeros(16, bool)
    pianos[[part.channel for part in parts]] = True
    pedals = []
    for controller in (SUSTAIN, SOFT):
        rows = np.flatnonzero(controllers == controller)
        if not len(rows):
            pedals.append(np.zeros((0, 2)))
            continue
        if (own := pianos[channels[rows]]).any():
            rows = rows[own]
        rows = rows[np.argsort(ticks[rows], kind="stable")]
        rows = rows[np.diff(depths[rows], prepend=0) != 0]
        pedals.append(np.column_stack((ticks[rows] * tick_beats, depths[rows])))
    return pedals


def _timed(moves: np.ndarray, clock: Clock) -> np.ndarray:
    pedal = np.zeros(len(moves), PEDAL)
    if len(moves):
        pedal["time_seconds"], pedal["depth"] = clock.seconds(moves[:, 0]), moves[:, 1]
    return pedal


def _keys(metas: Metas, assumptions: list[Assumption]) -> list[tuple[float, int, bool]]:
    """The beat and the fifths of each key signature, and whether it is minor."""
    keys = [(beat, data) for beat, kind, data in metas if kind == _KEY]
    valid = [(beat, data) for beat, data in keys if len(data) >= 2 and data[1] <= 1 and not 7 < data[0] < 249]
    if len(valid) < len(keys):
        assumptions.append(Assumption("key_ignored", "A key signature that makes no sense was ignored."))
    return [(beat, int.from_bytes(data[:1], signed=True), bool(data[1])) for beat, data in valid]


def _title(tracks: list[Track]) -> str:
    """The first track's name, where that track stands for the whole file."""
    name = track_name(tracks[0])
    whole = len(tracks) == 1 or not tracks[0].strikes
    return name if whole and "\ufffd" not in name and name.lower() != "control track" else ""
