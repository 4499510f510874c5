import re
from urllib.parse import urlsplit

import pytest

from tests.helpers.paths import ROOT
from triominos.lessons.files import packaged
from triominos.teacher.guide import guide_file, guide_names
from triominos.teacher.guide.markdown import GuideRenderer, rendered
from triominos.teacher.offers import shipped_offers
from .reading import Read

OFFERS = [*shipped_offers().values()]


def test_every_link_anchor_and_picture_leads_somewhere():
    files = {name: guide_file(name, OFFERS) for name in guide_names(OFFERS)}
    assert all(files.values())
    read = {name: Read(data) for name, data in files.items() if name.endswith(".html")}
    assert {f"{path.stem}.html" for path in ROOT.glob("docs/teachers/*.md")} < read.keys()
    notebooks = {f"../{path.name}" for path in packaged().glob("*.ipynb")}
    dead = []
    for name, page in read.items():
        assert "../home.ipynb" in page.addresses
        assert not re.search(rb'src="(?!data:|pictures/)', files[name])
        for scheme, _host, path, _query, anchor in map(urlsplit, page.addresses):
            target = path or name
            found = anchor in read[target].ids if anchor and target in read else not anchor
            if not scheme and not (found and target in files.keys() | notebooks):
                dead.append((name, path, anchor))
    assert dead == []


@pytest.mark.parametrize(
    "name",
    ["", "lessons.md", "../design.html", "pictures/../../design.md", "plan-play.html", "a\0.html"],
)
def test_any_other_name_is_no_file(name):
    assert guide_file(name, OFFERS) is None


def test_headings_have_the_anchors_that_github_gives():
    markdown = "## Make tomorrow's groups\n## Tiles & `sums`, 1-2\n## Again\n## Again\n## Café?"
    assert Read(rendered(markdown, GuideRenderer()).encode()).ids == [
        *("make-tomorrows-groups", "tiles--sums-1-2", "again", "again-1", "café")
    ]


@pytest.mark.parametrize(
    ("link", "file"),
    [
        ("../hosting.md#a-web-site", "docs/hosting.md"),
        ("../../README.md#start", "README.md"),
        ("../../notebooks/explore-fair.ipynb", "explore-fair.ipynb"),
    ],
)
def test_a_link_out_of_the_guide_names_its_file(link, file):
    html = rendered(f"[Read this]({link})", GuideRenderer())
    assert "<a" not in html
    assert "Read this" in html
    assert f"<code>{file}</code>" in html


def test_each_cell_knows_its_column_in_one_table_after_another():
    markdown = "| A | B | C |\n|-|-|-|\n| 1 | 2 | 3 |\n\n| D | E |\n|-|-|\n| 4 | 5 |\n| 6 | 7 |\n"
    html = rendered(markdown, GuideRenderer())
    assert re.findall('data-column="(.)"', html) == [*"ABCDEDE"]
    assert re.findall('<table class="(.*?)"', html) == ["wide", "narrow"]
