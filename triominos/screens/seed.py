"""Stored notebook outputs can be checked only against a known deal and known questions."""

import os
from random import randrange


def fixed_seed() -> int | None:
    seed = os.environ.get("TRIOMINOS_SEED")
    return int(seed) if seed else None


def new_seed() -> int:
    fixed = fixed_seed()
    return randrange(10**9) if fixed is None else fixed
