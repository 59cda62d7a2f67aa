"""Scores in a folder that cannot be read as they are, and how to convert them."""

from pathlib import Path

from assessor.words import counted, listed

_SUFFIXES = {
    "PDF": ".pdf",
    "picture": ".png .jpg .jpeg .tif .tiff .bmp .gif .heic .webp",
    "Sibelius file": ".sib",
    "Finale file": ".mus .musx",
    "Dorico file": ".dorico",
    "Capella file": ".cap .capx",
}
KIND_OF_SUFFIX = {suffix: kind for kind, suffixes in _SUFFIXES.items() for suffix in suffixes.split()}
_MOST_NAMED = 3


def skipped_summary(paths: list[str]) -> tuple[str, str]:
    """One line that counts and names them, and one on how to convert them."""
    names = {
        kind: own
        for kind in _SUFFIXES
        if (own := [path.name for path in map(Path, paths) if KIND_OF_SUFFIX[path.suffix.lower()] == kind])
    }
    counts = [f"{counted(len(own), kind)} ({_some(own)})" for kind, own in names.items()]
    programs = [kind.removesuffix(" file") for kind in names if kind.endswith(" file")]
    ways = [f"export MusicXML from {listed(programs)}"] if programs else []
    if len(programs) < len(names):
        ways.append("scan the pages to MusicXML with a program such as Audiveris")
    return (
        f"Skipped {listed(counts)}.",
        f"To convert {'it' if len(paths) == 1 else 'them'}, {', or '.join(ways)}.",
    )


def _some(names: list[str]) -> str:
    others = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + (f" and {others:,} more" if others > 0 else "")
