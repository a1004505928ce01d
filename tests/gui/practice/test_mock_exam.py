from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QLabel

from engine.practice.kinds import Syllabus
from engine.problem import problem_file
from gui.practice.practice_page import PracticePage
from gui.state.worker import Worker
from tests.gui.helpers import practise, start_exam
from tests.gui.shell.geometry import place
from tests.making import TREE, problem


def sit(driver, answer):
    """Starts an exam, and types this answer in its first field."""
    page = practise(driver, "All topics")
    start_exam(driver, 14)
    while page.sitting.question.parts[0].options:
        driver.click("Next")
    driver.type("answer.0", answer)
    return page


def seconds_left(driver):
    return driver.state.practice_draft.stored["sitting"]["seconds_left"]


def test_an_exam_outlasts_a_launch_with_a_file(launch, tmp_path):
    problem_file.save(problem(TREE), tmp_path / "a.fourfold")
    first = launch()
    sit(first, "0.123")
    first.window.close()
    launch(tmp_path / "a.fourfold").window.close()
    later = launch()
    later.tab("Practice")
    assert later.field("answer.0").text() == "0.123"


def test_exams_from_two_windows_are_both_kept(launch):
    one = launch()
    sit(one, "0.111")
    other = launch()
    sit(other, "0.222")
    one.window.close()
    other.window.close()
    later = launch()
    answers = {later.field("answer.0").text()}
    for text in ("Hand in", "OK", "Back to practice"):
        later.click(text)
    assert {*answers, later.field("answer.0").text()} == {"0.111", "0.222"}


def test_the_clock_runs_on_another_tab_after_a_zoom_or_a_launch(launch, qtbot):
    def assert_ticking(driver):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        before = seconds_left(driver)
        qtbot.waitUntil(lambda: seconds_left(driver) < before)

    first = launch()
    sit(first, "1")
    first.tab("Counts")
    first.window.preferences.prefer("zoom", 110)
    assert_ticking(first)
    first.window.close()
    assert_ticking(launch())


def test_an_unreadable_answer_is_pointed_out_and_never_scored_as_wrong(example):
    page = sit(example, "0.5x")
    place, parts = page.sitting.place, page.sitting.blanks + 1
    assert "Type a number" in example.text
    example.click("Hand in")
    assert f"question {place + 1} cannot be read" in example.text
    example.click("OK")
    assert f"You got 0 of {parts - 1} parts right" in example.text
    assert "1 answer could not be read" in example.text


def test_a_readable_answer_gets_no_mark_before_the_end(example):
    sit(example, "0.98765")
    assert example.visible(PracticePage)
    assert not any(sign in example.text for sign in ("✗", "not marked", "Not right"))


def test_an_exam_has_the_page_to_itself_and_its_review_starts_with_the_score(example):
    def top_of(words):
        return place(next(each for each in example.visible(QLabel) if words in each.text())).top()

    sit(example, "0.123")
    assert "Progress" not in example.text
    example.click("Hand in")
    example.click("OK")
    example.wait_for("parts right")
    example.qtbot.wait(1)
    assert top_of("parts right") < top_of("Worked answer")


def test_an_exam_is_drawn_and_marked_in_the_background_and_no_click_calls_that_off(example, monkeypatch):
    example.tab("Practice")
    practice = example.state.open_practice()
    monkeypatch.setattr(Worker, "start_and_wait", Worker.start)
    practice.start_exam(2, 10, Syllabus(("rates",)))
    example.click("Next question")
    example.wait_for("Question 1 of 2")
    example.type("answer.0", "0.123")
    practice.hand_in()
    example.click("Next")
    assert example.state.practice_draft.has_running_exam
    example.wait_for("You got 0 of")
    assert [result.correct for result in practice.results()] == [False]
    assert not example.state.practice_draft.has_running_exam
