"""Rounds of questions, children who work through them, and checks that every round must pass."""

from functools import partial
from itertools import product

from harness.children import Tap, is_true, right, worked_through, wrong_first
from triominos.drawing.picture import HEIGHT, WIDTH
from triominos.drawing.shapes import bounds
from triominos.lessons.lesson_round import begin_round
from triominos.lessons.round import Choices, RoundPlan, Stage
from triominos.lessons.screens.scene import draw_task
from triominos.lessons.task import Plain
from triominos.tutor.problems import Arithmetic, Equation, Story, Sum, in_figures

struggling = partial(wrong_first, misses=3)
TILES = ("345", "134", "245", "124", "235", "135", "234", "145")
SUMS = [Sum.of(tile) for tile in TILES]


def every_fact():
    """Each pair to 10 + 10: as a sum, and with its unknown in each place, bare and in a story."""
    for parts in product(range(11), repeat=2):
        yield Sum(parts)
        for unknown, minus in product(range(3), (False, True)):
            yield Equation(parts, unknown, minus)
            if all(parts):
                for kind in ("lost" if minus else "won", "more"):
                    yield Story(parts, unknown, minus, kind=kind)


def check_round(start):
    for round in worked_through(start, struggling):
        problem = round.question.problem
        assert len(round.saying.sentence.split()) <= 8, round.saying
        assert problem.answer >= 0
        assert in_figures(round.task.terms).count("=") <= 1, "a chain of equals signs"
        if isinstance(problem, Sum | Equation):
            assert problem.answer <= (10 if round.within_ten else 20), "it has no button"
        if (written := problem.written(problem.answer)) != str(problem.answer):
            assert is_true(written)
        if round.stage == Stage.DONE and len(round.task.terms) > 2:
            assert is_true(in_figures(round.task.terms, problem.spelled(problem.answer)))


def check_scene(task, question, level):
    scene = draw_task(task, question, level)
    for corner in bounds(scene.drawing):
        assert abs(corner.real) <= WIDTH / 2 + 0.05, (task, question, level)
        assert abs(corner.imag) <= HEIGHT / 2 + 0.05, (task, question, level)
    if not task.on_the_pad:
        assert set(task.wanted) <= {target.number for target in scene.targets}
    return scene


def wild(round, random):
    """A child who taps anything at all, and takes a hint only from the hand or the green."""
    if round.pointed_at is not None or round.question.hint == 3 or round.stage == Stage.DONE:
        return right(round)
    targets = [target.number for target in draw_task(round.task, round.question, 0).targets]
    only_taps = round.stage == Stage.HANDS and not round.in_parts
    if round.takes_taps and targets and (only_taps or random.random() < 0.5):
        return random.choice([Tap("hint"), Tap("tap", (random.choice(targets),))])
    highest = 20 if isinstance(round.question.problem, Arithmetic) else 1
    return random.choice([Tap("hint"), Tap("answer", (random.randint(0, highest),))])


def round_of(problems=SUMS, ticket=False, **choices):
    decks = {
        "As planned": lambda _: [*map(Plain, problems)],
        "Easier": lambda _: [Plain(Sum((1, 1)))],
    }
    return begin_round(RoundPlan(decks, ticket=ticket), Choices("As planned", **choices), 0)
