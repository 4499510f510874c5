"""The scores: a sheet with a column for each player, and at the end who won and why."""

from triominos.formats.badges import called
from triominos.languages import _
from triominos.rules import Draw, Ending, Outcome, Swap, Turn
from triominos.screens.markup import icon, signed, text, tile_image, token
from triominos.screens.parts import Panel, html, set_classes
from triominos.tutor.replies import who_won, why_it_ended
from .state import PlayPhase, PlayState

# Only the latest turns are sent and laid out again at each move.
TURNS_IN_A_BLOCK = 4


class ScoreSheet(Panel):
    def __init__(self) -> None:
        self._heads, self._race = html("tri-heads"), html("tri-race")
        self._earlier, self._latest = html("tri-turns"), html("tri-turns")
        rounds = Panel("tri-rounds", Panel("tri-cells", self._earlier, self._latest))
        super().__init__("tri-sheet", self._heads, self._race, Panel("tri-lines", rounds))

    def render(self, playing: PlayState) -> None:
        game = playing.game
        count, counters = len(game.players), game.rules.scoring == "counters"
        scores = playing.known_scores
        cells = [_cell(turn, in_full=count <= 2 and not counters) for turn in game.turns]
        settled = max(len(cells) - 1, 0) // TURNS_IN_A_BLOCK * TURNS_IN_A_BLOCK
        if playing.hides_new_score:
            # The sheet must not give the answer away.
            cells[-1] = '<div class="tri-cell"><span></span><b>?</b></div>'
        if playing.step == PlayPhase.END and game.outcome and game.rules.subtract_racks:
            cells += ["<div></div>"] * (-len(cells) % count)
            cells += [_closing("tri-left", "hand-paper", -left) for left in game.outcome.leftovers]
            cells += [_closing("tri-last", "flag-checkered", score) for score in scores]
        self._earlier.value, self._latest.value = "".join(cells[:settled]), "".join(cells[settled:])
        players = zip(game.players, scores, strict=True)
        self._heads.value = "".join(_head(playing, name, score) for name, score in players)
        goal = text(_("Race to {target}").format(target=game.rules.target))
        self._race.value = f"<p>{icon('flag-checkered')} {goal}</p>" if game.rules.target else ""
        set_classes(self, f"tri-sheet tri-players-{count}")


def stars_won(playing: PlayState, name: str) -> str:
    count = playing.stars_of(name)
    if not count:
        return ""
    return f'<span class="tri-stars">{token("star", means=_("Stars"))}{count}</span>'


def _closing(kind: str, symbol: str, number: int) -> str:
    return f'<div class="tri-cell {kind}"><span>{icon(symbol)}</span><b>{signed(number)}</b></div>'


def _head(playing: PlayState, name: str, score: int) -> str:
    animal = playing.settings.animal(name)
    has_the_turn = name == playing.player and playing.step != PlayPhase.END
    now = f"tri-now tri-seat-{playing.settings.colour(name)}" if has_the_turn else ""
    robot = f"{icon('robot')} " if playing.settings.is_computer(name) else ""
    counters = ""
    if playing.game.rules.scoring == "counters":
        counters = f'<span class="tri-counters">{token("counter") * score}</span>'
    return (
        f'<div class="tri-head {now}">{token(animal)}'
        f'<b class="tri-score" style="--digits:{len(str(score))}">{signed(score)}</b>'
        f"{stars_won(playing, name)}"
        f'<span class="tri-name">{robot}{text(called(name))}</span>{counters}</div>'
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


ENDING_PICTURES = {
    Ending.LAST_TILE_PLACED: icon("hand-paper"),
    Ending.TARGET_REACHED: icon("flag-checkered"),
    Ending.STOCK_EMPTY: token("back"),
}


def ending(playing: PlayState, outcome: Outcome) -> str:
    game = playing.game
    rows = "".join(_final_score(playing, outcome, seat) for seat in range(len(game.players)))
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


def _final_score(playing: PlayState, outcome: Outcome, seat: int) -> str:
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
        f'<span class="tri-name">{text(called(name))}</span>'
        f"{stars_won(playing, name)}"
        f'<span class="tri-leftovers {many}">{shown}</span>'
        f'<span class="tri-working">{working}<b>{signed(score)}</b></span></div>'
    )
