"""What the views and the editor share."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import ClassVar, cast

from textual.screen import Screen

from assessor.errors import UsageError
from assessor.specs.saving import FileKind, check_writable
from assessor.tui.guard import Guarded
from assessor.tui.workspace import Workspace


class FullScreen(Guarded, Screen[None]):
    HELP_TEXT: ClassVar[tuple[str, ...]] = ()  # paragraphs for the help dialog

    @property
    def assess(self) -> Workspace:
        return cast(Workspace, self.app)

    def ask_destination(
        self,
        name: str,
        kinds: Mapping[str, FileKind],
        then: Callable[[Path, bool], object],
        inputs: Sequence[Path] = (),
    ) -> None:
        """Ask for a file to write, and before replacing one. `then` gets it and whether to overwrite.

        `kinds` says what each ending stands for, and `inputs` are never replaced.
        """
        from assessor.tui.screens.dialogs import Ask, Choose
        from assessor.tui.screens.pick import typed_path

        folder, endings = self.assess.folder.absolute(), list(kinds)

        def destination(text: str) -> Path:
            path = typed_path(text, folder)
            if path.suffix.lower() not in endings:
                raise UsageError(f"End the name with {' or '.join(endings)}.")
            check_writable(path, kinds[path.suffix.lower()], overwrite=True, inputs=inputs)
            return path

        def confirm(path: Path) -> None:
            if not (path.exists() or path.is_symlink()):
                then(path, False)
                return
            options = [("Choose another name", False), ("Replace it", True)]
            Choose("That file exists", options, text=f"There is already a file called {path.name}.").open(
                self, lambda replace: then(path, True) if replace else ask(path.name)
            )

        def ask(value: str) -> None:
            text = (
                f"A name that ends with {' or '.join(endings)}, in the folder {folder.name}, or a whole path."
            )
            Ask("Save as", text, destination, value=value).open(self, confirm)

        ask(name + endings[0])
