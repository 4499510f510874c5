"""The adult's page: settings for the next game, and saving and opening."""

from dataclasses import replace
from functools import partial

from ipywidgets import Text, ToggleButtons, Widget

from triominos.formats.codes import Code
from triominos.languages import short, shown_name, stored_name
from triominos.languages.printable import printable
from triominos.rules import Game, Rules
from triominos.rules.deal import MAX_PLAYERS, check_players
from triominos.screens.activity import Act
from triominos.screens.grown_ups import Opener, heading_and_languages
from triominos.screens.parts import Panel, button, html, option, set_classes
from .saved_settings import restored, save_link, to_save
from .settings import ASKS, COMPUTERS, RACKS, TILES, Player, Settings, animal_names
from .state import Cover, PlayState

RACES = (0, 30, 50, 100)


class OptionsView(Panel):
    """The form holds the adult's choices until a button hands them to the sitting."""

    def __init__(self, act: Act[PlayState]) -> None:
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
        self._tiles = ToggleButtons(options=TILES)
        self._joker = ToggleButtons(options={"No joker": False, "Joker": True})
        self._tips = ToggleButtons(options={"Sides": False, "Tips too": True})
        self._secret = ToggleButtons(options=RACKS)
        self._ask = ToggleButtons(options=ASKS)
        self._computer = ToggleButtons(options=["No", *COMPUTERS])
        self._opener = opener = Opener(act, self._open_saved, self._open_code)
        self._links, self._code = html("tri-links"), html("tri-label")

        def changed(_change: object) -> None:
            if self._filled:
                act(self._changed)

        # Other fields depend on these, or else the file behind Save game does.
        leading = (self._count, self._scoring, self._edition, *self._names)
        for field in (*leading, self._secret, self._ask, self._computer):
            field.observe(changed, "value")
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
            Panel("tri-option", self._code, opener.code_box),
        )
        super().__init__(
            "tri-options",
            heading_and_languages("For a new game"),
            Panel("tri-form", who, how),
            html("tri-heading", "For this game too"),
            Panel(
                "tri-form tri-now-too",
                option("Racks", self._secret),
                option("After placing a tile, ask", self._ask),
                option("The computer plays", self._computer, about="In the last player's place"),
            ),
            opener.problem,
            Panel("tri-footer", Panel("tri-files", opener.file_picker, self._links), back, start),
        )

    def render(self, playing: PlayState) -> None:
        if playing.cover != Cover.OPTIONS:
            self._filled = False
            return
        if not self._filled:
            self._fill(playing.settings)
            self._opener.clear()
            self._filled = True
        self._links.value = save_link(
            playing.game, to_save(self.for_this_game(playing), playing.game)
        )

    def for_this_game(self, playing: PlayState) -> Settings:
        """The game's settings, with any choices on the open form that need no new deal."""
        if not self._filled:
            return playing.settings
        return replace(
            playing.settings,
            secret=self._secret.value,
            ask=self._ask.value,
            computer=COMPUTERS.get(self._computer.value),
        )

    def open_fields(self) -> list[Widget]:
        """Each field comes after those that it depends on."""
        deal = (self._count, *self._names, self._first, self._tiles, self._joker)
        rules = (self._scoring, self._edition, self._target, self._tips)
        return [*deal, *rules, self._secret, self._ask, self._computer] if self._filled else []

    def _fill(self, settings: Settings) -> None:
        taken = {player.animal: player.name for player in settings.players}
        spare = {animal: name for animal, name in animal_names().items() if animal not in taken}
        self._animals = [*taken, *spare]
        for field, name in zip(self._names, [*taken.values(), *spare.values()], strict=True):
            field.value = printable(shown_name(name))
        rules = settings.rules
        self._count.value, self._scoring.value = len(taken), rules.scoring
        self._edition.value = "junior" if rules.last_turn or rules.subtract_racks else "my-first"
        targets = sorted({*RACES, rules.target or 0})
        self._target.options = [(f"To {n}" if n else "No race", n) for n in targets]
        self._target.value = rules.target or 0
        self._tiles.value, self._joker.value = settings.tiles, settings.joker
        self._tips.value = rules.tips_must_match
        self._secret.value, self._ask.value = settings.secret, settings.ask
        labels = {computer: label for label, computer in COMPUTERS.items()}
        self._computer.value = labels[settings.computer] if settings.computer else "No"
        now = f"Now playing <b>{settings.code}</b>" if settings.code else "This game has none"
        self._code.value = f"<b>Or a game code</b> <small>{now}</small>"
        self._follow(settings.first)

    def _players(self) -> tuple[Player, ...]:
        return tuple(
            Player(stored_name(field.value.strip()) or animal_names()[animal], animal)
            for field, animal in zip(self._names[: self._count.value], self._animals, strict=False)
        )

    def _follow(self, first: int) -> None:
        """Bring the fields that depend on others up to date."""
        if self._computer.value in COMPUTERS and self._count.value == 1:
            self._count.value = 2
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

    def _changed(self, playing: PlayState) -> PlayState:
        self._opener.clear()
        self._follow(self._first.value)
        return playing

    def _carry_on(self, playing: PlayState) -> PlayState:
        if not self._filled:
            return playing
        chosen = self.for_this_game(playing)
        return playing.carry_on(chosen.secret, chosen.ask, chosen.computer)

    def _start(self, playing: PlayState) -> PlayState:
        settings = self._settings(playing)
        return playing.start(settings) if settings else playing

    def _open_code(self, playing: PlayState, code: Code) -> PlayState:
        if not (chosen := self._settings(playing)):
            return playing
        settings = chosen.coded(code)
        return playing.start(settings, settings.deal())

    def _open_saved(self, playing: PlayState, game: Game, saved: object) -> PlayState:
        return playing.start(restored(game, saved, self.for_this_game(playing)), game)

    def _settings(self, playing: PlayState) -> Settings | None:
        """What the form holds, unless it has closed or its names will not do."""
        if not self._filled:
            return None
        players = self._players()
        try:
            check_players([player.name for player in players])
        except ValueError as error:
            self._opener.refuse(str(error))
            return None
        rules = Rules.edition(
            self._edition.value,
            scoring=self._scoring.value,
            tips_must_match=self._tips.value,
            target=self._target.value or None,
        )
        return replace(
            self.for_this_game(playing),
            players=players,
            first=self._first.value,
            rules=replace(rules, equal_turns=bool(rules.target)),
            tiles=self._tiles.value,
            joker=self._joker.value,
            seed=None,
        )
