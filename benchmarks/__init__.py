"""Run each from the project's root, such as: python -m benchmarks.loading"""

import sys
from pathlib import Path

# For the `harness` package, which the tests use too.
sys.path.append(str(Path(__file__).parents[1] / ".ci"))
