"""Our ABC reader beside abc2midi (Debian's abcmidi), on the ABC files of music21's corpus.

python -m benchmarks.abc_check [--every-tune] [--list]

Two readings agree if they strike the same keys on the same beats, with repeats played out and without grace notes.
A difference is put down to a cause only if the readings agree once that cause is edited out of the tune.
"""

import argparse
import re
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

import mido

from assessor.errors import InputError
from assessor.music.reading import read_bytes

Strikes = list[tuple[float, int]]
SLACK_BEATS = 0.03

# Each edit is made on top of those before it.
CAUSES = {
    "abc2midi plays no D.C. or D.S.": (r'"[^"]*"|![^!\s|]+!|[SO]', ""),
    "abc2midi, told to skip grace notes, skips their accidentals and ties": (r"\{[^}]*\}", ""),
    "abc2midi misreads the invisible bar line [|] beside another sign": (
        r"\[\|\](?= ?[:|])|(?<=:)\[\|\]",
        "",
    ),
    "abc2midi does not take ||: for the start of a repeat": (r"\|\|:", "|:"),
    "abc2midi takes 3/4 for a compound metre in (5, (7 and (9": (r"\(([579])(?!:)", r"(\1:2"),
    "abc2midi does not read chords written as +CE+": (r"\+([^+|\s]+)\+", r"[\1]"),
    "a broken rhythm between unequal notes, which abc2midi ignores": ("[<>]", ""),
    "repeat signs or endings that do not pair up": (r"(?<=[|\[])\d[\d,-]*|:", ""),
    "a tie that does not lead to the same note": ("-", ""),
}


def tunes(*, every: bool) -> Iterator[tuple[str, str]]:
    for path in sorted(Path(str(files("music21")), "corpus").rglob("*.abc")):
        found = re.split(r"(?m)^(?=X:)", path.read_text(errors="replace"))[1:]
        for number, tune in enumerate(found if every else found[:1], 1):
            yield f"{path.parent.name}/{path.name}#{number}", tune


def edited(tune: str, pattern: str, replacement: str) -> str:
    """Only the music is changed, and not the fields."""

    def music(line: str) -> str:
        pieces = re.split(r"(\[[A-Z]:[^]]*\]|\(\d:\d*:?\d*)", line)
        pieces[::2] = [re.sub(pattern, replacement, piece) for piece in pieces[::2]]
        return "".join(pieces)

    return "".join(
        line if re.match(r"[A-Za-z]:(?!\|)|%", line) else music(line) for line in tune.splitlines(True)
    )


def theirs(tune: str, folder: Path) -> Strikes:
    """abc2midi is kept from performing: no ornament, staccato, hornpipe lilt or spread chord."""
    plain = edited(re.sub(r"(?m)^(R:|%%MIDI).*\n", "", tune), r'("[^"]*")|![a-z]+!|[~.TMPRuv]', r"\1")
    (folder / "tune.abc").write_text(
        plain.replace("\n", "\n%%MIDI ratio 3 1\n%%MIDI chordattack 0\n", 1) + "\n"
    )
    (played := folder / "tune.mid").unlink(missing_ok=True)
    command = ["abc2midi", "tune.abc", "-NGRA", "-NGUI", "-NFER", "-o", played.name]
    subprocess.run(command, cwd=folder, capture_output=True, check=False)
    if not played.exists():
        return []
    midi, strikes = mido.MidiFile(played), set()
    for track in midi.tracks:
        now = -1  # abc2midi starts each note a tick late
        for message in track:
            now += message.time
            if message.type == "note_on" and message.velocity:
                strikes.add((now / midi.ticks_per_beat, message.note))
    return sorted(strikes)


def ours(tune: str) -> Strikes:
    try:
        notes = read_bytes(tune.encode(), "tune").notes
    except InputError:
        return []
    return notes[~notes["grace"]][["onset_beats", "pitch"]].tolist()


def agree(one: Strikes, other: Strikes) -> bool:
    pairs = zip(one, other, strict=False)
    return len(one) == len(other) > 0 and all(
        abs(a[0] - b[0]) < SLACK_BEATS and a[1] == b[1] for a, b in pairs
    )


def verdict(tune: str, folder: Path) -> str:
    if agree(ours(tune), theirs(tune, folder)):
        return "agree"
    for cause, edit in CAUSES.items():
        tune, before = edited(tune, *edit), tune
        if tune != before and agree(ours(tune), theirs(tune, folder)):
            return cause
    return "unexplained"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every-tune", action="store_true", help="and not only each file's first")
    parser.add_argument("--list", action="store_true", help="name the tunes that differ")
    args = parser.parse_args()
    found = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        for name, tune in tunes(every=args.every_tune):
            found[verdict(tune, Path(folder))].append(name)
    for cause, names in sorted(found.items(), key=lambda item: -len(item[1])):
        print(f"{len(names):6} {len(names) / sum(map(len, found.values())):6.1%}  {cause}")
        if args.list and cause != "agree":
            print("       " + " ".join(names))


if __name__ == "__main__":
    main()
