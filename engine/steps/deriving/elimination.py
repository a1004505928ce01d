"""Simultaneous equations by substitution: name an unknown, express the others by it, put them in, solve.

This is Gaussian elimination, with the pivots chosen so that as few unknowns as possible need a letter.
"""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations_with_replacement

from engine.base.words import in_sentence, listed
from engine.exact.formula import Letter, Named, Node
from engine.exact.maths import Step, word, written
from engine.exact.values import divide, is_rational
from engine.steps.deriving.clutter import tidied
from engine.steps.deriving.facts import Fact, Facts, needed_for, stated
from engine.steps.deriving.linear import Linear
from engine.steps.deriving.quadratic import factorised, lone_unknown
from engine.steps.deriving.substitution import Condition, Substitution
from engine.steps.equations import equation
from engine.steps.working import rearranged, terms

_DIGITS_IN_A_LINE = 6
_FOR_COUNTS, _FOR_RATES = "xyzuvwst", "pqr"


@dataclass(eq=False)
class _Naming:
    """The key of the fact that gives an unknown its letter."""

    letter: str


def eliminated(goal: Named, conditions: Sequence[Condition], start: Substitution, facts: Facts) -> Facts | None:
    """The facts carried on to the goal, with whichever unknown as x makes the working shortest."""
    found = _shortest(goal, conditions, start, facts, taken="")
    needed = needed_for(found, goal) if found else set()
    # Earlier algebra that the goal rests on is shown with this, so its letters are not free.
    taken = "".join(key.letter for key in needed if isinstance(key, _Naming) and key in facts)
    return _shortest(goal, conditions, start, facts, taken) if taken else found


def _shortest(
    goal: Named, conditions: Sequence[Condition], start: Substitution, facts: Facts, taken: str
) -> Facts | None:
    finished = []
    for first in start.unknowns[:4]:
        order = sorted(start.unknowns, key=lambda unknown: unknown is not first)
        attempt = _Elimination(replace(start, unknowns=order), dict(facts), taken)
        if not attempt.reaches(goal, list(conditions)):
            break
        finished.append(attempt)
        if not attempt.now.letters:
            break
    return min(finished, key=lambda attempt: attempt.effort(goal)).facts if finished else None


