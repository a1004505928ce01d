"""A question in prose: the givens of each classifier, and where in the text each was found."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from engine.metrics.catalogue import SHARED
from engine.problem.entries import Address
from engine.readers.printouts.markup import NUMPY_SCALAR
from engine.readers.printouts.prose.attaching import attached
from engine.readers.printouts.prose.data_sets import SETS, sets_of
from engine.readers.printouts.prose.mentions import Mention, Number, Pair, Span, mentions_in
from engine.readers.printouts.prose.results_table import ResultsTable, find_results_table
from engine.readers.printouts.titles import SUBJECT, names_from

_SHARED_IDS = frozenset(metric.id for metric in SHARED)
_ANSWERS_TO_CHOOSE_FROM = re.compile(
    r"\b(?:which|select|choose)\b.{0,200}\n((?:\s*\(?[a-e][).] .*\n?){2,})", re.IGNORECASE
)
_LONGEST_SENTENCE = 400
_SENTENCE_END = re.compile(r"[.?!]\s")


@dataclass(frozen=True)
class Taken:
    """`classifier` is 0 or 1, or None for a count that both share."""

    classifier: int | None
    id: str
    text: str
    span: Span

    @property
    def address(self) -> str:
        return f"shared.{self.id}" if self.classifier is None else Address.of(self.classifier, self.id)


@dataclass(frozen=True)
class ProseQuestion:
    """Spans are places in the text as it was given. `left` has those of the numbers that were not taken."""

    taken: tuple[Taken, ...]
    left: tuple[Span, ...] = ()
    # The classifiers', where the text gives them.
    names: tuple[str, ...] = ()
    has_two_test_sets: bool = False

    @property
    def shared(self) -> Mapping[str, str]:
        return self._entries(None)

    @property
    def givens(self) -> tuple[Mapping[str, str], ...]:
        """The entries of one classifier or two, as text by metric id."""
        return (self._entries(0), self._entries(1)) if self._entries(1) else (self._entries(0),)

    def _entries(self, classifier: int | None) -> dict[str, str]:
        return {each.id: each.text for each in self.taken if each.classifier == classifier}


def read_question(text: str) -> ProseQuestion:
    # Spaces in place of `np.int64( )` keep every span where it is.
    text = NUMPY_SCALAR.sub(lambda found: f"{found[1]} ".rjust(len(found[0])), text)
    mentions = mentions_in(text)
    # The answers to choose from are not given.
    choice = _ANSWERS_TO_CHOOSE_FROM.search(text)
    pairs = [
        pair
        for pair in attached(text, mentions)
        if not choice or not choice.start(1) <= pair[1].span.start < choice.end(1)
    ]
    table = find_results_table(text)
    question = _from_table(table, pairs) if table else _from_prose(text, pairs)
    taken = tuple(sorted(question.taken, key=lambda each: each.span))
    return replace(question, taken=taken, left=_left(mentions, taken))


def _left(mentions: Sequence[Mention], taken: Sequence[Taken]) -> tuple[Span, ...]:
    starts = {each.span.start for each in taken}
    return tuple(each.span for each in mentions if isinstance(each, Number) and each.span.start not in starts)


def _from_table(table: ResultsTable, pairs: Sequence[Pair]) -> ProseQuestion:
    """Its caption may give the class counts."""
    own = [Taken(side, name.id, value.text, value.span) for side, row in enumerate(table.rows) for name, value in row]
    inside = {part.span.start for row in table.rows for pair in row for part in pair}
    outside = [pair for pair in pairs if inside.isdisjoint(part.span.start for part in pair)]
    shared = () if table.are_groups else _shared(outside)
    return ProseQuestion((*shared, *own), names=table.labels, has_two_test_sets=table.are_groups)


def _from_prose(text: str, pairs: Sequence[Pair]) -> ProseQuestion:
    sets = dict(zip(pairs, sets_of(text, pairs), strict=True))
    names = sorted({sets[pair] for pair in _own(pairs)} - {""}, key=SETS.index)
    if len(names) > 1 and not _by_subject(text, _own(pairs)):
        compared = names[0], names[-1]
        taken = [
            Taken(compared.index(data_set), name.id, number.text, number.span)
            for (name, number), data_set in sets.items()
            if data_set in compared
        ]
        if len({each.address for each in taken}) == len({(each.address, each.text) for each in taken}):
            return ProseQuestion(tuple(taken), names=compared, has_two_test_sets=True)
        # Two models, each on both sets, are compared on the cases that they were not fitted to.
        pairs = [pair for pair in pairs if sets[pair] == names[-1]]
    own = _by_subject(text, _own(pairs)) or _without_restatement(list(_by_classifier(_own(pairs))))
    firsts = {each.classifier: each.span for each in reversed(own)}
    titles = [_titles_before(text, firsts[side]) for side in (0, 1) if side in firsts]
    return ProseQuestion((*_shared(pairs), *own), names=names_from(titles))


def _sentence_before(text: str, span: Span) -> str:
    return _SENTENCE_END.split(text[max(span.start - _LONGEST_SENTENCE, 0) : span.start])[-1]


def _titles_before(text: str, span: Span) -> tuple[str, str, str]:
    """What may name the owner of a number: the only subject of its sentence, its line's label, or the line above."""
    sentence = _sentence_before(text, span)
    *_, above, line = ["", *sentence.split("\n")]
    subjects = [each[0] for each in SUBJECT.finditer(line)]
    return subjects[0] if len(subjects) == 1 else "", line.partition(":")[0] if ":" in line else "", above


def _own(pairs: Sequence[Pair]) -> list[Pair]:
    return [pair for pair in pairs if pair[0].id not in _SHARED_IDS]


def _shared(pairs: Sequence[Pair]) -> Iterator[Taken]:
    """A later, different value is another case that the question asks about, and is left."""
    first_values: dict[str, str] = {}
    for name, number in pairs:
        if name.id in _SHARED_IDS and first_values.setdefault(name.id, number.text) == number.text:
            yield Taken(None, name.id, number.text, number.span)


def _by_subject(text: str, pairs: Sequence[Pair]) -> list[Taken]:
    """`Test A has …. Test B has …`. Empty unless that gives every number to one of two, and neither a name twice."""
    subjects: list[str] = []
    for name, _ in pairs:
        named = SUBJECT.findall(_sentence_before(text, name.span))
        subjects += named[-1:] or subjects[-1:] or [""]
    order = list(dict.fromkeys(subjects))
    if len(order) != 2 or "" in order:
        return []
    taken = [
        Taken(order.index(subject), name.id, number.text, number.span)
        for subject, (name, number) in zip(subjects, pairs, strict=True)
    ]
    return taken if len({each.address for each in taken}) == len(taken) else []


def _by_classifier(pairs: Sequence[Pair]) -> Iterator[Taken]:
    """A name that comes again starts the second classifier, and a third classifier is left.

    A name that comes twice is each one's in turn, so the text may also go metric by metric.
    """
    times = Counter(name.id for name, _ in pairs)
    seen: Counter[str] = Counter()
    classifier = 0
    for name, number in pairs:
        if times[name.id] > 1:
            classifier = seen[name.id]
        seen[name.id] += 1
        if classifier < 2:
            yield Taken(classifier, name.id, number.text, number.span)


def _without_restatement(taken: list[Taken]) -> list[Taken]:
    """Saying a value again, as in "with that sensitivity of 90%", makes no second classifier."""
    first, second = ({(each.id, each.text) for each in taken if each.classifier == place} for place in (0, 1))
    return [each for each in taken if each.classifier == 0] if second < first else taken
