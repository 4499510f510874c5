"""The servers' flags. Every command loads this, so it loads no server."""

import argparse
from ipaddress import IPv4Address

from triominos.drawing.paper.area import PAPERS
from triominos.hosting.links.repository import BadRepository, Repository
from triominos.hosting.links.site import Site
from triominos.languages import LANGUAGES
from triominos.languages.printable import printable
from triominos.lessons.files import shipped_titles
from triominos.lessons.own import lesson_named
from triominos.teacher.record import LONGEST_CLASS_NAME, USUAL_CLASS
from .notebooks import ACTIVITIES

MOST_CHILDREN = 100


def add_server_flags(parser: argparse.ArgumentParser) -> None:
    # With no defaults here, a flag may stand before `class` or after it.
    add, unset = parser.add_argument, argparse.SUPPRESS
    add("--no-browser", action="store_true", default=unset, help="only print the address")
    about = "the port to try first (default: the same as last time, and at first 8866)"
    add("--port", type=_port, default=unset, help=about)
    about = "make a new address, and lock out whoever has the old one"
    add("--new-token", action="store_true", default=unset, help=about)


def add_class_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    about = "".join(f"{n} ({title}), " for n, title in shipped_titles().items())
    about += f"a lesson's notebook, or one of: {', '.join(ACTIVITIES)}"
    add("lesson", type=_lesson, metavar="LESSON", help=about)
    about = "how many tablets may join (default: %(default)s)"
    add("--children", type=_children, default=30, metavar="N", help=about)
    about = "this computer's address on the tablets' network (default: it is looked up)"
    add("--ip", type=_ip, metavar="ADDRESS", help=about)
    about = "what the record calls this class, if you have several (default: %(default)s)"
    add("--class", type=_class_name, default=USUAL_CLASS, dest="name", metavar="NAME", help=about)
    add("--no-record", action="store_true", help="keep none of the children's answers")
    _add_language(parser)
    add_server_flags(parser)


def add_links_flags(parser: argparse.ArgumentParser) -> None:
    add, usual = parser.add_argument, "default: %(default)s"
    either = parser.add_mutually_exclusive_group(required=True).add_argument
    about = "for Binder: where this project is published, such as github.com/OWNER/NAME"
    either("repository", nargs="?", type=_repository, metavar="REPOSITORY", help=about)
    either("--site", type=_site, metavar="ADDRESS", help="where your `triominos site` is published")
    add("--paper", type=str.lower, choices=PAPERS, default="a4", help=usual)
    add("--out", default="triominos-links.pdf", metavar="FILE", help=usual)
    add("--overwrite", action="store_true", help="replace FILE if it is already there")
    _add_language(parser)


def _add_language(parser: argparse.ArgumentParser) -> None:
    about = "the children's language: %(choices)s"
    parser.add_argument("--language", type=str.lower, choices=LANGUAGES, metavar="CODE", help=about)


def _repository(text: str) -> Repository:
    try:
        return Repository.read(text)
    except BadRepository as bad:
        raise argparse.ArgumentTypeError(str(bad)) from None


def _site(text: str) -> Site:
    try:
        return Site.read(text)
    except ValueError as bad:
        raise argparse.ArgumentTypeError(str(bad)) from None


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is no port: give a number from 0 to 65535")
    return int(text)


def _lesson(text: str) -> int | str:
    return text.lower() if text.lower() in ACTIVITIES else lesson_named(text)


def _class_name(text: str) -> str:
    if not 0 < len(name := printable(" ".join(text.split()))) <= LONGEST_CLASS_NAME:
        raise argparse.ArgumentTypeError(f"give a name of 1 to {LONGEST_CLASS_NAME} letters")
    return name


def _children(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= MOST_CHILDREN):
        raise argparse.ArgumentTypeError(f"give a number from 1 to {MOST_CHILDREN}, not {text!r}")
    return int(text)


def _ip(text: str) -> str | None:
    try:
        address = IPv4Address("127.0.0.1" if text.lower() == "localhost" else text.strip())
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"{text!r} is no address: give four numbers, such as 192.168.1.20"
        ) from None
    # Other servers take 0.0.0.0 for "the network", and a tablet could not open that.
    return None if address.is_unspecified else str(address)
