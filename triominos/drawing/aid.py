"""The picture beside a question: as much as its level and its hints call for."""

from collections.abc import Sequence
from enum import IntEnum

from triominos.tutor.problems import Arithmetic, Hidden, Sum, TakeOff, Total
from triominos.tutor.question import Hint, Level, Question
from triominos.tutor.strategies import Strategy, Working
from .dots import GROUP_WIDTH, card, dot, draw_groups, ring, spread
from .frames import filled, paired, score_frames, ten_frames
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


def draw_aid(question: Question, level: Level, animal: str = "frog") -> Drawing:
    """Centred on 0, within WIDTH and HEIGHT. With numerals alone and no hint, it is empty."""
    problem, hint = question.problem, question.hint
    assert isinstance(problem, Arithmetic)
    way = question.way
    shown = Shown.BEGUN if hint else Shown.BARE
    if question.solved or hint == Hint.WORKED:
        shown = Shown.FINISHED
    if hint == Hint.DOTS or (not hint and level == Level.DOTS):
        if counting := question.counts_on_from:
            start, groups = counting
            count = (0, min(1, sum(groups) - 1), sum(groups))[shown]
            return _on_from(start, groups, range(start + 1, start + count + 1))
        if hint and isinstance(problem, Sum) and question.prefer != Strategy.COUNT_ALL:
            # The count that is begun for the child starts from the largest.
            problem = Sum(tuple(sorted(problem.numbers, reverse=True)))
        return _dots(problem, way, shown)
    if not hint:
        return _model(problem, way, shown, animal) if level == Level.FRAMES_OR_TRACK else []
    steps = [*map(str, way.steps)]
    if shown != Shown.FINISHED:
        # The last step is left to the child, and no step before it can be taken for the answer.
        start, last = way.steps[-1].start, steps.pop()
        hidden = isinstance(problem, Hidden)
        steps.append(f"{start} + ? = {way.steps[-1].end}" if hidden else f"{last.split('=')[0]}= ?")
    if way.strategy == Strategy.COUNT_ALL:
        count = sum(way.groups if shown == Shown.FINISHED else way.groups[:-1] or [2])
        picture = draw_groups(way.groups, range(1, min(count, sum(way.groups) - 2 + shown) + 1))
    else:
        picture = _model(problem, way, shown, animal)
    if isinstance(problem, Sum) and len(way.groups) < 2:
        return picture
    return [*moved(picture, 0.6j), *moved(_written(steps), -2.2j)]


def _written(steps: Sequence[str]) -> Drawing:
    width = min(WIDTH / max(len(steps), 1), 4.6)
    drawing: Drawing = []
    for n, step in enumerate(steps):
        x = (n - (len(steps) - 1) / 2) * width
        drawing += [*card(x, width - 0.2, 1), *centred(step, x, 0.56, INK, widest=width - 0.5)]
    return drawing


def _dots(problem: Arithmetic, way: Working, shown: Shown) -> Drawing:
    match problem:
        case Sum(numbers):
            begun = (
                numbers[0] if len(way.groups) > 1 else min(1, sum(numbers) - 1) if numbers else 0
            )
            return draw_groups(numbers, range(1, (0, begun, sum(numbers))[shown] + 1))
        case TakeOff(score, points):
            return score_frames(score, WIDTH, HEIGHT - 0.4, [points] * bool(shown), way.groups)
        case Hidden():
            return _missing(problem, (0, min(1, problem.answer - 1), problem.answer)[shown])
    raise TypeError(f"{problem!r} is counted on from its score.")


