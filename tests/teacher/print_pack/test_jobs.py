"""The print page's jobs, and the teacher's own lessons among them, without a browser."""

import pytest
from ipywidgets import Dropdown

from tests.helpers import pdfs
from tests.helpers.screens import buttons, greeted, in_use, shown
from triominos.activities import Lesson, print_pack
from triominos.formats.codes import BadCode, SheetCode
from triominos.lessons.files import packaged
from triominos.lessons.own import write_starter
from triominos.teacher.offers import offers, shipped_offers
from triominos.teacher.print_pack.copies import copies
from triominos.teacher.print_pack.jobs import Kind
from triominos.teacher.print_pack.pack import make_pdf
from triominos.teacher.record import RECORD_VARIABLE, USUAL_CLASS, class_list, record_in
from triominos.teacher.record.file import RecordFile
from triominos.teacher.today import Picks


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv(RECORD_VARIABLE, str(record_in(tmp_path)))
    return tmp_path


def names(print_state):
    return [page.name for page in print_state.pages]


def words(kept):
    assert kept.screen._oops.value == ""
    return "".join(shown(kept.screen))


def tap(kept, label):
    [found] = [each for each in buttons(kept.screen) if each.description == label]
    found.click()


def edit(path, old, new, original=None):
    text = (original or path).read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def pick_for_today(folder, file):
    offer = [each for each in offers(folder) if each.path.name == file][-1]
    Picks().with_lesson(USUAL_CLASS, offer).keep(folder)


def test_a_bare_kernel_opens_on_the_first_lesson():
    assert copies((state := print_pack().state).pages, 26, 7) == [
        ("1–3", "Worksheets, easier to harder", "26 in all"),
        ("4", "Exit tickets, 3 to a page", "9"),
        ("5", "Answer key", "1, for you"),
    ]
    assert state.page.name == "Lesson 1 worksheet ▲"


def test_the_first_day_is_one_check_and_its_key_for_as_many_as_the_class_has(folder):
    with RecordFile(record_in(folder)).opened(writing=True) as db:
        class_list.begin_class(db, "2B", 17)
    kept = print_pack()
    assert "17, one for each child" in words(kept)
    *_for_the_game, check, key = pdfs.read(make_pdf(kept.state.pack))
    assert "Check before the unit" in check.words
    assert ("Before the unit" in key.words, "After the unit" in key.words) == (True, False)
    assert kept.state.with_job(kind=Kind.TILES).pack.sets == 5


def test_all_that_a_class_can_be_given_has_pages_of_its_own():
    state, every = print_pack().state, shipped_offers().values()
    packs = {tuple(names(state.with_job(lesson=offer.address))) for offer in every}
    assert (len(packs), all(packs)) == (len(every), True)


def test_each_table_gets_tiles_and_choose_pages_starts_from_them():
    kept = print_pack()
    for label in ("Tiles for the tables", "−", "With 0s"):
        tap(kept, label)
    job = kept.state
    assert [row.pages for row in copies(job.pages, 30, 7)] == ["1–14", "15", "16–18"]
    tap(kept, "Choose pages")
    assert kept.state.pack == job.pack
    for label in ("Pick none", "Counters", "Back"):
        tap(kept, label)
    assert kept.state.pack == job.pack


def test_the_paper_is_chosen_once(folder):
    lists = (each for each in in_use(print_pack()) if isinstance(each, Dropdown))
    [paper] = [each for each in lists if each.description == "Paper"]
    paper.value = "letter"
    assert print_pack().state.pack.paper == "letter"
    (folder / ".paper").write_bytes(b"\xff")
    assert print_pack().state.pack.paper == "a4"


def test_an_own_lesson_is_read_only_when_wanted_and_again_when_the_page_opens(folder):
    path, ran = write_starter("Tens", folder), folder / "ran"
    edit(path, "lesson.show()", f"open({ran.as_posix()!r}, 'w').close(); lesson.show()")
    kept = print_pack()
    tap(kept, "Choose pages")
    tap(kept, "Pick none")
    assert not ran.exists()
    tap(kept, "Tens")
    assert (names(kept.state)[-1], ran.exists()) == ("Tens answer key", True)
    kept.act(lambda now: now.turn_to(4))

    # The page that is stored in the tab now has a page fewer.
    edit(path, "lesson.paper_ticket(", "(")
    again = print_pack()
    assert greeted(again, work=kept.browser_store.work) == "resumed"
    assert "Page 4 of 4" in words(again)

    typed = print_pack().state.choose_pages().nothing().with_sheets(again.state.code)
    assert names(typed) == names(again.state)
    with pytest.raises(BadCode, match="fits no lesson here"):
        typed.with_sheets(SheetCode(7, 5))

    path.unlink()
    assert greeted(gone := print_pack(), work=kept.browser_store.work) == "resumed"
    assert names(gone.state) == []


def test_the_whole_pack_has_an_edited_lesson_and_a_mistake_spoils_nothing_else(folder):
    # A notebook that shows the print page is read by that very page.
    shows = "from triominos.activities import print_pack; print_pack(); lesson.show()"
    edit(folder / "04-make-ten.ipynb", "lesson.show()", shows, packaged() / "04-make-ten.ipynb")
    edit(write_starter("Broken", folder), "lesson.show()", "raise ValueError('<b>')")
    pick_for_today(folder, "04-make-ten.ipynb")
    assert [each.number for each in print_pack().state.pack.own] == [4]

    pick_for_today(folder, "Broken.ipynb")
    kept = print_pack()
    assert "Broken.ipynb, cell [5]" in words(kept)
    assert kept.screen._download.disabled
    tap(kept, "The whole pack")
    assert [each.number for each in kept.state.pack.plans] == [1, 2, 3, *range(5, 15), 4]
    assert "Broken.ipynb, cell [5]" in words(kept)
    assert "<b>" in words(kept)
    assert (len(kept.state.pages), kept.screen._download.disabled) == (96, False)


def test_an_edited_check_is_printed_as_it_was_edited(folder):
    edit(folder / "check-before.ipynb", "32-7", "41-9", packaged() / "check-before.ipynb")
    *_others, key = pdfs.read(make_pdf(print_pack().state.pack))
    assert "41 − 9 = 32" in key.words


def test_the_page_in_a_lessons_notebook_has_no_jobs(folder):
    kept = print_pack(Lesson(9))
    labels = {each.description for each in buttons(kept.screen)}
    assert labels & {"Back", "The whole pack", "Worksheets"} == {"Worksheets"}
