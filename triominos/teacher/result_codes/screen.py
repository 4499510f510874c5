"""The badges, a box for a code, and the groups so far."""

from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from ipywidgets import Dropdown, Widget

from triominos.drawing.badges import SIGNS, draw_badge
from triominos.drawing.picture import Picture
from triominos.drawing.svg import address, svg
from triominos.formats.badges import ANIMALS, BADGES, DEALT, badge_name
from triominos.formats.codes import LONGEST_TYPED
from triominos.languages import in_language
from triominos.screens.activity import Activity
from triominos.screens.grown_ups import CodeBox
from triominos.screens.markup import alert, home_link, text, token
from triominos.screens.parts import Panel, button, html, set_class
from triominos.teacher.record import USUAL_CLASS
from triominos.teacher.record.groups import Need, groups
from .state import PRINTED_LISTS, TypedCodes

_HOW = (
    "A finished exit ticket shows a result code. Tap a child's badge, and type their code. "
    "With no badges, just type the codes in the order of your register."
)
# The print pack's list of badges once had these, in this order.
_OLDER_LIST = dict.fromkeys((f"{animal}-{mark}" for mark in SIGNS for animal in ANIMALS), "")


class CodesScreen(Activity[TypedCodes]):
    """Only with a `record` does it offer to keep the codes."""

    style_folders = ("teacher/record", "teacher/result_codes")

    def __init__(self, typed: TypedCodes, record: Path | None) -> None:
        super().__init__()
        self._lists = dict(zip(PRINTED_LISTS, (dict.fromkeys(DEALT, ""), _OLDER_LIST), strict=True))
        undo, adding = TypedCodes.undo, []
        if record:
            # Imported late: a browser's Python has no SQLite.
            from . import recording

            self._lists = recording.class_lists(record) or {USUAL_CLASS: dict.fromkeys(DEALT, "")}
            undo = partial(recording.undone, record)
            add = partial(self.act, lambda now: recording.recorded(record, self._settled(now)))
            adding.append(button("Add to the record", "tri-small", add))
        self._buttons: dict[str, Widget] = {}
        self._badges, self._styles = Panel("tri-badges"), html("tri-unused")
        self._classes = Dropdown(description="Class", options=list(self._lists))
        self._classes.observe(lambda change: self._choose_class(change.new), "value")
        self._whose, self._message = html("tri-whose"), html("tri-message")
        self._groups = html("tri-groups tri-shown-marks")
        self._box = CodeBox(label="Result code", action="Add", limit=LONGEST_TYPED)
        self._box.on_code(lambda code: self.act(partial(self._add, code)))
        self._undo = button("Undo", "tri-small", partial(self.act, undo), "undo")
        heading, home = html("tri-heading", "Result codes"), html("tri-links", home_link())
        self._rendering = False
        page = Panel(
            "tri-options tri-record tri-codes",
            self._styles,
            Panel("tri-row", heading, self._classes, *adding, home),
            self._badges,
            Panel("tri-row", self._whose, self._box, self._undo, self._message),
            self._groups,
        )
        self.start(typed, page)

    def _settled(self, typed: TypedCodes) -> TypedCodes:
        """Until the teacher chooses a class, it is the one that was taught last."""
        if typed.name in self._lists:
            return typed
        name = next(iter(self._lists))
        settled = typed.for_class(name, list(self._lists[name]))
        if typed.badge in self._lists[name] or typed.badge in typed.results:
            return replace(settled, badge=typed.badge, said=typed.said, wrong=typed.wrong)
        return settled

    def render(self, typed: TypedCodes) -> None:
        typed = self._settled(typed)
        results = typed.results
        # A code that was typed under another list keeps its badge on the page.
        self._children = self._lists[typed.name] | {
            badge: "" for badge in results if badge not in self._lists[typed.name]
        }
        self._rendering = True
        self._classes.value = typed.name
        self._rendering = False
        self._styles.value = f"<style>{''.join(map(_badge_style, self._children))}</style>"
        set_class(self._badges, "tri-named", any(self._children.values()))
        with in_language("en"):
            self._badges.children = tuple(map(self._button, self._children))
            for badge, first_name in self._children.items():
                self._buttons[badge].description = first_name or badge_name(badge)
            self._whose.value = self._badge(typed.badge)
            found = "".join(self._group(*each) for each in groups(results).items())
        for badge in self._children:
            set_class(self._buttons[badge], "tri-ticked", badge == typed.badge)
            set_class(self._buttons[badge], "tri-typed", badge in results)
        self._groups.value = found or f"<p>{_HOW}</p>"
        self._message.value = alert(typed.said) if typed.wrong else text(typed.said)
        self._undo.disabled = not typed.typed

    def _button(self, badge: str) -> Widget:
        if badge not in self._buttons:
            choose = partial(self.act, lambda typed: self._settled(typed).choose(badge))
            classes = f"tri-badge tri-toggle tri-{badge}"
            self._buttons[badge] = button(badge_name(badge), classes, choose)
        return self._buttons[badge]

    def _choose_class(self, name: str) -> None:
        if not self._rendering:
            self.act(lambda typed: typed.for_class(name, list(self._lists[name])))

    def _add(self, code: str, typed: TypedCodes) -> TypedCodes:
        after = self._settled(typed).add(code, list(self._children))
        if not after.wrong:
            self._box.empty()
        return after

    def _badge(self, badge: str) -> str:
        """The badge with its child's first name, or else with its number on the list."""
        numbers = {each: number for number, each in enumerate(self._children, 1)}
        called = self._children.get(badge) or str(numbers.get(badge, ""))
        return f"<span>{token(badge, means=badge_name(badge))}<small>{text(called)}</small></span>"

    def _group(self, need: Need, badges: list[str]) -> str:
        say = f"<i>Say: “{text(need.to_say)}”</i> " if need.to_say else ""
        return (
            f"<section><b>{text(need.heading)}</b><div>{''.join(map(self._badge, badges))}</div>"
            f"<p>{say}{text(need.to_do)}</p></section>"
        )

    def preview(self) -> Picture:
        row = [shape for n, badge in enumerate(BADGES[:8]) for shape in draw_badge(badge, n * 1.2)]
        return Picture.of(row, _HOW, 60)


@cache
def _badge_style(badge: str) -> str:
    return f'.tri-{badge}{{--picture:url("{address(svg(draw_badge(badge)))}")}}'
