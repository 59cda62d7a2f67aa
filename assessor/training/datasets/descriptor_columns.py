"""The descriptor catalogue as the columns of a corpus."""

from assessor.grading.descriptors.catalogue import CATALOGUE
from assessor.training.datasets.corpus import Column

DESCRIPTORS = {
    name: Column(
        direction=measure.direction,
        log=measure.log,
        highest=100.0 if measure.unit == "%" else None,
        # The harder hand is usually the right, so a row for the right hand would say the same thing twice.
        candidate=measure.portable and measure.direction != 0 and scope != "right",
    )
    for name, (scope, measure) in CATALOGUE.items()
}
