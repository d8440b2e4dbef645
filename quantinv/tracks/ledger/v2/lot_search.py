"""Inferring which lots today's disposal uses, from the costs that were posted for the earlier ones."""

from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache
from itertools import combinations, pairwise, product
from typing import NamedTuple

import numpy as np

from quantinv.tracks.ledger.solver import Unsettled
from quantinv.tracks.ledger.v2.lots import ORDERS, Integers, Register, UsedLot, read_register
from quantinv.tracks.storage.schema import JsonObject

_MOST_VARIANTS = 3


class PostedCost(NamedTuple):
    """An earlier entry posted the cost of this many disposals together."""

    disposals: int
    cents: int


def inferred_lots(evidence: JsonObject) -> list[UsedLot]:
    """Return the lots on which all the policies that fit a register agree, or raise `Unsettled`."""
    register = read_register(evidence)
    posted = tuple(
        PostedCost(len(entry["disposals"]), int(100 * Decimal(entry["postedCostBase"])))
        for entry in evidence["taxLotEvidence"]["earlierDisposals"]
    )
    choices = np.unique(fitting_policies(register, posted)[1], axis=0)
    if len(choices) != 1:
        raise Unsettled(f"{len(choices)} choices of lots fit the earlier disposals")
    return register.used_today(choices[0])


@lru_cache(maxsize=4)
def fitting_policies(register: Register, posted: tuple[PostedCost, ...]) -> tuple[Integers, Integers]:
    """Return the policies with the fewest variants that give the posted costs, and what each takes today."""
    for variants in range(1, _MOST_VARIANTS + 1):
        policies = every_policy(register, variants)
        costs, taken = register.follow(policies)
        totals = by_entry(costs, [entry.disposals for entry in posted])
        fits = (totals == [entry.cents for entry in posted]).all(axis=1)
        if fits.any():
            break
    return policies[fits], taken[fits]


def by_entry(costs: Integers, sizes: Sequence[int]) -> Integers:
    """Add up the (policies, disposals) costs of the earlier disposals, in entries of some sizes."""
    return np.add.reduceat(costs[:, :-1], np.cumsum([0, *sizes[:-1]]), axis=1)


def every_policy(register: Register, variants: int) -> Integers:
    """Return the policies in which each of so many ranges of dates, or of values, has another order than the next."""
    count = len(register.disposals)
    by_date = np.arange(count)
    by_value = np.argsort(sorted(by_date, key=lambda number: register.disposals[number].value))
    ranges = [
        np.searchsorted(cuts, ranks, side="right")
        for ranks in (by_date, by_value)
        for cuts in combinations(range(1, count), variants - 1)
    ]
    choices = [one for one in product(range(len(ORDERS)), repeat=variants) if all(a != b for a, b in pairwise(one))]
    orders = np.array(choices)[:, ranges].reshape(-1, count)
    return np.vstack([np.insert(orders, 0, is_pooled, axis=1) for is_pooled in (0, 1)])
