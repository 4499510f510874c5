"""The catalogues, the choice of a language, and the words on screens and on paper."""

import ast
import re
import subprocess
import sys
from contextlib import closing
from itertools import takewhile
from pathlib import Path

import pypdfium2
import pytest

import triominos
from harness.children import LESSONS, begin, worked_through
from tests.helpers.paper import check_places
from tests.helpers.screens import shown
from tests.helpers.translations import OTHERS, command, count_words, messages, prompts, untranslated
from triominos import dumps, languages
from triominos.activities import check_tiles, play, step_through
from triominos.drawing.paper.lettering import Words
from triominos.games.play.options_view import OptionsView
from triominos.games.play.state import PlayState
from triominos.games.step_through.prepared import PREPARED
from triominos.games.step_through.state import Position, StepThrough
from triominos.games.tile_checker.tally import Tally
from triominos.hosting.command import main
from triominos.languages import LANGUAGES, _, in_language, ngettext
from triominos.languages import catalogues as locale
from triominos.languages.catalogues import compiled, forms, keeps_blanks
from triominos.lessons.paper.sheets import code_for
from triominos.lessons.screens.round_screen import RoundScreen
from triominos.rules.opponents import Opponent
from triominos.teacher.print_pack.choices import PackChoices, Part
from triominos.teacher.print_pack.pack import pages
from triominos.teacher.print_pack.page import drawn
from triominos.teacher.print_pack.state import PrintState

PACKAGE = Path(triominos.__file__).parent
each_other_language = pytest.mark.parametrize("code", OTHERS)


def test_the_catalogues_and_the_templates_copy_are_up_to_date():
    stale = [p.name for p, text in command()["updated"]().items() if p.read_text("utf-8") != text]
    assert stale == [], "Run python .ci/translate.py"


@each_other_language
def test_every_sentence_is_translated_with_the_same_blanks_numbers_and_marks(code):
    def kept(sentence):
        return sorted(re.findall(r"\d+|[\[\]<>✓✗]", sentence))

    for message in messages(code):
        assert all(forms(message.string)), message.id
        assert keeps_blanks(message), message.id
        assert not message.fuzzy, message.id
        for english, said in zip(forms(message.id), forms(message.string), strict=True):
            assert kept(said) == kept(english), said
            assert said != english or count_words(re.sub("{.*?}", "", english)) <= 2, said
            if code == "es":
                assert [*map(said.count, "¿¡")] == [*map(said.count, "?!")], said
            if code == "fr":
                assert not re.search("[^\u00a0][?!:;]", said), said


@pytest.mark.parametrize(
    ("code", "counted"),
    [
        ("en", "0 points, 1 point, 2 points"),
        ("es", "0 puntos, 1 punto, 2 puntos"),
        ("fr", "0 point, 1 point, 2 points"),
        ("de", "0 Punkte, 1 Punkt, 2 Punkte"),
        ("nl", "0 punten, 1 punt, 2 punten"),
    ],
)
def test_plurals(code, counted):
    english = "{name} has {answer} point.", "{name} has {answer} points."
    with in_language(code):
        said = [ngettext(*english, n).format(name="Ana", answer=n) for n in range(3)]
    assert ", ".join(each.split(" ", 2)[2].rstrip(".") for each in said) == counted


@each_other_language
def test_a_prompt_has_at_most_nine_words_and_a_hint_after_a_miss_too(code):
    sources = ("prompts.py", "replies.py", "tally.py", "round.py", "/task.py")
    assert [said for _english, said in prompts(code, *sources) if count_words(said) > 9] == []
    with in_language(code):
        slides = [_(each.sentence) for plan in LESSONS.values() for each in plan.show + plan.talk]
    assert [said for said in slides if count_words(said) > 9] == []


