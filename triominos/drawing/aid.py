"""The picture beside a question: as much as its level and its hints call for."""

from collections.abc import Sequence
from enum import IntEnum

from triominos.tutor.problems import Arithmetic, Hidden, Sum, TakeOff, Total
from triominos.tutor.question import Hint, Level, Question
from triominos.tutor.strategies import Strategy, Working
from .badges import draw_player
from .dots import GROUP_WIDTH, card, dot, draw_groups, ring, spread
from .frames import filled, in_two_rows, paired, score_frames, ten_frames
from .labels import centred
from .palette import INK
from .shapes import Drawing, moved
from .tile import draw_tile
from .tokens import draw_token
from .track import Track, open_line

WIDTH, HEIGHT = 11.2, 5.6
LONGEST_TRACK = 15
# Leftovers come off in ten-frames, as the lessons teach it, until the dots would be too small.
MOST_IN_FRAMES = 100


class Shown(IntEnum):
    """How much of the work a picture does: none, a start, or all of it."""

    BARE = 0
    BEGUN = 1
    FINISHED = 2

    def numbered(self, begun: int, finished: int) -> int:
        """How many dots carry their count: none, or so many at each later stage."""
        if self == Shown.FINISHED:
            return finished
        return begun if self == Shown.BEGUN else 0


def draw_aid(question: Question, level: Level, animal: str = "frog") -> Drawing:
    """The aid is centred on 0, within WIDTH and HEIGHT. Numerals with no hint have none."""
    question = question.as_worked
    problem, hint = question.problem, question.hint
    assert isinstance(problem, Arithmetic)
    shown = Shown.BEGUN if hint else Shown.BARE
    if question.solved or hint == Hint.WORKED:
        shown = Shown.FINISHED
    if hint == Hint.DOTS or (not hint and level == Level.DOTS):
        return _dots(question, shown)
    if hint:
        return _with_steps(problem, question.way, shown, animal)
    if level == Level.FRAMES_OR_TRACK:
        return _model(problem, question.way, shown, animal)
    return []


def _with_steps(problem: Arithmetic, way: Working, shown: Shown, animal: str) -> Drawing:
    if way.strategy == Strategy.COUNT_ALL:
        # A count that is begun stops before the last group, and always before the last dot.
        total = sum(way.groups)
        begun = sum(way.groups[:-1]) if len(way.groups) > 1 else 2
        count = shown.numbered(min(begun, total - 1), total)
        picture = draw_groups(way.groups, range(1, count + 1))
    else:
        picture = _model(problem, way, shown, animal)
    if isinstance(problem, Sum) and len(way.groups) < 2:
        return picture
    steps = [str(step) for step in way.steps]
    if shown != Shown.FINISHED:
        # The last step is left to the child, and no step before it can be taken for the answer.
        if isinstance(problem, Hidden):
            steps[-1] = f"{way.steps[-1].start} + ? = {way.steps[-1].end}"
        else:
            steps[-1] = f"{steps[-1].split('=')[0]}= ?"
    return [*moved(picture, 0.6j), *moved(_written(steps), -2.2j)]


def _written(steps: Sequence[str]) -> Drawing:
    width = min(WIDTH / max(len(steps), 1), 4.6)
    drawing: Drawing = []
    for n, step in enumerate(steps):
        x = (n - (len(steps) - 1) / 2) * width
        drawing += [*card(x, width - 0.2, 1), *centred(step, x, 0.56, INK, widest=width - 0.5)]
    return drawing


def _dots(question: Question, shown: Shown) -> Drawing:
    if counting := question.counts_on_from:
        return _on_from(*counting, shown)
    groups = question.way.groups
    match question.problem:
        case Sum(numbers):
            if question.hint and question.prefer != Strategy.COUNT_ALL:
                # The count that is begun for the child starts from the largest.
                numbers = tuple(sorted(numbers, reverse=True))
            begun = numbers[0] if len(groups) > 1 else min(1, sum(numbers) - 1)
            return draw_groups(numbers, range(1, shown.numbered(begun, sum(numbers)) + 1))
        case TakeOff(score, points):
            taken = [] if shown == Shown.BARE else [points]
            return score_frames(score, WIDTH, HEIGHT - 0.4, taken, groups)
        case Hidden() as hidden:
            return _missing(hidden, shown.numbered(min(1, hidden.answer - 1), hidden.answer))
    raise TypeError(f"{question.problem!r} is counted on from its score.")


def _on_from(score: int, groups: Sequence[int], shown: Shown) -> Drawing:
    """The score is a numeral, since it is not to be counted. The dots to count follow it."""
    count = shown.numbered(min(1, sum(groups) - 1), sum(groups))
    said = range(score + 1, score + count + 1)
    if len(groups) > 1:
        dots, width = draw_groups(groups, said), len(groups) * (GROUP_WIDTH + 0.1)
    else:
        frames, width = ten_frames(sum(groups), 7, 5.2, largest=1.4), 7.4
        dots = list(frames.drawing)
        for n, (at, of) in enumerate(zip(frames.places, spread(groups), strict=False)):
            dots += dot(at, frames.size, of, said[n] if n < count else "")
    start = [*card(0, GROUP_WIDTH - 0.06, 4), *centred(score, 0, 1.7, INK, 3)]
    both = [*moved(start, -width / 2), *moved(dots, (GROUP_WIDTH + 0.1) / 2)]
    return moved(both, 0, min(1, WIDTH / (width + GROUP_WIDTH + 0.1)))


