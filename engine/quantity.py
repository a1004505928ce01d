"""What every figure declares about itself, however it is computed."""

from typing import Literal

Better = Literal["higher", "lower"] | None
Bounds = tuple[int | None, int | None]
SHARE: Bounds = (0, 1)
SIGNED: Bounds = (-1, 1)
NON_NEGATIVE: Bounds = (0, None)
ANY: Bounds = (None, None)


class Quantity:
    """`headline` is the place on the first screen, or 0 for a quantity that is a click away."""

    def __init__(
        self,
        id: str,
        name: str,
        meaning: str,
        *,
        aliases: tuple[str, ...] = (),
        better: Better = None,
        bounds: Bounds = SHARE,
        headline: int = 0,
        is_count: bool = False,
        elsewhere: str = "",
    ) -> None:
        self.id = id
        self.name = name
        self.meaning = meaning
        self.aliases = aliases
        self.better = better
        self.bounds = bounds
        self.headline = headline
        self.is_count = is_count
        self.is_share = bounds == SHARE
        # What other tools print when it is undefined here.
        self.elsewhere = elsewhere
        self.in_sentence = in_sentence(name)

    def __repr__(self) -> str:
        return f"<{self.id}>"


def in_sentence(name: str) -> str:
    """The name in mid-sentence. Abbreviations and people's names keep their capitals."""
    first_word = name.split()[0]
    keeps_capital = not first_word[1:2].islower() or first_word.endswith("'s") or first_word == "Jaccard"
    return name if keeps_capital else name[0].lower() + name[1:]
