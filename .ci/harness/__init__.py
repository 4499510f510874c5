"""What the tests and the benchmarks share: servers, browsers, and simulated players."""

# The deal in the notebooks' stored outputs.
SEED = 7
