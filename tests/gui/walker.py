"""One random user, with every kind of action, and the promises that each action must keep."""

from random import Random

from PySide6.QtCore import QCoreApplication, QEvent, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QDialog, QLineEdit, QSlider, QTabBar

from engine.export.formats import FORMATS
from engine.problem import problem_file
from gui.shell.menus import export_commands
from gui.state.job import running_jobs
from gui.views.entry_field import Field
from gui.views.entry_table import EntryTable
from resources import examples
from tests.gui.helpers import PETS

USUAL_TEXTS = ("", "0", "1", "3", "15", "25", "475", "0.5", "0.85", "0.8947", "5%", "95%", "1/3", "yes", "no")
ODD_TEXTS = (
    "-2", "5o", "1,000", "<b>&", "1/0", "nan", "inf", "undefined", " ", "100%", "999", "1000000", "1e18", "1e-18",
    "1e99", "1e-99/1e99", "999999999999999999", "0.999999999999999999", "1/999999999999999989", "0." + "3" * 38,
)  # fmt: skip
TEXTS = USUAL_TEXTS * 2 + ODD_TEXTS
BLOCKS = (
    "15\t10\n50\t425",
    "[[1 2 3]\n [4 5 6]\n [7 8 9]]",
    "1\t0.9\t0.2\n0\t0.4\t0.4\n1\t0.4\t0.7",
    "a\ta\nb\tc\nc\tc",
    "actual,p,q\nyes,0.9,0.1\n,,\nno,0.2,0.3\n",
    "| y | p |\n|---|---|\n| 1 | .9 |\n\n| 0 | .2 |",
    "0.1\t0.2\n\t\n0.3\t0.4",
    '"score"\n"0.9"\n""\n"0.1"',
    "1e308\t-1e308\n1e-320\t0",
    "x\ny",
)
# Spliced into a block at random.
DEBRIS = ("\n", "\n\n", "\r\n", "\t", '"', ",", ";", "|", " ", "\ufeff", "\0", "NA", "é", "\u2028")
PREDICTIONS = {"pets.csv": PETS, "three.csv": "actual,predicted\na,a\nb,c\nc,c\nb,b\na,b\n", "empty.csv": ""}
# What a paste never changes.
DIALOGS = (("Edit", "Title and Question"), ("Help", "About"), ("File", "Export", "Worksheet"))
KEYS = (
    "Ctrl+Z",
    "Ctrl+Z",
    "Ctrl+Shift+Z",
    "Ctrl+Shift+L",
    "Ctrl+Shift+P",
    "Ctrl+Shift+D",
    "Ctrl+Shift+M",
    "Ctrl+K",
    "Ctrl+K",
    "Ctrl+N",
    "Tab",
    "Ctrl+=",
    "Ctrl+-",
    "Ctrl+0",
)
SAFE_BUTTONS = (
    "Transpose",
    "Use ",
    "Show",
    "Hide",
    "Hint",
    "Steps",
    "Remove",
    "Edit as",
    "Check",
    "Next",
    "Open in",
    "is positive",
    "All four",
    "Columns…",
    "Read again",
    "Mock exam",
    "Hand in",
    "Back",
)


