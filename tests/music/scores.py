"""Tiny files, built beside the assertions that read them."""

from assessor.music.reading import read_bytes


def note(name="C4", beats=1, *, before="", after="", staff=1, voice=1):
    pitch = f"<pitch><step>{name[0]}</step><octave>{name[1]}</octave></pitch>"
    duration = "" if "<grace" in before else f"<duration>{beats}</duration>"
    return f"<note>{before}{pitch}{duration}<voice>{voice}</voice><type>half</type><staff>{staff}</staff>{after}</note>"


def direction(kind, sound=""):
    return f"<direction><direction-type>{kind}</direction-type>{sound and f'<sound {sound}/>'}</direction>"


def words(text, sound=""):
    return direction(f"<words>{text}</words>", sound)


def part(bars, *, key="P1", time=(4, 4), staves=1):
    opening = (
        f"<attributes><divisions>1</divisions><time><beats>{time[0]}</beats><beat-type>{time[1]}</beat-type>"
        f"</time><staves>{staves}</staves></attributes>"
    )
    measures = (f'<measure number="{n}">{opening * (n == 1)}{bar}</measure>' for n, bar in enumerate(bars, 1))
    return f'<part id="{key}">{"".join(measures)}</part>'


def document(*parts, head="", doctype=""):
    return f"{doctype}<score-partwise>{head}{''.join(parts)}</score-partwise>".encode()


def musicxml(*bars, head="", time=(4, 4), staves=1, **options):
    return read_bytes(document(part(bars, time=time, staves=staves), head=head), "test", **options)


def kern_bytes(text):
    """Lines are separated by semicolons, and spines by " / "."""
    return "\n".join(line.strip().replace(" / ", "\t") for line in text.split(";")).encode()


def kern(text, **options):
    return read_bytes(kern_bytes(text), "test", **options)


def quantity(number):
    groups = [number >> shift & 127 for shift in (21, 14, 7) if number >> shift]
    return bytes([group | 128 for group in groups] + [number & 127])


def meta(kind, data, tick=0):
    return [(tick, bytes([0xFF, kind, len(data)]) + data)]


def tempo(bpm, tick=0):
    return meta(0x51, round(6e7 / bpm).to_bytes(3), tick)


def strikes(*rows, channel=0):
    """Rows of on tick, off tick and pitch."""
    return [
        event
        for on, off, pitch in rows
        for event in ((on, bytes([0x90 | channel, pitch, 64])), (off, bytes([0x80 | channel, pitch, 0])))
    ]


def midi_file(*tracks, kind=1, division=384):
    data = b"MThd\0\0\0\6" + kind.to_bytes(2) + len(tracks).to_bytes(2) + division.to_bytes(2)
    for events in tracks:
        body, now = [], 0
        for tick, message in sorted(events, key=lambda event: event[0]):
            body.append(quantity(tick - now) + message)
            now = tick
        chunk = b"".join(body) + b"\0\xff\x2f\0"
        data += b"MTrk" + len(chunk).to_bytes(4) + chunk
    return data


def midi(*tracks, kind=1, **options):
    return read_bytes(midi_file(*tracks, kind=kind), "test", **options)


def column(piece, field):
    return piece.notes[field].tolist()


def said(piece):
    return " ".join(piece.assumed)
