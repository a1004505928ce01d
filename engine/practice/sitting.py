"""What the student is working through: one practice question, or a mock exam."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field
from random import Random
from typing import Any, Self

from engine.base.progress import Progress, no_progress
from engine.base.refusal import Refusal
from engine.base.words import listed
from engine.exact.amounts import counted
from engine.marking.marks import Mark
from engine.practice.kinds import KINDS
from engine.practice.options import options_for
from engine.practice.question import Question
from engine.practice.results import Result


@dataclass
class Sitting:
    questions: list[Question]
    # None outside an exam.
    seconds_left: int | None = None
    place: int = 0
    answers: dict[str, str] = field(default_factory=dict)
    # The answers as they stood when last marked; an exam is marked only at its end.
    marked: dict[str, str] | None = None
    # The parts that have gone into the progress, or never will because their steps were seen first.
    counted: list[str] = field(default_factory=list)
    # 1 once the hints are shown, and 2 once the steps are.
    help: int = 0
    # The options that each numeric part has been shown with.
    offered: dict[str, list[str]] = field(default_factory=dict)

    def copy(self) -> Self:
        return type(self)(**{name: copy(value) for name, value in vars(self).items()})

    def stored(self) -> dict[str, Any]:
        return vars(self.copy()) | {"questions": [question.stored for question in self.questions]}

    @classmethod
    def restored(cls, stored: Any) -> Self | None:
        try:
            fields = dict(stored)
            if "drawn" in fields:
                from engine.practice.format_1.questions import question

                fields["questions"] = [question(kind, int(seed)) for kind, seed in fields.pop("drawn")]
                # It has no options, so a number that was chosen is shown as if it had been typed.
                fields["offered"] = {key: [] for key, text in fields.get("answers", {}).items() if text}
            else:
                fields["questions"] = list(map(Question.restored, fields["questions"]))
            sitting = cls(**{name: copy(value) for name, value in fields.items()})
            is_whole = 0 <= sitting.place < len(sitting.questions)
        except (TypeError, ValueError, LookupError, AttributeError, Refusal):
            return None
        return sitting if is_whole and all(each.kind in KINDS for each in sitting.questions) else None

    @property
    def is_exam(self) -> bool:
        return self.seconds_left is not None

    @property
    def is_running(self) -> bool:
        return self.is_exam and self.marked is None

    @property
    def question(self) -> Question:
        return self.questions[self.place]

    @property
    def blanks(self) -> int:
        return sum(not self.answers.get(self.key(part, place), "").strip() for place, part in self._every_part())

    def _every_part(self) -> Iterator[tuple[int, int]]:
        for place, question in enumerate(self.questions):
            yield from ((place, part) for part in range(len(question.problem.asks)))

    def _question_at(self, place: int | None) -> Question:
        return self.questions[self.place if place is None else place]

    def key(self, part: int, place: int | None = None) -> str:
        return f"{self.place if place is None else place}.{part}"

    def options(self, part: int, place: int | None = None) -> Sequence[str]:
        """For multiple choice. Those of a number are drawn when they are first shown, and then kept."""
        key, question = self.key(part, place), self._question_at(place)
        if own := question.parts[part].options:
            # Very rarely, a question from a draft of format 1 comes back with another wrong option.
            return list(dict.fromkeys(filter(None, (*own, self.answers.get(key)))))
        if key not in self.offered:
            self.offered[key] = options_for(question, question.problem.asks[part], Random())
        return self.offered[key]

    def mark_of(self, part: int, place: int | None = None) -> Mark | None:
        """None until the answer that is there now has been marked."""
        key = self.key(part, place)
        text = self.answers.get(key, "")
        if self.marked is None or self.marked.get(key, "") != text:
            return None
        if not text.strip():
            return Mark(False, "Not answered.") if self.is_exam else None
        return self._question_at(place).mark(part, text)

    def marks_of(self, place: int) -> list[Mark | None]:
        return [self.mark_of(part, place) for part in range(len(self.questions[place].parts))]

    def unreadable(self, part: int, place: int | None = None) -> Mark | None:
        """Why an answer cannot be marked, which gives nothing away."""
        text = self.answers.get(self.key(part, place), "")
        mark = self._question_at(place).mark(part, text) if text.strip() else None
        return mark if mark and mark.correct is None else None

    def loose_ends(self) -> list[str]:
        """What to know before handing in."""
        sentences = [f"You have not answered {counted(self.blanks, 'part')}."] if self.blanks else []
        unread = {str(place + 1): None for place, part in self._every_part() if self.unreadable(part, place)}
        if unread:
            sentences.append(f"An answer to question {listed(list(unread))} cannot be read, and would not be marked.")
        return sentences

    def results(self) -> dict[str, Result]:
        """Of each part that is answered and marked, by its key."""
        found = {}
        for place, part in self._every_part():
            key, mark = self.key(part, place), self.mark_of(part, place)
            if self.answers.get(key, "").strip() and mark and mark.correct is not None:
                found[key] = Result(self.questions[place].kind, mark.correct, mark.slips[0].id if mark.slips else "")
        return found

    def work_ahead(self, place: int, *, with_options: bool) -> None:
        """Does the slow part of showing this question, so that another thread can."""
        self.stored()
        self.results()
        for part, asked in enumerate(self.questions[place].parts):
            if with_options:
                self.options(part, place)
            if self.is_exam and not self.is_running:
                asked.steps()

    def hand_in(self, progress: Progress = no_progress) -> list[Result]:
        """Marks everything, and gives the results that are new. Only a first attempt counts."""
        self.marked = dict(self.answers)
        for place in range(len(self.questions)):
            progress(place / len(self.questions), f"Marking question {place + 1}")
            self.marks_of(place)
        new = {key: result for key, result in self.results().items() if key not in self.counted}
        self.counted += new
        return list(new.values())

    def give_help(self) -> None:
        self.help = min(self.help + 1, 2)
        if self.help == 2:
            self.counted = [self.key(part) for part in range(len(self.question.parts))]
