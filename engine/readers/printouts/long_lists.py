"""Tells a list of cases by its look, without loading any reader of printouts."""

import re
from collections import Counter

from engine.metrics.catalogue import METRICS
from engine.readers.printouts.lines import Line, read_line, split_cells
from engine.readers.printouts.words import names_a_column

HEAD = 20_000
# As pandas, polars, a tibble and R itself say so.
ROWS_LEFT_OUT = re.compile(
    r"^\.\.+(?: +\.\.+)+ *$|^[│|](?: … +[┆│|])+ *$|^#[^\n]{0,12} [\d,]+ more rows|omitted \d+ rows \]", re.MULTILINE
)
# A table has a line for each class and at most four lines of shares under it.
_MOST_LINES_A_COLUMN = 6
_LINES_TO_COMPARE = 40
MOST_HEADER_LINES = 3
_LONGEST_COLUMN_NAME = 3
_CODE_OR_RECORD = re.compile(r"[\[{(=:<]")


def is_plainly_cases(text: str) -> bool:
    """A long list under a plain heading, with no rows left out."""
    heading = "".join(text[:HEAD].splitlines()[:1])
    is_headed = not _CODE_OR_RECORD.search(heading) and heads_a_list(read_line(heading))
    return is_headed and is_a_long_list(text) and not ROWS_LEFT_OUT.search(text, 0, HEAD)


def is_a_long_list(text: str) -> bool:
    """Whether it is a list with more lines than a table of that width can have. Only its head is looked at."""
    head = [line for line in text[:HEAD].splitlines() if line.strip()][:_LINES_TO_COMPARE]
    is_html = text.lstrip().startswith("<")
    if len(head) < _LINES_TO_COMPARE or is_html:
        return False
    [(width, alike)] = Counter(map(_width, head)).most_common(1)
    is_a_list = alike >= _LINES_TO_COMPARE - MOST_HEADER_LINES or heads_a_list(read_line(head[0]))
    return is_a_list and len(text.splitlines()) > _MOST_LINES_A_COLUMN * width


def is_delimited(text: str) -> bool:
    """A table of cases may be long for its width, or for the free text in its cells."""
    return any(split_cells(line)[1] for line in text[:HEAD].splitlines()[:_LINES_TO_COMPARE])


def _width(line: str) -> int:
    cells, separator = split_cells(line)
    return len(cells if separator else line.split())


def heads_a_list(line: Line) -> bool:
    """A heading of short names, or a record in JSON, with a name such as `label` among them."""
    if line.text.startswith("{"):
        names = [cell.partition(":")[0].strip("{' ") for cell in line.cells]
    elif line.text.startswith(">"):
        return False
    elif line.separator and not line.figures and all(len(cell.split()) <= _LONGEST_COLUMN_NAME for cell in line.cells):
        names = list(line.cells)
    else:
        return False
    return len(names) > 1 and any(names_a_column(name) and name.casefold() not in METRICS for name in names)
