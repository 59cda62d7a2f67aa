"""The descriptor catalogue as the columns of a corpus."""

from assessor.grading.descriptors.catalogue import CATALOGUE
from assessor.grading.descriptors.measure import Measure
from assessor.training.datasets.corpus import Column

NOTATION = {"ornaments", "short_values"}  # a recording hides these, but they are worth the small shift
# These take a broken chord for a move, a minor key for chromatic, or a higher octave for harder.
_MISLEADING = {"position_changes", "chromaticism", "chromatic_speed", "highest_pitch"}


def _is_candidate(scope: str, measure: Measure) -> bool:
    """No row names a hand, so mistaking one hand for the other changes no level."""
    if scope not in ("either", "both") or measure.key in _MISLEADING or measure.key.startswith("in_"):
        return False
    return (measure.portable or measure.key in NOTATION) and measure.direction != 0


DESCRIPTORS = {
    name: Column(
        direction=measure.direction,
        log=measure.log,
        highest=100.0 if measure.unit == "%" else None,
        candidate=_is_candidate(scope, measure),
    )
    for name, (scope, measure) in CATALOGUE.items()
}
