"""The built-in marking rubrics. `unfitted` sees no rating, and `instructors` adds what the ratings ask for.

There is a row for each metric that has a merit. Its criterion, its direction and whether it is a guess that a score
replaces are read from `unfitted`. All else is fitted.
"""

from assessor.listening.grammar import Grammar, load_grammar
from assessor.listening.marking.rubric import Marking
from assessor.listening.marking.spec import DEFAULT_MARKING, MARKING, UNFITTED
from assessor.listening.results import Measures
from assessor.listening.review import HeardTake
from assessor.reports.marking_file import marking_text
from assessor.specs.builtin import data_folder
from assessor.specs.loading import find
from assessor.specs.saving import OWN, save
from assessor.training.listening.marking_fit import fit_to_pairs
from assessor.training.listening.pairs import Measurer, read_pairs
from assessor.training.listening.verdict_fit import fit_judging
from refit.editing import editing
from refit.marking_bands import banded, capped
from refit.marking_rows import from_known
from refit.recordings import Research
from refit.spoilt_pairs import known_pairs


def refit_marks(data: Research) -> None:
    """Both rubrics, and how sure a verdict is."""
    grammar = load_grammar(marking=UNFITTED)
    known, professionals = known_pairs(data, grammar), professional_measures(data, grammar)
    unfitted = capped(from_known(grammar.marking, known, professionals), known, professionals)
    _save(
        banded(grammar.marked_by(unfitted), professionals),
        UNFITTED,
        "Out of 100, fitted to no one's ratings; the fit of the default starts here",
        "simulated faults in good takes, and takes that should be judged alike",
    )
    pairs, measurer = read_pairs(data.folder / "expert_novice"), Measurer(grammar)
    heard = {
        way: measurer.examples(pairs, with_score=way == "with_score")
        for way in ("without_score", "with_score")
    }
    fitted = grammar.marked_by(
        fit_to_pairs(unfitted, [one for examples in heard.values() for one in examples])
    )
    _save(
        banded(fitted, professionals),
        DEFAULT_MARKING,
        "The default for marks: out of 100, fitted to four instructors' ratings",
        f"the rubric {UNFITTED}, and the ratings of expert_novice",
    )
    with editing(data_folder("grammars") / "classical.yaml") as entries:
        for way, examples in heard.items():
            entries["verdict"][way]["noise"] = fit_judging(examples, fitted, pull=1e4).noise


def professional_measures(data: Research, grammar: Grammar) -> list[Measures]:
    return [
        HeardTake(data.piece("vienna4x22", row["file"]), grammar)
        .review(data.piece("vienna4x22", row["score"]))
        .metrics
        for row in data.half("vienna4x22", test=False)
    ]


def _save(marking: Marking, name: str, description: str, source: str) -> None:
    spec = marking.spec.model_copy(update={"description": description})
    header = [f"Written by `python -m refit`, from {source}."]
    save(find(MARKING, name), marking_text(spec, header=header), OWN, overwrite=True)
