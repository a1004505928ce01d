"""Small pieces of English that many messages share."""

from collections.abc import Sequence

from engine.rounding import short_text
from engine.values import Number


def listed(words: Sequence[str], joiner: str = "and") -> str:
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}"


def amount(count: Number) -> str:
    """A count in a sentence; an expected count keeps two decimals."""
    return f"{count:,}" if isinstance(count, int) else short_text(count)


def counted(count: Number, noun: str, plural: str = "") -> str:
    return f"{amount(count)} {noun if count == 1 else plural or noun + 's'}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
