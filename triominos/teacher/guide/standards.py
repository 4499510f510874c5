"""The Common Core standards that the lessons practise, in our own plain words."""

import re
from typing import NamedTuple

WORDS = {
    "K.CC.A.3": "Write the numbers from 0 to 20, and use 0 for a group with nothing in it.",
    "K.CC.B.4": "Count each thing once, and know that the last number said tells how many.",
    "K.CC.B.5": "Count up to 20 things to find how many there are.",
    "K.OA.A.1": "Show adding and taking away with things, fingers, drawings or a written sum.",
    "K.OA.A.2": "Add and take away within 10, and solve such stories, with things or drawings.",
    "K.OA.A.3": "Break a number up to 10 into two parts in more than one way, and write each.",
    "K.OA.A.5": "Add and take away within 5 with ease.",
    "1.OA.A.1": (
        "Solve stories within 20 in which things are added, taken away or compared, "
        "with the unknown number in any place."
    ),
    "1.OA.A.2": "Solve stories in which three numbers add up to 20 or less.",
    "1.OA.B.3": "Know that numbers can be added in any order, and use that to make a sum easier.",
    "1.OA.B.4": "See a subtraction as an addition with a part missing: 13 − 8 asks 8 + ? = 13.",
    "1.OA.C.5": "See how counting goes with adding and taking away: to add 2, count on 2.",
    "1.OA.C.6": (
        "Add and take away within 20 by counting on, making ten or using a sum that is known, "
        "such as a double. Do so with ease within 10."
    ),
    "1.OA.D.7": "Know what the equals sign means, and tell whether an equation is true or false.",
    "1.OA.D.8": "Find the missing number in an equation, such as 7 + ? = 10.",
    "1.NBT.B.3": "Compare two-digit numbers by their tens and ones, and write >, = or <.",
    "1.NBT.C.4": (
        "Add within 100, such as a one-digit number to a two-digit one. "
        "Know that the ones sometimes make a new ten."
    ),
    "2.NBT.B.5": "Add and take away within 100 with ease, by using tens and ones.",
}
_CODE = r"\b([K\d]\.[A-Z]{1,3}\.[A-Z]\.)(\d\d?)(?:[–-](\d\d?))?\b"
_LIST_OF_CODES = re.compile(rf"(Common Core:? *)?({_CODE}|and|[, ])+(\. *|$)")


class Standards(NamedTuple):
    """`words` has each code that we have words for. `remark` is the rest of the lesson's note."""

    words: dict[str, str]
    remark: str


def codes_in(note: str) -> list[str]:
    """A range stands for each of its codes.

    >>> codes_in("Common Core K.CC.B.4–5 and 1.OA.C.6.")
    ['K.CC.B.4', 'K.CC.B.5', '1.OA.C.6']
    """
    return [
        f"{group}{number}"
        for group, first, last in re.findall(_CODE, note)
        for number in range(int(first), int(last or first) + 1)
    ]


def standards_in(note: str) -> Standards:
    """A teacher may name standards that we have no words for. Their note then stays whole."""
    codes = codes_in(note)
    words = {code: WORDS[code] for code in codes if code in WORDS}
    listed = _LIST_OF_CODES.match(note)
    if listed and words.keys() == set(codes):
        note = note[listed.end() :]
    return Standards(words, note)
