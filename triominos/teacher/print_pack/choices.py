"""What a teacher chooses for a pack."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from triominos.formats.codes import PUZZLE_KINDS, PUZZLE_SEEDS, BadCode, Code, PuzzleCode, SheetCode
from triominos.formats.stored import stored
from triominos.languages import language
from triominos.lessons.files import shipped_files
from triominos.lessons.paper.sheets import code_for, fits
from triominos.lessons.plan import LessonPlan
from triominos.lessons.reading.plans import shipped
from triominos.rules.tile import TileSet

LEVELS = ("easier", "planned", "harder")
PLAYERS = (2, 3, 4)
# One for each pair in a class of 30.
MOST_SETS = 15
# The step-through opens on this game.
FIRST_GAME = Code.read("YFD4 V83D")

_NOT_ITS_CODE = "has changed since this code was printed, or the code is another lesson's."
_NO_LESSONS_CODE = (
    "This code is for a lesson of your own, or a changed one. Print from its notebook."
)


class Part(StrEnum):
    """In the order that they are printed. The values are the command's words."""

    CONTENTS = "contents"
    TILES = "tiles"
    RULES = "rules"
    COUNTERS = "counters"
    SCORES = "scores"
    TRACK = "track"
    FRAMES = "frames"
    CHART = "chart"
    DEAL = "deal"
    PUZZLES = "puzzles"
    PLAN = "plan"
    BADGES = "badges"
    LETTER = "letter"
    CHECKS = "checks"
    WORKSHEETS = "worksheets"
    TICKETS = "tickets"
    KEYS = "keys"


PART_NAMES = {
    Part.CONTENTS: "Contents",
    Part.TILES: "Tiles",
    Part.RULES: "Rule card",
    Part.COUNTERS: "Counters",
    Part.SCORES: "Score sheets",
    Part.TRACK: "Score track",
    Part.FRAMES: "Ten-frames",
    Part.CHART: "Chart of sums",
    Part.DEAL: "The deal",
    Part.PUZZLES: "Puzzles",
    Part.PLAN: "Ten-day plan",
    Part.BADGES: "Badge list",
    Part.LETTER: "Family letter",
    Part.CHECKS: "Checks",
    Part.WORKSHEETS: "Worksheets",
    Part.TICKETS: "Exit tickets",
    Part.KEYS: "Answer keys",
}
FOR_LESSONS = (Part.WORKSHEETS, Part.TICKETS, Part.KEYS)


@stored("pack-choices", from_page=("own",))
@dataclass(frozen=True, kw_only=True)
class PackChoices:
    """The default is the whole pack in black and white, with new questions.

    `lessons` are shipped ones, by number, and `own` are a teacher's.
    """

    parts: frozenset[Part] = frozenset(Part)
    lessons: frozenset[int] = frozenset(shipped_files())
    own: tuple[LessonPlan, ...] = ()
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

    @property
    def has_questions(self) -> bool:
        return bool(self.lessons or self.own) and not self.parts.isdisjoint(FOR_LESSONS)

    @property
    def plans(self) -> list[LessonPlan]:
        return [*map(shipped, sorted(self.lessons)), *self.own] if self.has_questions else []

    @property
    def codes(self) -> list[SheetCode]:
        return [*dict.fromkeys(map(self.code_of, self.plans))] or [self.code]

    @property
    def puzzles(self) -> list[PuzzleCode]:
        """One for each page: the one that was asked for, or else each kind, by the sheet code."""
        seed = self.code.seed % PUZZLE_SEEDS
        every = [PuzzleCode(kind, 1, self.tiles == "large", seed) for kind in PUZZLE_KINDS]
        return [self.puzzle] if self.puzzle else every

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
        lessons = self.lessons & fitting or (frozenset() if self.own else fitting)
        return replace(self, code=code, lessons=lessons)