class Walker:
    def __init__(self, launch, seed, folder):
        self.launch, self.driver, self.random, self.folder = launch, launch(), Random(seed), folder
        for name, text in PREDICTIONS.items():
            (folder / name).write_text(text)

    def pick(self, kind):
        return self.random.choice([each for each in self.driver.visible(kind) if each.isEnabled()] or [None])

    def type(self):
        if field := self.pick(QLineEdit):
            field.setFocus()
            field.selectAll()
            self.driver.qtbot.keyClicks(field, "\b" + self.random.choice(TEXTS))

    def type_in_grid(self):
        if grid := self.pick(EntryTable):
            model = grid.model()
            grid.setFocus()
            grid.setCurrentIndex(
                model.index(self.random.randrange(model.rowCount()), self.random.randrange(model.columnCount()))
            )
            for letter in self.random.choice(TEXTS):
                self.driver.qtbot.keyClick(self.driver.window.focusWidget(), letter)

    def paste(self):
        text = self.random.choice(BLOCKS)
        for _ in range(self.random.choice((0, 0, 1, 3))):
            place = self.random.randrange(len(text) + 1)
            text = text[:place] + self.random.choice(DEBRIS) + text[place:]
        if target := self.pick(EntryTable) or self.pick(Field):
            document = self.driver.editor.document
            before = document.problem
            self.driver.paste(text, target)
            if isinstance(target, EntryTable) and target.objectName() != "cost_matrix":
                assert document.problem.settings == before.settings
                assert document.problem.entry("threshold_rule") == before.entry("threshold_rule")

    def press(self):
        self.driver.press(self.random.choice(KEYS))

    def switch(self):
        bar = self.pick(QTabBar)
        bar.setCurrentIndex(self.random.randrange(bar.count()))

    def use_a_control(self):
        if box := self.pick(QComboBox):
            box.setCurrentIndex(self.random.randrange(box.count()))
            box.activated.emit(box.currentIndex())
        if slider := self.pick(QSlider):
            self.driver.qtbot.keyClick(slider, Qt.Key.Key_PageUp)

    def click(self):
        buttons = [
            each
            for each in self.driver.visible(type(self.driver.button("Export")))
            if any(word in each.text() for word in SAFE_BUTTONS)
        ]
        if buttons:
            self.random.choice(buttons).click()

    def select(self):
        if self.shows_metrics:
            self.driver.select(self.random.choice(self.driver.rows(self.driver.metrics))[0])

    def answer(self):
        """Leaves an answer half typed in Check my work, and then does something else."""
        if not self.driver.state.view.now.practising and not self.driver.editor.problem.display.check_work:
            self.driver.press("Ctrl+K")
        if isinstance(field := self.driver.window.focusWidget(), QLineEdit):
            self.driver.qtbot.keyClicks(field, self.random.choice(TEXTS))
        self.random.choice((self.press, self.restyle, self.switch))()

    def restyle(self):
        name, value = self.random.choice((("appearance", "dark"), ("appearance", "light"), ("zoom", 90), ("zoom", 125)))
        self.driver.window.preferences.prefer(name, value)

    def open_a_dialog(self):
        self.driver.choose(*self.random.choice(DIALOGS))

    def sit_an_exam(self):
        self.driver.tab("Practice")
        if not self.driver.state.practice_draft.stored["sitting"]["seconds_left"]:
            self.driver.click("Mock exam" if "Mock exam…" in self.captions() else "Back to practice")

    def captions(self):
        return [each.text() for each in self.driver.visible(QAbstractButton)]

    def some_problem_file(self):
        return self.folder / f"{self.random.randrange(4)}.fourfold"

    def open_or_save(self):
        files, choice = self.driver.window.files, self.random.randrange(3)
        if choice == 0:
            files.save_to(self.some_problem_file())
        else:
            files.open(
                self.some_problem_file()
                if choice == 1
                else self.random.choice(examples(self.driver.state.documents.tab))
            )

    def save_over_a_change(self):
        state = self.driver.editor.document.snapshot
        if state.path and state.path.parent == self.folder:
            problem_file.save(state.problem.changed(title=f"Changed elsewhere {self.random.random()}"), state.path)
            theirs = state.path.read_bytes()
            self.driver.window.files.save()
            assert state.path.read_bytes() == theirs

    def drop(self):
        path = self.random.choice(
            [self.some_problem_file(), self.folder, *(self.folder / name for name in PREDICTIONS)]
        )
        data, actions = QMimeData(), Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
        data.setUrls([QUrl.fromLocalFile(str(path))])
        modifier = self.random.choice((Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier))
        event = QDropEvent(QPointF(), actions, data, Qt.MouseButton.LeftButton, modifier)
        self.driver.window.dropEvent(event)
        assert event.dropAction() == Qt.DropAction.CopyAction

    def export(self):
        window, format = self.driver.window, self.random.choice(list(FORMATS.values()))
        path = self.folder / f"out{format.suffix}"
        if (
            self.shows_metrics
            and not running_jobs(window)
            and not export_commands.obstacle(window.state.editor.document.report)
        ):
            export_commands.export_report(window.scope, format, path)
            if self.random.random() < 0.3:
                self.driver.qtbot.wait(self.random.randrange(30))
                for export in list(running_jobs(window)):
                    export.end()

    def relaunch(self):
        state = self.driver.state
        self.driver.qtbot.waitUntil(lambda: not running_jobs(self.driver.window), timeout=120_000)
        unsaved = {
            kind: each.problem.padded() for kind, each in state.documents.by_tab.items() if each.snapshot.unsaved
        }
        answers = state.practice_draft.stored.get("sitting", {}).get("answers")
        assert self.driver.window.close()
        self.driver = self.launch()
        state = self.driver.state
        assert {kind: state.documents.by_tab[kind].problem for kind in unsaved} == unsaved
        assert answers in (None, state.practice_draft.stored.get("sitting", {}).get("answers"))

    def leave_dialogs(self):
        """Cancels each one, at once or after a moment, or presses another button that needs no file dialog."""
        while dialogs := [each for each in self.driver.visible(QDialog) if each.isModal()]:
            dialog = dialogs[-1]
            self.driver.qtbot.wait(self.random.choice((0, 3, 10, 150)))
            for box in dialog.findChildren(QComboBox):
                if box.count() and box.isVisible() and (box.currentIndex() < 0 or self.random.random() < 0.1):
                    box.setCurrentIndex(self.random.randrange(box.count()))
                    box.activated.emit(box.currentIndex())
            ways_on = ("Import", "Reload", "Replace it", *([] if "Worksheet" in dialog.windowTitle() else ["OK"]))
            buttons = [each for each in dialog.findChildren(QAbstractButton) if each.text().replace("&", "") in ways_on]
            if buttons and self.random.random() < 0.6:
                self.random.choice(buttons).click()
            if dialog.isVisible():
                dialog.reject()
            self.driver.window.activateWindow()

    @property
    def shows_metrics(self):
        return not (self.driver.state.view.now.practising or self.driver.editor.problem.display.check_work)

    def step(self):
        weights = {
            self.type: 20, self.press: 8, self.switch: 8, self.paste: 6, self.click: 6, self.type_in_grid: 4,
            self.use_a_control: 4, self.select: 4, self.open_or_save: 4, self.drop: 3, self.export: 2, self.answer: 1,
            self.restyle: 1, self.open_a_dialog: 1, self.sit_an_exam: 1, self.save_over_a_change: 1, self.relaunch: 0.3,
        }  # fmt: skip
        self.random.choices(list(weights), list(weights.values()))[0]()
        self.leave_dialogs()
        self.driver.qtbot.wait(80 if self.random.random() < 0.03 else 0)
        QApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
