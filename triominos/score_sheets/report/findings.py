"""What the marks show: who won, what a class's slips share, and which lesson to return to."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from triominos.languages.printable import printable
from triominos.rules import Tile
from triominos.score_sheets.marks import Player, Sheet, cause_of
from triominos.tutor.advice import ADVICE
from triominos.tutor.marking import Mark
from triominos.tutor.problems import Sum, TakeOff

KINDS = {"sum": "Sum of a tile", "total": "Running total", "final": "Last figure"}
_COUNT_ON, _DOUBLES, _MAKE_TEN, _KEEP_THE_SCORE, _WHOLE_GAME = 2, 3, 4, 5, 7
_MOST_AT_A_TABLE = 4


class Verdict(NamedTuple):
    changed: bool
    sentence: str


class Missed(NamedTuple):
    tile: Tile
    slips: int
    played: int


class Return(NamedTuple):
    """A lesson, the children whose slips point to it, and what to try for the commonest."""

    lesson: int
    children: list[Player]
    slips: int
    to_try: str


def verdicts(sheet: Sheet) -> list[Verdict]:
    """Say who won each game. A list of more children than a table holds has no winner."""
    if sheet.assumptions:
        return []
    games: dict[object, list[Player]] = defaultdict(list)
    for player in sheet.players:
        if player.entries:
            games[player.game].append(player)
    return [_verdict(sheet, game) for game in games.values() if 2 <= len(game) <= _MOST_AT_A_TABLE]


def _verdict(sheet: Sheet, game: list[Player]) -> Verdict:
    truly = [player for player in game if player.score == max(each.score for each in game)]
    thought = [player for player in game if player.own == max(each.own for each in game)]
    slipped = any(player.slips for player in game)
    changed = slipped and truly != thought
    verb = "wins" if sheet.finished else "leads"
    if len(truly) > 1:
        verb = "tie"
    sentence = f"{_names(truly)} {verb} with {with_minus(truly[0].score)}."
    if changed:
        what = "the winner" if sheet.finished else "the lead"
        theirs = f"{_names(thought)} {'tied' if len(thought) > 1 else 'was ahead'}"
        sentence = f"The slips changed {what}: {sentence} By the children's figures, {theirs}."
    elif slipped:
        sentence += " The slips did not change that."
    if sheet.unread:
        sentence += f" A {sheet.unit} that could not be read may change this."
    return Verdict(changed, sentence)


def with_minus(figures: object) -> str:
    return str(figures).replace("-", "−")


def _names(players: list[Player]) -> str:
    *others, last = (printable(player.name, longest=40) for player in players)
    return f"{', '.join(others)} and {last}" if others else last


def commonest_causes(players: Sequence[Player]) -> list[str]:
    causes = Counter(slip.cause for player in players for slip in player.slips if slip.cause)
    return [cause for cause, _ in causes.most_common()]


def missed_tiles(players: Sequence[Player]) -> list[Missed]:
    """The tile missed most often comes first, and among equals the one that was played least."""
    played: Counter[Tile] = Counter()
    missed: Counter[Tile] = Counter()
    for mark in (mark for player in players for mark in player.marks):
        if isinstance(mark.problem, Sum) and (tile := mark.problem.tile):
            rising = Tile(*sorted(tile.corners)) if tile.corners else tile
            played[rising] += 1
            if not mark.right:
                missed[rising] += 1
    found = (Missed(tile, slips, played[tile]) for tile, slips in missed.items())
    return sorted(found, key=lambda each: (-each.slips, each.played, each.tile.corners))


def lessons_to_return_to(players: Sequence[Player]) -> list[Return]:
    """The lesson that most children need comes first: one child's many slips do not decide."""
    children: dict[int, list[Player]] = defaultdict(list)
    marks: dict[int, list[Mark]] = defaultdict(list)
    for player in players:
        for wrong in player.wrong_marks:
            lesson = lesson_for(wrong)
            marks[lesson].append(wrong)
            if not children[lesson] or children[lesson][-1] is not player:
                children[lesson].append(player)
    found = [
        Return(lesson, children[lesson], len(slips), _to_try(slips))
        for lesson, slips in marks.items()
    ]
    return sorted(found, key=lambda each: (-len(each.children), -each.slips, each.lesson))


def lesson_for(mark: Mark) -> int:
    """A slip's likeliest cause names its lesson. Where no cause fits, its kind of sum does."""
    if causes := mark.causes:
        return ADVICE[causes[0].cause].lesson
    if not isinstance(mark.problem, Sum):
        return _WHOLE_GAME if isinstance(mark.problem, TakeOff) else _KEEP_THE_SCORE
    numbers = mark.problem.numbers
    if sum(numbers) >= 10:
        return _MAKE_TEN
    return _DOUBLES if len(set(numbers)) < len(numbers) else _COUNT_ON


def _to_try(marks: list[Mark]) -> str:
    advice = Counter(ADVICE[mark.causes[0].cause].to_try for mark in marks if cause_of(mark))
    return advice.most_common(1)[0][0] if advice else ""
