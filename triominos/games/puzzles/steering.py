"""How the puzzles follow the teacher of a class."""

from collections.abc import Mapping
from dataclasses import replace

from triominos.formats.codes import PuzzleCode
from .kinds import KINDS
from .state import PuzzleState

CHILD_CHOOSES = "The child chooses"
# Each table has what an option means, by the words that the teacher picks it by.
KIND_NAMES = {CHILD_CHOOSES: None, **{puzzle.name: kind for kind, puzzle in KINDS.items()}}
LEVEL_NAMES = {CHILD_CHOOSES: None, "▲ Easiest": 1, "▲▲ Middle": 2, "▲▲▲ Hardest": 3}
KIND, LEVEL, CODE = "puzzle-kind", "puzzle-level", "puzzle-code"


def steered(state: PuzzleState, usual: PuzzleState, choices: Mapping[str, str]) -> PuzzleState:
    """A puzzle that is begun stays until the child taps Next, or chooses another."""
    if CODE in choices:
        given = PuzzleCode.read(choices[CODE])
        state = _with_the_code(state, given)
        return replace(state, choosing=False, only_kind=given.kind, only_level=given.level)
    # A lesson keeps a child to its own kind and level. The page of puzzles leaves both open.
    kind = KIND_NAMES.get(choices.get(KIND, ""), None if usual.choosing else usual.code.kind)
    level = LEVEL_NAMES.get(choices.get(LEVEL, ""), None if usual.choosing else usual.code.level)
    code = state.code
    suitable = PuzzleCode(kind or code.kind, level or code.level, usual.code.zeros, code.seed)
    if suitable != code and not state.begun:
        state = PuzzleState(suitable, state.choosing)
    state = replace(state, given=None, only_kind=kind, only_level=level)
    return state if state.may_choose else replace(state, choosing=False)


def _with_the_code(state: PuzzleState, given: PuzzleCode) -> PuzzleState:
    """A child gets the teacher's puzzle once, and Next then leads on from it."""
    if given in (state.given, state.code):
        return replace(state, given=given)
    return state if state.begun else PuzzleState(given, given=given)
