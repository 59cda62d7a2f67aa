import pytest

from tests.music.scores import kern, musicxml, note, words

DOT = "<notations><articulations><staccato/></articulations></notations>"
START, STOP = (f'<notations><slur type="{kind}"/></notations>' for kind in ("start", "stop"))
REST = "<note><rest/><duration>1</duration></note>"
BACK = "<backup><duration>4</duration></backup>"
PLAIN = note() * 4


def touch(piece):
    """A line for each joined note, a dot for each short one, and o for the others."""
    return "".join(
        "." if short else "_" if joined else "o"
        for joined, short in zip(piece.slurred, piece.staccato, strict=True)
    )


@pytest.mark.parametrize(
    ("bars", "expected"),
    [
        ([words("sempre legato") + PLAIN, PLAIN], "_______o"),
        ([words("Legatissimo") + note() * 2 + REST + note(), PLAIN], "_o____o"),
        ([words("legato") + PLAIN, note() + note(after=DOT) + note() * 2], "____o.oo"),
        ([words("legato") + note(after=START) + note(after=STOP) + note() * 2], "_o_o"),
        ([words("legato") + PLAIN, words("non legato") + PLAIN], "___ooooo"),
        ([words("legato") + PLAIN, words("Allegro") + PLAIN], "___ooooo"),
        ([words("This must not be played legato in the absence of any slurs") + PLAIN], "oooo"),
        ([words("sempre stacc.") + PLAIN, note() * 2 + note(beats=2)], "......o"),
        ([words("staccato") + PLAIN, note(after=START) + note(after=STOP) + note() * 2], "...._ooo"),
        (
            [note(after=START) + note(after=STOP) + note(after=DOT) * 2, words("simile") + PLAIN, PLAIN],
            "_o.." * 3,
        ),
        (
            [note(after=DOT) * 4, words("sim.") + PLAIN, note(after=START) + note(after=STOP) + note() * 2],
            "........_ooo",
        ),
        ([note(after=DOT) * 4, words("Ped. simile") + PLAIN], "....oooo"),
    ],
)
def test_words_govern_the_notes_after_them(bars, expected):
    assert touch(musicxml(*bars)) == expected


def test_a_word_holds_for_its_own_staff_unless_it_names_the_bass():
    bar = note("C5", 2) * 2 + BACK + note("C3", 2, staff=2, voice=5) * 2
    assert touch(musicxml(words("stacc.") + bar, staves=2)) == "o.o."
    assert touch(musicxml(words("il basso staccato") + bar, staves=2)) == ".o.o"
    assert touch(kern("**kern / **kern; !LO:TX:t=stacc. / !; 2C / 2cc; 2C / 2cc; *- / *-")) == ".o.o"
