"""`triominos links`."""

import argparse

from triominos.drawing.paper.output import pdf
from triominos.languages.printable import printable
from triominos.teacher.print_pack.terminal import save_or_say_why
from .page import draw, links


def print_links(args: argparse.Namespace) -> int:
    place = args.site or args.repository

    def make() -> bytes:
        return pdf([draw(place, args.language, args.paper)], "Triominos links")

    if not (path := save_or_say_why(make, args.out, args.overwrite)):
        return 2
    for title, link in links(place, args.language).items():
        print(f"{title}\n    {link}")
    print(f"\nSaved {printable(str(path.absolute()))}: 1 page of {args.paper.title()}.")
    if args.site:
        print(f"The links work only if the site is at {place}. That was not checked: try one.")
        return 0
    print(f"The links work only if {args.repository} is public. That was not checked: try one.")
    print("Each tablet launches a server of its own, so start ten minutes early.")
    return 0
