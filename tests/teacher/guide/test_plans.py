import json
import re
import shutil

import pytest

from harness.children import LESSONS
from tests.helpers.paths import ROOT, SAMPLES
from tests.lessons.notebooks import START, TRY, WORKSHEET, saved, text
from triominos.lessons.files import shipped_files
from triominos.lessons.own import write_starter
from triominos.teacher.guide import about, plan_name
from triominos.teacher.guide.plans import teaching_plan
from triominos.teacher.guide.standards import WORDS, codes_in, standards_in
from triominos.teacher.offers import Offer, shipped_offers
from .reading import own_plan, plan_of


@pytest.mark.parametrize("number", LESSONS)
def test_a_shipped_lesson_has_a_whole_plan(number):
    offer, lesson = shipped_offers()[number], LESSONS[number]
    page, plan = plan_of(offer), teaching_plan(offer.path)
    assert f"../{offer.address}" in page.addresses
    assert about(offer).goal in page.text
    for slide in lesson.show + lesson.talk:
        assert slide.sentence in page.text
        assert slide.script in page.text
    *timed, puzzle = plan.parts
    assert sum(part.minutes for part in timed) == (50 if number == 7 else 25)
    assert (puzzle.name, puzzle.minutes) == ("Puzzle", None)
    assert page.text.count("Say.") == page.text.count("Look for.") == len(plan.parts)
    assert [*plan.other_ways] == ["Easier", "Harder", "With real tiles"]
    assert "a tablet for each pair" in page.text
    assert plan.standards
    assert all(f"{code} {words}" in page.text for code, words in plan.standards.items())
    assert not re.search("Run All Cells|details|Notes for the adult|The next lesson", page.text)


def test_the_standards_with_words_are_those_that_the_lessons_and_the_guide_claim():
    notebooks = " ".join(path.read_text(encoding="utf-8") for path in shipped_files().values())
    guide = (ROOT / "docs/teachers/lessons.md").read_text(encoding="utf-8")
    assert set(codes_in(notebooks)) == set(codes_in(guide)) == WORDS.keys()


@pytest.mark.parametrize(
    ("note", "codes", "remark"),
    [
        ("Common Core 1.OA.D.7–8. Only in part.", ["1.OA.D.7", "1.OA.D.8"], "Only in part."),
        ("1.OA.C.6 and 3.OA.A.1.", ["1.OA.C.6"], "1.OA.C.6 and 3.OA.A.1."),
        ("1.OA.C.6 is the main one.", ["1.OA.C.6"], "1.OA.C.6 is the main one."),
        ("Year 2, addition.", [], "Year 2, addition."),
    ],
)
def test_no_standard_that_a_teacher_names_is_lost(note, codes, remark):
    assert standards_in(note) == ({code: WORDS[code] for code in codes}, remark)


@pytest.mark.parametrize(("when", "last"), [("before", "32 − 7"), ("after", "34 − 8")])
def test_a_checks_plan_has_each_question_with_its_answer(when, last):
    page = plan_of(shipped_offers()[f"check-{when}"])
    assert page.text.count("The answer is") == 12
    answer = 25 if when == "before" else 26
    assert page.text.endswith(f"{last} = ? The answer is {answer}. Lesson 7 teaches it.")
    assert all(words in page.text for words in ("Goal.", "You need", "Say."))


def test_the_starter_has_a_plan_with_no_notes_of_its_own(tmp_path):
    page = own_plan(write_starter("Tens + ones", tmp_path))
    assert "../own-Tens%20%2B%20ones.ipynb" in page.addresses
    for words in ("Tens + ones", "Count them together.", "Pairs play the game.", "5 Exit ticket"):
        assert words in page.text
    assert not re.search("On paper|Run All Cells|Begin|You need|tandards", page.text)


