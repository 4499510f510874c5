"""The end of a round of Practice: the tiles and the stars that a child has gained today."""

from datetime import date

from triominos.drawing.collection import draw_prize
from triominos.drawing.tile import HEIGHT
from triominos.facts.families import fact_in
from triominos.facts.history import History
from triominos.facts.progress import DAYS_TO_KNOW, Progress
from triominos.languages import _
from triominos.lessons.round import Round
from triominos.screens.collection import collection
from triominos.screens.markup import picture, text, token

_MOST_TILES, _MOST_FACTS = 3, 8


class Gains:
    """`new` are today's prizes. `facts` are this round's that have a new star, with their stars."""

    def __init__(self, badge: str, round: Round, history: History, today: date) -> None:
        now, before = Progress(history, today), Progress(history.without(today), today)
        self._badge, self._won, had = badge, now.won, before.won
        self.new = [prize for prize in self._won if prize not in had]
        grown = {}
        for attempt in round.attempts:
            problem = attempt.question.problem
            fact = fact_in(problem.written())
            if fact and now.stars(fact) > before.stars(fact):
                grown[fact] = problem.written(problem.answer), now.stars(fact)
        self.facts = sorted(grown.values(), key=lambda each: -each[1])

    def markup(self) -> str:
        tiles = "".join(
            picture(draw_prize(prize), 1, HEIGHT, _("A new tile"))
            for prize in self.new[:_MOST_TILES]
        )
        facts = "".join(
            f"<li><b>{text(written)}</b>{_stars(stars)}</li>"
            for written, stars in self.facts[:_MOST_FACTS]
        )
        cheer = f'<div class="tri-new-tiles">{token(self._badge)}{tiles}</div>'
        gained = f'<div class="tri-gained">{cheer}<ul>{facts}</ul></div>'
        return f'<div class="tri-gains">{collection(self._won, self.new)}{gained}</div>'


def _stars(count: int) -> str:
    words = text(_("Stars: {count}").format(count=count))
    shown = token("star") * count + token("star", "tri-to-come") * (DAYS_TO_KNOW - count)
    return f'<span role="img" aria-label="{words}">{shown}</span>'
