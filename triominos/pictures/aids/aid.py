"""The picture beside a question: as much as its level and its hints call for."""

from collections.abc import Sequence
from enum import IntEnum

from ...teaching.problems import Arithmetic, Hidden, Sum, TakeOff, Total
from ...teaching.question import Hint, Question
from ...teaching.round import Level
from ...teaching.strategies import Step, Strategy, Working, working
from ..palette import INK
from ..shapes import Drawing, centred, moved
from .dots import GROUP_WIDTH, card, draw_groups, ring, spread
from .frames import filled, paired, score_frames, ten_frames
from .track import Track, open_line

WIDTH, HEIGHT = 11.2, 5.6
LONGEST_TRACK = 15


class Shown(IntEnum):
    """How much of the work a picture does: none, a start, or all of it."""

    BARE = 0
    BEGUN = 1
    FINISHED = 2


def draw_aid(question: Question, level: Level) -> Drawing:
    """Centred on 0, within WIDTH and HEIGHT. With numerals alone and no hint, it is empty."""
    problem, hint = question.problem, question.hint
    assert isinstance(problem, Arithmetic)
    way = working(problem, question.prefer)
    shown = Shown.BEGUN if hint else Shown.BARE
    if question.solved or hint == Hint.WORKED:
        shown = Shown.FINISHED
    if hint == Hint.DOTS or (not hint and level == Level.DOTS):
        return _dots(problem, way, shown)
    if not hint:
        return _model(problem, way, shown) if level == Level.FRAMES_OR_TRACK else []
    steps = way.steps if shown == Shown.FINISHED else way.steps[:-1][:1]
    if isinstance(problem, Sum) and len(way.groups) < 2:
        steps = []
    if way.strategy == Strategy.COUNT_ALL:
        count = sum(way.groups if shown == Shown.FINISHED else way.groups[:-1] or [2])
        picture = draw_groups(way.groups, range(1, min(count, sum(way.groups) - 2 + shown) + 1))
    else:
        picture = _model(problem, way, shown)
    return [*moved(picture, 0.6j), *moved(_written(steps), -2.2j)]


def _written(steps: Sequence[Step]) -> Drawing:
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
        case Total(score, points):
            said = range(score + 1, score + (0, min(1, points - 1), points)[shown] + 1)
            cards = len(way.groups) + 1
            left = -(cards - 1) / 2 * (GROUP_WIDTH + 0.1)
            drawing = [*card(left, GROUP_WIDTH - 0.06, 4), *centred(score, left, 1.7, INK, 3)]
            drawing += moved(draw_groups(way.groups, said), (GROUP_WIDTH + 0.1) / 2)
            return moved(drawing, 0, min(1, 3 / cards))
        case TakeOff(score, points):
            taken = [10] * (points // 10) + [1] * (points % 10) if shown else []
            return score_frames(score, WIDTH, HEIGHT - 0.4, taken, way.groups)
        case Hidden():
            return _missing(problem, (0, min(1, problem.answer - 1), problem.answer)[shown])


def _missing(problem: Hidden, numbered: int) -> Drawing:
    frames = ten_frames(problem.total, WIDTH, HEIGHT - 0.4, largest=1.6)
    drawing = filled(frames, problem.shown)
    for n, at in enumerate(frames.places[sum(problem.shown) : problem.total], 1):
        drawing += ring(at, frames.size, n if n <= numbered else "")
    return drawing


def _model(problem: Arithmetic, way: Working, shown: Shown) -> Drawing:
    if isinstance(problem, Sum) and way.strategy != Strategy.COUNT_ON:
        if way.strategy in (Strategy.DOUBLES, Strategy.NEAR_DOUBLES):
            return paired(ten_frames(10 * len(way.groups) - 10, WIDTH, 3.6, 1.6), way.groups)
        return filled(ten_frames(sum(way.groups), WIDTH, 3.6, 1.6), way.groups)
    if isinstance(problem, Total | TakeOff) and problem.points > LONGEST_TRACK:
        if isinstance(problem, TakeOff) and not shown:
            return score_frames(problem.score, WIDTH, HEIGHT - 0.4)
        return moved(open_line(way.steps, WIDTH, shown == Shown.FINISHED), -0.5j)
    return moved(_on_a_track(problem, way, shown), -0.5j)


def _on_a_track(problem: Arithmetic, way: Working, shown: Shown) -> Drawing:
    start, end = way.start, way.steps[-1].end
    # Long enough that its end does not give the answer away.
    length = 10 if abs(end - (0 if isinstance(problem, Sum | Hidden) else start)) < 10 else 15
    if isinstance(problem, TakeOff):
        track, squares = Track(max(start - length, 0), start, WIDTH), range(start - 1, end - 1, -1)
    elif isinstance(problem, Total):
        track, squares = Track(start, start + length, WIDTH), range(start + 1, end + 1)
    else:
        track, squares = Track(min(1, start), length, WIDTH), range(1, end + 1)
    owners = dict(zip(squares, spread(way.groups), strict=False))
    if isinstance(problem, Hidden):
        start = sum(problem.shown)
        return [
            *track.draw(start, owners, track.squares),
            *track.hops(start, end if shown else start),
        ]
    if not shown:
        passed = {n: of for n, of in owners.items() if isinstance(problem, Sum) and n <= start}
        return track.draw(start, passed, track.squares)
    counting = way.strategy in (Strategy.COUNT_ON, Strategy.COUNT_BACK)
    # The squares of the last step have no numbers yet, nor have those beyond it.
    last = way.steps[-1].start
    reached = range(last, track.high + 1) if end < start else range(track.low, last + 1)
    return [
        *track.draw(start, owners, track.squares if shown == Shown.FINISHED else reached),
        *(track.hops(start, end) if counting else track.jumps(way.steps)),
    ]
