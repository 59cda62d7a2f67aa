"""Fuzz one reader with atheris (pip install atheris): python -m benchmarks.fuzz midi|musicxml|musescore|kern|abc|mei.

Any exception other than InputError, and any piece that breaks a promise of `Performance`, stops the run and
leaves the input in the working folder. Further arguments go to libFuzzer, such as -max_total_time=600.
"""

import shutil
import sys
import tempfile
import warnings
from pathlib import Path

from assessor.errors import InputError

SEEDS = Path(__file__).parents[1] / "tests"
SUFFIXES = {
    "midi": (".mid",),
    "musicxml": (".musicxml", ".mxl"),
    "musescore": (".mscx",),
    "kern": (".krn",),
    "abc": (".abc",),
    "mei": (".mei",),
}
WORDS = {
    "abc": [
        "(&",
        "&)",
        "&&",
        "[V:2]",
        "[L:1/0]",
        "[M:none]",
        "[K:C# exp _b]",
        "Z99",
        "::",
        "[1-3",
        "(3::9",
        "+CE+",
    ],
    "mei": [
        ' copyof="#m"',
        ' sameas="#a"',
        "<halfmRpt/>",
        '<multiRpt num="3"/>',
        "<ossia>",
        "<parts><part>",
        "-9",
    ],
    "midi": ["MTrk", "LilyPond", "Right", "Left", "Allegro"],
    "musicxml": [
        *(
            "<grace/>",
            "<chord/>",
            "<cue/>",
            '<tie type="start"/>',
            '<tie type="stop"/>',
            "<staves>3</staves>",
        ),
        *("<forward><duration>3</duration></forward>", "<staff>3</staff>", "nan", "inf", "1e308", "-"),
        *('<sound dalsegno="a"/>', '<sound segno="a"/>', '<sound coda="a"/>', '<sound tocoda="a"/>'),
        *(' times="99"', "<words>Presto</words>", "<words>meno mosso</words>", '<pedal type="change"/>'),
        *(
            "<dynamics><p/></dynamics>",
            "<words>simile</words>",
            "<words>legato</words>",
            "<words>Trio</words>",
        ),
    ],
    "musescore": [
        *(
            "<grace8after/>",
            "<staffMove>3</staffMove>",
            "<multiMeasureRest/>",
            "<RepeatMeasure/>",
            "<Breath/>",
        ),
        *(
            ' len="1/3"',
            "<visible>0</visible>",
            "<small>1</small>",
            "<play>0</play>",
            "<tick>99</tick>",
            "/0",
        ),
        *("<Score>", "<noOffset>-9</noOffset>", "99999999999999999999", "-", "simile", "legato", "stacc."),
    ],
    "kern": [
        *("*^", "*v", "*x", "*+", "*-", "**kern", "**dynam", "*>A", "*>[A,A]", "=:|!|:", "*MM0", "*M3/8"),
        *("!!LO:TX:t=D.C.", "!!LO:TX:t=Fine", "!!!OMD: Presto", "*S/ossia", "*ped", "*Ivox", "*LH", "3%2"),
    ],
}


def main() -> None:
    import atheris

    with atheris.instrument_imports(include=["assessor.music.reading", "assessor.music.readers"]):
        from assessor.music.readers import abc, kern, mei, midi, musicxml  # noqa: F401
        from assessor.music.readers.musescore import reader  # noqa: F401
        from assessor.music.reading import read_bytes
    from tests.music.promises import check_promises

    def one_input(data: bytes) -> None:
        try:
            check_promises(read_bytes(data, "fuzzed"))
        except InputError as refusal:
            assert "\n" not in str(refusal)

    warnings.simplefilter("error", RuntimeWarning)
    name, *options = sys.argv[1:]
    with tempfile.TemporaryDirectory() as folder:
        corpus, dictionary = Path(folder, "corpus"), Path(folder, "words")
        corpus.mkdir()
        for seed in SEEDS.rglob("*"):
            if seed.suffix in SUFFIXES[name]:
                shutil.copy(seed, corpus)
        dictionary.write_text("".join('"{}"\n'.format(word.replace('"', '\\"')) for word in WORDS[name]))
        atheris.Setup([sys.argv[0], str(corpus), f"-dict={dictionary}", "-timeout=10", *options], one_input)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
