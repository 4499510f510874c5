"""Choosing a language in Chromium, and whether its words fit their places."""

import pytest
from playwright.sync_api import expect

from triominos import dumps
from triominos.words import LANGUAGES, _, in_language

from ..games import crowded_game, random_play
from ..languages import OTHERS, prompts
from .fit import faults
from .game_page import GamePage, tap_briskly

TABLETS = ({"width": 768, "height": 1024}, {"width": 1024, "height": 768})
# French has the longest words and names.
each_language = pytest.mark.parametrize(
    "code", [pytest.param(c, marks=[] if c == "fr" else [pytest.mark.exhaustive]) for c in OTHERS]
)

_ENGLISH = """() => [...document.querySelectorAll("#parts *, #leaving *, .jp-RenderedMarkdown *")]
    .filter(each => each.matches("h1, h2, p, a, button, img[alt]") && !each.closest("details"))
    .filter(each => each.closest("[lang]").lang === "en" && !each.matches(".anchor-link"))
    .filter(each => each.closest("#leaving") || each.checkVisibility())
    .map(each => each.alt ?? each.textContent)"""
_TOO_WIDE = """() => [...document.querySelectorAll("html, #parts, .celltag_card, h1")]
    .filter(each => each.scrollWidth > each.clientWidth + 1).map(each => each.textContent.slice(0, 60))"""
_SPILLING = """(line, sentences) => {
    const before = line.textContent, room = line.parentElement.getBoundingClientRect();
    const spilling = sentences.filter(sentence => {
        line.textContent = sentence;
        return line.getBoundingClientRect().height > room.height + 1;
    });
    line.textContent = before;
    return spilling;
}"""
_BLOCK_STORAGE = (
    """Object.defineProperty(window, "localStorage", {get() { throw Error("blocked"); }})"""
)


class Blanks(dict):
    def __missing__(self, name):
        return {"name": "Grenouille", "spot": "M"}.get(name, 28)


def check_prompts(stage, *sources):
    """Every sentence that this screen can show, in every language, is tried in its place."""
    sentences = [
        said.format(4, 4, 4) if "{0}" in said and "{spot}" not in said else said
        for code in OTHERS
        for _english, said in prompts(code, *sources)
    ]
    filled = [s.replace("{0}, {1}, {2}", "4, 4, 4").format_map(Blanks()) for s in sentences]
    spilling = []
    for size in TABLETS:
        stage.page.set_viewport_size(size)
        spilling += stage.locator(".tri-prompt p").evaluate(_SPILLING, filled)
    assert spilling == []


def check_each_language(page):
    for size in TABLETS:
        page.set_viewport_size(size)
        for code in OTHERS:
            page.get_by_label("Language").first.select_option(code, force=True)
            expect(page.locator("html")).to_have_attribute("lang", code)
            assert (page.evaluate(_ENGLISH), page.evaluate(_TOO_WIDE)) == ([], [])


def press(stage, code, *labels):
    for label in labels:
        with in_language(code):
            tap_briskly(stage.locator("button:visible", has_text=_(label)).first)
        stage.page.wait_for_function("() => screenChanged()")
        assert faults(stage) == []


def test_a_language_chosen_on_the_menu_goes_with_the_child_into_a_lesson(page, server):
    page.goto(server.url("voila/render/menu.ipynb"))
    expect(page.locator("img:visible")).to_have_count(15)
    assert "Lessons" in page.evaluate(_ENGLISH)
    expect(page.get_by_label("Language").locator("option")).to_have_text([*LANGUAGES.values()])
    check_each_language(page)
    assert page.evaluate("localStorage.getItem('triominos-language')") == "nl"
    assert page.url.endswith("lang=nl")

    page.context.add_init_script(_BLOCK_STORAGE)
    page.get_by_role("link", name="De score bijhouden").click()
    page.get_by_role("link", name="Beginnen").click()
    stage = page.locator(".tri-lesson:visible")
    expect(stage.locator(".tri-prompt p")).to_have_text("Wat is de nieuwe score?")
    check_prompts(stage, "tutor.py", "round.py", "teaching/lessons/")

    page.evaluate("addEventListener('triominos-language', event => window.heard = event.detail)")
    press(stage, "nl", "Grown-ups")
    expect(stage.locator(".tri-options")).to_have_attribute("lang", "en")
    expect(stage.get_by_label("Language")).to_have_value("nl")
    stage.get_by_label("Language").select_option("de")
    assert page.evaluate("heard") == "de"
    assert page.url.endswith("?lang=de#Warm-up")
    page.locator("#parts").get_by_role("link", name="Weiter").click()
    expect(page.get_by_text("geh zurück zum").get_by_role("link")).to_have_text("Menü")
    assert page.evaluate(_ENGLISH) == []
    page.locator("#parts").get_by_role("link", name="Start").click()
    check_each_language(page)


@each_language
def test_the_game_fits(page, server, code):
    page.goto(server.url("voila/render/play.ipynb") + f"&lang={code.upper()}-xx")
    screen = GamePage(page)
    check_prompts(screen.stage, "prompts.py", "tutor.py")
    press(screen.stage, code, "Grown-ups", "4", "Start a new game", "Hint", "Play again")
    press(screen.stage, code, "Keep playing", "Grown-ups")
    *_before, ended = random_play(crowded_game(), 1)
    screen.upload(dumps(ended).encode())
    screen.at("end")
    assert faults(screen.stage) == []


@each_language
def test_the_score_keeper_fits(page, server, code):
    page.goto(server.url("voila/render/check-sums.ipynb") + f"&lang={code}#One-tile")
    stage = page.locator(".tri-tally")
    press(stage, code, *["Add a player"] * 3)
    check_prompts(stage, "tally.py", "tutor.py")
    press(stage, code, "Draw", "Finish", "Take them off", *["No more"] * 4)


@each_language
def test_the_step_through_fits(page, server, code):
    page.goto(server.url("voila/render/step-through.ipynb") + f"&lang={code}")
    stage = page.locator(".tri-walk")
    press(stage, code, "Next", "Next", "Next", "Reveal", "Reveal", "What if?", "Return")
    check_prompts(stage, "telling.py", "prompts.py", "endings.py")
