"""The badges, a box for a code, and the groups so far."""

from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from triominos.drawing.picture import Picture
from triominos.drawing.svg import address, svg
from triominos.drawing.tokens import draw_badge
from triominos.formats.badges import BADGES, badge_name
from triominos.formats.codes import LONGEST_TYPED
from triominos.languages import in_language
from triominos.languages.printable import printable
from triominos.screens.activity import Activity
from triominos.screens.grown_ups import CodeBox
from triominos.screens.markup import alert, menu_link, text, token
from triominos.screens.parts import Panel, button, html, set_class
from triominos.teacher.record import LONGEST_CLASS_NAME, USUAL_CLASS
from triominos.teacher.record.groups import Need, groups
from .state import TypedCodes

_HOW = (
    "A finished exit ticket shows a result code. Tap a child's badge, and type their code. "
    "With no badges, just type the codes in the order of your register."
)


class CodesScreen(Activity[TypedCodes]):
    """Only with a `record` does it offer to keep them."""

    style_folders = ("teacher/record", "teacher/result_codes")

    def __init__(self, typed: TypedCodes, record: Path | None) -> None:
        super().__init__()
        tap = partial(partial, self.act)
        with in_language("en"):
            self._badges = [
                button(
                    badge_name(each),
                    f"tri-badge tri-toggle tri-{each}",
                    tap(partial(TypedCodes.choose, badge=each)),
                )
                for each in BADGES
            ]
        self._whose, self._message = html("tri-whose"), html("tri-message")
        self._groups = html("tri-groups tri-shown-marks")
        self._box = CodeBox(label="Result code", action="Add", limit=LONGEST_TYPED)
        self._box.on_code(lambda code: self.act(partial(self._add, code)))
        self._undo = button("Undo", "tri-small", tap(TypedCodes.undo), "undo")
        top = [html("tri-heading", "Result codes")]
        if record:
            name = CodeBox(
                label="Class",
                hint=USUAL_CLASS,
                action="Add to the record",
                limit=LONGEST_CLASS_NAME,
            )
            name.on_code(lambda typed: self.act(partial(_recorded, record, typed)))
            top.append(Panel("tri-class", name))
        page = Panel(
            "tri-options tri-record tri-codes",
            html("tri-unused", f"<style>{_badge_styles()}</style>"),
            Panel("tri-row", *top, html("tri-links", menu_link())),
            Panel("tri-badges", *self._badges),
            Panel("tri-row", self._whose, self._box, self._undo, self._message),
            self._groups,
        )
        self.start(typed, page)

    def render(self, typed: TypedCodes) -> None:
        results = typed.results
        for badge, each in zip(BADGES, self._badges, strict=True):
            set_class(each, "tri-ticked", badge == typed.badge)
            set_class(each, "tri-typed", badge in results)
        with in_language("en"):
            self._whose.value = _badge(typed.badge)
            found = "".join(_group(*each) for each in groups(results).items())
        self._groups.value = found or f"<p>{_HOW}</p>"
        self._message.value = alert(typed.said) if typed.wrong else text(typed.said)
        self._undo.disabled = not typed.typed

    def _add(self, code: str, typed: TypedCodes) -> TypedCodes:
        if not (after := typed.add(code)).wrong:
            self._box.empty()
        return after

    def preview(self) -> Picture:
        row = [shape for n, badge in enumerate(BADGES[:8]) for shape in draw_badge(badge, n * 1.2)]
        return Picture.of(row, _HOW, 60)


def _recorded(record: Path, name: str, typed: TypedCodes) -> TypedCodes:
    # Imported late: a browser's Python has no SQLite.
    from triominos.teacher.record.file import RecordFile, RecordTrouble

    name, file = printable(" ".join(name.split())) or USUAL_CLASS, RecordFile(record)
    if len(name) > LONGEST_CLASS_NAME:
        return replace(
            typed, said=f"A class's name has {LONGEST_CLASS_NAME} letters at most.", wrong=True
        )
    if not typed.typed:
        return replace(typed, said="Type a result code first.", wrong=True)
    try:
        name = file.class_called(name)
        new = file.add(name, typed.tickets(name))
    except RecordTrouble as trouble:
        return replace(typed, said=str(trouble), wrong=True)
    said = f"The record of “{name}” has all {len(typed.results)}: {len(new)} added now."
    return replace(typed, said=said, wrong=False)


def _badge(badge: str) -> str:
    number = BADGES.index(badge) + 1
    return f"<span>{token(badge, means=badge_name(badge))}<small>{number}</small></span>"


def _group(need: Need, badges: list[str]) -> str:
    say = f"<i>Say: “{text(need.to_say)}”</i> " * bool(need.to_say)
    return (
        f"<section><b>{text(need.heading)}</b><div>{''.join(map(_badge, badges))}</div>"
        f"<p>{say}{text(need.to_do)}</p></section>"
    )


@cache
def _badge_styles() -> str:
    return "".join(f'.tri-{n}{{--picture:url("{address(svg(draw_badge(n)))}")}}' for n in BADGES)
