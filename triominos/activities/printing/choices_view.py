"""The teacher's choices. A dark button with a tick is picked."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from ...codes import LONGEST_TYPED, BadCode, Code, SheetCode
from ...printing.choices import FOR_LESSONS, LEVELS, MOST_SETS, PART_NAMES, PLAYERS
from ...teaching.lessons import LESSONS
from ...teaching.lessons.plan import Reach
from ..activity import Act
from ..browser import CodeBox, script
from ..markup import icon, text
from ..parts import Button, Panel, button, html, option, set_class
from .picking import Picking, Several

Change = Callable[[Picking], Picking]


class SheetCodeBox(CodeBox):
    _esm = script("code_box.js").replace("Game code", "Sheet code")


class ChoicesView(Panel):
    def __init__(self, act: Act[Picking]) -> None:
        self._act = act
        self._ticks: list[tuple[Button, Callable[[Picking], bool]]] = []
        self._sets, self._problem = html("tri-count"), html("tri-problem")
        self._sheet_code, self._game_code = html("tri-label"), html("tri-label")
        self._fewer = self._button("−", partial(Picking.more_sets, more=-1), "Fewer sets")
        self._more = self._button("+", partial(Picking.more_sets, more=1), "More sets")
        game = {part: name for part, name in PART_NAMES.items() if part not in FOR_LESSONS}
        lessons = self._several("lessons", {n: str(n) for n in LESSONS})
        for each, plan in zip(lessons, LESSONS.values(), strict=True):
            each.tooltip = plan.title
        lessons.append(
            self._button("All", partial(Picking.all_of, among="lessons"), "All, or none")
        )
        self._ticks.append((lessons[-1], lambda now: len(now.ticked("lessons")) == len(LESSONS)))
        tiles = self._one("tiles", {"box": "35", "small": "24", "large": "56"}, Picking.with_tiles)
        for each, about in zip(tiles, ("The box", "Sums to 10", "With 0"), strict=True):
            each.tooltip = about
        fresh = self._button("New questions", lambda now: now.with_sheets(SheetCode.new()))
        sheet_box = self._code_box(
            SheetCodeBox, lambda now, typed: now.with_sheets(SheetCode.read(typed))
        )
        game_box = self._code_box(CodeBox, lambda now, typed: now.with_game(Code.read(typed)))
        super().__init__(
            "tri-choosing",
            option("For the game", Panel("tri-picks tri-wrapped", *self._several("parts", game))),
            _line(
                _picks("Tiles", tiles, "24 have sums to 10"),
                _picks("Sets", [self._fewer, self._sets, self._more], "Each has a mark"),
                _picks(
                    "Players",
                    self._several("players", {n: str(n) for n in PLAYERS}),
                    "On a score sheet",
                ),
            ),
            _picks("For the lessons", lessons),
            _line(
                _picks(
                    "Sheets",
                    self._several("parts", {part: PART_NAMES[part] for part in FOR_LESSONS}),
                ),
                _picks(
                    "Worksheet levels",
                    self._several("levels", dict(zip(LEVELS, Reach, strict=True))),
                ),
            ),
            _line(
                Panel(
                    "tri-option tri-wide", self._sheet_code, Panel("tri-picks", fresh, sheet_box)
                ),
                Panel("tri-option", self._game_code, game_box),
            ),
            _line(
                _picks("Paper", self._one("paper", {"a4": "A4", "letter": "Letter"})),
                _picks("Ink", self._one("colour", {False: "Black and white", True: "Colour"})),
            ),
            self._problem,
        )

    def render(self, picking: Picking) -> None:
        choices = picking.choices
        for each, is_on in self._ticks:
            each.icon = "check" if is_on(picking) else ""
            set_class(each, "tri-ticked", is_on(picking))
        self._sets.value = str(choices.sets)
        self._fewer.disabled, self._more.disabled = choices.sets == 1, choices.sets == MOST_SETS
        self._sheet_code.value = (
            f"<b>Sheet code</b> <small><b>{choices.code}</b> gives these questions again</small>"
        )
        self._game_code.value = f"<b>The deal of game</b> <small><b>{choices.game}</b></small>"

    def _do(self, change: Change) -> None:
        def attempt(picking: Picking) -> Picking:
            self._problem.value = ""
            try:
                return change(picking)
            except BadCode as bad:
                self._problem.value = (
                    f'<p role="alert">{icon("exclamation-triangle")} {text(str(bad))}</p>'
                )
                return picking

        self._act(attempt)

    def _button(self, label: str, change: Change, about: str = "") -> Button:
        made = button(label, "tri-pick tri-stays tri-repeats", partial(self._do, change))
        made.tooltip = about or None
        return made

    def _several(self, among: Several, labels: Mapping[Any, str]) -> list[Button]:
        def tick(one: object, label: str) -> Button:
            made = self._button(str(label), lambda now: now.toggle(among, one))
            self._ticks.append((made, lambda now: one in now.ticked(among)))
            return made

        return [tick(*each) for each in labels.items()]

    def _one(
        self,
        name: str,
        labels: Mapping[Any, str],
        choose: Callable[[Picking, Any], Picking] | None = None,
    ) -> list[Button]:
        def tick(one: object, label: str) -> Button:
            made = self._button(
                label, lambda now: choose(now, one) if choose else now.change(**{name: one})
            )
            self._ticks.append((made, lambda now: getattr(now.choices, name) == one))
            return made

        return [tick(*each) for each in labels.items()]

    def _code_box(self, kind: type[CodeBox], use: Callable[[Picking, str], Picking]) -> CodeBox:
        def opened(typed: str, picking: Picking) -> Picking:
            changed = use(picking, typed)
            box.empty()
            return changed

        box = kind(limit=LONGEST_TYPED)
        box.on_code(lambda typed: self._do(partial(opened, typed)))
        return box


def _picks(label: str, buttons: list[Any], about: str = "") -> Panel:
    return option(label, Panel("tri-picks", *buttons), about=about)


def _line(*options: Panel) -> Panel:
    return Panel("tri-line", *options)
