"""The exploring notebooks: each suggested change shows at once, and a saved copy reopens whole."""

import ast
import re
from itertools import pairwise

import nbformat
import pytest

from tests.helpers.paths import ROOT
from triominos.exploring import with_controls
from triominos.hosting.home.in_jupyter import save_pictures

NOTEBOOKS = sorted((ROOT / "notebooks").glob("explore-*.ipynb"))
each_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)


@each_notebook
def test_a_suggested_change_is_made_in_the_cell_above_which_shows_its_result(path):
    cells = nbformat.read(path, as_version=4).cells
    suggested = [(above, cell) for above, cell in pairwise(cells) if "Change it." in cell.source]
    assert suggested
    for above, cell in suggested:
        [words] = re.findall(r"\*\*Change it\.\*\*.*", cell.source)
        swaps = re.findall(r"`([^`]+)` in place of `([^`]+)`", words)
        assert above.outputs, words
        assert swaps or "with_controls" in above.source, words
        for new, old in swaps:
            assert old in above.source, words
            ast.parse(above.source.replace(old, new))


@each_notebook
def test_no_bare_widget_is_shown_since_it_would_be_an_error_once_saved(path):
    cells = nbformat.read(path, as_version=4).cells
    assert [cell.source for cell in cells if "ipywidgets" in cell.source] == []


def test_a_picture_follows_its_controls_and_is_saved_as_a_picture():
    shown = with_controls(lambda ax, high: ax.plot([0, high, 1]), high=(0, 10))
    controls, picture = shown.children
    before = bytes(picture.value)
    controls.children[0].value = 9
    assert bytes(picture.value) != before

    output = {"data": shown._repr_mimebundle_()}
    assert len(output["data"]) == 3
    save_pictures({"type": "notebook", "content": {"cells": [{"outputs": [output]}]}})
    assert sorted(output["data"]) == ["image/png", "text/plain"]


def test_no_bar_of_is_it_fair_counts_a_tie():
    cells = nbformat.read(NOTEBOOKS[0], as_version=4).cells
    names = {}
    for cell in cells:
        if cell.cell_type == "code" and cell.source.startswith(("from ", "def ")):
            exec(cell.source, names)
    games = [names["play"](seed, "highest", "highest") for seed in range(40)]
    ties = sum(len(game.outcome.winners) > 1 for game in games)
    assert ties
    assert len(names["wins"]("highest", "highest", 40)) == 40 - ties
