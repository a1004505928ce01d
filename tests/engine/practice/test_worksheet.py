import json
from itertools import pairwise

import pytest

from engine.base.refusal import Refusal
from engine.cli.commands import run
from engine.export.latex import to_latex
from engine.practice.kinds import Syllabus
from engine.practice.worksheet import Order, worksheet
from engine.present.blocks import Break, Gap, Heading, Paragraph, RuledTable
from tests.engine.shown import tables_in, text_of

OWN = {
    "format": 1,
    "title": "<b>R&D k<5",
    "question": "A test is tried on 500 people.\nOnly 25 are ill.",
    "positive": "ill",
    "negative": "well",
    "costs": {"fn": 20, "fp": 1},
    "classifiers": [{"given": {"tp": 15, "fn": 10, "fp": 53, "tn": 422}}],
    "asks": [
        {"quantity": "precision", "marks": 2, "why": "Most alarms are false."},
        {"quantity": "total_cost"},
        {"prompt": "Which error is dearer?", "options": ["A miss", "A false alarm"], "key": "A miss"},
    ],
}


def test_the_same_order_gives_the_same_sheet_and_the_key_is_separate():
    order = Order(5, 1, Syllabus(("kappa",)), "Week 3")
    sheet, key = map(text_of, worksheet(order))
    assert [sheet, key] == list(map(text_of, worksheet(order)))
    assert sheet != text_of(worksheet(order._replace(seed=6)).sheet)
    answer = key.partition("What is Cohen's kappa? [3 marks] Answer: ")[2].split()[0]
    assert (float(answer) > 0, answer in sheet) == (True, False)
    assert (sheet[:6], key[:20]) == ("Week 3", "Answer key to Week 3")


@pytest.mark.parametrize("order", [Order(size=10**9), Order(size=0), Order(size=501, variants=2), Order(variants=27)])
def test_too_much_is_refused(order):
    with pytest.raises(Refusal, match="A worksheet has 1 to"):
        worksheet(order)


def test_a_sheet_has_a_name_line_marks_that_add_up_and_room_to_work():
    sheet = worksheet(Order(3, 30)).sheet
    parts = [(part, after) for part, after in pairwise(sheet) if isinstance(part, Paragraph) and part.aside]
    assert "Name" in sheet[1].blanks
    assert f"{sum(int(part.aside[1]) for part, _ in parts)} marks in all" in text_of(sheet)
    room = {part.text: after.lines if isinstance(after, Gap) else 0 for part, after in parts}
    assert room["Which has the higher accuracy?"] == 0 < room["What is its accuracy?"] < room["What is Cohen's kappa?"]
    assert to_latex(sheet).count(r"\filbreak") == 29


def test_a_table_that_is_asked_for_gets_a_grid():
    sheet = worksheet(Order(1, 2, Syllabus(("complete", "thresholds")))).sheet
    matrix, points = tables_in(block for block in sheet if isinstance(block, RuledTable))
    assert sorted(cell for row in matrix[1:] for cell in row[1:]) == ["", "(a)", "(b)", "(c)"]
    assert [row[1:] for row in points] == [["TPR", "FPR"], ["(a)", "(b)"], ["(c)", "(d)"], ["(e)", "(f)"]]


def test_each_variant_starts_a_sheet_of_its_own():
    for blocks, start in zip(worksheet(Order(1, 2, title="Quiz", variants=3)), ("", "Answer key to "), strict=True):
        titles = [blocks[0], *(after for block, after in pairwise(blocks) if block == Break(new_sheet=True))]
        assert titles == [Heading(f"{start}Quiz, variant {letter}", 1) for letter in "ABC"]


@pytest.fixture
def printed(tmp_path, monkeypatch, capfd):
    """The sheet and the key of a problem, or else the refusal."""
    monkeypatch.chdir(tmp_path)

    def command(*options, **keys):
        (tmp_path / "own.fourfold").write_text(json.dumps({**OWN, **keys}))
        if run(["worksheet", "own.fourfold", *options, "-o", "out.txt"], None):
            assert not list(tmp_path.glob("out*"))
            return capfd.readouterr().err
        return [(tmp_path / name).read_text(encoding="utf-8") for name in ("out.txt", "out-key.txt")]

    return command


def test_an_own_question_prints_with_its_lines_its_entries_and_a_separate_key(printed):
    sheet, key = printed()
    assert sheet.startswith("<b>R&D k<5\n")
    assert "500 people.\n\nOnly 25" in sheet
    flat = " ".join(sheet.split())
    assert all(words in flat for words in ("Actual well 53 422", "Cost of a miss 20", "4 marks in all", "[2 marks]"))
    for answer in ("0.2206", "Answer: 253", "Answer: A miss", "Most alarms are false."):
        assert (answer in sheet, answer in key) == (False, True)
    assert "422" not in printed("--text-only")[0]


def test_an_entry_that_is_asked_for_is_not_printed(printed):
    sheet, key = printed(asks=[{"quantity": "fp"}, {"quantity": "tn"}])
    assert ("422" in sheet, "53" in sheet, "Answer: 422" in key) == (False, False, True)


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"classifiers": [{"given": {"sensitivity": "90%", "specificity": "4/5"}}]}, "Specificity 4/5"),
        ({"classifiers": [{"scores": [0.9, 0.6, 0.2]}], "actual": ["ill", "well", "well"]}, "0.9 0.6 0.2"),
        ({"classifiers": [{"matrix": [[5, 1, 0], [2, 6, 1], [0, 3, 7]]}]}, "Actual 2 2 6 1"),
        ({"classifiers": [{"roc_points": [[0.1, 0.7]]}], "asks": [{"quantity": "auc"}]}, "0.1 0.7"),
    ],
)
def test_each_way_in_prints_its_entries(printed, keys, words):
    sheet, _ = printed(**{"asks": [{"quantity": "balanced_accuracy"}], **keys})
    assert words in " ".join(sheet.split())


@pytest.mark.parametrize(
    ("options", "keys", "words"),
    [
        ([], {"asks": []}, "own.fourfold: This problem asks nothing"),
        ([], {"classifiers": [{"given": {"tp": 15, "fn": 10}}]}, "Part (a) has no answer"),
        ([], {"shared": {"total": 7}}, "conflict"),
        (["--variants", "2"], {}, "--variants is for drawn questions"),
    ],
)
def test_a_question_without_a_whole_key_is_refused(printed, options, keys, words):
    assert words in printed(*options, **keys)


def test_a_sheet_and_its_key_have_no_character_that_pdflatex_lacks():
    for source in map(to_latex, worksheet(Order(2, 48))):
        assert (source.isascii(), source.count("unicode")) == (True, to_latex([]).count("unicode"))
