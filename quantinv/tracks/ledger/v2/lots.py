"""The lots that a disposal uses under a policy, and the gain or loss on them.

A search follows tens of thousands of policies through a register at once. So a policy is a row of an array, and
quantities and costs are whole numbers of steps and of cents.
"""

from collections.abc import Callable, Sequence
from datetime import date
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from quantinv.books.lots import ZERO
from quantinv.tracks.ledger.synthetic.posting_rules import LONG_TERM_DAYS
from quantinv.tracks.ledger.v2.conventions import Rule, round_half_up
from quantinv.tracks.storage.schema import JsonObject

Integers = NDArray[np.int64]
# Every lot and every disposal is a whole number of these.
QUANTITY_STEP = Decimal("0.0001")
# A disposal first uses the lot for which its order's function of the age in days and the unit cost is least.
ORDERS: dict[str, Callable[[int, Fraction], Any]] = {
    "oldest": lambda age, _: -age,
    "newest": lambda age, _: age,
    "dearest": lambda _, unit_cost: -unit_cost,
    "cheapest": lambda _, unit_cost: unit_cost,
    "dearest_long_term": lambda age, unit_cost: (age <= LONG_TERM_DAYS, -unit_cost),
}


class UsedLot(NamedTuple):
    """This is the part of a lot that a disposal uses."""

    is_long_term: bool
    quantity: Decimal
    cost: Decimal


class Lot(NamedTuple):
    """This is one of the entity's lots as it was acquired, in the disposing wallet or in another."""

    day: date
    steps: int
    cents: int
    is_in_wallet: bool


class Disposal(NamedTuple):
    """A disposal has a day, a quantity and a gross value."""

    day: date
    steps: int
    value: Decimal


class Register(NamedTuple):
    """A register has lots, and disposals in the order of time, of which the last is today's.

    Its policies are the rows of an array. A row starts with 1 if the lots of all wallets are pooled, and with 0 if
    not. It goes on with each disposal's index in `ORDERS`.
    """

    lots: tuple[Lot, ...]
    disposals: tuple[Disposal, ...]

    def follow(self, policies: Integers) -> tuple[Integers, Integers]:
        """Return the (policies, disposals) costs in cents, and the (policies, lots) steps that today's disposal uses.

        Policies that have agreed so far share one row of what is unsold, which saves most of the work.
        """
        unsold = np.array([[lot.steps * (lot.is_in_wallet or is_pooled) for lot in self.lots] for is_pooled in (0, 1)])
        rows = policies[:, 0]
        costs = []
        for disposal, orders in zip(self.disposals, policies.T[1:], strict=True):
            branches, rows = np.unique(rows * len(ORDERS) + orders, return_inverse=True)
            unsold = unsold[branches // len(ORDERS)]
            taken = self._take(disposal, unsold, branches % len(ORDERS))
            unsold -= taken
            costs.append(self._cents_of(taken).sum(axis=1)[rows])
        return np.transpose(costs), taken[rows]

    def used_today(self, taken: Integers) -> list[UsedLot]:
        """Describe the parts of the lots that today's disposal takes."""
        today = self.disposals[-1].day
        return [
            UsedLot((today - lot.day).days > LONG_TERM_DAYS, steps * QUANTITY_STEP, Decimal(cents).scaleb(-2))
            for lot, steps, cents in zip(self.lots, taken.tolist(), self._cents_of(taken).tolist(), strict=True)
            if steps
        ]

    def _take(self, disposal: Disposal, unsold: Integers, orders: Integers) -> Integers:
        """Return what a disposal takes from each lot, for each row of what is unsold and its order."""
        keys = {
            number: ((disposal.day - lot.day).days, Fraction(lot.cents, lot.steps))
            for number, lot in enumerate(self.lots)
            if lot.day <= disposal.day
        }
        taken = np.zeros_like(unsold)
        for index, order in enumerate(ORDERS.values()):
            ranking = sorted(keys, key=lambda number: order(*keys[number]))
            cells = np.ix_(orders == index, ranking)
            held = unsold[cells]
            held_before = held.cumsum(axis=1) - held
            taken[cells] = np.clip(disposal.steps - held_before, 0, held)
        return taken

    def _cents_of(self, taken: Integers) -> Integers:
        """Return each part's share of its lot's cost, rounded half up."""
        steps, cents = np.transpose([(lot.steps, lot.cents) for lot in self.lots])
        return np.asarray((2 * cents * taken + steps) // (2 * steps))


def read_register(evidence: JsonObject) -> Register:
    """Return the entity's lots and disposals in the evidence of the transaction that is asked for."""
    source = evidence["source"]
    stated = evidence["taxLotEvidence"]
    lots = [
        Lot(
            date.fromisoformat(lot["acquiredAt"]),
            _steps(lot["quantity"]),
            int(100 * Decimal(lot["costBasisBase"])),
            is_in_wallet=lot["wallet"] == source["name"],
        )
        for lot in stated["lots"]
        if lot["owner"] == source["legalEntity"]
    ]
    disposals = [
        Disposal(date.fromisoformat(one["disposedAt"]), _steps(one["quantity"]), Decimal(one["grossValueBase"]))
        for entry in stated["earlierDisposals"]
        for one in entry["disposals"]
    ]
    amounts = evidence["amounts"]
    today = Disposal(_day_of(evidence), _steps(amounts["grossQuantity"]), Decimal(amounts["grossValueBase"]))
    return Register(tuple(lots), (*disposals, today))


def relieved_lots(evidence: JsonObject) -> list[UsedLot]:
    """Return the lots that the evidence of an earlier transaction says it used."""
    return [
        UsedLot(
            (_day_of(evidence) - date.fromisoformat(lot["acquiredAt"])).days > LONG_TERM_DAYS,
            Decimal(lot["quantity"]),
            Decimal(lot["costBasisBase"]),
        )
        for lot in evidence["taxLotEvidence"]["lotsRelieved"]
    ]


def gains_by_kind(used: Sequence[UsedLot], proceeds: Decimal, rule: Rule) -> dict[str, Decimal]:
    """Return the gain that goes to each kind of account. A loss is negative."""
    gain = proceeds - sum(lot.cost for lot in used)
    if rule("gains") == "net":
        return {"gain_net": gain}
    if rule("gains") == "split":
        return {"gain" if gain > 0 else "loss": gain}
    long_term = [lot for lot in used if lot.is_long_term]
    share = proceeds * sum((lot.quantity for lot in long_term), ZERO) / sum(lot.quantity for lot in used)
    long_gain = round_half_up(share) - sum(lot.cost for lot in long_term)
    return {"gain_long": long_gain, "gain_short": gain - long_gain}


def _steps(quantity: str) -> int:
    return int(Decimal(quantity) / QUANTITY_STEP)


def _day_of(evidence: JsonObject) -> date:
    return date.fromisoformat(evidence["transactionDate"][:10])
