"""What is pinned for the bundled examples, under the built-in models and those in `tests/stored`.

After a change that is meant to move results, run `python -m tests.pinned.examples` and read the diff of
`tests/pinned/expected` before you commit it.
"""

from functools import partial
from pathlib import Path

from tests.pinned import results
from tests.pinned.doors import EXAMPLES, VERSION_1, descriptors

EXPECTED = Path(__file__).parent / "expected"
RUBRICS = ("henle", "syllabus", "beginner", "rubricnet")
GRAMMARS = ("classical", "baroque", "romantic", "objective-ear")
OLD, NEW, SCORE = (EXAMPLES / name for name in ("lesson-old.mid", "lesson-new.mid", "minuet-in-g.musicxml"))
PIECES = (
    "ode-to-joy.abc",
    "minuet-in-g.musicxml",
    "clementi-sonatina.musicxml",
    "prelude-in-c.mid",
    "moonlight-finale.krn",
    "lesson-old.mid",
    "lesson-new.mid",
)
STORED_RUBRICS = sorted(VERSION_1.glob("rubric-*.yaml"))
STORED_GRAMMARS = sorted(VERSION_1.glob("grammar-*.yaml"))


def grades(*options, pieces=PIECES):
    return {piece: partial(results.grade, EXAMPLES / piece, *options) for piece in pieces}


def lessons(grammar):
    cases = {}
    for how, score in (("by ear", ()), ("with the score", ("--score", SCORE))):
        options = ("--grammar", grammar, *score)
        cases[f"old take {how}"] = partial(results.review, OLD, *options)
        cases[f"new take {how}"] = partial(results.review, NEW, *options)
        cases[f"progress {how}"] = partial(results.progress, OLD, NEW, *options)
    return cases


# The name of a file in `expected`, then of a case in it, and the call that gives its result.
CASES = {
    "descriptors": {piece: partial(descriptors, EXAMPLES / piece) for piece in PIECES},
    **{f"rubric-{rubric}": grades("--rubric", rubric) for rubric in RUBRICS},
    **{f"grammar-{grammar}": lessons(grammar) for grammar in GRAMMARS},
    **{f"version-1/{file.stem}": grades("--rubric", file, pieces=PIECES[1:5]) for file in STORED_RUBRICS},
    **{f"version-1/{file.stem}": lessons(file) for file in STORED_GRAMMARS},
    "version-1/dbn-elm": {
        piece: partial(results.second_opinion, EXAMPLES / piece, VERSION_1 / "dbn-elm.json")
        for piece in PIECES
    },
}

if __name__ == "__main__":
    for name, cases in CASES.items():
        found = {case: run() for case, run in cases.items()}
        results.save(EXPECTED / f"{name}.yaml", found, "Written by `python -m tests.pinned.examples`.")
