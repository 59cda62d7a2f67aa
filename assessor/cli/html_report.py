"""Where `--html FILE` goes. Commands declare the option with `options.add_html`."""

import argparse
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from assessor.errors import InputError
from assessor.specs.saving import check_writable, save


def check_html(args: argparse.Namespace, inputs: Iterable[object] = ()) -> None:
    """Refuse the destination before any slow work. Whatever in `inputs` is not a path is passed over."""
    if args.html is None:
        return
    from assessor.music.reading import SUFFIXES

    if args.html.is_file() and any(_same(args.html, one) for one in inputs if isinstance(one, str | Path)):
        raise InputError(args.html, "is one of the files to be read; give the report another name")
    # This also guards the files inside a folder, those that a rubric extends, and `--html *.mid`.
    if any(
        path.name.lower().endswith((*SUFFIXES, ".yaml", ".yml")) for path in (args.html, _real(args.html))
    ):
        raise InputError(args.html, "is named like a music or YAML file; give a name such as report.html")
    if args.html.exists() and not (args.html.is_file() or args.html.is_dir()):
        raise InputError(args.html, "is a pipe or a device; give a file name")
    check_writable(args.html, overwrite=args.force)


def save_html(args: argparse.Namespace, page: str) -> None:
    save(args.html, page, overwrite=args.force)


def _same(destination: Path, source: str | Path) -> bool:
    with suppress(OSError, ValueError):
        return destination.samefile(source)
    return False


def _real(path: Path) -> Path:
    try:
        return path.resolve()
    except RuntimeError:
        raise InputError(path, "is a link that leads back to itself") from None