def test_nothing_is_translated_before_the_language_is_known():
    def at_import(node):
        if isinstance(node, ast.FunctionDef | ast.Lambda):
            return [call for default in node.args.defaults for call in at_import(default)]
        called = getattr(getattr(node, "func", None), "id", None)
        own = [node.lineno] if called in ("_", "ngettext", "pgettext") else []
        return own + [call for child in ast.iter_child_nodes(node) for call in at_import(child)]

    assert at_import(ast.parse("A = [_('a')]\ndef f(b=_('b')):\n return _('c')")) == [1, 2]
    found = {path: at_import(ast.parse(path.read_bytes())) for path in PACKAGE.rglob("*.py")}
    assert {path: lines for path, lines in found.items() if lines} == {}


@pytest.mark.parametrize(
    ("setting", "code"), [("", "en"), ("nl", "nl"), ("es-MX", "es"), ("..", "en")]
)
def test_the_first_language_is_from_the_environment(setting, code, monkeypatch):
    monkeypatch.setenv("TRIOMINOS_LANGUAGE", setting)
    assert languages.first_language() == code


def test_babel_is_loaded_only_once_the_language_is_not_english():
    script = (
        "import sys; from triominos.languages import _, use_language\n"
        "for code in ('xx', 'DE'): use_language(code); print(_('Owl'), 'babel' in sys.modules)"
    )
    said = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert said.split() == ["Owl", "False", "Eule", "True"]


@pytest.mark.parametrize(
    ("old", "new", "owl", "wins", "warning"),
    [
        ('"Eule"', '"Uhu"', "Uhu", "{name} gewinnt!", None),
        ("# What", "\ufeff# What", "Eule", "{name} gewinnt!", None),
        ("{name} gewinnt!", "{Name} gewinnt!", "Eule", "{name} wins!", r"line \d+: keep the"),
        ("{name} gewinnt!", "{name gewinnt!", "Eule", "{name} wins!", r"line \d+: keep the"),
        ('msgstr "Eule"', 'mgstr "Eule"', "Owl", "{name} wins!", "cannot be read"),
    ],
)
def test_a_correction_needs_no_compiling_and_a_slip_in_it_stops_nothing(
    old, new, owl, wins, warning, tmp_path, caplog
):
    path = tmp_path / "de.po"
    path.write_text((locale.FOLDER / "de.po").read_text("utf-8").replace(old, new), "utf-8")
    catalogue = locale.translations(path)
    assert [*map(catalogue.gettext, ["Owl", "{name} wins!"])] == [owl, wins]
    assert re.search(warning, caplog.text) if warning else not caplog.text


def test_a_game_holds_the_animals_in_english_and_shows_them_translated():
    with in_language("de"):
        screen = play().screen
        [options] = [view for view in screen._views if isinstance(view, OptionsView)]
        screen.act(PlayState.open_options)
        assert [field.value for field in options._names] == ["Fuchs", "Eule", "Frosch", "Bär"]
        options._names[1].value = "Mia"
        screen.act(options._start)
        assert "Fuchs, tippe auf einen Stein." in shown(screen)
    assert triominos.loads(dumps(screen.state.game)).players == ("Fox", "Mia")
    with in_language("es"):
        assert "Zorro, toca una ficha." in shown(play(screen.state.game))


@pytest.mark.usefixtures("brackets")
def test_no_english_escapes_on_the_step_through():
    screen = step_through().screen
    leftovers = next(each for each in PREPARED if each.title == "Leftovers")
    for position in (Position.ready(leftovers), Position.against(Opponent.GENTLE, 1)):
        last = len(position.stops) - 1
        for index in {stop.kind: n for n, stop in enumerate(position.stops)}.values():
            for stepping in (start := StepThrough(position.at(index)), start.reveal().reveal()):
                screen.render(stepping.what_if() if index == last else stepping)
                seen = [part for part in screen._page.children[:-1] if part is not screen._ask]
                left = [text for part in seen for text in untranslated(part)]
                # The letters of spots and of tiles, and the game's code.
                assert [text for text in left if re.search("[a-z]{2}", text)] == []


