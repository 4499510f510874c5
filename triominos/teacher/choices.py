"""What the teacher of a class can choose for every tablet, beside each child's level.

A value is the words of an option, or a code. Each activity's `steered` says what it does.
"""

from collections.abc import Iterable, Mapping
from itertools import count
from typing import NamedTuple

from triominos.formats.codes import Code, PuzzleCode
from triominos.games.free_table import state as free_table
from triominos.games.play import steering as game
from triominos.games.play.settings import Settings
from triominos.games.puzzles import steering as puzzles
from triominos.games.tile_checker import tally
from triominos.languages.printable import printable
from triominos.lessons.plan import LessonPlan
from triominos.lessons.practice import PRACTICE
from triominos.lessons.steering import FEEDBACK, HELP
from triominos.rules import Draw

_NEXT_GAME = "It applies from their next game."
_NEXT_PUZZLE = "It applies from their next puzzle."
_AT_ONCE = "It changes at once."


class Choice(NamedTuple):
    """The first of the `options` is the usual one. With none, the teacher types a code.

    `decided_by` is the key of a code which, once it is set, makes this choice for the teacher.
    """

    key: str
    label: str
    options: tuple[str, ...]
    about: str
    decided_by: str = ""


def choices_for(address: str, plan: LessonPlan | None) -> dict[str, list[Choice]]:
    """The choices for the page that a class is on, under their headings."""
    if plan:
        return _for_a_lesson(plan)
    match address:
        case "play.ipynb":
            return {"The game": _for_a_game(Settings.default(secret=False, ask="sum"))}
        case "practice.ipynb":
            topics = tuple(PRACTICE.decks)
            about = "The daily round is each child's own. A change holds from their next question."
            return {"Questions": [Choice("topic", "Topic", topics, about), *_for_questions()]}
        case "review.ipynb":
            return {"Questions": _for_questions()}
        case "puzzles.ipynb":
            return {"The puzzle": _for_a_puzzle(None, None)}
        case "real-tiles.ipynb":
            about = "The true sum is always what is scored. It changes from the next answer."
            return {"The tables": [Choice(tally.ASK, "Ask for", tuple(tally.ASKS), about)]}
        case "free-table.ipynb":
            about = f"{_AT_ONCE} Tiles that are on the table stay there."
            tiles = Choice(free_table.TILES, "Tiles", tuple(free_table.BOXES), about)
            return {"The free table": [tiles]}
    return {}


def checked(choice: Choice, typed: str) -> str:
    """The value to keep, which is "" for the usual one. Raises ValueError, with the reason."""
    typed = typed.strip()
    if not typed or typed in choice.options[:1]:
        return ""
    if not choice.options:
        return str(Code.read(typed) if choice.key == game.CODE else PuzzleCode.read(typed))
    if typed not in choice.options:
        raise ValueError(f"“{printable(typed, 40)}” is not a choice for {choice.label}.")
    return typed


def _for_a_lesson(plan: LessonPlan) -> dict[str, list[Choice]]:
    found = {}
    if not plan.check and any(
        part.planned for part in (plan.warm_up, plan.try_it, plan.exit_ticket)
    ):
        found["Questions"] = _for_questions()
    if plan.play:
        found["The game"] = _for_a_game(plan.game_settings)
    if plan.puzzle:
        found["The puzzle"] = _for_a_puzzle(plan.puzzle.code.kind, plan.puzzle.code.level)
    return found


def _for_questions() -> list[Choice]:
    adapts = "Adapts fades the pictures after two right answers, and brings them back after a slip."
    fixed = "Any other choice shows at once, on an exit ticket too."
    held = f"At the end, the missed questions come back last. {_AT_ONCE}"
    return [
        Choice("help", "Help", tuple(HELP), f"{adapts} {fixed}"),
        Choice("feedback", "Feedback", tuple(FEEDBACK), held),
    ]


def _for_a_game(usual: Settings) -> list[Choice]:
    def choice(field: str, label: str, about: str) -> Choice:
        options = _options(game.OPTIONS[field], getattr(usual, field))
        is_in_a_code = field in ("players", "tiles", "rules")
        return Choice(field, label, options, about, game.CODE if is_in_a_code else "")

    coded = "Every table gets the same deal each game, with the code's players, tiles and scoring."
    return [
        choice("players", "Players", f"Each badge at a tablet always has a place. {_NEXT_GAME}"),
        choice("computer", "The computer plays", f"It takes the last place. {_NEXT_GAME}"),
        choice("tiles", "Tiles", _NEXT_GAME),
        choice("rules", "Scoring", f"Counters suit age 5. {_NEXT_GAME}"),
        choice("ask", "After a tile, ask", _AT_ONCE),
        choice("secret", "Racks", f"Secret racks are hidden between turns. {_AT_ONCE}"),
        Choice(game.CODE, "Game code", (), f"{coded}{_a_code_to_try(usual)} {_NEXT_GAME}"),
    ]


def _a_code_to_try(usual: Settings) -> str:
    """A teacher may have no code at hand. In this one's deal, the first player can place a tile."""
    deals = (usual.shuffled(seed) for seed in count())
    code = next(each for each in deals if Draw() not in each.deal().legal_moves).code
    return f" Try {code}." if code else ""


def _for_a_puzzle(kind: str | None, level: int | None) -> list[Choice]:
    coded = "Everyone gets the puzzle that has this code in its corner, and the same ones after it."
    kinds, levels = _options(puzzles.KIND_NAMES, kind), _options(puzzles.LEVEL_NAMES, level)
    return [
        Choice(puzzles.KIND, "Kind", kinds, _NEXT_PUZZLE, puzzles.CODE),
        Choice(puzzles.LEVEL, "Level", levels, _NEXT_PUZZLE, puzzles.CODE),
        Choice(puzzles.CODE, "Puzzle code", (), f"{coded} {_NEXT_PUZZLE}"),
    ]


def _options(meanings: Mapping[str, object], usual: object) -> tuple[str, ...]:
    """A lesson may have what no option means, such as a race to 20."""
    named = (name for name, meaning in meanings.items() if meaning == usual)
    return _usual_first(next(named, "As the lesson has it"), meanings)


def _usual_first(usual: str, names: Iterable[str]) -> tuple[str, ...]:
    return usual, *(name for name in names if name != usual)
