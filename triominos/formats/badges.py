"""A child's badge stands in for a name: an animal with a mark, such as "fox-heart".

The names are a stored format: they are in the class record, and on printed lists.
"""

from triominos.languages import _, translatable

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
