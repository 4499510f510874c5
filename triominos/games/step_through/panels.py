"""The HTML round the table: a stop's tiles and equation, its working, and the teacher's notes."""

from collections.abc import Iterable, Sequence

from triominos.drawing import chart
from triominos.drawing.svg import svg
from triominos.games.play.question_view import latest_tile
from triominos.games.play.scores_view import ENDING_PICTURES
from triominos.games.play.state import PlayPhase, PlayState
from triominos.languages import _, short
from triominos.rules import JOKER, Draw, Game, Tile
from triominos.screens.asking import equation
from triominos.screens.markup import aid_picture, icon, signed, text, tile_image, token
from triominos.tutor.question import Hint, Question
from .asking import also_fits, to_ask
from .state import Position
from .stops import Kind
from .telling import strategy_name

_MOST_ADDED_UP = 4


def about(position: Position) -> str:
    """The tiles that a stop is about, and its equation."""
    stop, revealed = position.stop, bool(position.revealed)
    game = stop.game
    if problem := stop.problem:
        if stop.kind == Kind.TAKE_OFF:
            shown = _tiles(game.racks[game.players.index(stop.player)])
        elif stop.kind == Kind.TOTAL and game.rules.scoring == "counters":
            shown = token("counter")
        else:
            shown = latest_tile(game)
        return shown + equation(Question(problem, solved=revealed or not stop.asks))
    match stop.kind:
        case Kind.START | Kind.LEFTOVERS:
            return _racks(position)
        case Kind.PLACED | Kind.JOKER:
            return latest_tile(game)
        case Kind.DRAW:
            return f"{token('back')}{icon('arrow-right')}{latest_tile(game)}"
        case Kind.SWAP:
            return f"{latest_tile(game)}{icon('exchange-alt')}{tile_image(JOKER)}"
        case Kind.LAST_TURN:
            return token("flag")
        case Kind.ENDING if game.outcome:
            return ENDING_PICTURES[game.outcome.ending]
        case Kind.WINNER if game.outcome:
            return _podium(position, game.outcome.winners if revealed else ())
    return ""


def _racks(position: Position) -> str:
    game, rows = position.stop.game, ""
    for name, rack in zip(game.players, game.racks, strict=True):
        if rack:
            worth = _worth(rack) if position.revealed else ""
            rows += f"<div>{_animal(position, name)}{_tiles(rack)}{worth}</div>"
    return f'<div class="tri-hands">{rows}</div>'


def _podium(position: Position, crowned: Sequence[str]) -> str:
    game, places = position.stop.game, ""
    for name, score in zip(game.players, game.scores, strict=True):
        crown, animal = token("crown") if name in crowned else "", _animal(position, name)
        places += f'<div class="tri-podium">{crown}{animal}<b>{signed(score)}</b></div>'
    return places


def _animal(position: Position, name: str) -> str:
    return token(position.settings.animal(name), means=short(name))


def _worth(rack: Sequence[Tile]) -> str:
    sums = [tile.sum for tile in rack]
    added = " + ".join(map(str, sums)) + " = " if 1 < len(sums) <= _MOST_ADDED_UP else ""
    return f'<p class="tri-worth">{added}<b>{sum(sums)}</b></p>'


def _tiles(tiles: Iterable[Tile]) -> str:
    images = [tile_image(tile, dots=False) for tile in tiles]
    return f'<span class="tri-row" style="--tiles:{len(images)}">{"".join(images)}</span>'


def title(position: Position) -> str:
    heading = ""
    if position.prepared:
        heading = f"<p>{text(_('What if?'))}</p>"
    elif position.stop.kind == Kind.START:
        heading = f"<p>{text(_(position.title))}</p>"
    if code := position.settings.code:
        heading += f'<p class="tri-code"><small>{text(_("Game code"))}</small><b>{code}</b></p>'
    return heading


def for_the_teacher(position: Position) -> str:
    """A question to ask the class, and under it what else the teacher may need to know."""
    more = ""
    if position.class_chooses:
        more = f"<b>{_how_to_choose(position)}</b> Next would choose for the class."
    elif position.stop.kind == Kind.FIT and position.revealed:
        others = also_fits(position.stop.game, position.coming)
        if len(others) > 3:
            others = [*others[:3], "…"]
        more = "Also right: " + "; ".join(others) if others else ""
    elif 0 < position.revealed < position.to_reveal:
        coming = "how to work it out" if position.revealed == 1 else "a second way"
        more = f"Reveal again: {coming}"
    question = to_ask(position.stop, bool(position.revealed), position.settings.prefer)
    return f"<p>{icon('comments')} <b>Ask:</b> {text(question)}</p><small>{more}</small>"


def _how_to_choose(position: Position) -> str:
    moves = position.stop.game.legal_moves
    if not position.revealed:
        return "Tap a tile and its spot, or Draw."
    if Draw() not in moves:
        return "Tap a tile, then its spot."
    return "Tap Draw, or a tile and the joker." if len(moves) > 1 else "Tap Draw."


def worked(position: Position) -> str:
    way, problem = position.working, position.stop.problem
    if not (way and problem):
        return ""
    name = f"<p>{text(strategy_name(way.strategy))}</p>"
    return f"<div>{name}{aid_picture(Question(problem, way.strategy, Hint.WORKED))}</div>"


def score_chart(playing: PlayState) -> str:
    """The chart shows no more than the score sheet does."""
    game = playing.game
    turns = game.turns[:-1] if playing.step == PlayPhase.SUM else game.turns
    lines = [[start] for start in Game.begin(game.deal, game.rules).totals]
    for turn in turns:
        for name, line in zip(game.players, lines, strict=True):
            line.append(turn.total if name == turn.player else line[-1])
    if playing.known_scores != [line[-1] for line in lines]:
        lines = [[*line, score] for line, score in zip(lines, playing.known_scores, strict=True)]
    by_animal, in_words = {}, []
    for name, line in zip(game.players, lines, strict=True):
        by_animal[playing.settings.animal(name)] = line
        in_words.append(f"{short(name)}: {', '.join(map(signed, line))}")
    drawing, scores = chart.draw_chart(by_animal), "; ".join(in_words)
    label = text(_("Scores turn by turn. {scores}").format(scores=scores))
    return f'<div role="img" aria-label="{label}">{svg(drawing, chart.WIDTH, chart.HEIGHT)}</div>'
