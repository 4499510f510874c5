"""What a teacher needs between two children: who needs me, what goes wrong, and who goes where."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from statistics import mode
from typing import NamedTuple

from triominos.formats.badges import BADGES
from triominos.teacher.record.groups import Need, groups, slip_need
from triominos.teacher.record.rows import Answered, Row
from triominos.tutor.patterns import repeated
from triominos.tutor.reports import FirstAnswer
from triominos.tutor.results import Result
from .tablets import TabletState

QUIET_SECONDS, ASLEEP_SECONDS = 60, 10
WRONG_IN_A_ROW = 3
# A slip is looked for among so many of a child's latest answers.
LATEST = 10
_QUESTIONS_SHOWN, _ANSWERS_SHOWN = 3, 2


class Child(NamedTuple):
    """`needs` says why the teacher should go over, and `tablets` is how many have this badge."""

    badge: str
    where: str
    needs: str
    answers: list[FirstAnswer]
    result: Result | None
    tablets: int
    partner: str


class Missed(NamedTuple):
    """Counted in children. `said` has the commonest wrong answers.

    `any_order` says that the children did not all see its numbers in the same order.
    """

    question: str
    wrong: int
    asked: int
    said: list[tuple[str, int]]
    any_order: bool


class Glance:
    """Of one `lesson`. `parts` are its parts' names, and nobody is quiet from before `since`."""

    def __init__(
        self,
        rows: Iterable[Row],
        tablets: Iterable[TabletState],
        lesson: str,
        parts: Mapping[str, str],
        now: float,
        since: float,
    ) -> None:
        self._lesson, self._parts, self._now, self._since = lesson, parts, now, since
        self._answers = defaultdict[str, list[FirstAnswer]](list)
        self._results: dict[str, Result] = {}
        self._tablets = defaultdict[str, list[TabletState]](list)
        for row in rows:
            if isinstance(row, Answered):
                if row.lesson == lesson:
                    self._answers[row.badge].append(row.answer)
            elif row.result.lesson == lesson:
                self._results[row.badge] = row.result
        for tablet in sorted(tablets, key=lambda each: (not each.sockets, -each.touched)):
            for badge in tablet.badges:
                self._tablets[badge].append(tablet)
        seen = {*self._answers, *self._results, *self._tablets}
        # In the order of the printed list, so that a child stays in one place.
        self.children = [self._child(badge) for badge in BADGES if badge in seen]

    @property
    def needing(self) -> list[Child]:
        needing = (child for child in self.children if child.needs)
        return sorted(needing, key=lambda child: child.needs.startswith(("Quiet", "Tablet")))

    @property
    def missed(self) -> list[Missed]:
        given = defaultdict[str, list[FirstAnswer]](list)
        for answers in self._answers.values():
            for answer in {each.question: each for each in reversed(answers)}.values():
                given[answer.question].append(answer)
        found = [
            _missed(answers) for answers in given.values() if not all(a.right for a in answers)
        ]
        return sorted(found, key=lambda each: (-each.wrong, each.asked))[:_QUESTIONS_SHOWN]

    @property
    def slips(self) -> dict[Need, list[str]]:
        """The largest group first."""
        found = defaultdict[Need, list[str]](list)
        for child in self.children:
            confirmed = child.result and child.result.cause
            seen = (pattern.causes[0] for pattern in repeated(child.answers[-LATEST:]))
            if cause := confirmed or next(seen, None):
                found[slip_need(cause, self._lesson)].append(child.badge)
        return dict(sorted(found.items(), key=lambda each: -len(each[1])))

    @property
    def tomorrow(self) -> dict[Need, list[str]]:
        return groups({child.badge: child.result for child in self.children if child.result})

    def _child(self, badge: str) -> Child:
        answers, result = self._answers.get(badge, []), self._results.get(badge)
        if not (tablets := self._tablets.get(badge)):
            return Child(badge, "No tablet", "", answers, result, 0, "")
        tablet, awake = tablets[0], sum(bool(each.sockets) for each in tablets)
        where = self._parts.get(tablet.part, "Here") if awake else "Asleep"
        partner = next((each for each in tablet.badges if each != badge), "")
        if partner and tablet.screen and badge not in tablet.working:
            return Child(badge, "Waiting a turn", "", answers, result, awake, partner)
        return Child(badge, where, self._needs(tablet), answers, result, awake, partner)

    def _needs(self, tablet: TabletState) -> str:
        report, silent = tablet.report, self._now - max(tablet.touched, self._since)
        if not report or report.over:
            return ""
        if not tablet.sockets:
            return "Tablet asleep, or off the Wi-Fi" * (silent >= ASLEEP_SECONDS)
        if report.stuck:
            return f"Stuck on {report.asking}" if report.asking else "Stuck"
        if [each.right for each in report.answers[-WRONG_IN_A_ROW:]] == [False] * WRONG_IN_A_ROW:
            return f"{WRONG_IN_A_ROW} wrong in a row"
        return f"Quiet for {silent // 60:.0f} min" * (silent >= QUIET_SECONDS)


def _missed(answers: list[FirstAnswer]) -> Missed:
    """Of one question. It and each wrong answer are written as most of their children saw them."""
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
