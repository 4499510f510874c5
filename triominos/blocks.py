"""The building blocks of a lesson. notebooks/write-a-lesson.ipynb shows each of them."""

from .lessons.tasks.add_up.task import add_up, new_score
from .lessons.tasks.balance.task import check_the_sum, hidden_corner, same_worth, true_or_false
from .lessons.tasks.compare.task import who_has_more
from .lessons.tasks.fill_frames.task import fill_frames, story
from .lessons.tasks.find_slip.task import find_slip
from .lessons.tasks.hop_on.task import hop_on
from .lessons.tasks.match_tile.task import match_tile
from .lessons.tasks.number_pairs.task import every_pair, quick_look
from .lessons.tasks.part_whole.task import how_many_more, score_story, think_addition
from .lessons.tasks.pick_pair.task import pick_pair
from .lessons.tasks.race.task import race
from .lessons.tasks.take_away.task import take_away
from .lessons.tasks.use_ten.task import use_ten
from .lessons.writing import in_jupyterlab as _in_jupyterlab
from .lessons.writing.asking import ask
from .lessons.writing.choosing import between, tiles
from .lessons.writing.lesson import Lesson

__all__ = [
    "Lesson",
    "add_up",
    "ask",
    "between",
    "check_the_sum",
    "every_pair",
    "fill_frames",
    "find_slip",
    "hidden_corner",
    "hop_on",
    "how_many_more",
    "match_tile",
    "new_score",
    "pick_pair",
    "quick_look",
    "race",
    "same_worth",
    "score_story",
    "story",
    "take_away",
    "think_addition",
    "tiles",
    "true_or_false",
    "use_ten",
    "who_has_more",
]

_in_jupyterlab.show_in_notebooks()
# A slip in the first cell comes before there is any lesson.
_in_jupyterlab.explain_errors()
