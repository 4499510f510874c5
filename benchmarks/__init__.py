"""The benchmarks. In the project's root, `python -m benchmarks` lists them."""

import sys
from pathlib import Path

# The `harness` package, which the tests use too, is in .ci.
sys.path.append(str(Path(__file__).parents[1] / ".ci"))
