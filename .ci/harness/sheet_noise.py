"""Writes a sheet as a busy adult does: with notes, stray rows, and mistyped words."""

import csv
import io
import re
from random import Random
from typing import NamedTuple

from triominos import check
from triominos.score_sheets.marks import QUESTION
from triominos.tutor.marking import Gap, Played
from .sheet_writing import NAMES, Hand

NOTES = ["ok", "good", "with help", "used fingers", "counted twice", "very quick", "self-corrected"]
ASIDES = ["(used cubes)", "(should be 7)", "[asked a friend]", "(2nd try)", "(Helped)"]
STRAY_LINES = [
    *("Well done!", "Toilet break", "used the number line", "Needs more practice", "Wet play"),
    *("Checked by the teacher", "page 2", "12/03/2026", "Bring 20 more tiles", "Fire drill"),
    *("Absent: Frog", "???", "Stopped at 10:30", "Winner: Fox", "3 children helped", "TODO"),
]
STRAY_ROWS = [
    ["Points Possible", 15, 15, 15, 45],
    ["Average", 8.5, 9, 7.25],
    ["Class total", 120, 131],
    ["Out of", 15, 15],
    ["Checked", "yes", "yes"],
    ["Stickers", 2, 1],
    ["House points", 5, 10],
]
KEYWORDS = "pass|draw|drew|joker|leftovers|left|final|total|score|name|tile|turn|round|points"
WORD = re.compile(rf"(?i)(?<!\w)(?:{KEYWORDS})(?!\w)(?! B)")


class Hurried(Hand):
    """`touched` has the numbers of the changed lines, and `moved` each other line's new number."""

    def __init__(self, seed):
        super().__init__(seed)
        self.noise, self.touched, self.moved, self.renamed = Random(f"noise {seed}"), set(), {}, {}
        self.clean = b""

    def text(self, lines):
        return self._written([[line] for line in lines], lambda row: row[0], in_cells=False)

    def table(self, rows):
        def line(row):
            csv.writer(text := io.StringIO(), delimiter=self.mark).writerow(row)
            return text.getvalue().rstrip("\r\n")

        return self._written([list(map(str, row)) for row in rows], line, in_cells=True)

    def _written(self, rows, line, in_cells):
        self.clean = super().text(map(line, rows))
        first = len(self.title) + 1
        numbered = list(enumerate(rows, first))
        for _ in range(self.noise.randint(1, 3)):
            self.noise.choice([self._note, self._stray, self._keyword, self._name])(
                numbered, in_cells
            )
        for now, (was, _) in enumerate(numbered, first):
            if was:
                self.moved[was] = now
            else:
                self.touched.add(now)
        return super().text(line(row) for _, row in numbered)

    def _change(self, numbered, pattern, change):
        cells = [
            (at, column)
            for at, (was, row) in enumerate(numbered)
            for column, cell in enumerate(row)
            if was and re.search(pattern, cell)
        ]
        if cells:
            at, column = self.noise.choice(cells)
            row = [*numbered[at][1]]
            row[column] = re.sub(pattern, change, row[column], count=1)
            numbered[at] = (None, row)

    def _note(self, numbered, _in_cells):
        note = self.noise.choice([*NOTES, *ASIDES])
        self._change(numbered, r"(?<=\d)$", f" {note}")

    def _stray(self, numbered, in_cells):
        rows = [[line] for line in (*STRAY_LINES, *ASIDES)]
        if in_cells:
            rows += STRAY_ROWS * 2
        numbered.insert(self.noise.randint(0, len(numbered)), (None, self.noise.choice(rows)))
        numbered[:] = [(was, list(map(str, row))) for was, row in numbered]

    def _keyword(self, numbered, _in_cells):
        self._change(numbered, WORD, lambda word: self._mistyped(word[0]))

    def _name(self, numbered, _in_cells):
        def mistype(name):
            typed = self._mistyped(name[0])
            # Where a name stands only once, the sheet cannot show that it is wrong.
            if sum(row[0].rstrip(":") == name[0] for _, row in numbered) < 2:
                self.renamed[name[0]] = " ".join(typed.split())
            return typed

        self._change(numbered, rf"^(?:{'|'.join(NAMES)})(?=:?$)", mistype)

    def _mistyped(self, word):
        at = self.noise.randrange(1, len(word))
        start, letter, end = word[:at], word[at], word[at + 1 :]
        ways = [start + end, start + letter * 2 + end, start + "q" + end]
        ways += [start + end[0] + letter + end[1:]] if end else []
        return self.noise.choice([way for way in ways if way != word and len(way) > 1])


class Trial(NamedTuple):
    """`lines` counts the untouched lines that hold figures, and `marked` those still marked.

    `quiet` says that the same sheet without its noise got no message.
    """

    file: bytes
    silent_misread: bool
    lines: int
    marked: int
    quiet: bool


def trial(layout, seed):
    """A misreading is silent unless there is a question, or a changed line is listed as unread."""
    hands = []

    def noted_hand(seed):
        hands.append(Hurried(seed))
        return hands[-1]

    file, children = layout(seed, noted_hand)
    hand, clean, checked = hands[-1], check(hands[-1].clean), check(file)
    untouched = {hand.moved[line] for line in _marked_lines(clean) & {*hand.moved}}
    truth = [(each.name, each.score, each.slips) for each in children]
    renamed = [(hand.renamed.get(name, name), *figures) for name, *figures in truth]
    asked = any(each.cause.startswith(QUESTION) for each in checked.unread)
    listed = hand.touched & {each.line for each in checked.unread}
    misread = marks(checked) != renamed and not (asked or listed)
    quiet = not clean.unread
    misread = misread or (quiet and marks(clean) != truth)
    return Trial(file, misread, len(untouched), len(untouched & _marked_lines(checked)), quiet)


def marks(checked):
    return [
        (player.name, player.score, [(s.kind, s.wrote, s.correct) for s in player.slips])
        for player in checked.players
    ]


def _marked_lines(checked):
    entries = (entry for player in checked.players for entry in player.entries)
    return {entry.number for entry in entries if entry.written not in (Gap(), Played())}
