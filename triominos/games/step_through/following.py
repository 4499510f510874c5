"""A stop of the step-through on the class's tablets, where everyone answers its question."""

from functools import cached_property

from triominos.drawing.alternatives import describe_spot, tile_name, tile_names
from triominos.drawing.shapes import Drawing, bounds, moved
from triominos.drawing.svg import svg
from triominos.drawing.tile import (
    HEIGHT,
    centre,
    differing,
    draw_back,
    draw_glow,
    draw_spot,
    draw_tile,
    middle,
)
from triominos.drawing.tokens import draw_token
from triominos.formats.saved_games import dumps
from triominos.games.play.spot_letters import letter, tile_letter
from triominos.languages import _, short
from triominos.rules import Draw, Game, IllegalMove, Place, Spot, Tile
from triominos.screens import following
from triominos.screens.asking import equation
from triominos.screens.following import Card, Followed, Option, Press
from triominos.screens.markup import signed, text
from triominos.tutor.everyone import Meaning
from triominos.tutor.problems import Sum
from triominos.tutor.question import Question
from triominos.tutor.reports import FirstAnswer
from triominos.tutor.spoken import aloud
from .asking import to_ask
from .state import StepThrough
from .stops import Kind
from .telling import told

_DRAW, _TIE = "draw", "tie"
_JUST_LAID = (Kind.PLACED, Kind.JOKER, Kind.SWAP)


