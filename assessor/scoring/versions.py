"""How rubric files of earlier format versions are read."""

from assessor.specs.document import Table

_FIRST_BUILTINS = ("henle", "syllabus", "rubricnet")


def pin_parent(data: Table) -> None:
    """From 1 to 2: the file's numbers were chosen against the first edition of the built-in that it names."""
    parent = data.get("extends")
    if isinstance(parent, str) and parent.lower() in _FIRST_BUILTINS:
        data["extends"] = f"{parent.lower()}@1"
