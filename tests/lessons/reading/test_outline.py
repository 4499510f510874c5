"""A lesson's page is laid out by what its cells hold, whatever has become of their tags."""

from pathlib import Path

import pytest
from nbconvert.filters import markdown2html

from tests.lessons.notebooks import ODD, START, TRY, WORKSHEET, notebook_of, text
from triominos.lessons.files import code_in, open_notebook, packaged, shipped_files
from triominos.lessons.reading.outline import laid_out, parts_of
from triominos.lessons.reading.plans import read_cells

STARTER = packaged().parent / "triominos/lessons/starter.ipynb"
PLAY = "lesson.play()"


def page(notebook):
    return laid_out(notebook, *read_cells(Path("mine.ipynb"), code_in(notebook)))


def names(notebook):
    return [part.name for part in parts_of(page(notebook))]


def seen(notebook):
    """The cells that are on a child's page, with their tags."""
    cells = ((c["source"].strip(), {*c["metadata"].get("tags", ())}) for c in notebook["cells"])
    return [(source, tags) for source, tags in cells if "lab-only" not in tags]


def stripped(notebook):
    return {"cells": [cell | {"metadata": {}} for cell in notebook["cells"]]}


@pytest.mark.parametrize("name", ["heading-level", "magic-line", "leading-space"])
def test_an_odd_lesson_has_all_its_parts(name):
    found = names(open_notebook(ODD / f"{name}.ipynb"))
    assert found == ["Start", "Warm up", "Show", "Try", "Play", "Exit ticket"]


@pytest.mark.parametrize(
    "heading",
    ["# Go", "### Go", "###### Go ##", "\n  ## Go\r\nOn", "## **Go**", "Go\n---", "Go\n=="],
)
def test_any_heading_above_an_activity_names_its_part(heading):
    cells = [text("# Sums"), START, text("## Play"), PLAY, text(heading), TRY]
    assert names(notebook_of(*cells)) == ["Start", "Play", "Go"]


@pytest.mark.parametrize(
    ("cells", "parts"),
    [
        ([TRY, PLAY], ["Try", "Play"]),
        ([text("# Try"), TRY], ["Try"]),
        ([text("## Go"), TRY, text("**Game**"), PLAY], ["Go", "Play"]),
        ([text("## Go"), text("### A tip"), TRY], ["Go"]),
        ([text("# Go"), TRY], ["Go"]),
        ([text("# Old title"), text("### Go"), TRY], ["Go"]),
        ([text("# Sums"), text("# Go"), text("### A tip"), TRY], ["Go"]),
        ([text("## Story"), text("### Try"), TRY], ["Story", "Try"]),
        ([text("## Story"), text("## Go"), TRY], ["Story", "Go"]),
        ([text("## Start"), TRY, text("## Start"), PLAY], ["Start 2", "Start 3"]),
        ([text("## Go"), "mine = lesson", f"it = mine{TRY[6:]}", "it"], ["Go"]),
        ([text("## Go"), WORKSHEET, TRY], ["Go"]),
        ([TRY, text("## Sheets"), text("Print six."), WORKSHEET], ["Try"]),
    ],
)
def test_every_activity_has_a_part_to_itself(cells, parts):
    notebook = page(notebook_of(START, *cells))
    assert [part.name for part in parts_of(notebook)] == ["Start", *parts]
    screens = [at for at, c in enumerate(notebook["cells"]) if "shows" in c["metadata"]]
    assert screens
    assert all(len({*part.cells} & {*screens}) <= 1 for part in parts_of(notebook))


@pytest.mark.parametrize(
    "path", [*shipped_files().values(), packaged() / "check-before.ipynb"], ids=lambda p: p.stem
)
def test_a_shipped_lesson_is_the_same_with_its_tags_stripped(path):
    notebook = open_notebook(path)
    tagged = page(notebook)
    assert seen(page(stripped(notebook))) == seen(tagged)
    assert tagged["metadata"]["title"] == notebook["metadata"]["title"]
    assert tagged["cells"][0]["source"] == notebook["cells"][0]["source"]


def test_the_adults_text_is_hidden_when_tags_are_stripped_and_a_childs_is_not():
    notebook = open_notebook(STARTER)
    notebook["cells"][1]["source"] = "Sit the weaker ones at the front."
    notebook["cells"].insert(3, text("Hello, class!"))
    shown = "\n".join(source for source, _tags in seen(page(stripped(notebook))))
    assert [words in shown for words in ("weaker", "On paper", "Hello")] == [False, False, True]


@pytest.mark.parametrize(
    "call", ["'Big *sums* <b>'", "\n title='Big *sums* <b>'\n", "f'Big *{\"sums\"}* <b>'"]
)
@pytest.mark.parametrize("above", [[], [text("# Old\n\nHello")], ["1", text("### Old")]])
def test_the_title_reaches_the_cover_and_the_tab(call, above):
    notebook = page(notebook_of(*above, START.replace('"Sums"', call), TRY))
    cover = markdown2html(notebook["cells"][0]["source"])
    assert notebook["metadata"]["title"] == "Big *sums* <b>"
    assert (">Big *sums* &lt;b&gt;<" in cover, "Old" in str(notebook)) == (True, False)


def test_the_guide_for_adults_is_left_as_it_is():
    notebook = open_notebook(packaged() / "write-a-lesson.ipynb")
    notebook["cells"].pop()
    assert page(notebook) == notebook
