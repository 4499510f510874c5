"""A round of questions: a warm-up, hands-on work, an exit ticket or practice."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from ipywidgets import Widget

from triominos.drawing.picture import Picture
from triominos.formats.badges import called, player_name, seat_animals
from triominos.languages import _, pgettext
from triominos.lessons.checks import check_of
from triominos.lessons.lesson_round import LessonRound
from triominos.lessons.reporting import last_finished, report
from triominos.lessons.round import Choices, Round, Stage
from triominos.lessons.steering import seated, steered
from triominos.lessons.ticket import ExitTicket
from triominos.screens.activity import Activity
from triominos.screens.answering import AnsweringView
from triominos.screens.asking import equation
from triominos.screens.board import Board, beads
from triominos.screens.grown_ups import grown_ups_button
from triominos.screens.markup import onward_link, token
from triominos.screens.parts import Panel, button, html, set_class, set_classes
from triominos.screens.speaking import Sound
from triominos.tutor.answering import Pad
from triominos.tutor.replies import Cue, Saying
from triominos.tutor.reports import Report
from triominos.tutor.spoken import after_its_story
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
        self._on_choices = on_choices
        self._answering, self._progress = AnsweringView(self.act), html("tri-progress")
        self._board = Board(lambda number: self.act(lambda state: state.tap(number)))
        self._choices = ChoicesView(self._chosen, self._tap(ExitTicket.last_summary))
        self._ending = html("tri-summary")
        adults = grown_ups_button(self._tap(Round.pause))
        onward = self._tap(lambda state: state.next())
        self._next = button(_("Next"), "", onward, "arrow-right")
        self._turn = html("tri-turn")
        tools, after = [self._answering.hint, *adults], []
        if isinstance(round, ExitTicket):
            # Next child is in the top bar, where a double tap cannot answer the next question.
            clear = self._tap(ExitTicket.next_child)
            tools.insert(0, button(_("Next child"), "tri-tool tri-clear", clear, "user-friends"))
        else:
            label = pgettext("more questions", "More")
            more = button(label, "tri-more", self._tap(LessonRound.more), "redo")
            after = [Panel("tri-then", more, html("tri-links", onward_link()))]
        self._bar = Panel("", self._turn, self._answering.prompt, *tools)
        self._page = Panel(
            "",
            self._bar,
            self._board,
            self._progress,
            self._answering,
            self._next,
            Panel("tri-end", self._ending, *after),
            self._choices,
        )
        self.start(round, self._page)

    def _tap(self, change: Callable[[Any], Round]) -> Callable[[], None]:
        return partial(self.act, change)

    def render(self, round: Round) -> None:
        self._render_answering(round)
        self._choices.render(round)
        badges = round.badges if isinstance(round, LessonRound) else []
        seat = self._render_turn(round, badges)
        if round.stage == Stage.END:
            self._ending.value = self.ending(round, badges)
        else:
            self._ending.value = ""
            self._render_task(round)
        looks = {
            "tri-paused": round.paused,
            "tri-alone": round.alone or round.stage == Stage.END,
            "tri-in-parts": round.task.on_the_pad,
        }
        states = " ".join(name for name, holds in looks.items() if holds)
        set_classes(self._page, f"tri-lesson tri-round tri-at-{round.stage} {states} {seat}")

    def saying(self, round: Round) -> Saying:
        return round.saying

    def ending(self, round: Round, badges: list[str]) -> str:
        return summary(round) if isinstance(round, ExitTicket) else stars(badges)

    def _render_turn(self, round: Round, badges: list[str]) -> str:
        """Shows whose turn it is, and on Next whose comes next. Gives the class of their colour."""
        seat = shown = coming = ""
        if badges and not round.over:
            seat = f"tri-in-turns tri-seat-{seat_animals(badges)[badges.index(round.turn)]}"
            shown = token(round.turn, means=_your_turn(round))
            after = round.next()
            if after.turn != round.turn and not after.over:
                coming = f"tri-hands-on tri-{after.turn}"
        self._turn.value = shown
        set_classes(self._bar, f"tri-bar {seat}")
        set_classes(self._next, f"tri-on tri-go tri-enter {coming}")
        return seat

    def _render_answering(self, round: Round) -> None:
        view, saying = self._answering, self.saying(round)
        task, question = round.shown_task, round.shown_question
        view.show_prompt(saying)
        occasion, said = (round.number, task.just_refused, question.misses), saying.sentence
        untouched = not (task.taps or task.refused or question.hint)
        if untouched and round.stage in (Stage.HANDS, Stage.ASK):
            said = after_its_story(said, task.terms_for(question))
            if round.turn:
                said = f"{_your_turn(round)} {said}"
        view.read_aloud(round, said, occasion, round.paused)
        view.prompt.sound(_SOUNDS.get(saying.cue), (round.number, task, question.misses))
        view.show_pad(round, round.within_ten)
        # The answer is asked next on these same buttons, so taps.js guards a part's tap for longer.
        set_class(view, "tri-asks-next", round.in_parts and round.pad == Pad.NUMBERS)

    def _render_task(self, round: Round) -> None:
        task, question, level = round.shown
        scene = draw_task(task, question, level)
        self._board.render(
            scene if round.takes_taps else scene._replace(targets=()), round.pointed_at
        )
        terms = task.terms_for(question)
        self._board.equation.value = equation(question, round.held, terms) if terms else ""
        count = round.number + len(round.waiting)
        done = round.number if round.stage == Stage.DONE or round.reviewed else round.number - 1
        label = _("Question {number} of {count}").format(number=round.number, count=count)
        self._progress.value = beads(done, count, label)

    def _chosen(self, choices: Choices) -> None:
        self.act(lambda state: state.choose(choices))
        if self._on_choices:
            self._on_choices(choices)

    def open_fields(self) -> list[Widget]:
        return self._choices.open_fields()

    def resumed(self, round: Round) -> Round:
        if not isinstance(round, ExitTicket):
            return round
        is_begun = round.number > 1 or round.stage == Stage.DONE
        if check_of(round) != round.plan.check and (round.over or not is_begun):
            # Only a child who is in the middle of a short check goes on with it.
            fresh = round.dealt(round.plan, round.choices, round.seed + 1)
            return replace(fresh, cleared=last_finished(round))
        return round.without_steps()

    def restarted(self, fresh: Round) -> Round:
        fresh = fresh.choose(self.state.chosen)
        if isinstance(fresh, ExitTicket) and isinstance(self.state, ExitTicket):
            return replace(fresh, cleared=last_finished(self.state))
        return fresh

    def report(self, round: Round) -> Report:
        return report(round)

    def seated(self, round: Round, children: Mapping[str, str | None]) -> Round:
        return seated(round, children)

    def steered(
        self, round: Round, usual: Round, numbers: str | None, choices: Mapping[str, str]
    ) -> Round:
        return steered(round, numbers, choices)

    def preview(self) -> Picture:
        round = self.state
        tasks = [round.task, *round.waiting]
        return tasks_picture(tasks, round.level_for, round.shown_question.prefer)


def _your_turn(round: Round) -> str:
    return _("Your turn, {name}!").format(name=called(player_name(round.turn)))
