"""The amounts that follow from a policy: tax, revenue, interest, shares of a cost and parts of invoices.

Each function takes a part of the evidence as JSON, and asks `rule` for just the policies that it needs.
"""

from calendar import monthrange
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from typing import Any, NamedTuple

from quantinv.books.lots import ZERO
from quantinv.tracks.storage.schema import JsonObject

# A rule returns the option that is followed on a topic of `POLICIES`.
Rule = Callable[[str], str]

_CENT = Decimal("0.01")
_ONE_DAY = timedelta(days=1)
_MONTHS_IN = {"month": 1, "quarter": 3, "year": 12}
_INVOICE_ORDERS: dict[str, Callable[[JsonObject], Any]] = {
    "oldest": lambda invoice: invoice["transactionDate"],
    "due": lambda invoice: invoice["dueDate"],
    "smallest": lambda invoice: Decimal(invoice["valueBase"]),
    "largest": lambda invoice: -Decimal(invoice["valueBase"]),
}


class Recharge(NamedTuple):
    """Another entity owes its share of a common cost, and a markup on that."""

    entity: str
    share: Decimal
    markup: Decimal


def round_half_up(amount: Decimal) -> Decimal:
    """Round an amount to the cent, as the prompt says."""
    return amount.quantize(_CENT, ROUND_HALF_UP)


def tax_on_sale(received: Decimal, rule: Rule) -> Decimal:
    """Return the sales tax that a receipt includes."""
    return _tax_in(received, 100, rule)


def reclaimed_tax(paid: Decimal, rule: Rule) -> Decimal:
    """Return the part of the sales tax in a purchase that is reclaimed. The rest is a part of the expense."""
    percent = int(rule("reclaimed_percent"))
    return _tax_in(paid, percent, rule) if percent else ZERO


def parts_paid(invoices: Sequence[JsonObject], payment: Decimal, rule: Rule) -> list[tuple[JsonObject, Decimal]]:
    """Apply a payment to open invoices in the policy's order, and return each that it reaches with what it gets."""
    parts = []
    for invoice in sorted(invoices, key=_INVOICE_ORDERS[rule("runs")]):
        part = min(payment, Decimal(invoice["valueBase"]))
        payment -= part
        if part:
            parts.append((invoice, part))
    return parts


def recharges(evidence: JsonObject, rule: Rule) -> list[Recharge]:
    """Return what each of the other entities owes for a common cost."""
    base = Decimal(evidence["amounts"][f"{rule('cost_base')}ValueBase"])
    shared_by = evidence["externalSource"]["sharedBy"]
    owed = []
    for entity in shared_by:
        if entity != evidence["source"]["legalEntity"]:
            part = _part_of_cost(entity, shared_by, rule("cost_key"))
            share = round_half_up(base * part.numerator / part.denominator)
            owed.append(Recharge(entity, share, round_half_up(share * int(rule("markup_percent")) / 100)))
    return owed


def earned_revenue(price: Decimal, service: JsonObject, today: date, rule: Rule) -> Decimal:
    """Return the part of a price that is revenue at once: all, none, or that up to the end of today's period."""
    period = rule("advances")
    if period in ("earned", "deferred"):
        return price if period == "earned" else ZERO
    first = date.fromisoformat(service["serviceFrom"])
    last = date.fromisoformat(service["serviceTo"])
    earned_to = min(last, today if period == "day" else _last_day_of(period, today))
    length = _whole_months if rule("proration") == "months" else _days
    return round_half_up(price * length(first, earned_to) / length(first, last))


def interest_paid(loan: JsonObject, today: date, rule: Rule) -> tuple[Decimal, Decimal]:
    """Return the interest on a loan up to today, and the part of it that was accrued at the end of the last period."""
    paid_to = date.fromisoformat(loan["interestPaidTo"])
    yearly = Decimal(loan["principalBase"]) * Decimal(loan["percentAYear"]) / 100

    def up_to(day: date) -> Decimal:
        return round_half_up(yearly * max((day - paid_to).days, 0) / int(rule("days_a_year")))

    period = rule("interest")
    accrued_to = {"expensed": paid_to, "accrued": today}.get(period) or _first_day_of(period, today) - _ONE_DAY
    return up_to(today), up_to(accrued_to)


def _part_of_cost(entity: str, shared_by: JsonObject, key: str) -> Fraction:
    """Return an equal part, or the mean of the entity's parts of the figures that the key names."""
    if key == "equal":
        return Fraction(1, len(shared_by))
    totals = {driver: sum(figures[driver] for figures in shared_by.values()) for driver in key.split()}
    return sum((Fraction(shared_by[entity][driver], total) for driver, total in totals.items()), Fraction()) / len(
        totals
    )


def _tax_in(amount: Decimal, percent_of_tax: int, rule: Rule) -> Decimal:
    rate = int(rule("tax_percent"))
    return round_half_up(amount * rate * percent_of_tax / (100 * (100 + rate)))


def _first_day_of(period: str, day: date) -> date:
    """Return the first day of the calendar month, quarter or year in which a day is."""
    return date(day.year, day.month - (day.month - 1) % _MONTHS_IN[period], 1)


def _last_day_of(period: str, day: date) -> date:
    month = _first_day_of(period, day).month + _MONTHS_IN[period] - 1
    return date(day.year, month, monthrange(day.year, month)[1])


def _days(first: date, last: date) -> int:
    return (last - first).days + 1


def _whole_months(first: date, last: date) -> int:
    """Count the calendar months that are complete on the day `last`, from the one that begins on `first`."""
    after = last + _ONE_DAY
    return 12 * (after.year - first.year) + after.month - first.month
