"""Stored notebook outputs can be checked only against a known deal and known questions."""

import os


def fixed_seed() -> int | None:
    seed = os.environ.get("TRIOMINOS_SEED")
    return int(seed) if seed else None
