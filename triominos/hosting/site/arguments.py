"""The flags of `triominos site`."""

import argparse
from pathlib import Path

from triominos.drawing.paper.area import PAPERS


def add_to(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    about = "a new folder, or one with a site that this command made"
    add("out", type=Path, metavar="FOLDER", help=about)
    about = "notebooks of your own to put on it (default: each lesson in your own folder)"
    add("lessons", nargs="*", metavar="LESSON", help=about)
    about = "the paper of its print packs (default: both)"
    add("--paper", type=str.lower, choices=PAPERS, help=about)
