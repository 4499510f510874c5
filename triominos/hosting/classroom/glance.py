"""What a teacher needs between two children: who needs me, what goes wrong, and who goes where."""

from collections import defaultdict
from collections.abc import Container, Iterable
from statistics import mode
from typing import NamedTuple

from triominos.formats.badges import BADGES
from triominos.teacher.record.groups import Need, groups, slip_need
from triominos.teacher.record.rows import Answered, Row, badges_of
from triominos.tutor.patterns import repeated
from triominos.tutor.reports import FirstAnswer, Report
from triominos.tutor.results import Outlook, Result

QUIET_SECONDS, ASLEEP_SECONDS = 60, 10
WRONG_IN_A_ROW = 3
# A slip is looked for among so many of a child's latest answers.
LATEST = 10
_QUESTIONS_SHOWN, _ANSWERS_SHOWN = 3, 2


class Watched(NamedTuple):
    """A tablet in use. `working` is whose work is on show, and `silent` is in seconds."""

    badges: list[str]
    working: str
    where: str
    awake: bool
    silent: float
    report: Report | None
    lesson: str


class Child(NamedTuple):
    """`needs` says why the teacher should go over, and `tablets` is how many have this badge.

    `to_talk_about` is the run of a ticket that says "come and talk", until the teacher has been.
    """

    badge: str
    where: str
    needs: str
    answers: list[FirstAnswer]
    result: Result | None
    tablets: int
    partner: str
    to_talk_about: int | None


class Missed(NamedTuple):
    """A question that was missed. `wrong` and `asked` count children. `said` has the
    commonest wrong answers. `any_order` says that they saw its numbers in different orders.
    """

    question: str
    wrong: int
    asked: int
    said: list[tuple[str, int]]
    any_order: bool


class Glance:
    """How the class stands in one `lesson`, from today's `rows` and the tablets.

    A child who was given other work is shown in that. `visits` are tickets that need no more talk.
    """

    def __init__(
        self,
        rows: Iterable[Row],
        tablets: Iterable[Watched],
        lesson: str,
        visits: Container[int] = (),
    ) -> None:
        self._lesson = lesson
        self._answers = defaultdict[str, list[FirstAnswer]](list)
        self._results: dict[str, Result] = {}
        self._tablets = defaultdict[str, list[Watched]](list)
        self._to_talk_about: dict[str, int | None] = {}
        for tablet in sorted(tablets, key=lambda each: (not each.awake, each.silent)):
            for badge in tablet.badges:
                self._tablets[badge].append(tablet)
        for row in rows:
            if isinstance(row, Answered):
                if row.lesson == self._lesson_of(row.badge):
                    self._answers[row.badge].append(row.answer)
                continue
            if row.result.lesson == self._lesson_of(row.badge):
                self._results[row.badge] = row.result
            waits = row.result.outlook == Outlook.TALK and not row.result.is_check
            self._to_talk_about[row.badge] = row.run if waits and row.run not in visits else None
        seen = {*self._answers, *self._to_talk_about, *self._tablets}
        # They are in the order of the class list, so that a child stays in one place.
        self.children = [self._child(badge) for badge in BADGES if badge in seen]

    @property
    def needing(self) -> list[Child]:
        needing = (child for child in self.children if child.needs)
        return sorted(needing, key=lambda child: child.needs.startswith(("Quiet", "Tablet")))

    @property
    def missed(self) -> list[Missed]:
        given = defaultdict[str, list[FirstAnswer]](list)
        for badge, answers in self._answers.items():
            if self._lesson_of(badge) != self._lesson:
                continue
            # A child who met a question twice counts once, with their first answer.
            for answer in {each.question: each for each in reversed(answers)}.values():
                given[answer.question].append(answer)
        found = [
            _missed(answers) for answers in given.values() if not all(a.right for a in answers)
        ]
        return sorted(found, key=lambda each: (-each.wrong, each.asked))[:_QUESTIONS_SHOWN]

    @property
    def slips(self) -> dict[Need, list[str]]:
        """The children who share each slip. The largest group comes first."""
        found = defaultdict[Need, list[str]](list)
        for child in self.children:
            confirmed = child.result.cause if child.result else None
            seen = (pattern.causes[0] for pattern in repeated(child.answers[-LATEST:]))
            cause = confirmed or next(seen, None)
            if cause:
                found[slip_need(cause, self._lesson_of(child.badge))].append(child.badge)
        return dict(sorted(found.items(), key=lambda each: -len(each[1])))

    @property
    def tomorrow(self) -> dict[Need, list[str]]:
        return groups(self.results)

    @property
    def results(self) -> dict[str, Result]:
        return {child.badge: child.result for child in self.children if child.result}

    @property
    def tables(self) -> list[list[tuple[Child, int]]]:
        """The children at each table with real tiles, each with their score."""
        children, found = {child.badge: child for child in self.children}, {}
        for tablets in self._tablets.values():
            report = tablets[0].report
            if report and report.scores:
                scores = [(children[b], score) for b, score in report.scores if b in children]
                found[tuple(tablets[0].badges)] = scores
        return [found[badges] for badges in sorted(found)]

    def _lesson_of(self, badge: str) -> str:
        tablets = self._tablets.get(badge)
        return tablets[0].lesson if tablets else self._lesson

    def _child(self, badge: str) -> Child:
        answers, result = self._answers.get(badge, []), self._results.get(badge)
        tablets, to_talk_about = self._tablets.get(badge), self._to_talk_about.get(badge)
        needs = "" if to_talk_about is None else "Come and talk"
        if not tablets:
            return Child(badge, "No tablet", needs, answers, result, 0, "", to_talk_about)
        tablet, awake = tablets[0], sum(each.awake for each in tablets)
        partner = next((each for each in tablet.badges if each != badge), "")
        where = tablet.where if awake else "Asleep"
        if badge not in badges_of(tablet.working):
            where = "Waiting a turn"
        elif not tablet.report or tablet.report.turn in ("", badge):
            needs = needs or _needs(tablet)
        return Child(badge, where, needs, answers, result, awake, partner, to_talk_about)


def _needs(tablet: Watched) -> str:
    report = tablet.report
    if not report or report.over:
        return ""
    if not tablet.awake:
        return "Tablet asleep, or off the Wi-Fi" if tablet.silent >= ASLEEP_SECONDS else ""
    if report.stuck:
        return f"Stuck on {report.asking}" if report.asking else "Stuck"
    latest = report.answers[-WRONG_IN_A_ROW:]
    if len(latest) == WRONG_IN_A_ROW and not any(each.right for each in latest):
        return f"{WRONG_IN_A_ROW} wrong in a row"
    if tablet.silent >= QUIET_SECONDS:
        return f"Quiet for {tablet.silent // 60:.0f} min"
    return ""


def _missed(answers: list[FirstAnswer]) -> Missed:
    """The question, and each wrong answer to it, are written as most children saw them."""
    wrong = [each for each in answers if not each.right]
    alike = defaultdict[str, list[str]](list)
    for each in wrong:
        # What is left without the sum is the same for 5 + 2 = 6 and 2 + 5 = 6.
        alike[each.said.removeprefix(each.asked.removesuffix("?"))].append(each.said)
    commonest = sorted(alike.values(), key=len, reverse=True)[:_ANSWERS_SHOWN]
    return Missed(
        question=mode(each.asked for each in wrong),
        wrong=len(wrong),
        asked=len(answers),
        said=[(mode(said), len(said)) for said in commonest],
        any_order=len({each.asked for each in answers}) > 1,
    )
