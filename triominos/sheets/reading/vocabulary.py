"""The words that people write on a score sheet, in lower case and without accents."""

import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache


def _any(words: str) -> str:
    """A pattern for one of some words. In them, "_" is a space, a hyphen or nothing."""
    longest_first = sorted(words.split(), key=len, reverse=True)
    return "(?:{})(?![a-z])".format("|".join(longest_first).replace("_", "[ -]?"))


# "J. Smith" is a name.
JOKER = _any("j joker comodin") + "(?![-. ]+(?!total|score|left|final|j |j$)[a-z]|[.]j)"
PASS = _any(
    "pass passed draw drew drawn x skip skipped swap swapped none nothing no_tile no_go stuck"
    r" (?:draw|drew|took)_(?:a|one|\d)_tiles? pick(?:ed)?_up miss(?:ed)?_(?:a_)?(?:go|turn)"
    r" (?:can|couldn)[\s\u2019]?t_(?:go|play) (?:cannot|could_not)_(?:go|play)"
    " robar roba paso cambiar piocher pioche passe echanger ziehen gezogen tauschen"
    " pakken gepakt ruilen"
)
LEFT = _any(
    "left left_over left_overs (?:tiles?|points)_left left_tiles left_over_tiles remaining minus"
    " sobran sobrantes reste restes rest ubrig over"
)
TOTAL = _any("total score running_total")
FINAL = _any(
    "final total totals score final_score final_total total_score grand_total total_points"
    " score_final total_final gesamt endstand totaal eindstand"
)
_TURN_WORDS = "turn turns round rounds go move try turno ronda tour manche zug runde beurt ronde"
TURN = _any(_TURN_WORDS)
ORDINAL = _any(
    r"first second third fourth fifth sixth seventh eighth ninth tenth \d+(?:st|nd|rd|th)"
)
_NAME_WORDS = (
    "name names player players child children pupil student learner kid who surname animal team"
    " nombre jugador alumno nom prenom joueur eleve enfant spieler kind naam speler leerling"
)
NAME = _any(_NAME_WORDS)
_GAME_WORDS = "table game group class match mesa partida partie tisch spiel klasse tafel spel groep"
_TITLE = re.compile(
    r"(?<![a-z])"
    + _any(
        f"{_GAME_WORDS} triominos? scores sheet year grade room week date teacher school lesson"
        " page notes? maths? (?:mon|tues|wednes|thurs|fri|satur|sun)day morning afternoon"
        " hoja feuille punktezettel scoreblad"
    )
)
_MISSPELT = ("pass", "draw", "drew", "joker", "left", "final", "total", "score")


class Role(Enum):
    """What a column holds, going by its heading."""

    OTHER = auto()
    FINAL = auto()
    LEFT = auto()
    TOTAL = auto()
    SUM = auto()
    SCORE = auto()
    CORNER = auto()
    TILE = auto()
    NAME = auto()
    TURN = auto()
    GAME = auto()


# The first that fits any word wins, so that "Tile sum" is a sum and "Tiles left" the leftovers.
_HEADINGS = [
    (role, re.compile(r"(?<![a-z])" + _any(words)))
    for role, words in (
        (Role.OTHER, "notes? comments? remarks? date time age id teacher correct checked rank"),
        (Role.FINAL, "final endstand eindstand"),
        (Role.LEFT, "left left_overs? remaining minus sobran sobrantes restes? rest ubrig over"),
        (Role.SUM, "(?:tile|turn)_(?:total|score)"),
        (Role.TOTAL, "totals? running so_far cumulative subtotal tally overall gesamt totaal"),
        (Role.SUM, "sums? points? pts answer value result worth adds? equals makes"),
        (Role.SUM, "suma puntos somme summe punkte ergebnis som punten"),
        (Role.SCORE, "scores? stand"),
        (Role.CORNER, "corners? esquina coin ecke hoek"),
        (Role.TILE, "tiles? pieces? triominos? triangle numbers ficha tuile stein steen tegel"),
        (Role.NAME, _NAME_WORDS),
        (Role.TURN, f"{_TURN_WORDS} nr no"),
        (Role.GAME, _GAME_WORDS),
    )
]


def fold(text: str) -> str:
    if text.isascii():
        return text.lower()
    apart = unicodedata.normalize("NFKD", text)
    return "".join(char for char in apart if not unicodedata.combining(char)).casefold()


@lru_cache(maxsize=4096)
def role_of(heading: str) -> Role | None:
    """
    >>> [role_of(each) for each in ("Running total", "Child's name", "Player 2", "Fox")]
    [<Role.TOTAL: 4>, <Role.NAME: 9>, None, None]
    """
    words = fold(heading[:60]).replace("_", " ").strip()
    if re.fullmatch(r"#|[tr] ?\d+", words):
        return Role.TURN
    for role, pattern in _HEADINGS:
        if pattern.search(words):
            numbered_child = role == Role.NAME and re.search(r"\d| [a-z]$", words)
            return None if numbered_child else role
    return None


def is_title(text: str) -> bool:
    return bool(_TITLE.search(fold(text)))


def nearly(word: str) -> str | None:
    """The keyword that one slip of the finger makes this word of.

    >>> nearly("pas"), nearly("fianl"), nearly("pass"), nearly("finn")
    ('pass', 'final', None, None)
    """
    if word in _MISSPELT:
        return None
    return next((keyword for keyword in _MISSPELT if _one_apart(word, keyword)), None)


def _one_apart(one: str, other: str) -> bool:
    while one and other and one[0] == other[0]:
        one, other = one[1:], other[1:]
    swapped = one[1::-1] + one[2:]
    return other in (one[1:], swapped) or other[1:] in (one, one[1:])
