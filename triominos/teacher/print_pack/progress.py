"""A progress bar for a command."""

import sys

_BAR = 30


def show_progress(done: int, count: int, line: str) -> None:
    """A bar on a terminal, and a few lines in a log."""
    if sys.stderr.isatty():
        bar = ("#" * (_BAR * done // count)).ljust(_BAR, ".")
        print(f"\r[{bar}] {line}", end="\n" * (done == count), file=sys.stderr, flush=True)
    elif done % 10 == 0 or done in (1, count):
        print(line, file=sys.stderr, flush=True)
