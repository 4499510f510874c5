"""One slip is one mark, and later work is judged from what the child wrote."""

import pytest

from triominos.tutor.marking import Final, Left, Played, mark
from triominos.tutor.slips import Cause

A, B, C = (2, 3, 4), (3, 3, 3), (1, 1, 2)


@pytest.mark.parametrize(
    ("lines", "slips", "score"),
    [
        ([], [], 0),
        ([Played(A, 9, 9), Played(B, 9, 18), Left(C), Final(14)], [], 14),
        # A wrong sum, carried on with correctly, or put right in passing.
        ([Played(A, 8, 8), Played(B, 9, 17), Final(17)], [("sum", 8, 9)], 18),
        ([Played(A, 8, 8), Played(B, 9, 18), Played(C, 4, 22)], [("sum", 8, 9)], 22),
        (
            [Played(A, 8, 10), Played(B, 9, 20)],
            [("sum", 8, 9), ("total", 10, 8), ("total", 20, 19)],
            18,
        ),
        ([Played(A, 9, 9), Played(B, 9, 19), Played(C, 4, 23)], [("total", 19, 18)], 22),
        # Sums written since the last total, and turns with points but no tile.
        ([Played(A, 9, 9), Played(B, 9), Played(C, 4, 21)], [("total", 21, 22)], 22),
        ([Played(sum=10, total=10), Played(sum=5, total=16)], [("total", 16, 15)], 15),
        ([Played(A), Played(), Played((), 0), Played(B, total=18)], [], 18),
        ([Played((), 5, 5)], [("sum", 5, 0)], 0),
        # Leftovers.
        ([Played(A, 9, 9), Left(C), Final(13)], [("final", 13, 5)], 5),
        ([Played(A, 9, 9), Left(C, 5), Final(4)], [("sum", 5, 4)], 5),
        ([Played(C, 4, 4), Left(A), Left(sum=3), Final(-8)], [], -8),
    ],
)
def test_a_sheet_is_marked_as_a_teacher_would(lines, slips, score):
    marked = mark(lines)
    assert [(slip.kind, slip.wrote, slip.correct) for slip in marked.slips] == slips
    assert marked.score == score


def test_a_slip_has_its_line_and_its_possible_causes():
    [slip] = mark([Played(sum=27, total=27), Played((5, 5, 5), 15, 32)]).slips
    assert (slip.line, [each.cause for each in slip.causes]) == (1, [Cause.LOST_TEN])
