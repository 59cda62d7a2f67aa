"""Refit what the built-in grammars hold: python -m assessor.training.listening.shipped DATA"""

import argparse
import re
from pathlib import Path

from assessor.listening.grammar import load_grammar
from assessor.music.reading import read
from assessor.specs.builtin import data_folder
from assessor.specs.saving import save
from assessor.training.listening.research import STYLES, Research
from assessor.training.listening.style import count_ngrams, fit_slips, piece_ngrams


def refit_tables(data: Research) -> None:
    grammar = load_grammar()
    for style in STYLES:
        files = data.style_scores(style)
        table = count_ngrams((piece_ngrams(read(file), grammar) for file in files), grammar.pitch.order)
        save(data_folder("corpora") / "ngrams" / f"{style}.npz", table.to_bytes(), overwrite=True)
        print(f"{style}: {len(table.codes):,} n-grams from {len(files)} files")


def refit_slips(data: Research) -> None:
    base, cues = fit_slips(data.concert_takes(every=3), load_grammar())
    _rewrite("classical", "slips:", {f"{name}: ": value for name, value in {"base": base, **cues}.items()})


def _rewrite(grammar: str, section: str, values: dict[str, float]) -> None:
    """Replace the first number after each key in a section, leaving the comments in their column."""
    path = data_folder("grammars") / f"{grammar}.yaml"
    head, found, text = path.read_text().partition(f"{section}")
    for key, value in values.items():
        match = re.search(rf"(?<= ){re.escape(key)}(-?[\d.]+ *)", text)
        assert match, key
        old = match[1]
        new = f"{value} ".ljust(len(old)) if old.endswith(" ") else str(value)
        text = text[: match.start(1)] + new + text[match.end(1) :]
    save(path, head + found + text, overwrite=True)


STEPS = {"tables": refit_tables, "slips": refit_slips}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the research data folder")
    parser.add_argument("--only", nargs="+", choices=STEPS, default=STEPS, help="default: all, in this order")
    args = parser.parse_args()
    data = Research(args.data)
    for step in args.only:
        STEPS[step](data)


if __name__ == "__main__":
    main()
