"""`triominos print` saves the pack as a PDF."""

import argparse
import sys

from triominos.languages.printable import printable
from .arguments import chosen
from .choices import FOR_LESSONS, Part
from .pack import make_pdf, pages, pages_in_words
from .terminal import save_or_say_why, show_progress


def print_pack(args: argparse.Namespace) -> int:
    choices = chosen(args)
    count = len(pages(choices))
    if not count:
        print("That comes to no pages: give --pages one more.", file=sys.stderr)
        return 2
    path = save_or_say_why(lambda: make_pdf(choices, _show_progress), args.out, args.overwrite)
    if not path:
        return 2
    made = f"{pages_in_words(count)} of {choices.paper.title()}"
    print(f"Saved {printable(str(path.absolute()))}: {made}. Print it at actual size (100%).")
    if len(choices.codes) > 1:
        print(
            "For the same questions again, print each lesson with the --code at its sheets' foot."
        )
    elif choices.has_questions:
        print(f"For the same questions again, add --code {choices.codes[0]}")
    if not args.code and choices.parts & {*FOR_LESSONS} == {Part.KEYS}:
        print("These keys fit no sheets that you have. Give --code the code at your sheets' foot.")
    return 0


def _show_progress(done: int, count: int) -> None:
    show_progress(done, count, f"Drawing page {done} of {count}")