def _missing(problem: Hidden, numbered: int) -> Drawing:
    frames = ten_frames(problem.total, WIDTH, HEIGHT - 0.4, largest=1.6)
    drawing = filled(frames, problem.shown)
    for n, at in enumerate(frames.places[sum(problem.shown) : problem.total], 1):
        drawing += ring(at, frames.size, n if n <= numbered else "")
    return drawing


def _model(problem: Arithmetic, way: Working, shown: Shown, animal: str) -> Drawing:
    """Draws ten-frames, a track or an open line, whichever suits the way of working."""
    bare = shown == Shown.BARE
    if isinstance(problem, Sum) and way.strategy != Strategy.COUNT_ON:
        doubling = way.strategy in (Strategy.DOUBLES, Strategy.NEAR_DOUBLES)
        if doubling and max(way.groups) <= 5:
            return _pair_and_third(way.groups)
        if doubling and len(way.groups) == 2:
            return [*card(0, WIDTH, 2.8), *in_two_rows(way.groups, 1)]
        return filled(ten_frames(sum(way.groups), WIDTH, 3.6, 1.6), way.groups)
    if isinstance(problem, Hidden) and problem.total == 10 and len(problem.shown) == 1:
        if bare:
            return filled(ten_frames(10, WIDTH, 3.6, 1.6), problem.shown)
        return _missing(problem, shown.numbered(0, problem.answer))
    if isinstance(problem, TakeOff):
        if bare and (problem.score <= MOST_IN_FRAMES or problem.points > LONGEST_TRACK):
            return score_frames(problem.score, WIDTH, HEIGHT - 0.4)
        if problem.score <= MOST_IN_FRAMES:
            taken = [-change for change in way.changes]
            return score_frames(problem.score, WIDTH, 4, taken, way.groups)
    if isinstance(problem, Total | TakeOff) and problem.points > LONGEST_TRACK:
        return moved(open_line(way.steps, WIDTH, shown == Shown.FINISHED), -0.5j)
    return moved(_on_a_track(problem, way, shown, animal), -0.5j)


def _pair_and_third(groups: Sequence[int]) -> Drawing:
    """A third number stays out of the frame: in a second one it would read as ten and some more."""
    if len(groups) < 3:
        return paired(ten_frames(10, WIDTH, 3.6, 1.6), groups)
    pair = paired(ten_frames(10, WIDTH, 3.6, 1.3), groups[:2])
    return [
        *moved(pair, -2.3),
        *centred("+", 1.65, 0.8, INK),
        *moved(draw_groups(groups[2:]), 3.9, 0.9),
    ]


def _track_for(problem: Arithmetic, start: int, end: int) -> tuple[Track, range]:
    """Gives the track, and the squares of it that are counted, in their order."""
    # The track runs past the answer, so that its end does not give the answer away.
    length = 10 if abs(end - start) < 10 else LONGEST_TRACK
    if isinstance(problem, TakeOff):
        return Track(max(start - length, 0), start, WIDTH), range(start - 1, end - 1, -1)
    if isinstance(problem, Total):
        return Track(start, start + length, WIDTH), range(start + 1, end + 1)
    if isinstance(problem, Hidden) or end < 10:
        last = max(end, 10)
    elif end <= 15:
        last = 15
    else:
        last = 20
    return Track(min(1, start), last, WIDTH), range(1, end + 1)


def _on_a_track(problem: Arithmetic, way: Working, shown: Shown, animal: str) -> Drawing:
    start, end = way.start, way.steps[-1].end
    track, squares = _track_for(problem, start, end)
    owners = dict(zip(squares, spread(way.groups), strict=False))
    if isinstance(problem, Hidden):
        start = sum(problem.shown)
        drawing = track.draw(start, owners, track.squares)
        if shown != Shown.BARE:
            drawing += track.hops(start, end, counted=shown == Shown.FINISHED)
        return drawing + draw_token("flag", track.at(end) + 0.2 - 1.05j, 0.9)
    if shown == Shown.BARE:
        return track.draw(start, {}, track.squares) + draw_player(animal, track.at(start) + 1j, 0.9)
    if isinstance(problem, Sum):
        # The first number is not counted out.
        owners = {square: of for square, of in owners.items() if square > start}
    numbered = track.squares
    if shown == Shown.BEGUN:
        # The squares of the last step have no numbers yet, nor have those beyond it.
        last = way.steps[-1].start
        numbered = range(last, track.high + 1) if end < start else range(track.low, last + 1)
    drawing = track.draw(start, owners, numbered)
    if way.strategy in (Strategy.COUNT_ON, Strategy.COUNT_BACK):
        return drawing + track.hops(start, end)
    return drawing + track.jumps(way.steps)


def scoring(animal: str, score: object, at: complex) -> Drawing:
    """An animal beside its score."""
    return [
        *card(at, 3.8, 1.7),
        *draw_token(animal, at - 1, 1.3),
        *centred(score, at + 0.75, 1.1, INK, widest=1.9),
    ]


def score_and_tiles(problem: Total | TakeOff, dots: bool = True, animal: str = "fox") -> Drawing:
    if isinstance(problem, TakeOff):
        tiles = problem.tiles
    else:
        tiles = (problem.tile,) if problem.tile else ()
    if not tiles:
        return scoring(animal, problem.score, 0)
    drawing = scoring(animal, problem.score, 1.85j)
    side = 3.7 if len(tiles) == 1 else 8 / (len(tiles) + 1.15)
    for n, tile in enumerate(tiles):
        x = (n - (len(tiles) - 1) / 2) * side * 0.58
        drawing += moved(draw_tile(tile, n % 2 == 0, dots), x - 1j, side)
    return drawing
