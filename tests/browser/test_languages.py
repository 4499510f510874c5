"""Choosing a language in Chromium, and whether its words fit their places."""

import re

from playwright.sync_api import expect

from harness.game_page import GamePage, tap_briskly
from harness.games import random_play
from tests.helpers.translations import OTHERS, prompts
from triominos import Rules, dumps, new_game
from triominos.formats.codes import ANIMALS
from triominos.languages import LANGUAGES, _, in_language
from .fit import SIDEWAYS, UPRIGHT, faults, resize

# Its words and names are the longest. `check_prompts` tries the sentences of every language.
FRENCH = "fr"

_ENGLISH = """() => [...document.querySelectorAll("#parts *, .cell :not(.tri *)")]
    .filter(each => each.matches("h1, h2, p, a, button, img[alt]") && !each.closest("details"))
    .filter(each => each.closest("[lang]").lang === "en")
    .filter(each => each.checkVisibility())
    .map(each => each.alt ?? each.textContent)"""
_TOO_WIDE = """() => [...document.querySelectorAll("html, #parts, .celltag_card, h1")]
    .filter(each => each.scrollWidth > each.clientWidth + 1)
    .map(each => each.textContent.slice(0, 60))"""
_SPILLING = """(line, sentences) => {
    const before = line.cloneNode(true);
    const room = line.closest(".tri-prompt").getBoundingClientRect();
    const spilling = sentences.filter(sentence => {
        line.textContent = sentence;
        line.style.setProperty("--length", Math.sqrt(sentence.length).toFixed(1));
        return line.getBoundingClientRect().height > room.height + 1;
    });
    line.replaceWith(before);
    return spilling;
}"""
_BLOCK_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw Error(); }})"


class Blanks(dict):
    def __missing__(self, name):
        return {"name": "Grenouille", "spot": "M"}.get(name, 28)


def check_prompts(stage, *sources):
    """The longest sentences that this screen can show, in any language, are tried in its place."""
    sentences = {said for code in OTHERS for _english, said in prompts(code, *sources)}
    filled = [re.sub(r"\{\d\}", "4", each).format_map(Blanks()) for each in sentences]
    longest = sorted(filled, key=lambda each: (len(each), each))[-60:]
    spilling = []
    for size in (UPRIGHT, SIDEWAYS):
        resize(stage.page, *size)
        spilling += stage.locator(".tri-prompt p").evaluate(_SPILLING, longest)
    assert spilling == []


def check_each_language(page):
    for size in (UPRIGHT, SIDEWAYS):
        resize(page, *size)
        for code in OTHERS:
            page.get_by_label("Language").first.select_option(code, force=True)
            expect(page.locator("html")).to_have_attribute("lang", code)
            assert (page.evaluate(_ENGLISH), page.evaluate(_TOO_WIDE)) == ([], [])


def press(stage, code, *labels):
    for label in labels:
        with in_language(code):
            button = stage.locator("button:visible", has_text=_(label)).first
        before = [stage.element_handle(), stage.evaluate("stage => stage.outerHTML")]
        tap_briskly(button)
        stage.page.wait_for_function("([stage, was]) => stage.outerHTML !== was", arg=before)
        assert faults(stage) == []


def test_a_language_chosen_on_the_menu_goes_with_the_child_into_a_lesson(page, server):
    page.goto(server.url("triominos/menu.ipynb"))
    expect(page.locator("img:visible:not(.whose *)")).to_have_count(7)
    assert "Lessons" in page.evaluate(_ENGLISH)
    expect(page.get_by_label("Language").locator("option")).to_have_text([*LANGUAGES.values()])
    check_each_language(page)
    assert page.evaluate("localStorage.getItem('triominos-language')") == "nl"
    assert page.url.endswith("lang=nl")

    page.context.add_init_script(_BLOCK_STORAGE)
    page.get_by_role("link", name="Lessen").click()
    page.get_by_role("link", name="De score bijhouden").click()
    page.get_by_role("link", name="Beginnen").click()
    stage = page.locator(".tri-lesson:visible")
    expect(stage.locator(".tri-prompt p")).to_have_text("Wat is de nieuwe score?")
    check_prompts(stage, "tutor.py", "round.py", "teaching/lessons/")

    press(stage, "nl", "Hint", "Grown-ups")
    expect(stage.locator(".tri-options")).to_have_attribute("lang", "en")
    expect(stage.get_by_label("Language")).to_have_value("nl")
    stage.get_by_label("Language").select_option("de")
    expect(stage.get_by_label("Language")).to_have_value("de")
    with in_language("de"):
        hint = _("Count the dots on from {score}.").partition("{")[0]
    expect(stage.locator(".tri-prompt p")).to_contain_text(hint)
    assert page.url.endswith("?lang=de#Warm-up")
    page.locator("#parts").get_by_role("link", name="Weiter").click()
    expect(page.get_by_text("geh zurück zum").get_by_role("link")).to_have_text("Menü")
    assert page.evaluate(_ENGLISH) == []
    page.locator("#parts").get_by_role("link", name="Start").click()
    check_each_language(page)


def test_the_game_fits(page, server):
    page.goto(server.url("triominos/play.ipynb") + f"&lang={FRENCH.upper()}-xx")
    screen = GamePage(page)
    check_prompts(screen.stage, "prompts.py", "tutor.py")
    press(screen.stage, FRENCH, "Hint", "Play again", "Keep playing", "Grown-ups")
    *_before, ended = random_play(new_game(ANIMALS, Rules.edition("junior"), seed=1), 1)
    screen.upload(dumps(ended).encode())
    screen.at("end")
    assert faults(screen.stage) == []


def test_the_score_keeper_fits(page, server):
    page.goto(server.url("triominos/real-tiles.ipynb") + f"&lang={FRENCH}")
    stage = page.locator(".tri-tally")
    press(stage, FRENCH, *["Add a player"] * 3)
    check_prompts(stage, "tally.py", "tutor.py")
    press(stage, FRENCH, "Draw", "Finish", "Take them off", *["No more"] * 4)


def test_the_step_through_fits(page, server):
    page.goto(server.url("triominos/step-through.ipynb") + f"&lang={FRENCH}")
    stage = page.locator(".tri-walk")
    press(stage, FRENCH, "Next", "Next", "Next", "Reveal", "Reveal", "What if?", "Return")
    check_prompts(stage, "telling.py", "prompts.py", "endings.py")
