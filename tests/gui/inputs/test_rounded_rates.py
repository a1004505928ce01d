import pytest

from gui.state import worker


def test_a_whole_table_is_used_and_one_click_overrides_it(blank):
    for key, text in {"shared.positives": 8, "shared.negatives": 52, "first.sensitivity": "0.88"}.items():
        blank.type(key, text)
    assert blank.field("first.tp").placeholderText() == "7"
    blank.click("Take as exact")
    assert blank.field("first.tp").placeholderText() == "7.04"
    blank.click("Let Fourfold choose")
    assert blank.field("first.tp").placeholderText() == "7"


def test_an_open_metric_shows_its_range(blank):
    blank.type("first.sensitivity", "0.9")
    blank.type("first.specificity", "0.8")
    assert blank.row("Accuracy")[1:3] == ["0.80 to 0.90", "needs prevalence"]


@pytest.fixture
def impatient(launch, monkeypatch):
    monkeypatch.setattr(worker, "LONGEST_WAIT_SECONDS", -1)


@pytest.mark.usefixtures("impatient")
def test_slow_solving_shows_no_old_results_and_only_the_newest_entry_counts(blank):
    blank.type("first.sensitivity", "0.6")
    blank.qtbot.waitUntil(lambda: blank.row("Sensitivity")[1] == "0.6000")
    blank.type("first.sensitivity", "0.71")
    assert (blank.row("Sensitivity")[1], "Working…" in blank.text) == ("–", True)
    blank.type("first.sensitivity", "0.82")
    blank.qtbot.waitUntil(lambda: "Working…" not in blank.text)
    assert blank.row("Sensitivity")[1] == "0.8200"
