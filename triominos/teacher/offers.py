"""What a teacher can give a class: a lesson, a check or another activity."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from triominos.languages.printable import printable
from triominos.lessons.files import open_notebook, packaged, shipped_files, shipped_titles, title_in
from triominos.lessons.own import PREFIX, plain_name, unlisted_lessons
from triominos.lessons.variants import AGAIN, READY_GAMES

# What a class can be given beside the lessons, by what is typed after `triominos class`.
ACTIVITIES = {
    "play": "The game",
    "puzzles": "Puzzles",
    "practice": "Practice",
    "review": "Mixed review",
    "free-table": "Free table",
    "step-through": "Step through",
    "check-sums": "Check sums at the table",
    "check-before": "Check before the unit",
    "check-after": "Check after the unit",
}
# check-sums.ipynb has the adult's sheets, which a tablet must not get.
_FOR_TABLETS = {"check-sums": "real-tiles.ipynb"}
REVIEW = "review.ipynb"


class Offer(NamedTuple):
    """`address` is the notebook's name as the tablets see it.

    A day of the plan may ask for a `variant` of it, as lessons/variants.py describes.
    """

    address: str
    title: str
    path: Path
    variant: str = ""

    @classmethod
    def own(cls, path: Path) -> "Offer":
        title = printable(title_in(open_notebook(path)) or path.stem, 40)
        if path.parent != packaged() and (packaged() / path.name).exists():
            numbers = [n for n, file in shipped_files().items() if file.name == path.name]
            title = "".join(f"{number}. " for number in numbers) + f"{title} (edited)"
        return cls(PREFIX + plain_name(path), title, path)

    @property
    def name(self) -> str:
        """What a day of the plan calls it."""
        if self.variant in READY_GAMES:
            return f"{self.title}: {READY_GAMES[self.variant].title}"
        if self.address == _FOR_TABLETS["check-sums"]:
            return "Real tiles"
        return f"{self.title} (new numbers)" if self.variant == AGAIN else self.title

    @property
    def is_own(self) -> bool:
        """Whether the teacher has written or edited it."""
        return self.address.startswith(PREFIX)


@cache
def shipped_offers() -> dict[int | str, Offer]:
    """Each offer, by what is typed after `triominos class`."""
    files, titles = shipped_files(), shipped_titles()
    lessons = {n: Offer(files[n].name, f"{n}. {title}", files[n]) for n, title in titles.items()}
    others = {}
    for name, title in ACTIVITIES.items():
        notebook = _FOR_TABLETS.get(name, f"{name}.ipynb")
        others[name] = Offer(notebook, title, packaged() / notebook)
    return dict([*lessons.items(), *others.items()])


def own_offers(folder: Path) -> list[Offer]:
    """The lessons in the teacher's folder that they have written or edited. None is run here."""
    return [Offer.own(path) for path in unlisted_lessons(folder)]


def offers(folder: Path) -> list[Offer]:
    return [*shipped_offers().values(), *own_offers(folder)]
