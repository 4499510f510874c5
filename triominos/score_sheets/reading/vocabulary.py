"""The words that people write on a score sheet, in lower case and without accents."""

import re
import unicodedata
from functools import lru_cache

from triominos.score_sheets.marks import Role


def _any(words: str) -> str:
    """A pattern for one of some words. In them, "_" is a space, a hyphen or nothing."""
    longest_first = "|".join(sorted(words.split(), key=len, reverse=True))
    return f"(?<![a-z])(?:{longest_first.replace('_', '[ -]?')})(?![a-z])"


JOKER = _any("j joker comodin")
PASS = _any(
    "pass passed draw drew drawn x skip skipped swap swapped none nothing stuck missed"
    r" no_(?:tile|go|move|match|turn) (?:draw|drew|took)_(?:a|one|\d)_tiles? pick(?:ed)?_up"
    r" (?:miss|skip)(?:p?ed)?_(?:a_)?(?:go|turn) (?:can_not|could_not|can_t|couldn_t)_(?:go|play)"
    " robar roba paso cambiar piocher pioche passe echanger ziehen gezogen tauschen"
    " pakken gepakt ruilen"
)
LEFT = _any(
    "(?:(?:tiles?|points)_)?(?:left(?:_overs?)?|remaining|unplayed)(?:_(?:tiles?|points|with))?"
    "(?:_(?:in|on)_(?:hand|rack)|_at_(?:the_)?end)? in_hand minus take_(?:away|off)"
    " sobran sobrantes restes? rest ubrig over"
)
FINAL = _any(
    "final total totals score final_score final_total total_score grand_total total_points"
    " running_total altogether score_final total_final gesamt endstand totaal eindstand"
)
_TURNS = "turns? rounds? go move try turno ronda tour manche zug runde beurt ronde"
_ORDINAL = _any(r"first second third fourth fifth sixth seventh eighth ninth \d+(?:st|nd|rd|th)")
_COUNT = _any("one two three four five six seven eight nine ten eleven twelve")
_TURN = _any(_TURNS)
LABEL = rf"(?:(?:{_TURN}|[tr#]) ?#?\d{{1,4}}|{_TURN} {_COUNT}|{_ORDINAL}(?: {_TURN})?)"
_NAMES = (
    "names? players? child children pupil student learner kid who surname animal team"
    " nombre jugador alumno nom prenom joueur eleve enfant spieler kind naam speler leerling"
)
NAME = _any(_NAMES)
_GAMES = "table game group class match mesa partida partie tisch spiel klasse tafel spel groep"
_DAYS = "(?:mon|tues|wednes|thurs|fri|satur|sun)day"
TITLE = re.compile(
    _any(
        f"{_GAMES} {_DAYS} triominos? scores sheet year grade room week date teacher school lesson"
        " page continued notes? maths? morning afternoon rematch"
        " mr mrs ms miss hoja feuille punktezettel scoreblad"
    )
)
# These begin another game even in the middle of a column of turns.
_GAME = _any(f"{_GAMES} week day")
NEW_GAME = re.compile(
    rf"{_GAME} ?(?:no ?|#)?(?:\d+|[a-z]|{_COUNT})\b|(?:{_ORDINAL}|new|next) {_GAME}"
    rf"|{_DAYS}|rematch"
)
# These words label a gradebook's own rows.
NO_CHILD = re.compile(
    _any(
        "possible max(?:imum)?_(?:points?|scores?|marks?) maximum out_of average avg mean median"
        " (?:class|table|team|group|column)_totals? highest lowest example answer_key target weight"
    )
)
# A note with one of these may change the score.
SCORING = re.compile(f"{LEFT}|{FINAL}|" + _any("bonus penalty crossed not_(?:played|counted) hand"))
SENTENCE = re.compile(_any("the to at by with was is not"))
# A line with one of these words is a remark, and not a name.
REMARK = re.compile(
    _any(
        "and ok good well done great help(?:ed)? used fingers toilet break"
        " lunch absent wins winner won checked wrong correct oops end time age"
        " vs versus sample"
    )
    + rf"| v |^e\.g\b|{SENTENCE.pattern}|{SCORING.pattern}"
)
KEYWORDS = ("left", "leftover", "leftovers", "final", "total", "score")
_TURN_KEYWORDS = ("pass", "draw", "drew", "joker", "missed")