def _on_from(score: int, groups: Sequence[int], said: Sequence[int]) -> Drawing:
    """The score as a numeral, since it is not to be counted, and then the dots that are."""
    if len(groups) > 1:
        dots, width = draw_groups(groups, said), len(groups) * (GROUP_WIDTH + 0.1)
    else:
        frames, width = ten_frames(sum(groups), 7, 5.2, largest=1.4), 7.4
        dots = list(frames.drawing)
        for n, (at, of) in enumerate(zip(frames.places, spread(groups), strict=False)):
            dots += dot(at, frames.size, of, said[n] if said[n:] else "")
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
    if isinstance(problem, Sum) and way.strategy != Strategy.COUNT_ON:
        if way.strategy in (Strategy.DOUBLES, Strategy.NEAR_DOUBLES) and max(way.groups) <= 5:
            return _pair_and_third(way.groups)
        return filled(ten_frames(sum(way.groups), WIDTH, 3.6, 1.6), way.groups)
    if isinstance(problem, Hidden) and problem.total == 10 and len(problem.shown) == 1:
        if not shown:
            return filled(ten_frames(10, WIDTH, 3.6, 1.6), problem.shown)
        return _missing(problem, problem.answer if shown == Shown.FINISHED else 0)
    if isinstance(problem, TakeOff) and problem.score <= MOST_IN_FRAMES:
        taken = [-change for change in way.changes] if shown else []
        return score_frames(problem.score, WIDTH, 4 if shown else HEIGHT - 0.4, taken, way.groups)
    if isinstance(problem, Total | TakeOff) and problem.points > LONGEST_TRACK:
        if isinstance(problem, TakeOff) and not shown:
            return score_frames(problem.score, WIDTH, HEIGHT - 0.4)
        return moved(open_line(way.steps, WIDTH, shown == Shown.FINISHED), -0.5j)
    return moved(_on_a_track(problem, way, shown, animal), -0.5j)


def _pair_and_third(groups: Sequence[int]) -> Drawing:
    """The third stays out of a frame: in a second one, it would read as ten and some more."""
    if len(groups) < 3:
        return paired(ten_frames(10, WIDTH, 3.6, 1.6), groups)
    pair = paired(ten_frames(10, WIDTH, 3.6, 1.3), groups[:2])
    return [
        *moved(pair, -2.3),
        *centred("+", 1.65, 0.8, INK),
        *moved(draw_groups(groups[2:]), 3.9, 0.9),
    ]


def _on_a_track(problem: Arithmetic, way: Working, shown: Shown, animal: str) -> Drawing:
    start, end = way.start, way.steps[-1].end
    # The track runs past the answer, so that its end does not give it away.
    length = 10 if abs(end - (0 if isinstance(problem, Sum | Hidden) else start)) < 10 else 15
    if isinstance(problem, TakeOff):
        track, squares = Track(max(start - length, 0), start, WIDTH), range(start - 1, end - 1, -1)
    elif isinstance(problem, Total):
        track, squares = Track(start, start + length, WIDTH), range(start + 1, end + 1)
    else:
        last = max(end, 10) if isinstance(problem, Hidden) else 20 if end > length else length
        track, squares = Track(min(1, start), last, WIDTH), range(1, end + 1)
    owners = dict(zip(squares, spread(way.groups), strict=False))
    if isinstance(problem, Sum):
        # The first number is not counted out.
        owners = {square: of for square, of in owners.items() if square > start}
    if isinstance(problem, Hidden):
        start = sum(problem.shown)
        flag = draw_token("flag", track.at(end) + 0.2 - 1.05j, 0.9)
        hops = track.hops(start, end if shown else start, counted=shown == Shown.FINISHED)
        return [*track.draw(start, owners, track.squares), *hops, *flag]
    if not shown:
        return [
            *track.draw(start, {}, track.squares),
            *draw_token(animal, track.at(start) + 1j, 0.9),
        ]
    counting = way.strategy in (Strategy.COUNT_ON, Strategy.COUNT_BACK)
    # The squares of the last step have no numbers yet, nor have those beyond it.
    last = way.steps[-1].start
    reached = range(last, track.high + 1) if end < start else range(track.low, last + 1)
    return [
        *track.draw(start, owners, track.squares if shown == Shown.FINISHED else reached),
        *(track.hops(start, end) if counting else track.jumps(way.steps)),
    ]


def scoring(animal: str, score: object, at: complex) -> Drawing:
    """An animal beside its score."""
    return [
        *card(at, 3.8, 1.7),
        *draw_token(animal, at - 1, 1.3),
        *centred(score, at + 0.75, 1.1, INK, widest=1.9),
    ]


def score_and_tiles(problem: Total | TakeOff, dots: bool = True, animal: str = "fox") -> Drawing:
    tiles = problem.tiles if isinstance(problem, TakeOff) else [*filter(None, [problem.tile])]
    if not tiles:
        return scoring(animal, problem.score, 0)
    drawing = scoring(animal, problem.score, 1.85j)
    side = 3.7 if len(tiles) == 1 else 8 / (len(tiles) + 1.15)
    for n, tile in enumerate(tiles):
        x = (n - (len(tiles) - 1) / 2) * side * 0.58
        drawing += moved(draw_tile(tile, n % 2 == 0, dots), x - 1j, side)
    return drawing
