"""A slide on the class's tablets. One that asks something takes everyone's answer."""

from functools import cached_property

from triominos.drawing.picture import HEIGHT, WIDTH, Scene
from triominos.languages import _
from triominos.lessons.slides import Slideshow
from triominos.lessons.task import Plain
from triominos.screens.asking import equation
from triominos.screens.following import (
    Card,
    Followed,
    Option,
    Place,
    Press,
    meaning_of,
    number_options,
    options_for,
    with_places,
)
from triominos.tutor.answering import PADS, Pad
from triominos.tutor.everyone import Meaning
from triominos.tutor.problems import SameWorth
from triominos.tutor.question import Question
from triominos.tutor.reports import FirstAnswer
from triominos.tutor.spoken import after_its_story, aloud
from .scene import draw_task

_MOST_TAPS = 2


class FollowedSlide(Followed[Slideshow]):
    """A slide asks for its problem's answer, for a number on the way to it, or for some taps.

    Taps are a vote, since several may be sound. The slides that follow show the teacher's way.
    """

    def __init__(self, slideshow: Slideshow) -> None:
        self._slideshow, self._slide = slideshow, slideshow.slide
        slide, task = self._slide, self._slide.task
        is_open = not slide.question.solved and slide.question.just_missed is None
        is_a_question = is_open and ("?" in slide.sentence or isinstance(task, Plain))
        self._for_the_answer = is_a_question and not task.wanted
        self._for_a_number = is_a_question and bool(task.wanted) and task.on_the_pad
        self._taps = 0
        if is_a_question and task.wanted and not task.on_the_pad:
            self._taps = self._taps_to_come()
        self.key, self.has_a_truth = slideshow.index, not self._taps
        self.asks = self._for_the_answer or self._for_a_number or self._taps > 0

    def _taps_to_come(self) -> int:
        """As many as a later slide makes, if the question is which ones to make."""
        task = self._slide.task
        if not self._slide.sentence.startswith("Which"):
            return 0
        for later in self._slideshow.slides[self._slideshow.index + 1 :]:
            more = len(later.task.taps) - len(task.taps)
            if later.task.afresh() == task.afresh() and more > 0:
                return min(more, _MOST_TAPS)
        return 1

    def _scene(self) -> Scene:
        return draw_task(self._slide.task, self._slide.question, self._slide.level)

    @cached_property
    def _place_names(self) -> dict[str, str]:
        return {str(target.number): target.name for target in self._scene().targets}

    def _picture(self, with_taps: bool) -> str:
        scene, places = self._scene(), []
        if with_taps:
            places = [Place(str(target.number), *target[1:]) for target in scene.targets]
        return with_places(scene.drawing, WIDTH, HEIGHT, scene.words, places)

    def card(self, with_the_truth: bool) -> Card:
        slide, question = self._slide, self._slide.question
        terms = slide.task.terms_for(question)
        problem, given = question.problem, question.just_missed
        taps = 1 if self._for_the_answer and isinstance(problem, SameWorth) else self._taps
        if with_the_truth and self._for_the_answer:
            question = Question(problem, solved=True)
        elif with_the_truth and self._for_a_number:
            given = slide.task.wanted[0]
        written = equation(question, given, terms) if terms else ""
        card = Card(
            _(slide.sentence),
            after_its_story("", terms),
            self._picture(taps > 0),
            written,
            taps=taps,
        )
        if self._for_a_number:
            return card._replace(options=self._numbers_to_offer())
        if self._for_the_answer:
            keypad = PADS.get(type(problem)) == Pad.KEYPAD
            spoken = aloud(card.spoken, problem)
            return card._replace(spoken=spoken, options=options_for(problem), keypad=keypad)
        return card

    def _numbers_to_offer(self) -> list[Option]:
        return number_options(small=max(self._slide.task.wanted) <= 10)

    def meaning(self, given: str) -> Meaning | None:
        number, slide = self._slideshow.index + 1, self._slide
        if self._for_the_answer:
            return meaning_of(slide.question.problem, given, number)
        if self._for_a_number and given in (each.value for each in self._numbers_to_offer()):
            said, right = f"{slide.sentence} {given}", int(given) in slide.task.wanted
            return Meaning(given, FirstAnswer(number, slide.sentence, said, right, ()))
        taps = given.split()
        if 0 < self._taps == len(set(taps)) == len(taps) and set(taps) <= self._place_names.keys():
            return Meaning(" · ".join(self._place_names[tap] for tap in taps), None)
        return None

    def truth(self) -> str:
        if self._for_a_number:
            return str(self._slide.task.wanted[0])
        meaning = self._for_the_answer and self.meaning(str(self._slide.question.problem.answer))
        return meaning.label if meaning else ""

    def for_talk(self, given: str) -> tuple[str, str]:
        meaning = self.meaning(given)
        assert meaning
        words = meaning.first.said if meaning.first and self._for_the_answer else meaning.label
        return self._picture(with_taps=False), words

    def to_say(self) -> str:
        return self._slide.script

    def pressed(self, button: Press) -> Slideshow:
        """A slide has no Reveal of its own, so that leaves it as it is."""
        if button == "reveal":
            return self._slideshow
        return self._slideshow.next() if button == "next" else self._slideshow.back()