@pytest.mark.usefixtures("brackets")
def test_no_english_escapes_on_the_score_keeper_or_under_a_tickets_picture():
    screen = check_tiles().screen
    asked = Tally(players=4).corner(1).corner(2).corner(3)
    done = asked.answer(6)
    for tally in (asked, asked.answer(5), done, done.finish(), done.finish().choose(False)):
        screen.render(tally)
        assert [text for part in screen._page.children[:-1] for text in untranslated(part)] == []
    ticket = RoundScreen(worked_through(begin(1, "exit_ticket"))[-1])
    assert "«You are ready to go on!»" in shown(ticket)


@each_other_language
def test_a_sheet_code_gives_the_same_questions_in_every_language_and_the_words_fit(code):
    parts = frozenset(Part) - {Part.CONTENTS, Part.KEYS, Part.TILES, Part.CHART, Part.PLAN}
    same = {"parts": parts, "levels": frozenset(["planned"]), "code": code_for(seed=3)}
    english, other = PackChoices(**same), PackChoices(**same, language=code)
    for page in (each for each in pages(other) if "key" not in each.name):
        sheets = [drawn(page, 1, choices) for choices in (english, other)]
        lines = [[m.text for m in sheet.marks if isinstance(m, Words)] for sheet in sheets]
        assert lines[0] != lines[1]
        check_places(sheets[1], page.name)
        if page.lesson:
            assert len({tuple(re.findall(r"\d+", " ".join(each))) for each in lines}) == 1
    assert languages.language() == "en"


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_printed_score_sheet_is_read_as_it_is_typed_up(code):
    choices = PackChoices(parts=frozenset([Part.SCORES]), language=code)
    lines = [mark for mark in drawn(pages(choices)[0], 1, choices).marks if isinstance(mark, Words)]
    title, turn, left, final = (line.text for line in lines if line.bold)
    *_about, last = takewhile(lambda line: not line.bold, lines[1:])
    draw = last.text.split()[-1].rstrip(".")
    with in_language(code):
        fox, owl, joker, drew = _("Fox"), _("Owl"), _("Joker"), _("Draw")
    rows = [
        (title,),
        (turn, fox, owl),
        ("1", "3+1+2=6 6", "4+4+5=13 13"),
        ("2", draw, "1+2+2=6 19"),
        ("3", "5+5+1=11 17", joker),
        ("4", drew, "1+1+1=3 22"),
        (left, "1+1+2=4", "0"),
        (final, "13", "22"),
    ]
    for between in ("\t", ";", " | "):
        checked = triominos.check("\n".join(map(between.join, rows)))
        marks = [(each.name, each.score, len(each.slips)) for each in checked.players]
        assert (marks, checked.unread) == ([(fox, 13, 0), (owl, 21, 1)], [])
        assert "13 figures checked" in str(checked)


def test_the_command_and_the_page_print_in_the_language_chosen(tmp_path, capsys):
    out = tmp_path / "pack.pdf"
    assert main(["print", "--pages", "scores", "--language", "DE-at", "--out", str(out)]) == 0
    with closing(pypdfium2.PdfDocument(out)) as pdf:
        text = pdf[0].get_textpage().get_text_range()
    assert "Punktezettel" in text
    assert "Score sheet for 2" in text
    with pytest.raises(SystemExit):
        main(["print", "--language", "italian"])
    assert re.search("italian.*en.*es.*fr.*de.*nl", capsys.readouterr().err)
    print_state = PrintState(PackChoices()).with_language("nl")
    assert (print_state.choices.language, print_state.page.part) == ("nl", Part.RULES)


def test_a_compiled_file_counts_only_where_there_is_no_catalogue(tmp_path, monkeypatch):
    monkeypatch.setattr(languages, "__file__", str(tmp_path / "__init__.py"))
    (tmp_path / "nl.mo").write_bytes(compiled(locale.FOLDER / "nl.po"))
    assert languages._catalogue.__wrapped__("nl").gettext("Draw") == "Pakken"
    (tmp_path / "nl.po").write_text('msgid "Draw"\nmsgstr "Trekken"\n', encoding="utf-8")
    assert languages._catalogue.__wrapped__("nl").gettext("Draw") == "Trekken"
