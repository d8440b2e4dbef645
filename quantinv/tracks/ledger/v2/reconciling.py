"""Finding every way in which the lines of some transactions add up to those of the entry that posted them together."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import reduce
from itertools import islice, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from quantinv.tracks.ledger.entries import SignedLine, merge_lines
from quantinv.tracks.ledger.solver import ChartIndex, Unsettled, split_account
from quantinv.tracks.ledger.v2.bookkeeper import Assumptions
from quantinv.tracks.ledger.v2.codes import Codes, is_unexplained, name_of

# The checksum of some lines weights each column by a power of this odd number, and wraps round as a `uint64` does.
_CHECKSUM_BASE = 0x9E3779B97F4A7C15
_CHECKSUM_MODULUS = 2**64
# Fees are of this class. Taking it as one column saves searching through the accounts that each fee might go to.
_FEE_CLASS = "5"
# The search gives up if more choices than this have the right checksum.
_MOST_CHOICES = 5000


class Outcome(NamedTuple):
    """A transaction has these lines under any of some sets of assumptions."""

    lines: frozenset[SignedLine]
    assumptions: list[Assumptions]


class Reading(NamedTuple):
    """An entry is explained by an outcome of each of its transactions, and by these further codes."""

    outcomes: tuple[Outcome, ...]
    codes: Codes


def readings(posted: Sequence[SignedLine], outcomes: Sequence[Sequence[Outcome]], known: Codes) -> Iterator[Reading]:
    """Yield each reading of an entry, given the possible outcomes of each of its transactions."""

    def column_of(account: str) -> str:
        return account[0] if account[0] == _FEE_CLASS or is_unexplained(account, known) else account

    choices = list(islice(_adding_up(posted, outcomes, column_of), _MOST_CHOICES + 1))
    if len(choices) > _MOST_CHOICES:
        raise Unsettled("too many policies explain an entry")
    chart = ChartIndex(account for account, _ in posted)
    explained, posted_by_code = _set_apart(posted, known)
    for chosen in choices:
        lines, lines_by_kind = _set_apart(merge_lines(line for outcome in chosen for line in outcome.lines), known)
        if lines != explained:
            continue
        fitting = [_codes_that_fit(of_kind, posted_by_code, chart) for of_kind in lines_by_kind.values()]
        for codes in product(*fitting):
            if sorted(codes) == sorted(posted_by_code):
                yield Reading(chosen, dict(zip(lines_by_kind, codes, strict=True)))


def _adding_up(
    posted: Sequence[SignedLine], outcomes: Sequence[Sequence[Outcome]], column_of: Callable[[str], str]
) -> Iterator[tuple[Outcome, ...]]:
    """Yield each choice of outcomes whose checksums add up to that of the posted lines.

    The sums for one half of the transactions are looked up among those for the other, which is far quicker than
    trying every choice.
    """
    weights: dict[str, int] = {}

    def checksum(lines: Iterable[SignedLine]) -> int:
        total = 0
        for account, amount in lines:
            weight = weights.setdefault(column_of(account), pow(_CHECKSUM_BASE, len(weights) + 1, _CHECKSUM_MODULUS))
            total += weight * int(100 * amount)
        return total % _CHECKSUM_MODULUS

    by_checksum = [defaultdict[int, list[Outcome]](list) for _ in outcomes]
    for groups, of_transaction in zip(by_checksum, outcomes, strict=True):
        for outcome in of_transaction:
            groups[checksum(outcome.lines)].append(outcome)
    checksums = [np.array(list(groups), dtype=np.uint64) for groups in by_checksum]
    half = len(outcomes) // 2
    first = _all_sums(0, checksums[:half])
    second = _all_sums(checksum(posted), [-some for some in checksums[half:]])
    for common in np.intersect1d(first, second):
        for places, other_places in product(np.argwhere(first == common), np.argwhere(second == common)):
            chosen = zip(by_checksum, checksums, [*places, *other_places], strict=True)
            yield from product(*(groups[int(some[place])] for groups, some, place in chosen))


def _all_sums(start: int, choices: Iterable[NDArray[np.uint64]]) -> NDArray[np.uint64]:
    """Return `start` plus one number from each array, with an axis for each array."""
    return reduce(np.add.outer, choices, np.array(start, dtype=np.uint64))


def _set_apart(lines: Iterable[SignedLine], known: Codes) -> tuple[set[SignedLine], dict[str, list[SignedLine]]]:
    """Return the lines whose accounts are understood, and the others by their code or by their placeholder's kind."""
    explained = set()
    by_name = defaultdict(list)
    for line in lines:
        if is_unexplained(line.account, known):
            by_name[name_of(line.account)].append(line)
        else:
            explained.add(line)
    return explained, by_name


def _codes_that_fit(
    lines: list[SignedLine], posted_by_code: dict[str, list[SignedLine]], chart: ChartIndex
) -> list[str]:
    """Return the codes whose posted lines are just those of one kind of placeholder."""
    codes = []
    for code, posted in posted_by_code.items():
        with suppress(Unsettled):  # The code has no account for the placeholder's facts.
            filled_in = [SignedLine(chart.find([code], split_account(account)), amount) for account, amount in lines]
            is_same_class = posted[0].account[0] == lines[0].account[0]
            if is_same_class and set(merge_lines(filled_in)) == set(posted):
                codes.append(code)
    return codes
