"""Pictures that a teacher steps through, each with the words to say."""

from dataclasses import replace
from functools import partial

from triominos.drawing.picture import Picture
from triominos.languages import _
from triominos.lessons.slides import Slideshow
from triominos.screens.activity import Activity
from triominos.screens.asking import equation
from triominos.screens.board import Board, beads, cue_disc
from triominos.screens.grown_ups import for_a_child_in_a_class
from triominos.screens.markup import onward_link, text
from triominos.screens.parts import Button, Panel, button, html, set_class, set_classes
from triominos.screens.speaking import Prompter
from triominos.tutor.replies import Cue
from triominos.tutor.spoken import after_its_story
from .previews import slides_picture
from .scene import draw_task
from .slides_following import FollowedSlide


class SlidesScreen(Activity[Slideshow]):
    style_folders = ("games/play", "lessons/screens")

    def __init__(self, slideshow: Slideshow, cue: Cue) -> None:
        super().__init__()
        tap = partial(partial, self.act)
        self._cue = cue
        self._prompt, self._script, self._board = Prompter(), html("tri-script"), Board()
        self._back = button(_("Back"), "tri-backward", tap(Slideshow.back), "arrow-left")
        self._next = button(
            _("Next"), "tri-forward tri-go tri-enter", tap(Slideshow.next), "arrow-right"
        )
        leaving = html("tri-links", onward_link())
        steps = Panel("tri-stepping", self._back, self._script, self._next, leaving)
        self._words: Button | None = None
        bar = Panel("tri-bar", self._prompt)
        if not for_a_child_in_a_class():
            looks, toggle = "tri-tool tri-toggle tri-stays", tap(Slideshow.toggle_script)
            self._words = button(_("What to say"), looks, toggle, "comment")
            bar.children = (self._prompt, self._words)
        self._page = Panel("", bar, self._board, steps)
        self.start(slideshow, self._page)

    def render(self, slideshow: Slideshow) -> None:
        slide = slideshow.slide
        task, question, count = slide.task, slide.question, len(slideshow.slides)
        self._prompt.show(_(slide.sentence), cue_disc(self._cue))
        waits = not (task.wanted or question.solved) and question.just_missed is None
        terms = task.terms_for(question)
        said = after_its_story(_(slide.sentence), () if task.taps else terms)
        self._prompt.say(said, question.problem if waits else None)
        self._board.render(draw_task(task, question, slide.level))
        written = equation(question, question.just_missed, terms)
        self._board.equation.value = written if terms else ""
        place = f"{slideshow.index + 1} of {count}"
        script = f"<small>For the teacher to say · {place}</small><p>{text(slide.script)}</p>"
        self._script.value = script if slideshow.scripted else beads(slideshow.index + 1, count)
        if self._words:
            set_class(self._words, "tri-ticked", slideshow.scripted)
        self._back.disabled, self._next.disabled = not slideshow.index, slideshow.at_end
        set_classes(self._page, f"tri-lesson tri-slides {'tri-shown' if slideshow.at_end else ''}")

    def followed(self, slideshow: Slideshow) -> FollowedSlide:
        return FollowedSlide(slideshow)

    def resumed(self, slideshow: Slideshow) -> Slideshow:
        """With no button to put the teacher's words away, kept work must not bring them back."""
        return slideshow if self._words else replace(slideshow, scripted=False)

    def preview(self) -> Picture:
        return slides_picture(self.state.slides, across=3, pixels=12)
