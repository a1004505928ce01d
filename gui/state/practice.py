"""The question or mock exam under way, the exam's clock, and the progress that answers count towards."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from engine.base.progress import Progress
from engine.base.refusal import Refusal
from engine.practice import results as result_store
from engine.practice.kinds import Syllabus, question, syllabus_of
from engine.practice.paper import papers
from engine.practice.question import Question
from engine.practice.review import Drill, drill_after, drill_question, restored_drill
from engine.practice.sitting import Sitting
from gui.state.data_folder import data_folder
from gui.state.practice_draft import PracticeDraft, Stored
from gui.state.requests import Say
from gui.state.worker import Worker

T = TypeVar("T")
_MOST_EXAM_QUESTIONS, _MOST_MINUTES = 50, 600


def _stored_syllabus(stored: Stored) -> Syllabus:
    try:
        if "kinds" not in stored and stored.get("kind"):
            from engine.practice.format_1.questions import KIND_IDS

            return Syllabus((KIND_IDS[stored["kind"] - 1],))
        return syllabus_of(stored.get("kinds", ()), stored.get("decimals", Syllabus().decimals))
    except (Refusal, TypeError, LookupError, AttributeError):
        return Syllabus()


class _Turn(NamedTuple):
    """The question to show next, and the results that go into the progress as it is shown."""

    sitting: Sitting
    place: int = 0
    results: Sequence[result_store.Result] = ()


def _handed_in(exam: Sitting, progress: Progress) -> _Turn:
    return _Turn(exam, 0, exam.hand_in(progress))


class Practice(QObject):
    """The clock runs here, so an exam goes on and ends on time whichever tab is in view.

    Questions are drawn, and exams marked, on another thread. The sitting has no questions until the first is ready.
    """

    # There is another question to show, or another way to answer it.
    turned = Signal()
    ticked = Signal()
    progressed = Signal(float, str)

    def __init__(self, draft: PracticeDraft, say: Say, parent: QObject) -> None:
        super().__init__(parent)
        self._draft, self._say = draft, say
        self._random = Random()
        self._progress = result_store.ResultStore(data_folder() / "progress.sqlite")
        self._clock = QTimer(self, interval=1000, timerType=Qt.TimerType.PreciseTimer)
        self._clock.timeout.connect(self._tick)
        self.syllabus = _stored_syllabus(draft.stored)
        # While there is one, every question is on these slips.
        self.drill: Drill = restored_drill(draft.stored.get("drill"))
        self.multiple_choice = draft.stored.get("mode") == 1
        self.sitting = Sitting([])
        self._worker = Worker(self)
        self._worker.progressed.connect(self.progressed)
        self._worker.finished.connect(self._take)
        self._resume_or_draw(draft.stored.get("sitting"))

    def store(self) -> None:
        """Follows every change to the sitting."""
        choices = {"mode": int(self.multiple_choice), "drill": self.drill, **self.syllabus._asdict()}
        self._draft.store(sitting=self.sitting.stored(), **choices)
        if not self.sitting.is_running:
            self._clock.stop()
        elif not self._clock.isActive():
            self._clock.start()

    def choose_syllabus(self, syllabus: Syllabus) -> None:
        self.syllabus, self.drill = syllabus, {}
        self.new_question()

    def practise_slips(self) -> None:
        """Those of the exam that has just been marked."""
        self.drill = drill_after(self.sitting)
        self.new_question()

    def choose_mode(self, multiple_choice: bool) -> None:
        self.multiple_choice = multiple_choice
        self._go_to(self.sitting.place)

    def new_question(self) -> None:
        if not self._worker.busy:
            self._resume_or_draw(self._waiting_exam())

    def go(self, step: int) -> None:
        if not self.sitting.is_exam:
            self.new_question()
        elif 0 <= self.sitting.place + step < len(self.sitting.questions):
            self._go_to(self.sitting.place + step)

    def start_exam(self, count: int, minutes: int, syllabus: Syllabus) -> None:
        if not (1 <= count <= _MOST_EXAM_QUESTIONS and 1 <= minutes <= _MOST_MINUTES):
            raise Refusal(f"an exam has 1 to {_MOST_EXAM_QUESTIONS} questions, and 1 to {_MOST_MINUTES} minutes")
        seed, self.syllabus, self.drill = self._random.randrange(10**9), syllabus, {}
        self._turn(lambda progress: _Turn(Sitting(papers(seed, count, syllabus, 1, progress)[0], 60 * minutes)))

    def give_help(self) -> None:
        self.sitting.give_help()
        self.store()

    def hand_in(self) -> None:
        if self.sitting.is_exam:
            # A copy, so that a draft never holds a marked exam whose results have not been recorded.
            self._turn(partial(_handed_in, self.sitting.copy()))
        else:
            self._record(self.sitting.hand_in())
            self.store()

    def results(self) -> Sequence[result_store.Result]:
        return self._on_progress(self._progress.results) or ()

    def erase_results(self) -> None:
        self._on_progress(self._progress.reset)

    def _record(self, results: Sequence[result_store.Result]) -> None:
        if results:
            self._on_progress(lambda: self._progress.record(results))

    def _go_to(self, place: int) -> None:
        turn = _Turn(self.sitting, place)
        self._turn(lambda _: turn)

    def _resume_or_draw(self, stored: object) -> None:
        if sitting := Sitting.restored(stored):
            self._turn(lambda _: _Turn(sitting, sitting.place))
        else:
            draw = self._next_draw()
            self._turn(lambda _: _Turn(Sitting([draw()])))

    def _turn(self, make: Callable[[Progress], _Turn]) -> None:
        """One at a time, so that a click cannot call off an exam's start or its marking."""

        def ready(progress: Progress) -> _Turn:
            turn = make(progress)
            turn.sitting.work_ahead(turn.place, with_options=self.multiple_choice)
            return turn

        if not self._worker.busy:
            self._worker.start_and_wait(ready)

    def _take(self, turn: _Turn | Exception) -> None:
        if isinstance(turn, Exception):
            raise turn
        self.sitting, self.sitting.place = turn.sitting, turn.place
        self._record(turn.results)
        self.store()
        self.turned.emit()

    def _tick(self) -> None:
        self.sitting.seconds_left = max((self.sitting.seconds_left or 0) - 1, 0)
        self.store()
        self.ticked.emit()
        if not (self.sitting.seconds_left or self._worker.busy):
            self._say("The time is up.")
            self.hand_in()

    def _next_draw(self) -> Callable[[], Question]:
        if self.drill:
            return partial(drill_question, self.drill, self.syllabus.decimals, self._random)
        kind = result_store.next_kind(self.results(), self.syllabus.chosen, self._random)
        return partial(question, kind, self._random.randrange(10**9), self.syllabus.decimals)

    def _waiting_exam(self) -> object:
        """One that another window left unfinished, as it is stored."""
        if not (waiting := self._draft.stored.get("waiting")):
            return None
        self._draft.store(sitting=waiting[0], waiting=waiting[1:])
        self._say("This mock exam was left unfinished in another window.")
        return waiting[0]

    def _on_progress(self, action: Callable[[], T]) -> T | None:
        """Practice goes on even if its progress cannot be kept."""
        try:
            return action()
        except Refusal as refusal:
            self._progress.news = str(refusal)
            return None
        finally:
            if self._progress.news:
                self._say(self._progress.news)
                self._progress.news = ""
