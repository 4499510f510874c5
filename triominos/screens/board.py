"""What a child looks at: a prompt, a picture with its places to tap, and the equation."""

from collections.abc import Callable, Sequence

from triominos.drawing.picture import HEIGHT, WIDTH, Scene, Target
from triominos.drawing.shapes import Drawing
from triominos.tutor.replies import Cue
from .asking import cue_icon
from .markup import picture, text
from .parts import Button, Panel, button, html, set_classes


def cue_disc(cue: Cue) -> str:
    return f'<span class="tri-cue tri-cue-{cue}">{cue_icon(cue)}</span>'


def beads(passed: int, count: int, label: str = "") -> str:
    shown = '<i class="tri-passed"></i>' * passed + "<i></i>" * (count - passed)
    name = text(label or f"{passed} / {count}")
    return f'<div class="tri-beads" role="img" aria-label="{name}">{shown}</div>'


class Board(Panel):
    """Clear buttons lie over the picture. Without `on_tap`, it is only to be looked at."""

    def __init__(self, on_tap: Callable[[int], None] | None = None) -> None:
        self._on_tap = on_tap
        self._picture, self._buttons = html("tri-picture"), Panel("tri-targets")
        self._targets: Sequence[Target] = ()
        self._drawn: tuple[Drawing, str] = [], ""
        self.equation = html("tri-written")
        scene = Panel("tri-scene", self._picture, self._buttons)
        super().__init__("tri-board", Panel("tri-frame", scene), self.equation)

    def render(self, scene: Scene, pointed_at: int | None = None, width: float = WIDTH) -> None:
        """With another `width`, the stylesheet must give `--wide` the same."""
        if (scene.drawing, scene.words) != self._drawn:
            # What has made its move stays still when something else changes.
            made = {shape.motion for shape in self._drawn[0]} - {None}
            drawing = [
                shape._replace(motion=None) if shape.motion in made else shape
                for shape in scene.drawing
            ]
            # The SVG is inline: an <img> would be blank for a frame each time that it changed.
            self._picture.value = picture(drawing, width, HEIGHT, scene.words)
            self._drawn = scene.drawing, scene.words
        self._targets = scene.targets if self._on_tap else ()
        had = self._buttons.children
        self._buttons.children = (*had, *map(self._button, range(len(had), len(self._targets))))
        pointed = next((each for each in self._targets if each.number == pointed_at), None)
        for each, target in zip(self._buttons.children, self._targets, strict=False):
            _lay(each, target, width, target is pointed)
        for each in self._buttons.children[len(self._targets) :]:
            set_classes(each, "tri-unused")

    def _button(self, place: int) -> Button:
        def tapped() -> None:
            if self._on_tap and place < len(self._targets):
                self._on_tap(self._targets[place].number)

        return button("", "tri-unused", tapped, "hand-pointer", own_layout=True)


def _lay(each: Button, target: Target, width: float, pointed: bool) -> None:
    layout = each.layout
    layout.left = f"{0.5 + (target.at.real - target.width / 2) / width:.2%}"
    layout.top = f"{0.5 - (target.at.imag + target.height / 2) / HEIGHT:.2%}"
    layout.width, layout.height = f"{target.width / width:.2%}", f"{target.height / HEIGHT:.2%}"
    each.description = target.name
    set_classes(each, f"tri-target tri-repeats tri-stays {'tri-pointed' if pointed else ''}")
