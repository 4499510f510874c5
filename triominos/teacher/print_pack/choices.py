"""What a teacher chooses for a pack."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Literal

from triominos.formats.codes import PUZZLE_KINDS, PUZZLE_SEEDS, BadCode, Code, PuzzleCode, SheetCode
from triominos.formats.stored import stored
from triominos.languages import language
from triominos.lessons.files import shipped_files
from triominos.lessons.paper.sheets import code_for, fits
from triominos.lessons.plan import LessonPlan
from triominos.lessons.reading.plans import shipped
from triominos.rules.tile import TileSet
from triominos.teacher.planning.days import Calendar

LEVELS = ("easier", "planned", "harder")
PLAYERS = (2, 3, 4)
# A class of 30 needs 15 sets of tiles, one for each pair.
MOST_SETS = 15
# The step-through opens on this game.
FIRST_GAME = Code.read("YFD4 V83D")

_NOT_ITS_CODE = "has changed since this code was printed, or the code is another lesson's."
_NO_LESSONS_CODE = (
    "This code is for a lesson of your own, or a changed one. Print from its notebook."
)


class Part(StrEnum):
    """The table of what can be printed, in the pack's order.

    Each line has the word for --pages, which is also stored; the label of the screen's box; and
    what the contents page says to copy. To add a page, add a line here, and a function with
    `@one_page` or `@pages_of` to a file in pages/.
    """

    CONTENTS = "contents", "Contents"
    TILES = "tiles", "Tiles", "A set for each table, on card so that nothing shows through"
    RULES = "rules", "Rule card", "One for each table"
    COUNTERS = "counters", "Counters", "One for each table, for ten-frames or the youngest players"
    SCORES = "scores", "Score sheets", "One for each table, for each game"
    TRACK = "track", "Score track", "One for each table"
    FRAMES = "frames", "Ten-frames", "One for each pair"
    CHART = "chart", "Chart of sums", "One for the wall, and for finding which tile is lost"
    DEAL = "deal", "The deal", "One for each table that follows the projector"
    PUZZLES = (
        "puzzles",
        "Puzzles",
        "A few of each, for early finishers. The last page is their key.",
    )
    REVIEW = "review", "Mixed review", "One for each child, once the lessons are done; then its key"
    PLAN = "plan", "The plan", "The calendar that you follow, for you"
    BADGES = "badges", "Badge list", "One, for you to write in and keep"
    LETTER = "letter", "Family letter", "One for each child, to take home"
    CHECKS = (
        "checks",
        "Checks",
        "One of each for each child, before and after the unit; then their key",
    )
    WORKSHEETS = "worksheets", "Worksheets"
    TICKETS = "tickets", "Exit tickets"
    KEYS = "keys", "Answer keys"

    label: str
    copies: str

    def __new__(cls, word: str, label: str = "", copies: str = "") -> "Part":
        part = str.__new__(cls, word)
        part._value_, part.label, part.copies = word, label, copies
        return part


# These are printed for each lesson, and come from pages/lessons.py.
FOR_LESSONS = (Part.WORKSHEETS, Part.TICKETS, Part.KEYS)
FOR_THE_CLASS = tuple(part for part in Part if part not in FOR_LESSONS)


@stored("pack-choices", from_page=("own",), left_out=("calendars",))
@dataclass(frozen=True, kw_only=True)
class PackChoices:
    """The default is the whole pack in black and white, with new questions.

    `lessons` are shipped ones, by number, and `own` are a teacher's. `notebooks` names those of
    the teacher's folder, which `Folder.with_plans` adds to `own`. With `check`, the checks are
    only the one before the unit or the one after it. `review` has the lessons of the mixed review,
    and `calendars` the teacher's plans. Where these two are empty, they are all that are shipped.
    """

    parts: frozenset[Part] = frozenset(Part)
    lessons: frozenset[int] = frozenset(shipped_files())
    own: tuple[LessonPlan, ...] = ()
    notebooks: frozenset[str] = frozenset()
    levels: frozenset[str] = frozenset(LEVELS)
    players: frozenset[int] = frozenset(PLAYERS)
    tiles: TileSet = "box"
    sets: int = 1
    paper: str = "a4"
    colour: bool = False
    language: str = field(default_factory=language)
    code: SheetCode = field(default_factory=code_for)
    game: Code = FIRST_GAME
    puzzle: PuzzleCode | None = None
    check: Literal["", "before", "after"] = ""
    review: tuple[int, ...] = ()
    calendars: tuple[Calendar, ...] = ()

    @property
    def has_questions(self) -> bool:
        return bool(self.lessons or self.own) and not self.parts.isdisjoint(FOR_LESSONS)

    @property
    def plans(self) -> list[LessonPlan]:
        return [*map(shipped, sorted(self.lessons)), *self.own] if self.has_questions else []

    @property
    def codes(self) -> list[SheetCode]:
        """The different sheet codes in the pack. A teacher's own lesson has its own."""
        if not self.has_questions:
            return [self.code]
        return list(dict.fromkeys(self.code_of(lesson) for lesson in self.plans))

    @property
    def puzzles(self) -> list[PuzzleCode]:
        """The puzzle that was asked for, or else one of each kind, chosen by the sheet code."""
        if self.puzzle:
            return [self.puzzle]
        seed = self.code.seed % PUZZLE_SEEDS
        return [PuzzleCode(kind, 1, self.tiles == "large", seed) for kind in PUZZLE_KINDS]

    def code_of(self, lesson: LessonPlan) -> SheetCode:
        return self.code if fits(lesson, self.code) else code_for(lesson, self.code.seed)

    def with_typed(self, code: SheetCode, every: bool = False) -> "PackChoices":
        """Leaves out the shipped lessons that the code is not for, unless `every` one must fit."""
        fitting = frozenset(n for n in shipped_files() if fits(shipped(n), code))
        for lesson in self.plans if every else self.own:
            if not fits(lesson, code):
                raise BadCode(f"“{lesson}” {_NOT_ITS_CODE}")
        if not (fitting or self.own):
            raise BadCode(_NO_LESSONS_CODE)
        lessons = self.lessons & fitting
        if not (lessons or self.own):
            lessons = fitting
        return replace(self, code=code, lessons=lessons)
