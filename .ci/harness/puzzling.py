"""A child at a puzzle, as the changes that their taps make."""


def summed(state):
    """With each sum that is asked answered right."""
    while state.question:
        state = state.answer(state.question.problem.answer)
    return state


def lay(state, *steps):
    for tile, at in steps:
        state = summed(state.tap_tile(tile).tap_spot(at))
    return state
