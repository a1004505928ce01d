"""Remembers the last few results of slow work."""

from collections.abc import Callable
from typing import Generic, TypeVar

Answer = TypeVar("Answer")


class Recent(Generic[Answer]):
    """For work that takes a progress, which `lru_cache` would count as part of the question."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._known: list[tuple[object, Answer]] = []

    def answer(self, question: object, work: Callable[[], Answer]) -> Answer:
        for asked, answer in self._known:
            if asked == question:
                return answer
        answer = work()
        self._known = [(question, answer), *self._known][: self._size]
        return answer
