"""Where `--html FILE` goes. Commands declare the option with `options.add_html`."""

import argparse
from collections.abc import Iterable

from assessor.errors import InputError
from assessor.specs.saving import HTML, check_writable, save


def check_html(args: argparse.Namespace, inputs: Iterable[object] = ()) -> None:
    """Refuse the destination before any slow work. Whatever in `inputs` is not a path is passed over."""
    if args.html is None:
        return
    from assessor.music.reading import SUFFIXES

    check_writable(args.html, HTML, overwrite=args.force, inputs=inputs)
    if args.html.name.lower().endswith((*SUFFIXES, ".yaml", ".yml")):
        raise InputError(args.html, "is named like a music or YAML file; give a name such as report.html")


def save_html(args: argparse.Namespace, page: str) -> None:
    save(args.html, page, HTML, overwrite=args.force)
