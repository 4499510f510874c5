"""A round of questions for one child: a warm-up, hands-on work, an exit ticket or practice."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ipywidgets import Widget

from triominos.drawing.picture import Picture
from triominos.languages import _, pgettext
from triominos.lessons.reporting import last_finished, report
from triominos.lessons.round import Choices, Round, Stage
from triominos.screens.activity import Activity
from triominos.screens.asking import equation
from triominos.screens.board import Board, beads, cue_disc
from triominos.screens.markup import menu_link, onward_link
from triominos.screens.pads import Answers, Pad
from triominos.screens.parts import Panel, button, html, set_class, set_classes
from triominos.screens.speaking import Prompter, Sound
from triominos.tutor.problems import Sum
from triominos.tutor.replies import Cue
from triominos.tutor.reports import Report
from .choices_view import ChoicesView
from .previews import tasks_picture
from .scene import draw_task
from .summary_view import stars, summary

_SOUNDS = {Cue.RIGHT: Sound.RIGHT, Cue.AGAIN: Sound.AGAIN}


class RoundScreen(Activity[Round]):
    """`on_choices` hears what the adult chose here."""

    style_folders = ("games/play", "lessons/screens")

    def __init__(self, round: Round, on_choices: Callable[[Choices], None] | None = None) -> None:
        super().__init__()
        tap = partial(partial, self.act)
        self._on_choices = on_choices
        self._prompt, self._progress = Prompter(sounds=True), html("tri-progress")
        self._hint = button(_("Hint"), "tri-tool tri-ask tri-stays", tap(Round.hint), "lightbulb")
        adults = button(_("Grown-ups"), "tri-tool tri-adults", tap(Round.pause), "cog")
        self._board = Board(lambda number: self.act(partial(Round.tap, target=number)))
        self._answers = Answers(self.act)
        self._choices = ChoicesView(self._chosen, tap(Round.last_summary))
        going = button(_("Next"), "tri-on tri-go tri-enter", tap(Round.next), "arrow-right")
        self._ending = html("tri-summary")
        tools, after = [self._hint, adults], []
        if round.plan.ticket:
            # Next child is in the top bar, where a double tap cannot answer the next question.
            clear = button(
                _("Next child"), "tri-tool tri-clear", tap(Round.next_child), "user-friends"
            )
            tools.insert(0, clear)
        else:
            more = button(pgettext("more questions", "More"), "tri-more", tap(Round.more), "redo")
            after = [Panel("tri-then", more, html("tri-links", onward_link() + menu_link()))]
        self._page = Panel(
            "",
            Panel("tri-bar", self._prompt, *tools),
            self._board,
            self._progress,
            self._answers,
            going,
            Panel("tri-end", self._ending, *after),
            self._choices,
        )
        self.start(round, self._page)

    def render(self, round: Round) -> None:
        cue, sentence = round.saying
        self._prompt.show(sentence, cue_disc(cue))
        task, question, _level = round.shown
        asking = question.problem if round.stage == Stage.ASK else None
        occasion = (round.number, task.just_refused, question.misses)
        self._prompt.say(*(("", None) if round.paused else (sentence, asking)), occasion)
        self._prompt.sound(_SOUNDS.get(cue), (round.number, task, question.misses))
        self._hint.disabled = not round.can_hint
        self._render_answers(round)
        self._choices.render(round)
        if round.stage == Stage.END:
            self._ending.value = summary(round) if round.plan.ticket else stars()
        else:
            self._ending.value = ""
            self._render_task(round)
        looks = {
            "tri-paused": round.paused,
            "tri-alone": round.alone or round.stage == Stage.END,
            "tri-in-parts": round.task.on_the_pad,
        }
        states = " ".join(name for name, holds in looks.items() if holds)
        set_classes(self._page, f"tri-lesson tri-round tri-at-{round.stage} {states}")

    def _render_answers(self, round: Round) -> None:
        in_parts = round.stage == Stage.HANDS and round.task.on_the_pad
        _task, question, _level = round.shown
        asked = type(question.problem) if round.stage == Stage.ASK else None
        pad = self._answers.show(Sum if in_parts else asked, round.within_ten)
        # The sum is asked next on these same buttons, so taps.js guards a part's tap for longer.
        set_class(self._answers, "tri-asks-next", in_parts and isinstance(question.problem, Sum))
        if in_parts and isinstance(pad, Pad):
            pad.mark([round.task.just_refused], round.pointed_at)
        elif pad:
            pad.render(question)

    def _render_task(self, round: Round) -> None:
        task, question, level = round.shown
        scene = draw_task(task, question, level)
        self._board.render(
            scene if round.takes_taps else scene._replace(targets=()), round.pointed_at
        )
        terms = task.terms
        self._board.equation.value = equation(question, round.held, terms) if terms else ""
        count = round.number + len(round.waiting)
        done = round.number - (round.stage != Stage.DONE and not round.reviewed)
        label = _("Question {number} of {count}").format(number=round.number, count=count)
        self._progress.value = beads(done, count, label)

    def _chosen(self, choices: Choices) -> None:
        self.act(partial(Round.choose, choices=choices))
        if self._on_choices:
            self._on_choices(choices)

    def open_fields(self) -> list[Widget]:
        return self._choices.open_fields()

    def resumed(self, round: Round) -> Round:
        return round.without_steps()

    def restarted(self, fresh: Round) -> Round:
        return replace(fresh.choose(self.state.chosen), cleared=last_finished(self.state))

    def report(self, round: Round) -> Report:
        return report(round)

    def steered(self, round: Round, numbers: str) -> Round:
        return round.steer(numbers)

    def preview(self) -> Picture:
        round = self.state
        return tasks_picture([round.task, *round.waiting], round.level_for, round.shown[1].prefer)
