"""The eight lessons: for each, its hands-on task, its questions and what the teacher shows."""

from . import checking, count_on, doubles, equals, make_ten, scoring, three_groups, whole_game

LESSONS = {
    number: lesson.LESSON
    for number, lesson in enumerate(
        (three_groups, count_on, doubles, make_ten, scoring, equals, whole_game, checking), 1
    )
}