class _Elimination:
    def __init__(self, start: Substitution, facts: Facts, taken: str) -> None:
        self.now, self.facts, self._taken = start, facts, taken
        # The fact that gave each unknown its letter or its latest expression.
        self._latest: dict[Hashable, Hashable] = {}
        self._digits: dict[Hashable, int] = {}

    def effort(self, goal: Named) -> int:
        """Of two workings with as many lines, the one with simpler numbers takes less."""
        return sum(_DIGITS_IN_A_LINE + self._digits.get(key, 0) for key in needed_for(self.facts, goal))

    def reaches(self, goal: Named, conditions: list[Condition]) -> bool:
        while goal not in self.facts:
            found = None if goal in self.now.unknowns else self.now.quotient(goal)
            if found and found.is_settled:
                self.facts[goal] = Fact(self._sources(self.now.formula_of(goal)), partial(self.now.cancelling, goal))
            elif not (self._use_signs() or self._use_easiest(conditions) or self._use_quadratic(conditions)):
                return False
        return True

    def _sources(self, *formulas: Node) -> list[Hashable]:
        names = {name for formula in formulas for name in self.now.names_in(formula)}
        return [self._latest.get(name, name) for name in names if name in self._latest or name in self.now.known]

    def _unnamed(self, zero: Linear) -> list[Named]:
        return [unknown for unknown in self.now.unknowns if unknown in zero.weights and unknown not in self.now.letters]

    def _equations(self, conditions: Sequence[Condition]) -> Iterator[tuple[Condition, Linear]]:
        for condition in conditions:
            sides = self.now.sides(condition)
            if sides and (zero := sides[0].plus(sides[1], -1)).weights:
                yield condition, zero

    def _use_easiest(self, conditions: list[Condition]) -> bool:
        """Of equally easy conditions, the earliest."""

        def difficulty(pair: tuple[Condition, Linear]) -> tuple[int, int, int]:
            new_letters = 0 if _empties_all(pair[1]) else max(len(self._unnamed(pair[1])) - 1, 0)
            return new_letters, len(pair[1].weights), _size(pair[0])

        easiest = min(self._equations(conditions), key=difficulty, default=None)
        if easiest is None:
            return False
        condition, zero = easiest
        conditions.remove(condition)
        # FP = 2 × FN is an expression for FP already.
        unnamed = [] if _empties_all(zero) else sorted(self._unnamed(zero), key=lambda each: each is condition.subject)
        for unknown in unnamed[:-1]:
            self._name(unknown)
        sources = self._sources(condition.subject, condition.formula)
        if unnamed and (formula := _directly(condition, unnamed[-1], self.now)):
            self._express(unnamed[-1], zero, Fact(sources, partial(_in_one_line, self.now, formula, zero, unnamed[-1])))
        else:
            self.facts[key := object()] = Fact(sources, partial(_introduced, self.now, condition))
            self._solve(zero, key)
        return True

    def _use_quadratic(self, conditions: list[Condition]) -> bool:
        for condition in sorted(conditions, key=_size):
            unknown = None if self.now.quotient(condition.formula) else lone_unknown(self.now, condition)
            if unknown and factorised(self.now, condition, unknown) and is_rational(root := self.now.evaluate(unknown)):
                if unknown not in self.now.letters:
                    self._name(unknown)
                self.facts[key := object()] = Fact(
                    self._sources(condition.subject, condition.formula), partial(_introduced, self.now, condition)
                )
                self.facts[choice := object()] = stated(*factorised(self.now, condition, unknown), rests_on=[key])
                self._solve(Linear({unknown: 1}, -root), choice)
                return True
        return False

    def _name(self, unknown: Named) -> None:
        free_first = sorted(_FOR_COUNTS if unknown.degree else _FOR_RATES, key=lambda each: each in self._taken)
        key = _Naming(free_first[len(self.now.letters)])
        letter = Letter(key.letter)
        words = (
            "Name another unknown:" if self.now.letters else "Name one unknown, and write the others in terms of it:"
        )
        self._latest[unknown] = key
        self.facts[key] = stated(Step(words, equation([written(letter), word(unknown.name)])))
        self.now = replace(self.now, letters={**self.now.letters, unknown: letter})

    def _solve(self, zero: Linear, source: Hashable) -> None:
        if not _empties_all(zero):
            pivot = (self._unnamed(zero) or [unknown for unknown in self.now.letters if unknown in zero.weights])[-1]
            self._express(pivot, zero, Fact([source], partial(self.now.solving, zero, pivot)))
            return
        positive = zero if min(zero.weights.values()) > 0 else zero.times(-1)
        collected = Step("", equation([self.now.write(positive), self.now.write(Linear())]))
        self.facts[reason := object()] = stated(
            collected, Step("None of these can be negative, so:"), rests_on=[source]
        )
        for unknown in zero.weights:
            alone = Linear({unknown: 1})
            self._express(unknown, alone, Fact([reason], partial(self.now.solving, alone, unknown)))

    def _use_signs(self) -> bool:
        """An unknown is 0 if anything more would make itself or another negative."""
        open_ones = [unknown for unknown, expression in self.now.expressions.items() if expression.weights]
        for one, other in combinations_with_replacement(open_ones, 2):
            first, second = self.now.expressions[one], self.now.expressions[other]
            never_positive = not first.constant and max(first.weights.values()) < 0
            if never_positive if one is other else (first.as_multiple_of(second) or 0) < 0:
                words = f"{listed(list(dict.fromkeys([one.name, other.name])))} cannot be negative, so:"
                step = Step(words, equation([self.now.write(first), self.now.write(Linear())]))
                self.facts[reason := object()] = stated(step, rests_on=self._sources(one, other))
                self._solve(first, reason)
                return True
        return False

    def _express(self, pivot: Named, zero: Linear, fact: Fact) -> None:
        """Records the pivot in terms of the rest, and puts that into every expression that holds it."""
        before, result = self.now, _solution(zero, pivot)
        self._record(pivot, result, fact)
        for unknown, old in before.expressions.items():
            if pivot in old.weights:
                new = old.without(pivot).plus(result, old.weights[pivot])
                sources = [self._latest[unknown], self._latest[pivot]]
                self._record(unknown, new, Fact(sources, partial(_put_back, self.now, unknown, old, new)))

    def _record(self, unknown: Named, expression: Linear, fact: Fact) -> None:
        is_found = not expression.weights and unknown not in self.facts
        self._latest[unknown] = key = unknown if is_found else object()
        self.facts[key] = fact
        self._digits[key] = sum(len(str(part)) for part in (*expression.weights.values(), expression.constant))
        self.now = replace(self.now, expressions={**self.now.expressions, unknown: expression})


def _size(condition: Condition) -> int:
    return len(list(condition.formula.walk()))


def _solution(zero: Linear, unknown: Named) -> Linear:
    return zero.without(unknown).times(divide(-1, zero.weights[unknown]))


def _empties_all(zero: Linear) -> bool:
    """Whether it says that several amounts add up to 0."""
    return len(zero.weights) > 1 and not zero.constant and len({each > 0 for each in zero.weights.values()}) == 1


def _directly(condition: Condition, unknown: Named, now: Substitution) -> Node | None:
    """The unknown's formula, where the condition is one already, or is a sum to subtract from."""
    subject, formula, _ = condition
    names = terms(formula)
    if not all(name in now.known or name in now.unknowns for name in names):
        return None
    if subject is unknown and unknown not in names:
        return formula
    is_a_sum = subject in now.known and formula.degree == 1 and names.count(unknown) == 1
    return rearranged(unknown, formula, subject) if is_a_sum else None


def _in_one_line(now: Substitution, formula: Node, zero: Linear, unknown: Named) -> list[Step]:
    start = [word(unknown.name), written(formula), written(now.put_in(formula)[1])]
    return [Step("", now.ending(start, _solution(zero, unknown), unknown))]


def _introduced(now: Substitution, condition: Condition) -> list[Step]:
    first, *rest = now.stating(condition)
    name = getattr(condition.subject, "in_sentence", in_sentence(condition.subject.name))
    article = "the " if name[0].islower() or name.endswith("index") else ""
    words = f"From {article}{name}:"
    return [first._replace(words=condition.words or words), *rest]


def _put_back(now: Substitution, unknown: Named, old: Linear, new: Linear) -> list[Step]:
    filled = tidied(old.as_formula(lambda each: now.expression(each).as_formula(now.symbol)))
    return [Step("", now.ending([word(unknown.name), now.write(old), written(filled)], new, unknown))]
