"""Our RubricNet trainer against the paper, on its own table and splits.

python -m benchmarks.cipi ../shared/data/cipi
"""

import argparse
import time
from pathlib import Path

from assessor.reports.evaluation import comparison_text
from assessor.training.datasets.descriptor_table import TABLE_NAME, table_study
from assessor.training.studies.comparison import compare

LEAST_ACCURACY, MOST_MSE = 0.38, 1.8


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cipi", type=Path)
    comparison = compare(table_study(parser.parse_args().cipi / TABLE_NAME), models=["rubricnet"])
    print(comparison_text(comparison))
    print(f"\nThe paper: 41.4% and MSE 1.7. Our floor: {LEAST_ACCURACY:.0%} and MSE {MOST_MSE}.")
    print(f"{time.process_time():.0f} s of CPU.")
    (ours,) = comparison.standings
    return int(ours.accuracy < LEAST_ACCURACY or ours.mse > MOST_MSE)


if __name__ == "__main__":
    raise SystemExit(main())
