"""Tells a paste that is meant for one field, as a number or a name is. Its shape mostly says, with no reader loaded."""

import re

from engine.base.refusal import Refusal

_LONGEST_ENTRY = 2_000
_MOST_WORDS_IN_A_NAME = 5


def is_one_entry(text: str) -> bool:
    entry = text.strip()
    if len(entry) > _LONGEST_ENTRY:
        return False
    words, lines = entry.split(), entry.splitlines()
    if len(words) < 2 and "," not in entry:
        return True
    if "\t" in entry or entry.startswith("{"):
        return False
    if len(lines) > 1:
        # A name may be copied from two lines of a page.
        return len(lines) == 2 and len(words) <= _MOST_WORDS_IN_A_NAME and not re.search(r"[\d,;]", entry)
    return _says_one_thing(entry)


def _says_one_thing(line: str) -> bool:
    from engine.readers.printouts.prose.question import ProseQuestion
    from engine.readers.printouts.recognising import read_text

    try:
        reading = read_text(line)
    except Refusal:
        return False
    return reading is None or (isinstance(reading, ProseQuestion) and len(reading.taken) < 2)
