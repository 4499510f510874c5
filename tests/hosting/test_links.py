from urllib.parse import parse_qs, urlsplit

import pypdfium2
import pytest
import zxingcpp

from tests.helpers.paths import ROOT
from triominos.formats.site_address import BadAddress
from triominos.hosting.command import main
from triominos.hosting.links.places import Repository, Site
from triominos.lessons.files import shipped_titles

USUAL = "gh/My-School/tri.ominos/HEAD"


@pytest.mark.parametrize(
    ("typed", "wanted"),
    [
        ("My-School/tri.ominos", USUAL),
        ("github.com/My-School/tri.ominos/", USUAL),
        (" <HTTPS://www.GitHub.com/My-School/tri.ominos.git> ", USUAL),
        ("https://github.com/My-School/tri.ominos?tab=readme-ov-file#readme", USUAL),
        ("https://github.com/My-School/tri.ominos/issues/3", USUAL),
        ("git@github.com:My-School/tri.ominos.git", USUAL),
        ("ssh://git@github.com:22/My-School/tri.ominos.git", USUAL),
        ("https://name:secret@github.com/My-School/tri.ominos", USUAL),
        ("gh repo clone My-School/tri.ominos", USUAL),
        ("git clone https://github.com/My-School/tri.ominos.git", USUAL),
        (f"https://mybinder.org/v2/{USUAL}?urlpath=lab", USUAL),
        ("git+https://github.com/a/b.git@v1.0", "gh/a/b/v1.0"),
        ("https://github.com/a/b/tree/main/notebooks", "gh/a/b/main"),
        ("https://github.com/a/b/tree/year/two", "gh/a/b/year%2Ftwo"),
        ("https://github.com/a/b/blob/main/README.md", "gh/a/b/main"),
        ("https://gitlab.com/a/group/b/-/tree/main?ref_type=heads", "gl/a%2Fgroup%2Fb/main"),
        ("https://mybinder.org/v2/gl/a%2Fb/main", "gl/a%2Fb/main"),
        ("git@git.example.org:a/b.git", "git/https%3A%2F%2Fgit.example.org%2Fa%2Fb/HEAD"),
        ("example.org:8443/a/b/src/branch/x", "git/https%3A%2F%2Fexample.org%3A8443%2Fa%2Fb/x"),
    ],
)
def test_an_address_is_read_however_it_is_typed(typed, wanted):
    assert Repository.read(typed).link("play.ipynb") == (
        f"https://mybinder.org/v2/{wanted}?urlpath=triominos%2Fnotebooks%2Fplay.ipynb"
    )


@pytest.mark.parametrize(
    "typed",
    [
        *("", ".", "../triominos", "/home/a/b", r"C:\a\b", "file:///a/b", "triominos", "a/b c"),
        *("github.com/a", "https://mybinder.org", "a.github.io/b/c", "a/" + "b" * 200, "a/b@\x1b"),
        "github.com/OWNER/NAME",
    ],
)
def test_what_is_no_repository_is_refused(typed):
    with pytest.raises(BadAddress):
        Repository.read(typed)


@pytest.mark.parametrize(
    ("repository", "flags", "query"),
    [
        ("a/b", [], ""),
        (f"example.org/a/{'b' * 100}", ["--paper=letter", "--language=es"], "lang=es"),
    ],
)
def test_each_printed_code_opens_its_page(tmp_path, capsys, repository, flags, query):
    out = tmp_path / "links.pdf"
    assert main(["links", repository, "--out", str(out), *flags]) == 0
    with pypdfium2.PdfDocument(out) as pdf:
        found, text = [], ""
        for page in pdf:
            codes = zxingcpp.read_barcodes(page.render(scale=200 / 72).to_pil())
            found += sorted(
                codes, key=lambda c: (c.position.top_left.y // 100, c.position.top_left.x)
            )
            text += "".join(page.get_textpage().get_text_range().split())
    links, said = [code.text for code in found], capsys.readouterr().out
    pages = [urlsplit(parse_qs(urlsplit(link).query)["urlpath"][0]) for link in links]
    files = [ROOT / page.path.removeprefix("triominos/") for page in pages]
    assert [file.name[:2] for file in files] == [
        *(f"{n:02}" for n in shipped_titles()),
        "pl",
        "me",
        "ho",
    ]
    assert all(file.is_file() for file in files)
    assert {page.query for page in pages} == {query}
    assert all(link in text and link in said for link in links)
    assert text.index("3.Doubles") < text.index(links[4]) < text.index("4.Maketen")
    assert "openonlytheteacher'slink,tenminutesearly" in text


def test_a_file_that_is_there_is_kept(tmp_path, capsys):
    (out := tmp_path / "links.pdf").write_text("mine")
    assert main(["links", "a/b", "--out", str(out)]) == 2
    assert (out.read_text(), "--overwrite" in capsys.readouterr().err) == ("mine", True)


@pytest.mark.parametrize(
    "typed", ["a.github.io/b", " <HTTPS://A.github.io/b/> ", "a.github.io/b/play.html?lang=de#Try"]
)
def test_a_sites_codes_open_its_pages(tmp_path, capsys, typed):
    out = tmp_path / "links.pdf"
    assert main(["links", "--site", typed, "--language", "nl", "--out", str(out)]) == 0
    with pypdfium2.PdfDocument(out) as pdf:
        pictures = (page.render(scale=3).to_pil() for page in pdf)
        found = {code.text for each in pictures for code in zxingcpp.read_barcodes(each)}
        said = pdf[0].get_textpage().get_text_range() + capsys.readouterr().out
    pages = {f"https://a.github.io/b/{each}?lang=nl" for each in ("", "play.html", "09-zero.html")}
    assert (len(found), pages <= found, "Binder" in said) == (17, True, False)


@pytest.mark.parametrize("typed", ["", "site", "/home/a", "file:///a.b", "me:secret@a.org/b"])
def test_what_is_no_site_is_refused(typed):
    with pytest.raises(ValueError, match="no site's address"):
        Site.read(typed)
