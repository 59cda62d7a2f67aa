"""A teacher's own grammar, as the YAML that differs from its parent."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from assessor.errors import InputError
from assessor.listening.analysis.ngrams import NgramTable, load_table
from assessor.listening.grammar import GRAMMAR, Grammar
from assessor.listening.verdict_settings import Rule
from assessor.specs.writing import block, inline
from assessor.training.listening.evaluation import held_out, judged, refitted, with_verdict
from assessor.training.listening.pairs import Measurer, Pair
from assessor.training.listening.style import blend, count_ngrams
from assessor.training.listening.verdict_fit import Example, fit_judging

FEWEST_PAIRS = 6
FEWEST_NGRAMS = 100


@dataclass
class Fitted:
    """What was fitted: the entries to write, and a sentence on each."""

    entries: dict[str, Any] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def text(self, extends: str) -> str:
        header = [
            "# Written by `assess grammar fit`. It lists only what differs from the grammar that it extends."
        ]
        return (
            "\n".join(
                [*header, f"version: {GRAMMAR.version}", f"extends: {inline(extends)}", *block(self.entries)]
            )
            + "\n"
        )


def fit_style(
    fitted: Fitted, pieces: Iterable[np.ndarray], base: Grammar, *, folder: str, table_name: str, alone: bool
) -> NgramTable:
    """Count a folder's n-grams, together with the parent's unless `alone`."""
    codes = list(pieces)
    count = sum(map(len, codes))
    if count < FEWEST_NGRAMS:
        raise InputError(folder, f"has {count} readable notes; a style needs at least {FEWEST_NGRAMS}")
    table = count_ngrams(codes, base.pitch.order)
    fitted.entries["pitch"] = {"table": table_name, "order": table.order}
    company = "" if alone else f", blended with those of {base.name}"
    fitted.notes.append(
        f"Counted {table.order}-grams in {count:,} notes of {len(codes)} file{'s' * (len(codes) > 1)}{company}."
    )
    return table if alone else blend(table, load_table(base.pitch.table_path))


def fit_judgements(
    fitted: Fitted, pairs: Sequence[Pair], base: Grammar, *, sheet: str, on_pair: Callable[[], None]
) -> None:
    """Refit the verdict without a score, and the one with a score if enough pairs have one."""
    if len(pairs) < FEWEST_PAIRS:
        raise InputError(sheet, f"has {len(pairs)} judged pairs; at least {FEWEST_PAIRS} are needed")
    measurer, settings = Measurer(base, sheet, on_pair), base.verdict
    scored = [pair for pair in pairs if pair.score and settings.model == "points"]
    entries = fitted.entries["verdict"] = {}
    for with_score, chosen in ((False, pairs), (True, scored)):
        if len(chosen) < FEWEST_PAIRS:
            continue
        examples = measurer.examples(chosen, with_score=with_score)
        truth = np.array([one.verdict for one in examples])
        before = float(np.mean(judged(examples, base)[:, 0] == truth))
        how = "With" if with_score else "Without"
        said = f"{how} a score, {base.name} agrees with {before:.0%} of your {len(chosen)} verdicts"
        after = before
        if len({one.group for one in examples}) > 1:
            after = float(np.mean(held_out(examples, base, _adapted)[:, 0] == truth))
            fitted.notes.append(f"{said}, and the fit with {after:.0%} on pieces left out of it.")
        else:
            fitted.notes.append(f"{said}. They are all of one piece, so the fit could not be tested.")
        new = _adapted(examples, base).verdict
        if new.model == "tree" and new.tree:
            entries["tree"] = tree_entry(new.tree.rules, after)
        else:
            judging = new.judging(with_score=with_score)
            entries[_section(with_score)] = {
                "noise": judging.noise,
                "emphasis": {name: {"weight": row.weight} for name, row in judging.emphasis.items()},
            }


def _adapted(examples: Sequence[Example], grammar: Grammar) -> Grammar:
    if grammar.verdict.model == "tree":
        return refitted(examples, grammar)
    return with_verdict(grammar, **{_section(examples[0].with_score): fit_judging(examples, grammar)})


def _section(with_score: bool) -> str:
    return "with_score" if with_score else "without_score"


def tree_entry(rules: Sequence[Rule], accuracy: float) -> dict[str, Any]:
    return {"accuracy": round(accuracy, 2), "rules": [rule.model_dump() for rule in rules]}
