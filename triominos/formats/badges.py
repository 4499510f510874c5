"""A child's badge stands in for a name: an animal with a mark, such as "fox-heart".

The names are a stored format: they are in the class record, and in the browser.
"""

from triominos.languages import _, translatable

ANIMALS = ("fox", "owl", "frog", "bear")
# Sets of printed tiles have these too. A letter or a number would be read as part of the tile.
MARKS = {
    translatable("heart"): "♥",
    translatable("moon"): "☾",
    translatable("umbrella"): "☂",
    translatable("music"): "♫",
    translatable("plane"): "✈",
    translatable("flag"): "⚑",
    translatable("anchor"): "⚓",
    translatable("diamond"): "♦",
    translatable("cloud"): "☁",
    translatable("lightning"): "⚡",
    translatable("crown"): "♛",
    translatable("clover"): "♣",
    translatable("horse"): "♞",
    translatable("telephone"): "☎",
    translatable("snowflake"): "❄",
}
BADGES = tuple(f"{animal}-{mark}" for mark in MARKS for animal in ANIMALS)


def badge_name(badge: str) -> str:
    """
    >>> badge_name("fox-heart")
    'Fox, heart'
    """
    animal, mark = badge.split("-")
    return f"{_(animal.title())}, {_(mark)}"
