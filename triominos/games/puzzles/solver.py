"""Tries every way of laying a puzzle's tiles."""

from bisect import bisect
from typing import NamedTuple

from .puzzle import Puzzle, Steps


class Solved(NamedTuple):
    """`effort` is the dots to add up in trying everything that fits, for each solution found."""

    solutions: list[Steps]
    effort: float
    level: int


def solve(puzzle: Puzzle, laid: Steps = ()) -> Solved:
    """From these tiles on. With no solutions, they are a dead end."""
    solutions, seen, dots = list[Steps](), set[object](), 0
    waiting = [laid]
    for now in waiting:
        if now and puzzle.trouble(now):
            continue
        if puzzle.is_solved(now):
            solutions.append(now)
        for step in puzzle.steps(now):
            if (position := puzzle.position(after := (*now, step))) not in seen:
                seen.add(position)
                waiting.append(after)
                dots += step.tile.sum
    effort = dots / max(len(solutions), 1)
    return Solved(solutions, effort, 1 + bisect(puzzle.harder_from, effort))


def solutions_written(puzzle: Puzzle) -> list[str]:
    """For a key. The same tile on another spot is not listed again."""
    solutions = solve(puzzle).solutions
    written = (", ".join(f"{tile}={tile.sum}" for tile, _at in each) for each in solutions)
    return [*dict.fromkeys(written)]