def test_a_teachers_notes_reach_the_plan_and_stay_text(tmp_path):
    guide = (ROOT / "docs/teachers/own-lessons.md").read_text(encoding="utf-8")
    lines = re.search("```text\n(.*?)```", guide, re.S)[1]
    path = saved(
        tmp_path,
        text(f"# Sums\n\nBring coats.\n\n{lines}"),
        START.replace("Sums", "<i>Sums</i>"),
        text("## Try"),
        text("Is 3 <b>big</b>? ![A cat](https://example.org/cat.png) [Sheet](sheet.pdf)"),
        text("Only for editing.", "lab-only"),
        TRY,
        text("Then tidy up."),
        text("## On paper\n\nNot a part."),
        WORKSHEET,
        text("## Homework\n\nCount the stairs."),
    )
    page = own_plan(path)
    for words in (
        *("<i>Sums</i>", "Goal. Know the pairs that make ten.", "Bring coats.", WORDS["1.OA.C.6"]),
        *("Try 7 minutes Is 3 <b>big</b>? A cat Sheet Then tidy up.", "Homework Count the stairs."),
        *("You need Ten counters", "Harder Hide the first number."),
    ):
        assert words in page.text
    assert not re.search("Only for editing|Not a part", page.text)
    assert not any("example.org" in each or "sheet.pdf" in each for each in page.addresses)


def test_an_edited_lesson_from_the_first_release_has_a_plan(tmp_path):
    path = shutil.copy(SAMPLES / "first-release-lesson-4.ipynb", tmp_path / "04-make-ten.ipynb")
    page = own_plan(path)
    assert "../own-04-make-ten.ipynb" in page.addresses
    assert "Nearly every tile crosses ten." in page.text


def test_a_cell_that_ends_python_is_tried_elsewhere_and_gets_its_sentence(tmp_path):
    page = own_plan(saved(tmp_path, START, "import os\nos._exit(1)"))
    assert "mine.ipynb, cell [2]: This cell ends Python" in page.text


def test_a_lesson_that_was_deleted_says_so(tmp_path):
    offer = Offer.own(saved(tmp_path, START))
    offer.path.unlink()
    assert "cannot be opened" in plan_of(offer).text
    assert about(offer) == ("A lesson of your own.", "")


def test_files_that_share_an_address_have_plans_of_their_own(tmp_path):
    names = "счёт.ipynb", "урок.ipynb", "a b.ipynb", "a-b.ipynb"
    plans = {plan_name(Offer.own(saved(tmp_path, START, name=name))) for name in names}
    assert len(plans) == 4
    assert all(re.fullmatch(r"plan-own-[a-z\d-]+\.html", name) for name in plans)


def test_every_shipped_offer_has_a_sentence_and_a_picture_and_only_lessons_have_plans():
    offers = shipped_offers()
    goals, pictures = zip(*map(about, offers.values()), strict=True)
    assert len({*goals, "A lesson of your own."}) == len(offers) + 1
    assert all(re.fullmatch(r"[^.*]+\.", goal) for goal in goals)
    assert all(picture.startswith("data:image/png;base64,") for picture in pictures)
    assert [name for name, offer in offers.items() if not plan_name(offer)] == [
        *("play", "puzzles", "practice", "review", "free-table", "step-through", "check-sums")
    ]


def test_about_a_teachers_lesson_runs_nothing_and_follows_its_edits(tmp_path):
    runs = f"open({str(tmp_path / 'ran')!r}, 'w')"
    offer = Offer.own(saved(tmp_path, text("# Sums\n\nAdd *two* numbers. Then rest."), START, runs))
    assert about(offer) == ("Add two numbers.", "")
    notebook = json.loads(offer.path.read_bytes())
    notebook["cells"].append(text("- **Goal:** Know 3 < 4\n  and 5 > 4."))
    for stored, picture in (("AAAA\n", "data:image/png;base64,AAAA"), ('no "picture"', "")):
        notebook["cells"][1]["outputs"] = [{"data": {"image/png": stored}}]
        offer.path.write_text(json.dumps(notebook), encoding="utf-8")
        assert about(offer) == ("Know 3 < 4 and 5 > 4.", picture)
    assert not (tmp_path / "ran").exists()
