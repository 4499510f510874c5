"""Bring the catalogues up to date with the source, and the page template with the catalogues."""

import ast
import io
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import write_po
from bs4 import BeautifulSoup, Tag
from nbconvert.filters import markdown2html

from triominos.formats.badges import ANIMALS, MARKS, OLDER_MARKS
from triominos.languages import LANGUAGES
from triominos.languages.catalogues import forms, read
from triominos.lessons.files import shipped_files
from triominos.lessons.reading.plans import shipped

ROOT = Path(__file__).parent.parent
NOTEBOOKS = ROOT / "notebooks"
PAGE = ROOT / "triominos/screens/web_page"
_HEADER = """\
# What a child reads in Triominos. The translations are model-made.
# docs/hosting.md tells how to correct one."""
# For each call, how many of its arguments are words.
_CALLS = {"_": 1, "translatable": 1, "ngettext": 2, "pgettext": 2}


def english() -> tuple[Catalog, list[str]]:
    """Every sentence, and those of them that the browser translates."""
    found, on_pages = Catalog(), []

    def add(words: str | tuple[str, ...], path: Path, context: str | None = None) -> None:
        # With no line numbers, an edit to the code leaves the catalogues as they are.
        found.add(words, locations=[(path.relative_to(ROOT).as_posix(), 0)], context=context)

    for path in sorted((ROOT / "triominos").rglob("*.py")):
        for call, words in _in_python(path):
            if call == "pgettext":
                add(words[1], path, words[0])
            else:
                add(words if call == "ngettext" else words[0], path)
    for path in [
        *sorted((ROOT / "triominos").rglob("*.js")),
        # Those that show their code are for adults.
        *sorted({*NOTEBOOKS.glob("*.ipynb")} - {*NOTEBOOKS.glob("explore-*")}),
    ]:
        for sentence in (_in_script if path.suffix == ".js" else _in_notebook)(path):
            add(sentence, path)
            on_pages.append(sentence)
    on_pages += [*MARKS, *OLDER_MARKS, *map(str.title, ANIMALS)]
    for number, path in shipped_files().items():
        lesson = shipped(number)
        for sentence in (lesson.title, *(slide.sentence for slide in lesson.show + lesson.talk)):
            add(sentence, path)
    return found, sorted(set(on_pages))


def _in_python(path: Path) -> Iterator[tuple[str, tuple[str, ...]]]:
    # Not Babel's own extractor, which takes a sentence in an f-string on some Pythons only.
    nodes = ast.walk(ast.parse(path.read_bytes()))
    calls = [n for n in nodes if isinstance(n, ast.Call) and getattr(n.func, "id", "") in _CALLS]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        words = call.args[: _CALLS[call.func.id]]
        if all(isinstance(each, ast.Constant) for each in words):
            yield call.func.id, tuple(each.value for each in words)


def _in_script(path: Path) -> list[str]:
    return re.findall(
        r'\b(?:say\(.*, |translatable\()"([^"]+)"\)', path.read_text(encoding="utf-8")
    )


def _in_notebook(path: Path) -> Iterator[str]:
    """What a child can see of the text cells. translating.js reads a page in the same way."""
    cells = json.loads(path.read_bytes())["cells"]
    tags = [set(cell["metadata"].get("tags", [])) for cell in cells]
    for at, (cell, own) in enumerate(zip(cells, tags, strict=True)):
        following = next((each for each in tags[at + 1 :] if each & {"part", "screen"}), set())
        if "alt" in cell["metadata"]:
            yield cell["metadata"]["alt"]
        if cell["cell_type"] != "markdown" or own & {"lab-only", "adult"}:
            continue
        page = BeautifulSoup(markdown2html("".join(cell["source"])), "html.parser")
        for each in page.select("details, table, ul, ol, .anchor-link"):
            each.extract()
        # Before a screen, the cell is the adult's notes, and only its heading is in the bar.
        for block in page.select(
            "h1, h2" if "part" in own and "screen" in following else "h1, h2, h3, p"
        ):
            yield from _sentences(block)
        yield from (image["alt"] for image in page.select("img[alt]"))


def _sentences(element: Tag) -> Iterator[str]:
    if any(char.isalpha() for text in element.children if isinstance(text, str) for char in text):
        whole = "".join(n if isinstance(n, str) else f"[{n.text}]" for n in element.children)
        yield re.sub(r"^(\d+\. |← )", "", whole.strip())
    else:
        for inner in element.find_all(recursive=False):
            yield from _sentences(inner)


def updated() -> dict[Path, str]:
    """Each file as it should be."""
    found, on_pages = english()
    files, sentences = {}, {sentence: {} for sentence in on_pages}
    for code in [*LANGUAGES][1:]:
        path = ROOT / f"triominos/languages/{code}.po"
        catalogue = read(path) if path.exists() else Catalog(code)
        catalogue.update(found, no_fuzzy_matching=True)
        files[path] = _written(catalogue, code)
        for sentence, said in sentences.items():
            if catalogue[sentence].string and not catalogue[sentence].fuzzy:
                said[code] = catalogue[sentence].string
    pages = json.dumps({"names": LANGUAGES, "sentences": sentences}, ensure_ascii=False, indent=0)
    # It is read as a Jinja template, and lands inside a <script>.
    safe = re.sub(r"<|\{(?=[{%#])", lambda sign: f"\\u{ord(sign[0]):04x}", pages)
    return files | {PAGE / "sentences.json": f"{safe}\n"}


def _written(catalogue: Catalog, code: str) -> str:
    """With a header of our own, since Babel's has dates and blanks for people's names."""
    fields = {
        "Project-Id-Version": "triominos",
        "Language": code,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=utf-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": catalogue.plural_forms,
    }
    header = "".join(f'"{name}: {value}\\n"\n' for name, value in fields.items())
    for message in catalogue:
        # Which of these Babel adds depends on its version.
        message.flags -= {"python-format", "python-brace-format"}
        message.locations = message.locations[:1]
    body = io.BytesIO()
    write_po(body, catalogue, width=0, omit_header=True, ignore_obsolete=True, include_lineno=False)
    return f'{_HEADER}\nmsgid ""\nmsgstr ""\n{header}\n{body.getvalue().decode().strip()}\n'


if __name__ == "__main__":
    missing = []
    for path, text in updated().items():
        path.write_text(text, encoding="utf-8", newline="\n")
        for message in read(path) if path.suffix == ".po" else ():
            if message.id and not all(forms(message.string)):
                missing.append(f"{path.relative_to(ROOT)}:{message.lineno}: {message.id}")
    sys.exit("\n".join(["Still to translate:", *missing]) if missing else 0)
