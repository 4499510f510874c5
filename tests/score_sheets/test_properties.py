from contextlib import suppress
from random import Random

import pytest

from harness import sheet_writing as writing
from harness.sheet_noise import marks, trial
from tests.helpers.score_sheets import SHEETS
from triominos import BadSheet, check

PIECES = [
    *"0123456789+-=/,;:|\"'()\t\n\n\n\r  ",
    *(
        "312",
        "3+1+2=6",
        "left ",
        "final ",
        "total",
        "pass",
        "J",
        "Fox",
        "Owl",
        "Name",
        "Tile",
        "Sum",
    ),
    *("Turn 1", "Corner", "Table", "é", "٣", "²", "½", "①", "\0", "\ud800", "1e9", "9" * 30, "{"),
]


@pytest.mark.parametrize("layout", writing.LAYOUTS, ids=lambda layout: layout.__name__)
def test_a_game_written_in_each_layout_reads_back_with_its_marks(layout):
    slips = 0
    for seed in range(60):
        file, children = layout(seed)
        checked = check(file)
        assert checked.unread == [], seed
        assert marks(checked) == [(c.name, c.score, c.slips) for c in children], seed
        slips += sum(len(child.slips) for child in children)
    assert slips > 30


@pytest.mark.parametrize("layout", writing.TABLES, ids=lambda layout: layout.__name__)
def test_a_table_typed_with_spaces_is_read_right_or_its_unclear_lines_are_listed(layout):
    whole = 0
    for seed in range(80):
        file, children = layout(seed, writing.SpaceBar)
        checked = check(file)
        if not checked.unread:
            assert marks(checked) == [(c.name, c.score, c.slips) for c in children], seed
            whole += 1
    # Half are not in straight columns, and so cannot show an empty cell.
    assert whole > 40


@pytest.mark.parametrize("layout", writing.LAYOUTS, ids=lambda layout: layout.__name__)
def test_a_hurried_sheet_gets_its_true_marks_a_question_or_its_unread_line_named(layout):
    trials = {seed: trial(layout, seed) for seed in range(200)}
    assert [seed for seed, each in trials.items() if each.silent_misread] == []
    assert sum(t.marked for t in trials.values()) >= 0.95 * sum(t.lines for t in trials.values())
    assert [seed for seed, each in trials.items() if not each.quiet] == []


def arbitrary(seed):
    random = Random(seed)
    text = "".join(random.choices(PIECES, k=random.randint(1, 60)))
    yield f"{text}\n"
    yield random.randbytes(random.randint(0, 200))
    damaged = bytearray(random.choice(sorted(SHEETS.iterdir())).read_bytes())
    for _ in range(random.randint(1, 12)):
        at = random.randrange(len(damaged))
        damaged[at : at + random.randint(0, 4)] = random.choice(PIECES).encode(errors="replace")
    yield bytes(damaged)


def test_arbitrary_text_or_bytes_give_marks_or_a_clear_error(tmp_path):
    marked = 0
    for seed in range(200):
        for source in arbitrary(seed):
            with suppress(BadSheet):
                checked = check(source)
                str(checked).encode()
                checked._repr_html_().encode()
                checked.save(tmp_path / ("marks.csv" if seed % 20 else "marks.xlsx"))
                marked += 1
    assert 200 < marked < 600


def test_no_line_with_a_sum_is_dropped_in_silence():
    for seed in range(300):
        random = Random(seed)
        lines = random.choice(sorted(SHEETS.glob("lines*.txt"))).read_text("utf-8").splitlines()
        for _ in range(4):
            lines.insert(random.randrange(len(lines)), "".join(random.choices(PIECES[:22], k=5)))
        checked = check("\n".join(lines))
        met = {each.line for each in checked.unread}
        met |= {entry.number for player in checked.players for entry in player.entries}
        sums = {
            number for number, line in enumerate(lines, 1) if line.count("+") == 2 and len(line) > 6
        }
        assert sums <= met or "is left out" in checked.unread[0].cause, seed
