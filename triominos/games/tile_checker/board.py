"""The tile being tapped in and its sum; at the end, the scores."""

from triominos.drawing.alternatives import describe_corners
from triominos.drawing.tile import HEIGHT, draw_partly
from triominos.formats.badges import called
from triominos.screens.asking import equation
from triominos.screens.markup import (
    aid_picture,
    chip,
    icon,
    picture,
    signed,
    text,
    tile_image,
    token,
)
from triominos.tutor.problems import Sum
from triominos.tutor.question import Question
from .tally import Tally, TallyPhase


def board(tally: Tally) -> str:
    if not tally.playing:
        return _standings(tally)
    question = tally.question
    if question is None:
        drawing = draw_partly(tally.corners)
        shown = picture(drawing, 1, HEIGHT, describe_corners(tally.corners))
        blanks = ['<span class="tri-blank"></span>'] * (3 - len(tally.corners))
        terms = " + ".join([*map(chip, tally.corners), *blanks])
        leftover = f'<span class="tri-off">{icon("minus")}</span>' if tally.taking_off else ""
        return _laid_out(leftover + shown, f'<p class="tri-equation">{terms}</p>')
    tile = Sum(tally.corners).tile
    assert tile
    # If the corners were tapped anticlockwise, show the real tile with the first on top.
    tile = next(each for each in tile.turnings if each.corners[0] == tally.corners[0])
    if question.solved:
        shown = f"{token('star')}{tile_image(tile)}{token('star')}"
        written = equation(Question(Sum(tally.corners), solved=True))
        return _laid_out(shown, written + _new_score(tally))
    if not question.hint:
        return _laid_out(tile_image(tile), equation(question))
    helping = aid_picture(question)
    return _laid_out(f'{tile_image(tile)}<div class="tri-aid">{helping}</div>', equation(question))


def _laid_out(pictures: str, words: str) -> str:
    return f'<div class="tri-tapped">{pictures}</div><div class="tri-sums">{words}</div>'


def _new_score(tally: Tally) -> str:
    score, points = tally.scores[tally.seat], tally.notes[-1].points
    working = f"{signed(score - points)} {'−' if points < 0 else '+'} {abs(points)}"
    return (
        f'<p class="tri-earned">{token(tally.animal(tally.seat))}'
        f"<span>{working} = <b>{signed(score)}</b></span></p>"
    )


def _standings(tally: Tally) -> str:
    winners = tally.winners if tally.step == TallyPhase.END else []
    players = (
        f"<div>{token('crown', '' if seat in winners else 'tri-uncrowned')}"
        f"{token(tally.animal(seat))}<b>{signed(tally.scores[seat])}</b>"
        f"<span>{text(called(tally.name(seat)))}</span></div>"
        for seat in tally.seats
    )
    return f'<div class="tri-standings">{"".join(players)}</div>'
