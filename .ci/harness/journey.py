"""A child's way through a whole lesson and its game, in any engine, checked against the rules."""

from triominos import Draw, Tile
from triominos.games.play.ideas import NO_DOUBLE
from triominos.games.play.state import PlayPhase
from triominos.lessons.round import Stage
from triominos.lessons.screens.scene import draw_task
from . import SEED
from .children import LESSONS, begin, lesson_game, played_through, right, wrong_first
from .engines import wait_for

_SHOWN = """const shown = (selector) => [...document.querySelectorAll(selector)].filter(
    (each) => each.getClientRects().length && getComputedStyle(each).visibility === "visible");"""
_TEXTS = f"""(selector) => {{ {_SHOWN}
    return shown(selector).map((each) => each.textContent.trim()); }}"""
# Where to tap, once nothing lies over the target, such as the guard against double taps.
_AIM = f"""([selector, which]) => {{ {_SHOWN}
    const all = shown(selector);
    const target = all[which] ?? all.find((each) => which === `"${{each.textContent.trim()}}"`);
    if (!target || target.disabled) return null;
    const box = target.getBoundingClientRect();
    const at = [box.x + box.width / 2, box.y + box.height / 2];
    return target.contains(document.elementFromPoint(...at)) ? at : null; }}"""


class Journey:
    def __init__(self, tab, look=lambda name: None):
        self.tab, self.look = tab, look

    def tap(self, selector, words=None, nth=0):
        which = nth if words is None else f'"{words}"'
        self.tab.tap(*wait_for(self.tab, _AIM, [selector, which]))

    def reads(self, selector, *texts):
        same = f"([selector, texts]) => ({_TEXTS})(selector).join('|') === texts.join('|')"
        wait_for(self.tab, same, [selector, texts])

    def shows(self, selector):
        wait_for(self.tab, f"(selector) => ({_TEXTS})(selector).length", selector)

    def pick_badge(self, name="Foxheart"):
        self.tap("#cover .all-badges button", name)
        self.tap("#cover .choice", "Yes")

    def lesson(self, number):
        """From Begin to the ticket's summary. Its answers must all be on number buttons."""
        plan = LESSONS[number]
        self.tap(".celltag_begin a")
        self.round(begin(number, "warm_up", SEED), right)
        self.tap(".tri-onward")
        self.slides(plan.show)
        self.round(begin(number, "try_it", SEED + 1000), right)
        self.tap(".tri-onward")
        self.game(lesson_game(number, SEED))
        self.tap(".tri-onward")
        self.slides(plan.talk)
        self.round(begin(number, "exit_ticket", SEED + 2000), wrong_first)
        self.shows(".tri-outlook-talk")

    def slides(self, slides):
        for passed, slide in enumerate(slides, 1):
            self.shows(f".tri-script .tri-passed:nth-child({passed})")
            self.reads(".tri-prompt p", slide.sentence)
            self.look("slide")
            self.tap(".tri-forward")

    def round(self, round, child):
        while True:
            self.shows(f".tri-at-{round.stage}")
            self.reads(".tri-prompt p", round.saying.sentence)
            self.look(round.stage)
            if round.stage == Stage.END:
                return
            tap = child(round)
            if tap.method == "tap":
                targets = draw_task(round.task, round.question, round.level).targets
                self.tap(".tri-target", nth=[each.number for each in targets].index(*tap.arguments))
            elif tap.method == "answer":
                self.tap(".tri-number", *tap.arguments)
            else:
                self.tap(".tri-on")
            round = tap.on(round)

    def game(self, playing):
        for now, (_method, arguments) in played_through(playing):
            self.shows(f".tri-step-{now.step}")
            self.look(now.step)
            if now.step == PlayPhase.CHOOSE:
                self.reads(".tri-score", *map(str, now.game.scores))
                self.move(*arguments)
            elif now.step == PlayPhase.STAR_CHOICE:
                self.tap(".tri-choice", "No double" if arguments == (NO_DOUBLE,) else arguments[0])
            elif now.step == PlayPhase.SUM:
                self.tap(".tri-number", *arguments)
            else:
                self.tap(".tri-next")
        self.reads(".tri-working b", *map(str, now.game.scores))
        self.look("ending")

    def move(self, move):
        if isinstance(move, Draw):
            return self.tap(".tri-draw")
        self.tap(".tri-tile", "Tile {}, {}, {}".format(*sorted(Tile(move.face).corners)))
        self.shows(".tri-picked")
        return self.tap(".tri-spot", f"Row {move.at.row}, column {move.at.column}")
