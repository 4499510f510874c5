"""`triominos print`."""

import argparse
import os
import sys
from pathlib import Path

from ..words import printable
from .arguments import chosen
from .choices import FOR_LESSONS, Part
from .pack import make_pdf, pages
from .saving import check, save

_BAR = 30


def print_pack(args: argparse.Namespace) -> int:
    choices = chosen(args)
    # Path.expanduser raises for a name such as ~pack.pdf.
    path = Path(os.path.expanduser(args.out))  # noqa: PTH111
    if not (count := len(pages(choices))):
        return _refuse("The contents page lists the others: give --pages one more.")
    try:
        check(path, args.overwrite)
        save(make_pdf(choices, _show_progress), path, args.overwrite)
    except OSError as error:
        why = f"{error.strerror}." if error.strerror else str(error)
        return _refuse(f"Cannot write {path}: {why}")
    paper = choices.paper.title()
    made = f"{count} page{'s' * (count > 1)} of {paper}"
    print(f"Saved {printable(str(path.absolute()))}: {made}. Print it at actual size (100%).")
    if choices.has_questions:
        print(f"For the same questions again, add --code {choices.code}")
    if not args.code and choices.parts & {*FOR_LESSONS} == {Part.KEYS}:
        print("These keys fit no sheets that you have. Give --code the code at your sheets' foot.")
    return 0


def _refuse(why: str) -> int:
    print(printable(why), file=sys.stderr)
    return 2


def _show_progress(done: int, count: int) -> None:
    line = f"Drawing page {done} of {count}"
    if sys.stderr.isatty():
        bar = ("#" * (_BAR * done // count)).ljust(_BAR, ".")
        print(f"\r[{bar}] {line}", end="\n" * (done == count), file=sys.stderr, flush=True)
    elif done % 10 == 0 or done in (1, count):
        print(line, file=sys.stderr, flush=True)
