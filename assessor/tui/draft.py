"""A YAML file that is being edited, and what the disk held when we last looked."""

from pathlib import Path

from assessor.errors import InputError
from assessor.specs.document import MAX_BYTES
from assessor.specs.saving import OWN, save


class Draft:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._seen: bytes | None = None
        self.saved = ""  # the text that the file holds
        self.load()

    def load(self) -> None:
        content = self._on_disk()
        if content is None:
            raise InputError(self.path, "no such file")
        if len(content) > MAX_BYTES:
            raise InputError(self.path, "is too large to edit here")
        try:
            self.saved = content.decode("utf-8-sig")
        except UnicodeDecodeError:
            raise InputError(self.path, "is not UTF-8 text, so it cannot be edited here") from None
        self._seen = content

    def changed_elsewhere(self) -> bool:
        """Whether saving would overwrite someone's work. A file that was deleted holds none."""
        return self._on_disk() not in (self._seen, None)

    def save(self, text: str, path: Path, *, overwrite: bool) -> None:
        """Write back to the draft's own file, or to a destination that has passed `check_writable`."""
        save(path, text, OWN, overwrite=overwrite)
        self.path, self.saved, self._seen = path, text, text.encode()

    def _on_disk(self) -> bytes | None:
        try:
            with self.path.open("rb") as stream:
                return stream.read(MAX_BYTES + 1)
        except FileNotFoundError:
            return None
