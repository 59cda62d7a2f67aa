"""The large inputs of the speed benchmark. Libraries are imported late, to keep the timing process small."""

import io
import os
import shutil
import zipfile
from itertools import cycle
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import numpy as np


def distinct_copies(sources: list[Path], count: int, folder: Path) -> None:
    """Compressed MusicXML files that differ in the archive's comment, so that each is new to the cache.

    `levels.csv` lists them, with made-up levels.
    """
    rows = ["file,level"]
    for number, source in zip(range(count), cycle(sources)):
        content = io.BytesIO(source.read_bytes())
        with zipfile.ZipFile(content, "a") as archive:
            archive.comment = str(number).encode()
        (copy := _numbered(folder, number, source)).write_bytes(content.getvalue())
        rows.append(f"{copy.relative_to(folder)},{1 + number % 4}")
    (folder / "levels.csv").write_text("\n".join(rows))


def linked_copies(sources: list[Path], count: int, folder: Path) -> None:
    originals = [
        shutil.copy(source, _numbered(folder, number, source)) for number, source in enumerate(sources)
    ]
    for number, original in zip(range(len(sources), count), cycle(originals)):
        os.link(original, _numbered(folder, number, Path(original)))


def long_piece(sources: list[Path], notes: int, folder: Path) -> None:
    """Scores joined end to end, without their repeats, until there are enough notes, and two takes of them."""
    from lxml import etree

    from assessor.music.readers.xml_loading import unzipped
    from assessor.music.reading import read
    from assessor.music.writing import midi_bytes

    roots = (etree.fromstring(unzipped(source.read_bytes())) for source in sources)
    whole = next(roots)
    etree.strip_elements(whole, "part")
    part = etree.SubElement(whole, "part", id=whole.find(".//score-part").get("id"))
    for number, measure in enumerate((one for root in roots for one in root.findall("part/measure")), 1):
        etree.strip_elements(measure, "barline", "sound", "words", "segno", "coda")
        measure.set("number", str(number))
        part.append(measure)
        notes -= int(measure.xpath("count(note[pitch][not(tie[@type='stop'])])"))
        if notes <= 0:
            break
    folder.mkdir()
    (folder / "score.musicxml").write_bytes(etree.tostring(whole))
    written = read(folder / "score.musicxml").notes
    (folder / "score.mid").write_bytes(midi_bytes(written))
    for seed, name in enumerate(("old", "new")):
        (folder / f"{name}.mid").write_bytes(midi_bytes(_played(written, seed)))


def _played(notes: "np.ndarray", seed: int) -> "np.ndarray":
    """At a speed of its own, unevenly, and with one wrong key in a hundred."""
    import numpy as np

    chance, played = np.random.default_rng(seed), notes.copy()
    slower = chance.uniform(1, 1.2)
    played["onset_seconds"] = 1 + slower * notes["onset_seconds"] + chance.normal(0, 0.012, len(notes))
    played["duration_seconds"] *= 0.9 * slower
    played["velocity"] = chance.integers(45, 85, len(notes))
    played["pitch"] += chance.random(len(notes)) < 0.01
    return played


def scale_practice(count: int, file: Path) -> None:
    """Major scales in both hands, going round the keys."""
    from assessor.music.writing import midi_bytes
    from benchmarks.simulated_scales import line, pitches, take

    hands = [
        line(pitches("major", keynote + 7 * number % 12, 3), start=1 + 16 * number)
        for number in range(count)
        for keynote in (36, 48)
    ]
    file.write_bytes(midi_bytes(_played(take(*hands).notes, 0)))


def school(data: Path, times: int, folder: Path) -> None:
    """Twenty takes, so many times over: of one piece by a class, by one pupil, and by many pupils."""
    from assessor.music.reading import read
    from assessor.music.writing import midi_bytes
    from benchmarks.studio_inputs import assemble

    (folder / "class").mkdir(parents=True)
    notes = read(data / "expert_novice/midi/CielitoLindo-02.mid").notes
    for pupil in range(20 * times):
        (folder / "class" / f"Pupil {pupil}.mid").write_bytes(midi_bytes(_played(notes, pupil)))
    assemble(data, folder / "one", 1, 20 * times)
    assemble(data, folder / "many", times, 20)


def _numbered(folder: Path, number: int, source: Path) -> Path:
    shelf = folder / f"shelf {number // 100}"
    shelf.mkdir(parents=True, exist_ok=True)
    return shelf / f"{number}{source.suffix}"
