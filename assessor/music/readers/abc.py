"""ABC tunes. The text is first put in the one layout that music21 reads correctly."""

import re

from assessor.music import limits
from assessor.music.limits import Unreadable
from assessor.music.metre import bar_beats
from assessor.music.readers.builder import ScoreBuilder
from assessor.music.readers.via_music21 import convert

_FIELD = re.compile(r"([A-Za-z]):(?![|:])\s*(.*)")
_VOICE = re.compile(r"\[V:\s*([^\]\s]+)[^\]]*\]")
_QUOTED = re.compile(r'"([^"]*)"')
_DECORATION = re.compile(r"![^!\s|]*!")
_JUMPS = re.compile(r"!(D\.[CS]\.\w*|fine|segno|coda|dacapo|dacoda)!", re.IGNORECASE)


def read_abc(data: bytes) -> ScoreBuilder:
    text = re.sub(r"\r\n?", "\n", data.decode("utf-8-sig", errors="replace"))
    tunes = re.split(r"^X:.*", text, maxsplit=2, flags=re.MULTILINE)
    limits.check_size(sum(map(len, tunes[:2])), "ABC")
    fields, voices = _fields_and_voices("\n".join(tunes[:2]))
    body = "\n".join(f"V:{number}\n{music}" for number, music in enumerate(voices, 1))
    header = [f"{key}:{fields[key]}" for key in "MLK" if key in fields]
    if re.search(r"\d{3}|/{5}", _QUOTED.sub("", "\n".join([*header, body])).replace("128", "")):
        raise Unreadable("is damaged: it has a note length or a count of bars that no music has")
    if "L" not in fields and "M" not in fields:
        header.insert(0, "L:1/8")
    # From version 2 of the standard on, an accidental lasts to the end of its bar.
    score = convert("\n".join(["%abc-2.1", "X:1", *header, body, ""]), "ABC")
    pickup = score.measures[0].length_beats < bar_beats(score.measures[0].metre or (4, 4))
    for measure in score.measures:
        measure.label = str(measure.printed + 1 - pickup)
    score.title, score.composer = fields.get("T", ""), fields.get("C", "")
    score.headings = [fields.get(key, "") for key in "RT"]
    _add_tempo(score, fields.get("Q", ""), fields.get("L", "1/8"))
    if len(tunes) > 2:
        score.assume("first_tune_only", "The file holds several tunes, and only the first was read.")
    if _JUMPS.search("".join(tunes[:2])):
        score.assume("repeats_unclear", "Da capo and dal segno signs in ABC are not followed.")
    return score


def _fields_and_voices(tune: str) -> tuple[dict[str, str], list[str]]:
    """The header's fields, and each voice's music in one piece: files usually alternate the voices' lines."""
    fields: dict[str, str] = {}
    voices: dict[str, list[str]] = {}
    voice = ""
    for line in _VOICE.sub(r"\nV:\1\n", tune).splitlines():
        line = line.partition("%")[0].strip()
        field = _FIELD.match(line)
        if field and field[1] == "V":
            voice = "".join(field[2].split()[:1])
            voices.setdefault(voice, [])
        elif field and "K" not in fields:
            fields.setdefault(field[1], field[2])
            voice = next(iter(voices), "")
        elif "K" in fields and line and (not field or field[1] in "KLMQ"):
            voices.setdefault(voice, []).append(_DECORATION.sub("", line).removesuffix("\\"))
    return fields, ["\n".join(lines) for lines in voices.values() if lines]


def _add_tempo(score: ScoreBuilder, field: str, unit: str) -> None:
    """Such as `"Allegro" 3/8=60`. A bare number counts the tune's unit length."""
    beat, _, rate = _QUOTED.sub("", field).rpartition("=")
    fractions = re.findall(r"([0-9]{1,3})/([1-9][0-9]{0,2})", beat if "/" in beat else unit)
    quarters = sum(4 * int(top) / int(bottom) for top, bottom in fractions)
    number = re.search(r"[0-9]{1,4}", rate)
    words = " ".join(_QUOTED.findall(field)) or (field if not number else "")
    if words:
        score.mark("words", 0, 0.0, text=words)
    if number:
        score.mark("metronome", 0, 0.0, value=quarters * int(number[0]))
