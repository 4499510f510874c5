"""Reading aloud, with voices.js in place of the browser's speech."""

from pathlib import Path

from playwright.sync_api import expect

from harness.children import LESSONS
from harness.game_page import GamePage, tap_briskly
from harness.games import game_of
from harness.lesson_page import wait_until_open
from triominos import Place
from .fit import UPRIGHT, faults, resize
from .lessons import open_lesson

VOICES = Path(__file__).with_name("voices.js")
BLOCKED = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('Blocked'); }})"


def says(page, words):
    page.wait_for_function("words => speaking === words", arg=words)


def heard(page):
    """Since the last time of asking."""
    said = page.evaluate("heard.splice(0)")
    assert {voice for voice, _words in said} <= {"Local"}
    return [words for _voice, words in said if words]


def test_the_game_is_read_by_a_local_voice_only_and_it_can_be_left_on(page, server):
    page.add_init_script(path=VOICES)
    page.goto(server.url("triominos/play.ipynb"))
    screen = GamePage(page, touch=True)
    speaker = screen.button("Read aloud")
    screen.open(game_of(["455 111", "222"], start="555"))
    page.evaluate("loadVoices(false)")
    screen.tap(speaker)
    expect(screen(".tri-voiceless")).to_have_text("This device has no voice for this language.")
    expect(speaker).to_have_attribute("aria-pressed", "false")
    screen.pick("455")
    expect(screen(".tri-voiceless")).to_be_empty()
    page.evaluate("loadVoices()")
    assert heard(page) == []

    screen.tap(speaker)
    expect(speaker).to_have_attribute("aria-pressed", "true")
    assert faults(screen.stage) == []
    screen.press("Say it again")
    screen.move(Place("455", (1, 0)))
    says(page, asked := "Add up the corners. What is 4 plus 5 plus 5?")
    screen.press("Hint")
    says(page, hint := "Count the dots. What is 4 plus 5 plus 5?")
    screen.press(14)
    says(page, praise := "Fox scores 14 points!")
    assert heard(page) == [*["Now tap a spot on the table."] * 2, asked, hint, praise]

    page.reload()
    screen = GamePage(page, touch=True)
    page.evaluate("loadVoices()")
    expect(screen(".tri-aloud")).to_have_attribute("aria-pressed", "true")
    assert heard(page) == [], "an iPad waits for a tap"
    page.get_by_role("button", name="Go on").tap()
    says(page, praise)
    assert heard(page) == ["Welcome back!", praise]
    screen.tap(speaker)
    says(page, None)
    screen.press("Play again")
    expect(screen(".tri-confirm")).to_be_visible()
    assert heard(page) == []
    assert page.evaluate("localStorage.getItem('triominos.speaker')") is None


def test_only_the_part_in_view_speaks_even_with_storage_blocked(page, server):
    page.add_init_script(path=VOICES)
    page.add_init_script(BLOCKED)
    resize(page, *UPRIGHT)
    screen = open_lesson(page, server, 1, "#Show")
    page.evaluate("loadVoices()")
    first, second, *_ = (slide.sentence for slide in LESSONS[1].show)
    tap_briskly(screen.button("Read aloud"))
    screen.press("Next")
    says(page, second)
    screen.open_part("Play")
    says(page, "Fox, tap a tile.")
    screen.open_part("Warm up")
    says(page, "How many dots?")
    screen.open_part("Start")
    says(page, None)
    assert heard(page) == [first, second, "Fox, tap a tile.", "How many dots?"]


def test_the_rules_are_read_a_paragraph_at_a_time_in_the_pages_language(page, server):
    page.add_init_script(path=VOICES)
    page.goto(server.url("triominos/how-to-play.ipynb?lang=de"))
    rule = page.locator(".celltag_aloud").nth(1)
    speaker = rule.get_by_role("button", name="Vorlesen")
    speaker.tap()
    expect(rule.locator("small")).to_have_text("Dieses Gerät hat keine Stimme für diese Sprache.")
    page.evaluate("loadVoices()")
    speaker.tap()
    shown = rule.locator("h2, p").all_inner_texts()
    assert page.evaluate("heard") == [["Local German", words] for words in shown]
    expect(rule.locator("small")).to_be_empty()
    rule.locator("p").tap()
    says(page, None)


def test_the_menu_reads_its_cards_and_leaves_speech_on_for_the_lesson(page, server):
    page.add_init_script(path=VOICES)
    page.goto(server.url("triominos/menu.ipynb"))
    expect(page.get_by_role("link", name="How to play")).to_be_visible()
    page.evaluate("loadVoices()")
    page.get_by_role("button", name="Read aloud").tap()
    said = heard(page)
    assert said[:3] == ["Triominos", "Match a tile. Add up its corners.", "Lessons"]
    assert "Puzzles" in said
    expect(page.locator(".being-read h2")).to_contain_text(said[-1])

    page.get_by_role("link", name="Lessons").tap()
    page.get_by_role("link", name="2. Count on").tap()
    wait_until_open(page)
    page.evaluate("loadVoices()")
    expect(page.locator(".aloud button").first).to_have_attribute("aria-pressed", "true")
    pictures = page.locator("#parts a i").evaluate_all("all => all.map((each) => each.className)")
    assert len(set(pictures)) == 10
    page.get_by_role("link", name="Begin").tap()
    page.wait_for_function("speaking?.startsWith('How many in all?')")
