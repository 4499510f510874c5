"""What a lesson's plan says. All of it is read from the lesson's notebook."""

import re
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from triominos.languages import in_language
from triominos.lessons.files import code_in, open_notebook
from triominos.lessons.plan import LessonPlan
from triominos.lessons.reading.outline import HIDDEN, Cell, laid_out, parts_of
from triominos.lessons.reading.plans import read_cells
from triominos.lessons.reading.trial import try_notebook
from triominos.lessons.writing.mistakes import LessonMistake
from .notes import Notes, as_html
from .standards import standards_in
from .stills import Still, check_questions, questions_of, still_of

# What each kind of part is for. A plan says this where the lesson has no notes of its own.
_USUAL_NOTES = {
    "warm_up": "The class answers a few quick questions, together or in pairs.",
    "show": "Show these slides on the big screen.",
    "try_it": "Pairs take turns at the questions. **More** gives early finishers another round.",
    "play": "Pairs play the game. They need not finish it.",
    "talk": "Show these slides on the big screen, and let partners talk.",
    "exit_ticket": "Each child answers alone, with no help. A big picture then shows their result.",
    "check": "Each child answers alone, with no help. It stops after three misses in a row.",
    "puzzle": "Children who finish early solve a puzzle.",
}
_OTHER_WAYS = ("Easier", "Harder", "With real tiles")
# This note tells the reader of a lesson's first page where to find what a plan shows anyway.
_SIGNPOST = "What to say, and to look for"


class PlannedPart(NamedTuple):
    """`number` is the one in the lesson's bar, which only a part with an activity has."""

    name: str
    number: int | None
    minutes: int | None
    notes: Markup
    example: Still | None
    slides: list[Still]


class TeachingPlan(NamedTuple):
    """What the notebook does not say is empty. `notes` has the rest of its first page's text."""

    lesson: LessonPlan
    cover: Still
    goal: Markup
    needs: Markup
    timing: Markup
    standards: dict[str, str]
    about_standards: Markup
    notes: Markup
    parts: list[PlannedPart]
    other_ways: dict[str, Markup]


def teaching_plan(path: Path) -> TeachingPlan:
    """Raises LessonMistake."""
    notebook = open_notebook(path)
    try_notebook(path, notebook)
    # Laying out hides more cells, and those may hold a teacher's notes.
    for cell in notebook["cells"]:
        cell["only_for_editing"] = HIDDEN in _tags(cell)
    with in_language("en"):
        lesson, ran = read_cells(path, code_in(notebook))
        if not lesson:
            raise LessonMistake(f"{path.name} has no lesson in it.")
        notebook = laid_out(notebook, lesson, ran)
        cells = notebook["cells"]
        parts = {part.name: [cells[at] for at in part.cells] for part in parts_of(notebook)}
        return _plan(lesson, parts)


def _plan(lesson: LessonPlan, parts: dict[str, list[Cell]]) -> TeachingPlan:
    first_page = parts.pop(next(iter(parts))) if parts else []
    tagline, *others = [_text(cell) for cell in first_page if _is_shown(cell)] or [""]
    notes = Notes(tagline, *others)
    goal, timing = notes.take("Goal"), notes.take("Timing")
    standards = standards_in(notes.take("Standards"))
    needs = notes.take("You need")
    other_ways = {way: as_html(note) for way in _OTHER_WAYS if (note := notes.take(way))}
    notes.take(_SIGNPOST)
    # The sentence under the title puts the goal in a child's words, so a plan needs only one.
    says_it_twice = goal and "\n" not in tagline.strip()
    rest = notes.rest.removeprefix(tagline) if says_it_twice else notes.rest
    return TeachingPlan(
        lesson=lesson,
        cover=still_of(lesson.cover),
        goal=as_html(goal),
        needs=as_html(needs),
        timing=as_html(timing),
        standards=standards.words,
        about_standards=as_html(standards.remark),
        notes=as_html(rest),
        parts=[
            _part(lesson, name, number, cells, timing)
            for number, (name, cells) in enumerate(parts.items(), 1)
            # A part with cards only leads on to other notebooks.
            if not any("card" in _tags(cell) for cell in cells)
        ],
        other_ways=other_ways,
    )


def _part(
    lesson: LessonPlan, name: str, number: int, cells: list[Cell], timing: str
) -> PlannedPart:
    screens = [at for at, cell in enumerate(cells) if "shows" in cell.get("metadata", {})]
    if screens:
        kind = cells[screens[0]]["metadata"]["shows"]
        # A heading after the activity begins something else, such as the worksheets.
        after = takewhile(lambda cell: not _is_heading(cell), cells[screens[0] :])
        texts = [cell for cell in [*cells[: screens[0]], *after] if _is_a_note(cell)]
    else:
        kind, texts = "", [cell for cell in cells if _is_shown(cell)]
    notes = Notes(*map(_text, texts)).rest.strip() or _USUAL_NOTES.get(kind, "")
    minutes = re.search(rf"(?i)(?<!\w){re.escape(name)}:? (\d{{1,3}})\b", timing)
    example, slides = None, []
    if kind in ("show", "talk"):
        slides = [still_of(slide) for slide in getattr(lesson, kind)]
    elif kind == "check":
        slides = check_questions(lesson)
    elif kind in ("warm_up", "try_it", "exit_ticket"):
        example = still_of(questions_of(lesson, kind)[0])
    return PlannedPart(
        name=name,
        number=number if kind else None,
        minutes=int(minutes[1]) if minutes else None,
        notes=as_html(notes),
        example=example,
        slides=slides,
    )


def _is_a_note(cell: Cell) -> bool:
    return cell["cell_type"] == "markdown" and not cell.get("only_for_editing")


def _is_shown(cell: Cell) -> bool:
    return cell["cell_type"] == "markdown" and not {HIDDEN, "begin"} & {*_tags(cell)}


def _is_heading(cell: Cell) -> bool:
    return cell["cell_type"] == "markdown" and str(cell["source"]).lstrip().startswith("#")


def _text(cell: Cell) -> str:
    """The first line of a part is its name, which the plan sets by itself."""
    source: str = cell["source"]
    return source.partition("\n")[2] if "part" in _tags(cell) else source


def _tags(cell: Cell) -> list[str]:
    return list(cell.get("metadata", {}).get("tags", ()))
