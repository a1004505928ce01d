"""Names in other scripts."""

import pytest
from PySide6.QtGui import QFont, QFontMetrics, QTextLayout

from engine.present.blocks import Heading
from gui.views.printing.block_setter import BlockSetter
from gui.views.scripts import missing_letters_note
from gui.widgets.text import in_its_direction

TREE = "شجرة"
pytestmark = pytest.mark.usefixtures("qapp")


def glyphs(text, font):
    layout = QTextLayout(text, font)
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    return {index for run in layout.glyphRuns() for index in run.glyphIndexes()}


def test_arabic_letters_are_joined():
    if missing_letters_note([Heading(TREE)]):
        pytest.skip("needs an Arabic font")
    font = BlockSetter(600).font()
    assert glyphs(TREE, font) != set().union(*(glyphs(letter, font) for letter in TREE))


def test_an_english_sentence_runs_left_to_right_whatever_name_begins_it(example):
    example.editor.enter("first.name", TREE)
    assert f"\u200e{TREE} leads on" in example.text
    assert in_its_direction(f"{TREE} {TREE} on its own").startswith("\u200e")
    assert in_its_direction(f"{TREE} leads on accuracy.").startswith("\u200e")
    assert in_its_direction(f"{TREE} {TREE} AUC.").startswith(TREE)


def test_letters_that_no_font_has_are_named():
    assert not missing_letters_note([Heading("Café β")])
    nushu = "\U0001b170"
    if QFontMetrics(QFont()).inFontUcs4(ord(nushu)):
        pytest.skip("this machine has every font")
    assert missing_letters_note([Heading(f"Tree {nushu}")]).startswith(f"No font here has {nushu},")
