"""What a teacher chooses for a pack."""

from dataclasses import dataclass, field
from enum import StrEnum

from ..codes import Code, SheetCode
from ..i18n import language
from ..rules.tile import TileSet
from ..storage import stored

LESSON_NUMBERS = (1, 2, 3, 4, 5, 6, 7, 8)
LEVELS = ("easier", "planned", "harder")
PLAYERS = (2, 3, 4)
# One for each pair in a class of 30.
MOST_SETS = 15
# The step-through opens on this game.
FIRST_GAME = Code.read("YFD4 V83D")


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
    Part.WORKSHEETS: "Worksheets",
    Part.TICKETS: "Exit slips",
    Part.KEYS: "Answer keys",
}
FOR_LESSONS = (Part.WORKSHEETS, Part.TICKETS, Part.KEYS)


@stored("pack-choices")
@dataclass(frozen=True, kw_only=True)
class PackChoices:
    """The default is the whole pack in black and white, with new questions."""

    parts: frozenset[Part] = frozenset(Part)
    lessons: frozenset[int] = frozenset(LESSON_NUMBERS)
    levels: frozenset[str] = frozenset(LEVELS)
    players: frozenset[int] = frozenset(PLAYERS)
    tiles: TileSet = "box"
    sets: int = 1
    paper: str = "a4"
    colour: bool = False
    language: str = field(default_factory=language)
    code: SheetCode = field(default_factory=SheetCode.new)
    game: Code = FIRST_GAME

    @property
    def has_questions(self) -> bool:
        return bool(self.lessons) and not self.parts.isdisjoint(FOR_LESSONS)
