"""The end of a game: why it ended, the leftovers coming off, and who won."""

from triominos.languages import _, short
from triominos.rules import Ending, Outcome
from triominos.screens.markup import icon, signed, text, tile_image, token
from triominos.tutor.endings import who_won, why_it_ended
from .scores_view import stars_won
from .state import PlayState

ENDING_PICTURES = {
    Ending.LAST_TILE_PLACED: icon("hand-paper"),
    Ending.TARGET_REACHED: icon("flag-checkered"),
    Ending.STOCK_EMPTY: token("back"),
}


def ending(playing: PlayState, outcome: Outcome) -> str:
    game = playing.game
    rows = "".join(_row(playing, outcome, seat) for seat in range(len(game.players)))
    notes = [_("The tiles left over come off.")] if any(outcome.leftovers) else []
    if min(outcome.scores) < 0:
        notes.append(_("Below zero is fine. It happens!"))
    winners = "".join(token(playing.settings.animal(name)) for name in outcome.winners)
    return (
        f'<p class="tri-why">{ENDING_PICTURES[outcome.ending]}'
        f"<span>{text(why_it_ended(game, outcome))}</span></p>"
        f'<p class="tri-note">{text(" ".join(notes))}</p><div class="tri-finals">{rows}</div>'
        f'<p class="tri-winner">{token("crown")}{winners}<span>{text(who_won(outcome))}</span></p>'
    )


def _row(playing: PlayState, outcome: Outcome, seat: int) -> str:
    game = playing.game
    name, score = game.players[seat], outcome.scores[seat]
    shown = working = ""
    if game.rules.subtract_racks and game.racks[seat]:
        shown = "".join(tile_image(tile, dots=False) for tile in game.racks[seat])
        working = f"{game.totals[seat]} − {outcome.leftovers[seat]} = "
    elif game.rules.scoring == "counters":
        shown = token("counter") * score
    many = "tri-many" if len(game.racks[seat]) > 8 else ""
    return (
        f'<div class="tri-final {"tri-best" if name in outcome.winners else ""}">'
        f"{token(playing.settings.animal(name))}"
        f'<span class="tri-name">{text(short(name))}</span>'
        f"{stars_won(playing, name)}"
        f'<span class="tri-leftovers {many}">{shown}</span>'
        f'<span class="tri-working">{working}<b>{signed(score)}</b></span></div>'
    )
