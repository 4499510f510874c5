"""`triominos links`: a QR code and a link for each lesson, the game and the menu."""

import argparse
import re
from collections.abc import Iterator

from triominos.drawing.palette import BLACK
from triominos.drawing.paper.area import PAPERS, Area
from triominos.drawing.paper.lettering import Marks, Words, paragraph, width_of, write
from triominos.drawing.paper.output import pdf
from triominos.drawing.paper.page import MARGIN, Drawn, Ink, headed
from triominos.drawing.paper.qr_code import qr_code
from triominos.hosting.addresses import HOME, MENU, notebook_for
from triominos.languages import LANGUAGES
from triominos.languages.printable import printable
from triominos.lessons.files import shipped_titles
from triominos.teacher.print_pack.terminal import save_or_say_why
from .places import Repository, Site

_FOR_BINDER = (
    "For a whole class, open only the teacher's link, ten minutes early, and tap Start the class. "
    "Each of the others launches a server of its own, which can take minutes.\n"
    "Try a link yourself the day before: the first launch is the slowest. Binder is public, so "
    "type no child's name. It is sometimes full or down, so keep a laptop or worksheets ready."
)
_FOR_A_SITE = (
    "The first visit fetches about 10 MB, so open a link on each tablet the day before, and wait "
    "until Frog has reached the flag. After that it is quicker, and needs no network.\n"
    "Cut out the lesson's code, or cover the others. The children's work stays on their tablets. "
    "Each exit ticket ends with a code, to type into Result codes on the teacher's home."
)
# More codes on a page would be too small for a tablet's camera.
_LINK_SIZE, _ON_A_PAGE = 2.6, 12


def print_links(args: argparse.Namespace) -> int:
    place = args.site or args.repository

    every = [*links(place, args.language).items()]
    pages = [every[start : start + _ON_A_PAGE] for start in range(0, len(every), _ON_A_PAGE)]

    def make() -> bytes:
        drawn = [draw(place, args.language, args.paper, some) for some in pages]
        return pdf(drawn, "Triominos links")

    path = save_or_say_why(make, args.out, args.overwrite)
    if not path:
        return 2
    for title, link in every:
        print(f"{title}\n    {link}")
    print(f"\nSaved {printable(str(path.absolute()))}: {len(pages)} pages of {args.paper.title()}.")
    if args.site:
        print(f"The links work only if the site is at {place}. That was not checked: try one.")
        return 0
    print(f"The links work only if {args.repository} is public. That was not checked: try one.")
    print("For a class, open only the teacher's link, ten minutes early, and tap Start the class.")
    return 0


def links(place: Repository | Site, language: str | None) -> dict[str, str]:
    notebooks = {f"{n}. {title}": notebook_for(n) for n, title in shipped_titles().items()}
    notebooks |= {"The game": notebook_for(None), "The menu": MENU, "For the teacher": HOME}
    return {title: place.link(name, language) for title, name in notebooks.items()}


def draw(
    place: Repository | Site, language: str | None, paper: str, some: list[tuple[str, str]]
) -> Drawn:
    ink, (width, height) = Ink(colour=False), PAPERS[paper]
    if isinstance(place, Site):
        name, about = "Triominos", _FOR_A_SITE
    else:
        name, about = "Triominos on Binder", _FOR_BINDER
    if language:
        name += f": {LANGUAGES[language]}"
    marks, rest = headed(Area(0, 0, width, height).inset(MARGIN), ink, name)
    advice, rest = rest.cut_top(19)
    rest, foot = rest.cut_top(3)[1].cut_bottom(5)
    marks += paragraph(about, advice, 3.4)
    marks += write(f"From {place}", foot.at(0, 0.2), 2.9, align=0, widest=foot.width)
    cells = rest.grid(2, _ON_A_PAGE // 2, 2)
    for (title, link), cell in zip(some, cells, strict=False):
        code, words = cell.inset(1.5).cut_left(cell.height - 3)
        heading, below = words.cut_right(2)[0].cut_top(2)[1].cut_top(17)
        marks += [*ink.panel(cell), qr_code(link, code)]
        marks += paragraph(title, heading, 4.6, bold=True)
        marks += _link(link, below)
    return Drawn(width, height, marks)


def _link(link: str, area: Area) -> Marks:
    size = _LINK_SIZE
    lines = list(_broken(link, area.width / size))
    while len(lines) * size * 1.35 > area.height - 3:
        size *= 0.95
        lines = list(_broken(link, area.width / size))
    return [
        Words(line, area.at(0, 1) - n * size * 1.35j, size, False, BLACK, link)
        for n, line in enumerate(lines, 1)
    ]


def _broken(link: str, ems: float) -> Iterator[str]:
    """No line ends with a hyphen, which a reader would take for the printer's and leave out."""
    line = ""
    for piece in re.findall(r"-*(?:%..|[^-])\w{0,12}/*|-+", link):
        if line and width_of(line + piece, 1) > ems:
            yield line
            line = ""
        line += piece
    yield line
