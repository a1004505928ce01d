"""What there is to say about a report: the verdict, remarks on the entries, and the traps."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from engine.base.refusal import Refusal
from engine.present.readings import reading_remarks
from engine.present.remarks import Offer, ReadingRemark
from engine.present.traps import trap_message
from engine.present.verdict import verdict_in_words
from engine.report.analysis import Report
from engine.report.verdict import Withheld
from gui.state import disclosure
from gui.state.editor import Editor
from gui.views.pasting import paste_whole
from gui.widgets.notice_card import Notice, NoticeAction
from gui.widgets.theme import Ink

_OTHER_WAYS_IN = (
    "Or paste the question itself, a table as a book or a program prints it, or a column of predictions. "
    "A file can be dropped on the window."
)


def is_blank(report: Report) -> bool:
    return report.verdict == Withheld("empty") and not report.objections.refusal


class NoticeList:
    def __init__(self, editor: Editor, parent: QWidget) -> None:
        self._editor, self._parent = editor, parent

    def about(self, report: Report) -> list[Notice]:
        """The most pressing first."""
        return list(
            self._results(report) if disclosure.shows_results(report.problem) else self._in_place_of_results(report)
        )

    def _entry_problems(self, report: Report) -> Notice:
        fixes = report.objections.fixes
        causes = [conflict.message for conflict in report.conflicts]
        if not causes and report.objections.different_cases:
            causes = [trap_message(report, report.traps["different_cases"])]
        text = " ".join([*causes, *(fix.message for fix in fixes)])
        actions: list[NoticeAction] = [
            (f"{fix.action}: {fix.name}", partial(self._editor.apply, fix.action, fix.change)) for fix in fixes
        ]
        actions += self._about_the_test_sets(report)
        # A total is often off only because a number is half typed.
        tone: Ink | None = "wrong" if report.conflicts and not self._editor.typing else None
        return Notice(verdict_in_words(report).title, text or verdict_in_words(report).text, tone, actions)

    def _invitation(self, report: Report) -> Notice:
        notice = self._entry_problems(report)
        actions: list[NoticeAction] = [*notice.actions, ("Paste", partial(paste_whole, self._editor))]
        return notice._replace(text=f"{notice.text} {_OTHER_WAYS_IN}", actions=actions)

    def _about_the_test_sets(self, report: Report) -> list[NoticeAction]:
        if report.has_two_test_sets:
            return [("They are the same cases", partial(self._editor.set, "Same Cases", test_sets="same"))]
        # Half a number is no other group, so the offer waits for a pause.
        if report.objections.different_cases and len(report.entered) == 2 and not self._editor.typing:
            from engine.sources.two_test_sets import as_different_groups

            return [
                ("These are different groups", partial(self._editor.apply, "Different Groups", as_different_groups))
            ]
        return []

    def _refused(self, refusal: Refusal) -> Notice:
        from gui.results.refusal_actions import actions_for

        actions = actions_for(refusal, self._editor, self._parent)
        return Notice("About the cases", str(refusal), None if self._editor.typing else "wrong", actions)

    def _results(self, report: Report) -> Iterator[Notice]:
        if refusal := report.objections.refusal:
            yield self._refused(refusal)
        if is_blank(report):
            yield self._invitation(report)
        elif not refusal or not any(figures.missing for figures in report.figures):
            yield self._entry_problems(report)
        for title, text, action, change in report.findings.remarks:
            yield Notice(title, text, None, [(action, partial(self._editor.apply, action, change))] if change else [])
        for remark in reading_remarks(report):
            yield self._reading_notice(remark)
        for sprung in report.traps.values():
            # The verdict's card says why the test sets differ.
            if sprung.level == "warning" and sprung.trap.id != "different_cases":
                yield Notice(f"Exam trap: {sprung.trap.title}", trap_message(report, sprung), "warning")

    def _reading_notice(self, remark: ReadingRemark) -> Notice:
        def actions(offers: Sequence[Offer], start: str = "") -> list[NoticeAction]:
            return [
                (start + each.label, partial(self._editor.apply, start + each.label, each.change)) for each in offers
            ]

        if len(remark.tables) > 1:
            return Notice(remark.title, remark.text, None, actions(remark.offers), actions(remark.tables, "Use "))
        return Notice(remark.title, remark.text, None, actions(remark.tables, "Use ") + actions(remark.offers))

    def _in_place_of_results(self, report: Report) -> Iterator[Notice]:
        if report.objections.refusal:
            yield self._refused(report.objections.refusal)
        if report.conflicts:
            yield self._entry_problems(report)
        yield Notice("", "Type a decimal, a fraction, a percentage or “undefined”, then press Tab.")
