import pytest

from engine.readers.printouts.recognising import read_text


@pytest.mark.parametrize("filler", ["=", "7", "(", "_", "1/", "a "])
def test_a_table_is_read_under_a_line_that_is_too_long_to_head_it(filler):
    text = f"Saved to {filler * (90_000 // len(filler))}x\n\tPred Yes\tPred No\nActual Yes\t10\t5\nActual No\t3\t50"
    assert read_text(text).matrices == (((10, 5), (3, 50)),)
