"""What the names and General MIDI programs of parts say about instruments and hands."""

import re

from assessor.music.notes import LEFT, RIGHT

_FAMILIES = (
    "piano", "tuned percussion", "organ", "guitar", "bass", "strings", "string ensemble or choir", "brass",
    "reed", "flute", "synthesiser", "synthesiser", "synthesiser", "folk instrument", "percussion", "effects",
)  # fmt: skip

_KEYBOARD = re.compile(
    r"pian|pno|\bpf\b|[kc]lavi|keyboard|cembal|harpsi|clavecin|fl[uü]gel|grand|ピアノ|钢琴|форте"
)
_OTHER = re.compile(
    r"\b(voice|vocals?|voix|voce|voz|canto|chant|gesang|singstimme|singer|choir|viol[aiio]\w*|(violon)?cello"
    r"|contrabass\w*|(double|electric|acoustic) bass|fl[uöûa]u?t[eo]|oboe|[ck]larinet\w*|bassoon|fagott?o?"
    r"|sax\w*|trumpet|horn|trombone|tuba|guitar\w*|recorder|drum\w*|percussion|metronome|click)\b(?!\W*\d)"
)
_HANDS = (
    (RIGHT, re.compile(r"(?<![a-z])(right|r\.? ?h|rechte?s?|droite|destra|derecha|m\.d|upper|up)(?![a-z])")),
    (
        LEFT,
        re.compile(
            r"(?<![a-z])(left|l\.? ?h|link[se]|gauche|sinistra|izquierda|m\.[gs]|lower|down)(?![a-z])"
        ),
    ),
)


def family(program: int) -> str:
    """The family of a program numbered from 0."""
    return _FAMILIES[program // 8]


def is_keyboard_program(program: int) -> bool:
    """Pianos, harpsichord and clavichord, numbered from 0."""
    return program < 8


def names_keyboard(name: str) -> bool:
    return bool(_KEYBOARD.search(name.lower()))


def names_other_instrument(name: str) -> bool:
    return bool(_OTHER.search(name.lower())) and not names_keyboard(name) and named_hand(name) is None


def named_hand(name: str) -> int | None:
    """The hand that a track or part is named for, if it is named for just one."""
    hands = [hand for hand, pattern in _HANDS if pattern.search(name.lower())]
    return hands[0] if len(hands) == 1 else None
