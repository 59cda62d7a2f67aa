"""`assess completion`."""

import argparse
from collections.abc import Callable
from typing import Any

from assessor.specs.builtin import builtin_names

SETUP = {
    "bash": 'eval "$(assess completion bash)"',
    "zsh": 'eval "$(assess completion zsh)"',
    "fish": "assess completion fish | source",
    "powershell": "assess completion powershell | Out-String | Invoke-Expression",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("shell", choices=SETUP, type=str.lower)
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    lines = (f"  {shell:<12}{line}" for shell, line in SETUP.items())
    parser.epilog = "\n".join(["Add your shell's line to its start-up file:", *lines])


def run(args: argparse.Namespace) -> int:
    from argcomplete import shellcode

    print(shellcode(["assess"], shell=args.shell))
    return 0


def builtin_or_file(folder: str) -> Callable[..., list[str]]:
    """A completer for a NAME_OR_PATH option, such as a rubric."""

    def complete(prefix: str, **_: Any) -> list[str]:
        from argcomplete.completers import FilesCompleter

        return [*builtin_names(folder), *FilesCompleter(("yaml", "yml"))(prefix)]

    return complete
