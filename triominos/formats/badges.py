"""A child's badge stands in for a name: an animal with a mark, such as "fox-heart".

The names are a stored format: they are in the class record, and on printed lists.
"""

from collections.abc import Collection, Sequence

from triominos.languages import _, short, translatable

ANIMALS = ("fox", "owl", "frog", "bear")
# A five-year-old can name each of these. Those that are least alike come first.
MARKS = (
    translatable("heart"),
    translatable("moon"),
    translatable("star"),
    translatable("tree"),
    translatable("house"),
    translatable("fish"),
    translatable("car"),
    translatable("flower"),
    translatable("umbrella"),
    translatable("apple"),
    translatable("boat"),
    translatable("balloon"),
    translatable("plane"),
    translatable("cloud"),
    translatable("flag"),
)
# These are no longer dealt, but a class that has them keeps them.
OLDER_MARKS = (
    translatable("music"),
    translatable("anchor"),
    translatable("diamond"),
    translatable("lightning"),
    translatable("crown"),
    translatable("clover"),
    translatable("horse"),
    translatable("telephone"),
    translatable("snowflake"),
)
# The badges that a class is given, in order, and then all that there are.
DEALT = tuple(f"{animal}-{mark}" for mark in MARKS for animal in ANIMALS)
BADGES = (*DEALT, *(f"{animal}-{mark}" for mark in OLDER_MARKS for animal in ANIMALS))


def badge_name(badge: str) -> str:
    """
    >>> badge_name("fox-heart")
    'Fox, heart'
    """
    animal, _dash, mark = badge.partition("-")
    return f"{_(animal.title())}, {_(mark)}"


def player_name(badge: str) -> str:
    """The name under which a child plays. A game holds it in English, as it does "Fox".

    >>> player_name("fox-heart")
    'Fox heart'
    """
    return badge.replace("-", " ").capitalize()


_PLAYERS = {player_name(badge): badge.split("-") for badge in BADGES}


def called(name: str) -> str:
    """A player's name as it is shown and said, whether it is a badge's or any other."""
    if name not in _PLAYERS:
        return short(name)
    animal, mark = _PLAYERS[name]
    return f"{_(animal.title())} {_(mark)}"


def seat_animals(badges: Sequence[str]) -> list[str]:
    """The animal whose colour each child has, and then those that are left. No two share one.

    >>> seat_animals(["fox-heart", "fox-moon", "owl-moon"])
    ['fox', 'frog', 'owl', 'bear']
    """
    own = [badge.partition("-")[0] for badge in badges]
    spare = (animal for animal in ANIMALS if animal not in own)
    chosen = [next(spare) if animal in own[:seat] else animal for seat, animal in enumerate(own)]
    return [*chosen, *spare]


def put_right(seats: Sequence[str], here: Collection[str]) -> tuple[str, ...]:
    """Work has the badges that it was begun with, and the teacher may since have changed one.

    >>> put_right(["fox-heart", "owl-moon"], {"owl-moon", "owl-star"})
    ('owl-star', 'owl-moon')
    """
    new = iter(sorted(badge for badge in here if badge not in seats))
    return tuple(badge if badge in here else next(new, badge) for badge in seats)
