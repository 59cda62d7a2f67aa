"""Slurs, staccato, pedal marks, dynamics and tempo marks: the share of each that was not observed."""

from assessor.listening.analysis.expression.cases import joined
from assessor.listening.analysis.expression.marked import against_marks
from assessor.listening.declarations import Merit, share
from assessor.listening.evaluators.by_ear import touch
from assessor.listening.evaluators.evaluator import Context, Evaluation, Evaluator, Needs

METRICS = (
    touch.HANDS_APART,
    *touch.BALANCE,
    touch.PEDAL_BLUR,
    share(
        "broken_slurs",
        "Slurred notes not joined",
        digits=0,
        merit=Merit("The slurs are better joined", "More of the slurs are broken"),
    ),
    share(
        "held_staccatos",
        "Staccato notes held",
        digits=0,
        merit=Merit("The staccato is crisper", "More staccato notes are held too long"),
    ),
    share("clipped_notes", "Long notes cut short", digits=0, shown="never"),
    share(
        "missed_pedal",
        "Pedal marks not observed",
        digits=0,
        merit=Merit("More of the pedal marks are followed", "Fewer of the pedal marks are followed"),
    ),
    share(
        "missed_dynamics",
        "Dynamics not observed",
        digits=0,
        merit=Merit("More of the marked dynamics come across", "Fewer of the marked dynamics come across"),
    ),
    share(
        "missed_accents",
        "Accents not brought out",
        digits=0,
        shown="never",
        merit=Merit("More of the accents stand out", "Fewer of the accents stand out"),
    ),
    share(
        "missed_tempo_marks",
        "Rit., accel. and pauses not observed",
        digits=0,
        merit=Merit(
            "Marks such as rit. and pauses are better followed",
            "Marks such as rit. and pauses are less well followed",
        ),
    ),
)


def evaluate(context: Context) -> Evaluation:
    marked = against_marks(context.hearing, context.alignment)
    cases = context.grammar.shortest.cases
    return Evaluation(
        {
            "hands_apart": marked.apart.mean(cases),
            **touch.balance(marked.sound),
            "pedal_blur": marked.unasked(marked.sound.blurred).mean(cases),
            "broken_slurs": marked.broken_slurs.mean(cases),
            "held_staccatos": marked.held_staccatos.mean(cases),
            "clipped_notes": marked.clipped_notes.mean(cases),
            "missed_pedal": marked.missed_pedal.mean() if marked.sound.has_pedal else None,
            "missed_dynamics": joined(*marked.missed_dynamics.values()).mean(),
            "missed_accents": marked.missed_accents.mean(cases),
            "missed_tempo_marks": joined(*marked.missed_tempo_marks.values()).mean(),
        }
    )


EVALUATOR = Evaluator(evaluate, Needs.SCORE, METRICS)
