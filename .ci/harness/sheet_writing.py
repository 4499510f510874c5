"""Writes a played game as a score sheet in each layout, with slips whose marks are known."""

import csv
import io
from functools import cache
from itertools import zip_longest
from random import Random
from typing import NamedTuple

import openpyxl

from triominos import Place, Rules, new_game
from .games import random_play

NAMES = ["Fox", "Búho", "Red Panda", "Zoë", "Mary-Jane", "O'Neil", "Max", "Léa", "Drew B", "Jo"]
# So many games are reused for each number of players, since playing one is slow.
GAMES = 50


class Turn(NamedTuple):
    corners: tuple | None
    sum: int
    total: int


class Child(NamedTuple):
    name: str
    turns: list
    left: list
    final: int
    score: int
    slips: list


@cache
def _played(seats, seed):
    start = new_game(NAMES[:seats], Rules(subtract_racks=True), joker=seed % 2 == 0, seed=seed)
    *_, game = random_play(start, seed)
    return game


def children(seed, tiles=True, totals=True, ending=True):
    """Each slip is made on purpose and noted, so no marking code says what to expect."""
    random = Random(seed)
    names = random.sample(NAMES, random.randint(1, 4))
    game = _played(len(names), seed % GAMES)
    for seat, name in enumerate(names):
        turns, slips, own, true = [], [], 0, 0

        def written(kind, correct, truly, chance, slips=slips):
            off = random.choice([-2, -1, 1, 2, 10])
            wrote = correct + off if random.random() < chance else correct
            if wrote not in (correct, truly):
                slips.append((kind, wrote, correct))
            return wrote

        for turn in game.turns[seat :: len(names)]:
            if not isinstance(turn.move, Place) or (turn.tile.is_joker and not tiles):
                turns.append(Turn(None, 0, own))
                continue
            worth = turn.tile.sum
            points = written("sum", worth, worth, 0.2 if tiles and worth else 0)
            true += worth
            own = written("total", own + points, true, 0.15 if totals and worth else 0)
            turns.append(Turn(turn.tile.corners, points, own))
        left = game.racks[seat] if ending else ()
        off = sum(tile.sum for tile in left)
        final = written("final", own - off, true - off, 0.3 if ending else 0)
        yield Child(name, turns, [tile.corners for tile in left], final, true - off, slips)


class Hand:
    """One person's way of writing."""

    def __init__(self, seed):
        self.random = random = Random(f"hand {seed}")
        self.joint = random.choice(["", " ", "-", "/", ",", "+", " + "])
        self.equals = random.choice(["=", " = "])
        self.case = random.choice([str, str.upper, str.capitalize])
        self.passes = random.choice(["pass", "draw", "drew", "x", "-", "0", ""])
        self.joker = random.choice(["J", "j", "joker", "Joker"])
        self.final = self.case(random.choice(["final", "total", "score"]))
        self.mark = random.choice(",;\t|")
        self.title = random.choice([[], ["Class 2"], ["Triominos, Tuesday", ""], ["", ""]])

    def word(self, *words):
        return self.case(self.random.choice(words))

    def tile(self, corners):
        if corners is None:
            return self.case(self.passes)
        return self.joint.join(map(str, self.random.sample(corners, len(corners)))) or self.joker

    def turn(self, turn, totals):
        if turn.corners is None:
            return self.tile(None)
        written = f"{self.tile(turn.corners)}{self.equals}{turn.sum}"
        return f"{written}  {turn.total}" if totals else written

    def left(self, child):
        return ", ".join(map(self.tile, child.left))

    def text(self, lines):
        end = self.random.choice(["\n", "\r\n", "\r"])
        encoding = self.random.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"])
        return end.join([*self.title, *lines, ""]).encode(encoding)

    def table(self, rows):
        if self.random.random() < 0.25:
            return workbook(Sheet=[*([line] for line in self.title), *rows])
        text = io.StringIO()
        csv.writer(text, delimiter=self.mark).writerows(rows)
        return self.text(text.getvalue().splitlines())


