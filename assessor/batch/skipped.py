"""Scores in a folder that cannot be read as they are, and how to convert them."""

from pathlib import Path

from assessor.words import counted, listed, some_of

_SUFFIXES = {
    "PDF": ".pdf",
    "picture": ".png .jpg .jpeg .tif .tiff .bmp .gif .heic .webp",
    "Sibelius file": ".sib",
    "Finale file": ".mus .musx",
    "Dorico file": ".dorico",
    "Capella file": ".cap .capx",
}
KIND_OF_SUFFIX = {suffix: kind for kind, suffixes in _SUFFIXES.items() for suffix in suffixes.split()}


def skipped_summary(paths: list[str]) -> tuple[str, str]:
    """One line that counts and names them, and one on how to convert them."""
    names = {
        kind: own
        for kind in _SUFFIXES
        if (own := [path.name for path in map(Path, paths) if KIND_OF_SUFFIX[path.suffix.lower()] == kind])
    }
    counts = [f"{counted(len(own), kind)} ({some_of(own)})" for kind, own in names.items()]
    programs = [kind.removesuffix(" file") for kind in names if kind.endswith(" file")]
    ways = [f"export MusicXML from {listed(programs)}"] if programs else []
    if len(programs) < len(names):
        ways.append("scan the pages to MusicXML with a program such as Audiveris")
    return (
        f"Skipped {listed(counts)}.",
        f"To convert {'it' if len(paths) == 1 else 'them'}, {', or '.join(ways)}.",
    )
