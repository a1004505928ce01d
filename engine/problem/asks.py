"""What a problem asks. `engine.marking.question_parts` gives each ask its answer, marking and steps."""

from string import ascii_lowercase
from typing import Any

from engine.base.records import Record
from engine.base.refusal import Refusal, quoted
from engine.problem import file_shapes as shapes
from engine.problem.entries import SIDES, Address

MOST_ASKS = 100
MOST_MARKS = 100
_PAIR = "both"


class Ask(Record):
    """A `quantity`, which classifier is `better` on one, or a choice whose right option is the `key`.

    `side` is None for a quantity of the pair or of the test set. Without a `prompt`, the quantity's name is used.
    A quantity with `options` is multiple choice.
    """

    quantity: str = ""
    side: int | None = 0
    better: str = ""
    prompt: str = ""
    options: tuple[str, ...] = ()
    key: str = ""
    why: str = ""
    marks: int = 1

    @property
    def address(self) -> Address:
        """Where the user's answer is kept."""
        if self.quantity:
            return answer_address(self.side, self.quantity)
        return answer_address(
            None, f"better.{self.better}" if self.better else f"choice.{shapes.plain_key(self.prompt)}"
        )


def label_of(part: int) -> str:
    """(a) to (z), then (aa), (bb) and so on."""
    rounds, letter = divmod(part, len(ascii_lowercase))
    return f"({ascii_lowercase[letter] * (rounds + 1)})"


def answer_address(side: int | None, id: str) -> Address:
    return Address(f"answers.{id}") if side is None else Address.of(side, "answers", id)


def check_asks(asks: tuple[Ask, ...]) -> tuple[Ask, ...]:
    if len(asks) > MOST_ASKS:
        raise Refusal(f"A problem can ask {MOST_ASKS} parts at most.")
    addresses = [ask.address for ask in asks]
    for place, ask in enumerate(asks):
        if fault := _fault_in(ask):
            raise Refusal(f"Part {label_of(place)} {fault}.")
        if (first := addresses.index(ask.address)) != place:
            raise Refusal(f"Part {label_of(place)} repeats part {label_of(first)}.")
    return asks


def _fault_in(ask: Ask) -> str:
    if ask.quantity and ask.better:
        return 'cannot have both "quantity" and "better"'
    if ask.quantity or ask.better:
        return 'cannot have a "key": its answer is worked out' if ask.key else ""
    if not (ask.prompt.strip() and len(set(ask.options)) > 1):
        return "needs a quantity, or a prompt with two or more options"
    return "" if ask.key in ask.options else f"needs one of its options as its key, not {quoted(ask.key)}"


def _side(value: Any, where: str) -> int | None:
    whose = shapes.choice((*SIDES, _PAIR))(value, where)
    return None if whose == _PAIR else SIDES.index(whose)


def parse_marks(value: Any, where: str) -> int:
    return shapes.whole_number(shapes.text(value, where).strip(), where, MOST_MARKS)


_SHAPES: dict[str, shapes.Shape] = {
    **dict.fromkeys(("quantity", "better"), shapes.quantity_id),
    **dict.fromkeys(("prompt", "key", "why"), shapes.text),
    "of": _side,
    "options": shapes.texts,
    "marks": parse_marks,
}


def asks_from(value: Any, where: str) -> tuple[Ask, ...]:
    items = shapes.items_of(value, where)
    found = [shapes.record(item, f"{where}.{place}", _SHAPES) for place, item in enumerate(items)]
    return check_asks(tuple(Ask(side=each.pop("of", 0), **each) for each in found))


def keys_of_ask(ask: Ask) -> dict[str, object]:
    """Only what differs from its default is kept."""
    keys = {name: value for name, value in vars(ask).items() if value != getattr(Ask, name)}
    if keys.pop("side", 0) != 0:
        keys["of"] = _PAIR if ask.side is None else SIDES[ask.side]
    return keys