DAY = _any("dates? day week")
# The first role that fits any word wins, so "Tile sum" is a sum and "Tiles left" the leftovers.
HEADINGS = [
    (role, re.compile(_any(words)))
    for role, words in (
        (Role.UNUSED, "notes? comments? remarks? date time age id teacher correct checked rank"),
        (Role.UNUSED, "item price cost count quantity qty amount average e_mail"),
        (Role.FINAL, "final endstand eindstand"),
        (Role.LEFT, "left left_overs? remaining minus sobran sobrantes restes? rest ubrig over"),
        (Role.LEFT, "hand unplayed not_played take_(?:away|off) deduct(?:ed|ions?)? penalty lost"),
        (Role.SUM, "(?:tile|turn)_(?:total|score)"),
        (Role.TOTAL, "totals? running so_far cumulative subtotal tally overall gesamt totaal"),
        (Role.SUM, "sums? points? pts answer value result worth adds? equals makes"),
        (Role.SUM, "suma puntos somme summe punkte ergebnis som punten"),
        (Role.TOTAL, "scores? stand"),
        (Role.CORNER, "corners? esquina coin ecke hoek"),
        (Role.TILE, "tiles? pieces? triominos? triangle numbers ficha tuile stein steen tegel"),
        (Role.NAME, _NAMES),
        (Role.NUMBER, f"{_TURNS} nr no"),
        # "Match" may also say whether a tile fitted.
        (Role.GAME, _GAMES.replace(" match", "")),
    )
]


def fold(text: str) -> str:
    """Put a text in lower case, and take off its accents."""
    if text.isascii():
        return text.lower()
    apart = unicodedata.normalize("NFKD", text)
    return "".join(char for char in apart if not unicodedata.combining(char)).casefold()


@lru_cache(maxsize=4096)
def role_of(heading: str) -> Role | None:
    """
    >>> [getattr(role_of(each), "name", None) for each in ("Child's name", "Player 2", "T3")]
    ['NAME', None, 'TURN']
    """
    words = fold(heading[:60]).replace("_", " ").strip()
    if re.fullmatch(rf"{LABEL}|\d{{1,4}}", words):
        return Role.TURN
    role = next((role for role, pattern in HEADINGS if pattern.search(words)), None)
    if role in (None, Role.NUMBER) and re.match(rf"(?:{LABEL}|\d\d?) ", words):
        return Role.TURN
    # "Player 2" and "Child A" stand for one child, and do not head a column of names.
    if role == Role.NAME and re.search(r"\d| [a-z]$", words):
        return None
    return Role.NUMBER if words == "#" else role


def nearly(word: str, keywords: tuple[str, ...] = KEYWORDS + _TURN_KEYWORDS) -> str | None:
    """The keyword that one slip of the finger makes this word of.

    >>> nearly("pas"), nearly("fianl"), nearly("pass"), nearly("finn")
    ('pass', 'final', None, None)
    """
    if word in keywords:
        return None
    return next((keyword for keyword in keywords if one_apart(word, keyword)), None)


def is_harmless(note: str) -> bool:
    """Whether a note holds no keyword, nor a near miss of one that scores."""
    words = fold(note)
    if SCORING.search(words) or re.search(rf"(?!.\b)(?:{JOKER}|{PASS})", words):
        return False
    return not any(nearly(word, KEYWORDS) for word in re.findall("[a-z]{3,}", words))


def one_apart(one: str, other: str) -> bool:
    """Whether one letter dropped, added or changed, or two swapped, make one word the other."""
    while one and other and one[0] == other[0]:
        one, other = one[1:], other[1:]
    swapped = one[1:2] + one[:1] + one[2:]
    return other in (one[1:], swapped) or other[1:] in (one, one[1:])
