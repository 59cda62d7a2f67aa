"""Putting fitted numbers into a built-in file, which keeps its comments and its order."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import StringIO
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from assessor.specs.saving import OWN, save


@contextmanager
def editing(path: Path) -> Iterator[Any]:
    """The file's entries, which are saved as the block leaves them."""
    yaml = _yaml()
    entries = yaml.load(path)
    yield entries
    text = StringIO()
    yaml.dump(entries, text)
    save(path, text.getvalue(), OWN, overwrite=True)


def laid_out(text: str) -> Any:
    """Entries to put into a file, which keep the layout that they have in this text."""
    return _yaml().load(text)


def _yaml() -> YAML:
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 1000
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.representer.add_representer(
        type(None), lambda writer, _: writer.represent_scalar("tag:yaml.org,2002:null", "null")
    )
    return yaml
