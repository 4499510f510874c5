"""A class's daily practice: each child's own round, their history, and what is printed from it."""

import json
from datetime import date, timedelta
from functools import partial

import pypdfium2
import pytest
import zxingcpp

from harness.children import right, wrong_first
from tests.helpers.record import FOX, FROG, OWL, locked, opened, start, tap
from tests.helpers.screens import buttons, shown
from tests.helpers.translations import OTHERS
from triominos import activities
from triominos.drawing.paper.lettering import Words
from triominos.facts.families import FAMILY_OF, fact_in
from triominos.facts.history import History, Try
from triominos.facts.progress import Progress
from triominos.screens.download import CannotMake
from triominos.teacher.print_pack.choices import PackChoices
from triominos.teacher.print_pack.page import drawn
from triominos.teacher.record import RECORD_VARIABLE, class_file, fixes, keeping, open_work, rows
from triominos.teacher.record.example import LAST_DAY, example_histories
from triominos.teacher.record.fact_charts import ClassFacts, facts_grid, growth
from triominos.teacher.record.fact_sheets import fact_sheets, own_problems
from triominos.teacher.record.family_pages import family_pages

MONDAY = date(2001, 9, 3)


@pytest.fixture
def go_to(kept, monkeypatch):
    def day(number):
        for module in (rows, keeping, open_work):
            monkeypatch.setattr(module, "now", lambda: f"{MONDAY + timedelta(number)}T09:00:00")
        kept.catch_up()

    day(0)
    return day


def practise(kept, *badges, child=right):
    """Gives the finished screen, and the facts that each child was asked."""
    screen, _work = opened(kept, "one", activities.practice, *badges, lesson="Practice")
    while not screen.state.over:
        tap(screen, lambda round: child(round).on(round))
    rounds = screen.state.everyone
    return screen, {
        own.turn or badges[0]: [fact_in(each.task.problem.written()) for each in own.attempts]
        for own in rounds
    }


def words_on(page, **choices):
    marks = drawn(page, 1, PackChoices(**choices)).marks
    return " ".join(each.text for each in marks if isinstance(each, Words)).replace("\u00a0", " ")


def test_two_at_a_tablet_each_have_their_own_round_and_are_remembered_the_next_day(kept, go_to):
    def child(round):
        return wrong_first(round) if round.turn == OWL else right(round)

    screen, monday = practise(kept, FOX, OWL, child=child)
    assert (len(monday[FOX]), len(monday[OWL])) == (8, 16)
    assert "You won new tiles!" in shown(screen.screen)
    go_to(1)
    _screen, tuesday = practise(kept, FOX, OWL)
    assert set(tuesday[OWL]) == set(monday[OWL])
    assert len({FAMILY_OF[fact] for fact in tuesday[FOX]}) > 1
    assert len(kept.history_of(FOX).days) == 2


def test_a_history_follows_a_wrong_badge_and_travels_in_a_downloaded_class(kept, go_to, tmp_path):
    practise(kept, FOX)
    foxs, sitting = kept.history_of(FOX), kept.seat_at("one").sitting
    assert [bool(each.took) for each in foxs.days[MONDAY]] == [False] + [True] * 7
    kept.change(lambda db, name: fixes.wrong_badge(db, name, sitting, FOX, FROG))
    assert (kept.history_of(FOX), kept.history_of(FROG)) == (History(), foxs)
    other = start(tmp_path / "other.sqlite")
    file = json.dumps(kept.look(class_file.Copy().news)["file"]).encode()
    other.change(partial(class_file.merge, copy=class_file.read(file)))
    assert other.history_of(FROG) == foxs
    other.end()


def test_answers_that_wait_for_a_locked_record_are_in_the_history(kept, go_to, path):
    with locked(path):
        practise(kept, FOX)
        assert kept.trouble
        assert len(kept.history_of(FOX).days[MONDAY]) == 8


def a_small_class():
    days = [MONDAY + timedelta(number) for number in (0, 1, 7)]
    tries = [Try("2+3", True, 2000), Try("1+4", True, 9000), Try("2+2", False, 3000)]
    histories = {FOX: History(dict.fromkeys(days, tries)), OWL: History({MONDAY: tries[:1]})}
    return ClassFacts(histories, {FOX: "Vole"}, days[-1])


def test_the_grid_and_growth_say_what_each_child_knows():
    facts = a_small_class()
    assert facts_grid(facts, FOX).words == ["Vole: 1 known, 1 still counted, 236 not yet"]
    assert growth(facts).words == ["Vole: 0, 1", "Owl, heart: 0, 0"]
    assert growth(ClassFacts({FOX: History()}, {}, MONDAY)).words == ["Fox, heart: 0"]


def test_a_family_is_told_only_what_the_record_shows():
    foxs, owls = map(words_on, family_pages(a_small_class()))
    assert all(said in foxs for said in ("Vole", "knows 1 sum", "1 of 12, such as", "get 1 sum"))
    assert ("too little" in owls, "knows" in owls, "Scan" in owls) == (True, False, False)


@pytest.mark.parametrize("language", OTHERS)
def test_every_familys_page_is_in_their_language(language):
    pages = family_pages(ClassFacts(example_histories(), {}, LAST_DAY), "https://example.org/")
    for page in pages[:6]:
        assert not {"child", "such", "your"} & {*words_on(page, language=language).split()}


def test_a_worksheet_has_the_childs_misses_and_its_key_has_their_answers():
    facts = a_small_class()
    foxs, _owls, key = map(words_on, fact_sheets(facts))
    problems = own_problems(Progress(facts.histories[FOX], facts.today))
    assert "2 + 2 =" in foxs
    assert all(each.written(each.answer) in key for each in problems)


def test_the_page_makes_one_pdf_whose_code_leads_to_the_site(kept, go_to, path, monkeypatch):
    practise(kept, FOX, OWL)
    monkeypatch.setenv(RECORD_VARIABLE, str(path))
    page = activities.class_record()
    for tab in ("Growth", "Facts", "Families"):
        next(each for each in buttons(page) if each.description == tab).click()
        assert "Fox, heart" in page.screen._picture.value.partition("src=")[0]
    screen = page.screen
    screen._languages.value, screen._site.value = "nl", "my school"
    with pytest.raises(CannotMake, match="no site's address"):
        screen._make_family_pages(lambda *_: None)
    screen._site.value = "school.example.org/sums/index.html"
    with pypdfium2.PdfDocument(screen._make_family_pages(lambda *_: None).data) as pdf:
        codes = [zxingcpp.read_barcode(each.render(2).to_pil()).text for each in pdf]
    assert codes == ["https://school.example.org/sums/?lang=nl"] * 2
