"""Which pages a teacher's choices come to, and the PDF of them."""

from collections.abc import Callable, Iterator
from functools import partial

from triominos.drawing.paper.output import pdf
from triominos.drawing.paper.page import Drawn
from .choices import FOR_THE_CLASS, PackChoices, Part
from .page import PAGES_OF, Page, drawn
from .pages.contents import contents
from .pages.lessons import lesson_pages

# A Progress is told how many pages are done, and how many there are.
Progress = Callable[[int, int], None]


def pages(choices: PackChoices) -> list[Page]:
    """The pages are only listed and not yet drawn, so this is quick."""
    chosen: list[Page] = []
    for part in FOR_THE_CLASS:
        if part in choices.parts and part != Part.CONTENTS:
            chosen += PAGES_OF[part](choices)
    chosen += [page for page in lesson_pages(choices) if page.part in choices.parts]
    if chosen and Part.CONTENTS in choices.parts:
        return [Page(Part.CONTENTS, "Contents", partial(contents, chosen, choices)), *chosen]
    return chosen


def pages_in_words(count: int) -> str:
    return "1 page" if count == 1 else f"{count} pages"


def make_pdf(choices: PackChoices, progress: Progress = lambda done, count: None) -> bytes:
    if not (chosen := pages(choices)):
        raise ValueError("No pages are chosen.")
    return pdf_of(chosen, choices, progress)


def pdf_of(chosen: list[Page], choices: PackChoices, progress: Progress) -> bytes:
    def one_by_one() -> Iterator[Drawn]:
        for number, page in enumerate(chosen, 1):
            yield drawn(page, number, choices)
            progress(number, len(chosen))

    return pdf(one_by_one())
