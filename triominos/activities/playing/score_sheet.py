"""The score sheet: a column for each player, and a row for each round."""

from ...rules import Draw, Swap, Turn
from ...words import _
from ..markup import icon, short, signed, text, token
from .sitting import Sitting, Step


def score_sheet(sitting: Sitting) -> str:
    game = sitting.game
    count, counters = len(game.players), game.rules.scoring == "counters"
    scores = list(game.scores if sitting.step == Step.END else game.totals)
    cells = [_cell(turn, in_full=count <= 2 and not counters) for turn in game.turns]
    if sitting.step in (Step.SUM, Step.TOTAL):
        # The sheet must not give the answer away.
        scores[game.players.index(sitting.player)] -= sitting.last.earned
        cells[-1] = '<div class="tri-cell"><span></span><b>?</b></div>'
    cells += ["<div></div>"] * (-len(cells) % count)
    if sitting.step == Step.END and game.outcome and game.rules.subtract_racks:
        cells += [_closing("tri-left", -left) for left in game.outcome.leftovers]
        cells += [_closing("tri-last", score) for score in scores]
    heads = "".join(_head(sitting, *player) for player in zip(game.players, scores, strict=True))
    race = ""
    if game.rules.target:
        goal = _("Race to {target}").format(target=game.rules.target)
        race = f'<p class="tri-race">{icon("flag-checkered")} {text(goal)}</p>'
    return (
        f'<div class="tri-heads" style="--players:{count}">{heads}</div>{race}'
        f'<div class="tri-rounds" tabindex="0" role="group" aria-label="{text(_("Score sheet"))}">'
        f'<div style="--players:{count}">{"".join(cells)}</div></div>'
    )


def _closing(kind: str, number: int) -> str:
    return f'<div class="tri-cell {kind}"><span></span><b>{signed(number)}</b></div>'


def _head(sitting: Sitting, name: str, score: int) -> str:
    now = "tri-now" if name == sitting.player and sitting.step != Step.END else ""
    pile = ""
    if sitting.game.rules.scoring == "counters":
        pile = f'<span class="tri-counters">{token("counter") * score}</span>'
    return (
        f'<div class="tri-head {now}">{token(sitting.settings.animal(name))}'
        f'<b class="tri-score" style="--digits:{len(str(score))}">{signed(score)}</b>'
        f'<span class="tri-name">{text(short(name))}</span>{pile}</div>'
    )


def _cell(turn: Turn, in_full: bool) -> str:
    if isinstance(turn.move, Swap):
        what = f'<span role="img" aria-label="{text(_("Swap"))}">{icon("exchange-alt")}</span>'
    elif isinstance(turn.move, Draw):
        what = f'<span role="img" aria-label="{text(_("Draw"))}">{token("back")}</span>'
        what += signed(turn.earned) if turn.earned else ""
    elif in_full and not turn.tile.is_joker:
        what = f"{'+'.join(map(str, turn.tile.corners))} = {turn.earned}"
    else:
        what = f"+{turn.earned}"
    return f'<div class="tri-cell"><span>{what}</span><b>{turn.total}</b></div>'
