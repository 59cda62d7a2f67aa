"""Whether loose timing may be taken as rubato, which a score tells better than loudness alone."""

from functools import lru_cache

import numpy as np

from assessor.listening.evaluators.against_score.expected import expected_gaps
from assessor.listening.evaluators.against_score.settings import ScoreSettings
from assessor.listening.evaluators.evaluator import Context
from assessor.music.windows import ramp


@lru_cache(maxsize=1)  # several evaluators ask in turn
def room_kept(context: Context) -> float:
    """From 1 down to 0, where so many gaps lie beyond any rubato that the rhythm cannot have been learnt."""
    if not context.to_score or not len((gaps := expected_gaps(context)).start):
        return 1.0
    rubato = context.grammar.rubato
    far = abs(np.log(gaps.stretch)) > np.log(rubato.most)
    far &= gaps.out_seconds > context.settings(ScoreSettings).rhythm_seconds
    return float(1 - ramp(far.mean(), *rubato.lost))


def freedom(context: Context) -> float:
    """From 0 if a take is held to strict time to 1 if it is allowed all the room of shaped playing."""
    return context.hearing.shaped * room_kept(context)
