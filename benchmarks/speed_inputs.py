"""The large inputs of the speed benchmark, built from real files."""

import io
import os
import shutil
import zipfile
from itertools import cycle
from pathlib import Path


def distinct_copies(sources: list[Path], count: int, folder: Path) -> None:
    """Compressed MusicXML files that differ in the archive's comment, so that each is new to the cache."""
    for number, source in zip(range(count), cycle(sources)):
        content = io.BytesIO(source.read_bytes())
        with zipfile.ZipFile(content, "a") as archive:
            archive.comment = str(number).encode()
        _numbered(folder, number, source).write_bytes(content.getvalue())


def linked_copies(sources: list[Path], count: int, folder: Path) -> None:
    originals = [
        shutil.copy(source, _numbered(folder, number, source)) for number, source in enumerate(sources)
    ]
    for number, original in zip(range(len(sources), count), cycle(originals)):
        os.link(original, _numbered(folder, number, Path(original)))


def long_piece(sources: list[Path], notes: int, stem: Path) -> None:
    """Scores joined end to end, without their repeats, until there are enough notes: as MusicXML and as MIDI."""
    from lxml import etree

    from assessor.music.readers.xml_loading import unzipped
    from assessor.music.reading import read
    from assessor.music.writing import midi_bytes

    roots = (etree.fromstring(unzipped(source.read_bytes())) for source in sources)
    whole = next(roots)
    etree.strip_elements(whole, "part")
    part = etree.SubElement(whole, "part", id=whole.find(".//score-part").get("id"))
    for number, measure in enumerate((one for root in roots for one in root.findall("part/measure")), 1):
        etree.strip_elements(measure, "barline", "sound")
        measure.set("number", str(number))
        part.append(measure)
        notes -= int(measure.xpath("count(note[pitch][not(tie[@type='stop'])])"))
        if notes <= 0:
            break
    stem.with_suffix(".musicxml").write_bytes(etree.tostring(whole))
    stem.with_suffix(".mid").write_bytes(midi_bytes(read(stem.with_suffix(".musicxml")).notes))


def _numbered(folder: Path, number: int, source: Path) -> Path:
    shelf = folder / f"shelf {number // 100}"
    shelf.mkdir(parents=True, exist_ok=True)
    return shelf / f"{number}{source.suffix}"
