"""The adult's page: settings for the next game, and saving and opening."""

from dataclasses import replace
from functools import partial

from ipywidgets import Text, ToggleButtons

from ...records import MAX_BYTES, BadRecord, loads
from ...rules import Rules
from ...rules.deal import MAX_PLAYERS, check_players
from ...words import printable
from ..activity import Act
from ..browser import FilePicker
from ..markup import icon, short, text
from ..parts import Panel, button, html, option, set_classes
from .links import links
from .settings import Player, Settings, animal_names
from .sitting import Cover, Sitting

RACES = (0, 30, 50, 100)
_ASKS = {"The sum": "sum", "Sum and new score": "total", "Nothing": "nothing"}


class OptionsView(Panel):
    """The form holds the adult's choices until a button hands them to the sitting."""

    def __init__(self, act: Act[Sitting]) -> None:
        self._filled = False
        self._animals = list(animal_names())
        self._count = ToggleButtons(options=range(1, MAX_PLAYERS + 1), value=2)
        self._names = [Text(description=f"Name of player {n + 1}") for n in range(MAX_PLAYERS)]
        self._first = ToggleButtons()
        self._scoring = ToggleButtons(options={"Points": "points", "Counters": "counters"})
        self._edition = ToggleButtons(
            options={"My First Triominos": "my-first", "Triominos Junior": "junior"}
        )
        self._target = ToggleButtons()
        self._tiles = ToggleButtons(
            options={"24: sums to 10": "small", "35: the box": "box", "56: with 0": "large"}
        )
        self._joker = ToggleButtons(options={"No joker": False, "Joker": True})
        self._tips = ToggleButtons(options={"Sides": False, "Tips too": True})
        self._secret = ToggleButtons(options={"Open": False, "Secret": True})
        self._ask = ToggleButtons(options=_ASKS)
        self._problem, self._links = html("tri-problem"), html("tri-links")
        for field in (self._count, self._scoring, self._edition, *self._names):
            field.observe(lambda _change: act(self._changed) if self._filled else None, "value")
        picker = FilePicker(label="Open game", limit=MAX_BYTES)
        picker.on_file(lambda data: act(partial(self._open_saved, data)))
        back = button("Back to this game", "tri-resume", partial(act, self._carry_on), "arrow-left")
        start = button("Start a new game", "tri-start tri-go", partial(act, self._start), "play")
        who = Panel(
            "tri-column",
            option("Players", self._count, about="Alone, a race keeps the game short"),
            option("Names", Panel("tri-names", *self._names), about="Animals will do"),
            option("Who begins", self._first),
            option("Tiles", self._tiles),
        )
        how = Panel(
            "tri-column",
            option("Scoring", self._scoring, about="Counters suit age 5"),
            option(
                "Edition", self._edition, about="Junior adds a last turn; leftovers cost points"
            ),
            option("Race", self._target, about="For points, in My First Triominos"),
            Panel("tri-pair", option("Joker", self._joker), option("Must match", self._tips)),
        )
        super().__init__(
            "tri-options",
            html("tri-heading", "For a new game"),
            Panel("tri-form", who, how),
            html("tri-heading", "For this game too"),
            Panel(
                "tri-form",
                option("Racks", self._secret, about="Secret: the children pass the tablet"),
                option("After placing a tile, ask", self._ask, about="New score: for points only"),
            ),
            self._problem,
            Panel("tri-footer", Panel("tri-files", picker, self._links), back, start),
        )

    def render(self, sitting: Sitting) -> None:
        if sitting.cover != Cover.OPTIONS:
            self._filled = False
        elif not self._filled:
            self._fill(sitting.settings)
            self._links.value, self._problem.value, self._filled = links(sitting), "", True

    def _fill(self, settings: Settings) -> None:
        taken = {player.animal: player.name for player in settings.players}
        spare = {animal: name for animal, name in animal_names().items() if animal not in taken}
        self._animals = [*taken, *spare]
        for field, name in zip(self._names, [*taken.values(), *spare.values()], strict=True):
            field.value = printable(name)
        rules = settings.rules
        self._count.value, self._scoring.value = len(taken), rules.scoring
        self._edition.value = "junior" if rules.last_turn or rules.subtract_racks else "my-first"
        targets = sorted({*RACES, rules.target or 0})
        self._target.options = [(f"To {n}" if n else "No race", n) for n in targets]
        self._target.value = rules.target or 0
        self._tiles.value, self._joker.value = settings.tiles, settings.joker
        self._tips.value = rules.tips_must_match
        self._secret.value, self._ask.value = settings.secret, settings.ask
        self._follow(settings.first)

    def _players(self) -> tuple[Player, ...]:
        return tuple(
            Player(field.value.strip() or animal_names()[animal], animal)
            for field, animal in zip(self._names[: self._count.value], self._animals, strict=False)
        )

    def _follow(self, first: int) -> None:
        """Bring the fields that depend on others up to date."""
        players = self._players()
        for seat, (field, animal) in enumerate(zip(self._names, self._animals, strict=True)):
            set_classes(field, f"tri-{animal}")
            field.disabled = seat >= len(players)
        self._first.options = [(short(player.name), seat) for seat, player in enumerate(players)]
        self._first.value = first if first < len(players) else 0
        # More than half of races with leftovers taken off leave someone below zero.
        self._target.disabled = self._scoring.value != "points" or self._edition.value == "junior"
        if self._target.disabled:
            self._target.value = 0

    def _changed(self, sitting: Sitting) -> Sitting:
        self._problem.value = ""
        self._follow(self._first.value)
        return sitting

    def _carry_on(self, sitting: Sitting) -> Sitting:
        return sitting.carry_on(self._secret.value, self._ask.value) if self._filled else sitting

    def _start(self, sitting: Sitting) -> Sitting:
        if not self._filled:
            return sitting
        players = self._players()
        try:
            check_players([player.name for player in players])
        except ValueError as error:
            return self._refuse(sitting, str(error))
        rules = Rules.edition(
            self._edition.value,
            scoring=self._scoring.value,
            tips_must_match=self._tips.value,
            target=self._target.value or None,
        )
        first, tiles, joker = self._first.value, self._tiles.value, self._joker.value
        secret, ask, prefer = self._secret.value, self._ask.value, sitting.settings.prefer
        return sitting.start(Settings(players, first, rules, tiles, joker, secret, ask, prefer))

    def _open_saved(self, data: bytes, sitting: Sitting) -> Sitting:
        try:
            game = loads(data)
        except BadRecord as bad:
            return self._refuse(sitting, str(bad))
        settings = Settings.like(game, self._secret.value, self._ask.value)
        return sitting.start(replace(settings, prefer=sitting.settings.prefer), game)

    def _refuse(self, sitting: Sitting, why: str) -> Sitting:
        self._problem.value = f'<p role="alert">{icon("exclamation-triangle")} {text(why)}</p>'
        return sitting