class SpaceBar(Hand):
    """Types a table with spaces alone, more or less tidily."""

    def table(self, rows):
        rows, gap = [list(map(str, row)) for row in rows], self.random.choice([1, 2, 4])
        widths = [max(map(len, column)) + gap for column in zip(*rows, strict=True)]

        def straight(row):
            return "".join(map(str.ljust, row, widths))

        def single(row):
            return " ".join(filter(None, row))

        def ragged(row):
            return "".join(cell + " " * self.random.randint(1, 3) for cell in row if cell)

        ways = self.random.choice(
            [[straight]] * 3 + [[single], [ragged], [straight] * 4 + [single]]
        )
        return self.text(self.random.choice(ways)(row).rstrip() for row in rows)


def workbook(**tabs):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in tabs.items():
        tab = book.create_sheet(title)
        for row in rows:
            tab.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def lines(seed, writer=Hand):
    hand, totals = writer(seed), seed % 3 == 0
    game, text = list(children(seed, totals=totals)), []
    colon, gap = hand.random.choice(["", ":"]), hand.random.choice([[], [""]])
    for child in game:
        text += [child.name + colon, *(hand.turn(turn, totals) for turn in child.turns)]
        text += [f"{hand.word('left')} {hand.left(child)}"] if child.left else []
        text += [f"{hand.final} {child.final}", *gap]
    return hand.text(text), game


def chain(seed, writer=Hand):
    hand, text = writer(seed), []
    game = []
    for child in children(seed, tiles=False, ending=False):
        turns = [turn for turn in child.turns if turn.sum]
        # A chain has no place for a first total.
        if len(turns) > 1 and turns[0].sum == turns[0].total:
            steps = "".join(f"+{turn.sum}{hand.equals}{turn.total}" for turn in turns[1:])
            text += [child.name, f"{turns[0].sum}{steps}"]
            game.append(child)
    return (hand.text(text), game) if game else chain(seed + 10**6, writer)


def rows(seed, writer=Hand):
    hand, totals, three = writer(seed), seed % 3 > 0, seed % 5 == 0
    game, once = list(children(seed, totals=totals, ending=False)), hand.random.random() < 0.5
    tile = ["Corner 1", "Corner 2", "Corner 3"] if three else [hand.word("tile", "piece")]
    head = [hand.word("name", "player", "child"), *tile, hand.word("sum", "points", "answer")]
    total = hand.word("total", "running total", "so far")
    table = [[*head, total] if totals else head]
    for child in game:
        for at, turn in enumerate(child.turns):
            cells = [hand.tile(turn.corners)]
            if three:
                cells = list(turn.corners or [*cells, "", ""])
            figures = ["", ""] if turn.corners is None else [turn.sum, turn.total]
            if not totals:
                figures.pop()
            table.append(["" if once and at else child.name, *cells, *figures])
    return hand.table(table), game


def across(seed, writer=Hand):
    hand, totals = writer(seed), seed % 3 == 0
    game = list(children(seed, totals=totals))
    turns = zip_longest(*([hand.turn(t, totals) for t in c.turns] for c in game), fillvalue="")
    table = [
        [hand.word("turn", "round", ""), *(child.name for child in game)],
        *([number, *cells] for number, cells in enumerate(turns, 1)),
        [hand.word("left", "leftovers"), *map(hand.left, game)],
        [hand.final, *(child.final for child in game)],
    ]
    return hand.table(table), game


def points_only(seed, writer=Hand):
    hand = writer(seed)
    game = list(children(seed, tiles=False, totals=False))
    width, turn = max(len(child.turns) for child in game), hand.word("turn ", "round ", "t", "")
    table = [[hand.word("name", "child"), *(f"{turn}{n + 1}" for n in range(width)), "Left"]]
    table[0].append(hand.final)
    for child in game:
        points = [turn.sum or hand.tile(None) for turn in child.turns]
        left = sum(map(sum, child.left))
        # Three digits would be a tile.
        left = left if left < 100 else hand.left(child)
        table.append([child.name, *points, *[""] * (width - len(points)), left, child.final])
    return hand.table(table), game


TABLES = [rows, across, points_only]
LAYOUTS = [lines, chain, *TABLES]