class FollowedStop(Followed[StepThrough]):
    """An answer to "Which tile fits?" is "draw", or a tile's letter and a spot's, as in "b D"."""

    def __init__(self, stepping: StepThrough) -> None:
        self._stepping, self._position = stepping, stepping.position
        self._stop = stop = stepping.position.stop
        self._game = stop.game
        self.key = stop.kind, stop.player, dumps(stop.game)
        self.asks = stop.asks and stop.kind != Kind.LEFTOVERS
        self.revealed = bool(self._position.revealed)

    @cached_property
    def _moves(self) -> dict[str, tuple[Tile, Spot]]:
        """Every tile at every free spot, whether it fits or not."""
        table = self._game.table
        return {
            f"{tile_letter(place)} {letter(table, spot)}": (tile, spot)
            for place, tile in enumerate(self._game.rack)
            for spot in table.free_spots
        }

    def card(self, with_the_truth: bool) -> Card:
        stop, problem = self._stop, self._stop.problem
        card = Card(told(stop, self.revealed, self._position.coming))
        if problem:
            solved = self.revealed or not stop.asks
            card = card._replace(picture=self._tiles_in_the_problem())
            card = card._replace(equation=equation(Question(problem, solved=solved)))
            if not stop.asks:
                return card
            spoken = "" if solved else aloud("", problem)
            options = following.options_for(problem)
            return card._replace(spoken=spoken, options=options, keypad=not options)
        if stop.kind == Kind.WINNER:
            return card._replace(options=self._winners_to_choose_from())
        if stop.kind == Kind.FIT:
            return card._replace(picture=self._table_with_spots(), options=self._rack(), taps=1)
        lit = []
        if stop.kind in _JUST_LAID:
            last = self._game.turns[-1].tile
            lit = [spot for spot, tile in self._game.table.items() if tile == last]
        return card._replace(picture=following.fitted(_table(self._game, lit), _("The table")))

    def _tiles_in_the_problem(self) -> str:
        game, stop = self._game, self._stop
        if stop.kind == Kind.TAKE_OFF:
            tiles = list(game.racks[game.players.index(stop.player)])
        elif isinstance(stop.problem, Sum) or game.rules.scoring == "points":
            tiles = [game.turns[-1].tile]
        else:
            return following.fitted(draw_token("counter", 0, 1), _("Counters"))
        drawing: Drawing = []
        for place, tile in enumerate(tiles):
            drawing += moved(draw_tile(tile), 1.05 * (place % 5) - (place // 5) * 1j)
        return following.fitted(drawing, tile_names(tiles))

    def _table_with_spots(self) -> str:
        table, coming, places = self._game.table, self._position.coming, []
        drawing: Drawing = []
        for spot in table.free_spots:
            drawing += moved(draw_spot(spot.points_up), centre(spot))
            called = letter(table, spot)
            name, at = (
                f"{called}. {describe_spot(table, spot)}",
                centre(spot) + middle(spot.points_up),
            )
            places.append(following.Place(called, name, at, 0.5, 0.5, called))
        lit = [coming.at] if self.revealed and isinstance(coming, Place) else []
        return following.fitted(drawing + _table(self._game, lit), _("The table"), places)

    def _rack(self) -> list[Option]:
        options = []
        for place, tile in enumerate(self._game.rack):
            called = tile_letter(place)
            face = f"{svg(draw_tile(tile, dots=False), 1, HEIGHT)}<b>{called}</b>"
            options.append(Option(called, f"{called}. {tile_name(tile)}", face, group="tile"))
        return [*options, Option(_DRAW, _("Draw"), svg(draw_back(), 1, HEIGHT) + text(_("Draw")))]

    def _winners_to_choose_from(self) -> list[Option]:
        options = []
        for seat, (name, score) in enumerate(
            zip(self._game.players, self._game.scores, strict=True)
        ):
            animal = svg(draw_token(self._position.settings.animal(name), 0, 1))
            options.append(Option(str(seat), f"{short(name)}, {score}", animal + signed(score)))
        return [*options, Option(_TIE, _("A tie"), f"<strong>=</strong>{text(_('A tie'))}")]

    def meaning(self, given: str) -> Meaning | None:
        number = self._position.index
        if not self.asks:
            return None
        if self._stop.problem:
            return following.meaning_of(self._stop.problem, given, number)
        if self._stop.kind == Kind.WINNER:
            names = {str(seat): name for seat, name in enumerate(self._game.players)}
            if given not in (*names, _TIE):
                return None
            said, right = f"Who has won? {names.get(given, 'A tie')}", given == self._true_winner
            label = short(names[given]) if given in names else _("A tie")
            return Meaning(label, FirstAnswer(number, "Who has won?", said, right, ()))
        if given == _DRAW:
            label, said = _("Draw"), "Draw"
        elif given in self._moves:
            called, spot = given.split()
            corners = "-".join(map(str, sorted(self._moves[given][0].corners))) or "joker"
            label, said = f"{called} → {spot}", f"{corners} at {spot}"
        else:
            return None
        # The turn tells one of these questions from another, on the teacher's page.
        asked = f"Turn {self._stop.turn}: which tile fits?"
        return Meaning(label, FirstAnswer(number, asked, said, bool(self._after(given)), ()))

    @property
    def _true_winner(self) -> str:
        assert self._game.outcome
        first, *others = self._game.outcome.winners
        return _TIE if others else str(self._game.players.index(first))

    def _after(self, given: str) -> Game | None:
        """The game after this answer's move, if that is allowed."""
        try:
            return (
                self._game.play(Draw()) if given == _DRAW else self._game.place(*self._moves[given])
            )
        except IllegalMove:
            return None

    def truth(self) -> str:
        given = ""
        if self._stop.problem:
            given = str(self._stop.problem.answer)
        elif self._stop.kind == Kind.WINNER:
            given = self._true_winner
        meaning = self.meaning(given)
        return meaning.label if meaning else ""

    def for_talk(self, given: str) -> tuple[str, str]:
        meaning = self.meaning(given)
        assert meaning
        assert meaning.first
        if self._stop.problem:
            return self._tiles_in_the_problem(), meaning.first.said
        if self._stop.kind == Kind.WINNER:
            faces = "".join(option.face for option in self._winners_to_choose_from()[:-1])
            return f'<div class="scores">{faces}</div>', meaning.label
        if given == _DRAW:
            return self._table_and_rack(), meaning.label
        return self._tried(*self._moves[given]), meaning.label

    def _table_and_rack(self) -> str:
        drawing = _table(self._game, [])
        low, high = bounds(drawing)
        for place, tile in enumerate(self._game.rack):
            at = complex(high.real + 1.2 + 1.05 * (place % 3), (low.imag + high.imag) / 2)
            drawing += moved(draw_tile(tile, dots=False), at + (0.5 - place // 3) * 1j)
        return following.fitted(drawing, tile_names(self._game.rack))

    def _tried(self, tile: Tile, spot: Spot) -> str:
        """The tile where the child would lay it. Its clashes are marked only after Reveal."""
        marks: Drawing = []
        try:
            laid = self._game.place(tile, spot).table[spot]
        except IllegalMove as refusal:
            laid = refusal.tried or tile
            for where, edge in differing(refusal.clashes, spot) if self.revealed else ():
                marks += moved(edge, centre(where))
        drawing = _table(self._game, []) + moved(
            draw_tile(laid, spot.points_up, False), centre(spot)
        )
        glow = moved(draw_glow(spot.points_up), centre(spot))
        return following.fitted(drawing + (marks or glow), tile_name(tile))

    def to_say(self) -> str:
        return to_ask(self._stop, self.revealed, self._position.settings.prefer)

    def pressed(self, button: Press) -> StepThrough:
        stepping = self._stepping
        return {"back": stepping.back, "reveal": stepping.reveal, "next": stepping.next}[button]()

    def can_be_voted(self, given: str) -> bool:
        return self._position.class_chooses and self._after(given) is not None

    def voted(self, given: str) -> StepThrough:
        after = self._after(given)
        assert after
        return self._stepping.go_on_to(after)


def _table(game: Game, lit: list[Spot]) -> Drawing:
    drawing: Drawing = []
    for spot, tile in game.table.items():
        drawing += moved(draw_tile(tile, spot.points_up, dots=False), centre(spot))
    for spot in lit:
        drawing += moved(draw_glow(spot.points_up), centre(spot))
    return drawing
