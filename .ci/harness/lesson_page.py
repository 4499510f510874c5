"""A lesson or practice, worked by tapping, with the screen compared to the tutor at each tap."""

import re

from playwright.sync_api import expect

from triominos.languages import _
from triominos.lessons.round import Stage
from triominos.lessons.screens.scene import draw_task
from triominos.tutor.answering import Pad
from triominos.tutor.problems import Blank, Claim, Compare, in_figures
from .children import is_true
from .game_page import tap_briskly


def wait_until_open(page, parts=7):
    """Each part has its place, and the one on show has been built."""
    expect(page.locator(".tri-keeper")).to_have_count(parts)
    expect(page.locator("#starting")).to_be_hidden()


class LessonPage:
    """`look` is called at each new screen. `within` picks one activity of several that show."""

    def __init__(self, page, look=lambda stage: None, within=None):
        self.page, self.look = page, look
        self.stage = (within or page).locator(".tri-lesson:visible")
        self.prompt = self.stage.locator(".tri-prompt p")
        self.equation = self.stage.locator(".tri-equation")

    def __call__(self, selector):
        return self.stage.locator(selector)

    def button(self, name):
        """By its English name. Inside `in_language`, that is translated."""
        return self.stage.get_by_role("button", name=re.compile(rf"^\W*{_(str(name))}\W*$"))

    def press(self, name):
        tap_briskly(self.button(name))

    def open_part(self, name):
        self.page.locator("#parts").get_by_role("link", name=name, exact=True).tap()
        self.at_part(name)

    def at_part(self, name):
        expect(self.page.locator("#parts [aria-current]")).to_have_text(name)

    def go_on(self):
        tap_briskly(self.stage.get_by_role("link", name="Go on"))

    def choose(self, *choices):
        self.press("Grown-ups")
        for choice in choices:
            self.press(choice)
            expect(self.button(choice)).to_contain_class("mod-active")
        self.look(self.stage)
        self.press("Done")
        expect(self(".tri-options")).to_be_hidden()

    def step_through(self, slides, scripted=True):
        """A child's tablet in a class has no script."""
        expect(self.prompt).to_have_text(slides[0].sentence)
        for number, slide in enumerate(slides):
            if number:
                self.press("Next")
            elif scripted and not self(".tri-script p").count():
                self.look(self.stage)
                self.press("What to say")
            expect(self.prompt).to_have_text(slide.sentence)
            expect(self(".tri-script p")).to_have_text([slide.script] if scripted else [])
            self.look(self.stage)

    def work_through(self, round, child, tasks=99):
        self.compare(round)
        while round.stage != Stage.END and round.number <= tasks:
            round = self.make(child(round), round)
        return round

    def make(self, tap, round):
        for target in self.to_tap(tap, round):
            tap_briskly(target)
            self.page.wait_for_function("() => screenChanged()")
        self.compare(after := tap.on(round))
        return after

    def to_tap(self, tap, round):
        """The buttons that make this move, in order."""
        if tap.method == "tap":
            places = [target.number for target in draw_task(*round.shown).targets]
            return [self(".tri-target").nth(places.index(*tap.arguments))]
        if tap.method != "answer":
            return [self.button(tap.method.capitalize())]
        [answer], problem = tap.arguments, round.stage == Stage.ASK and round.shown[1].problem
        if round.pad == Pad.KEYPAD:
            return [*map(self.button, [*str(answer), "OK"])]
        names = {Claim: ("False", "True"), Compare: ("Less", "The same", "More")}
        return [self.button(names[type(problem)][answer] if type(problem) in names else answer)]

    def compare(self, round):
        expect(self.stage).to_contain_class(f"tri-at-{round.stage}")
        expect(self.prompt).to_have_text(round.saying.sentence)
        if round.alone:
            expect(self(".tri-ask")).to_be_hidden()
        if round.stage == Stage.ASK:
            task, question, _level = round.shown
            # A box that is not the one being asked is empty on the screen.
            terms = [term for term in task.terms_for(question) if term != Blank("")]
            expect(self.equation).to_have_text(in_figures(terms))
        if round.stage == Stage.DONE and round.question.solved:
            written = self.equation.text_content()
            assert written.isdigit() or is_true(written)
        self.look(self.stage)
