"""The amounts that follow from a policy, against sums that are worked out here."""

from datetime import date
from decimal import Decimal

import pytest

from quantinv.tracks.ledger.v2 import conventions


def following(**options):
    return options.__getitem__


@pytest.mark.parametrize(("reclaimed", "tax"), [("100", "20.00"), ("80", "16.00"), ("0", "0")])
def test_a_part_of_the_tax_in_a_purchase_is_reclaimed(reclaimed, tax):
    rule = following(tax_percent="20", reclaimed_percent=reclaimed)
    assert conventions.reclaimed_tax(Decimal(120), rule) == Decimal(tax)


def test_half_a_cent_of_tax_is_rounded_up():
    assert conventions.tax_on_sale(Decimal("0.15"), following(tax_percent="20")) == Decimal("0.03")


@pytest.mark.parametrize(
    ("order", "parts"),
    [
        ("oldest", [("a", 30), ("b", 15)]),
        ("due", [("c", 10), ("a", 30), ("b", 5)]),
        ("smallest", [("c", 10), ("b", 20), ("a", 15)]),
        ("largest", [("a", 30), ("b", 15)]),
    ],
)
def test_a_run_pays_invoices_in_turn_and_the_last_in_part(order, parts):
    invoices = [
        {"party": "c", "transactionDate": "2023-01-03", "dueDate": "2023-02-01", "valueBase": "10"},
        {"party": "b", "transactionDate": "2023-01-02", "dueDate": "2023-02-03", "valueBase": "20"},
        {"party": "a", "transactionDate": "2023-01-01", "dueDate": "2023-02-02", "valueBase": "30"},
    ]
    paid = conventions.parts_paid(invoices, Decimal(45), following(runs=order))
    assert [(invoice["party"], part) for invoice, part in paid] == parts


@pytest.mark.parametrize(
    ("key", "base", "share", "markup"),
    [
        ("equal", "gross", "505.00", "50.50"),
        ("users", "net", "750.00", "75.00"),
        ("users hours", "net", "425.00", "42.50"),  # It is the mean of 75% and 10%.
    ],
)
def test_another_entity_owes_its_share_and_a_markup(key, base, share, markup):
    evidence = {
        "amounts": {"grossValueBase": "1010", "netValueBase": "1000"},
        "source": {"legalEntity": "Us"},
        "externalSource": {"sharedBy": {"Us": {"users": 1, "hours": 90}, "Them": {"users": 3, "hours": 10}}},
    }
    rule = following(cost_key=key, cost_base=base, markup_percent="10")
    assert conventions.recharges(evidence, rule) == [("Them", Decimal(share), Decimal(markup))]


@pytest.mark.parametrize(
    ("period", "unit", "earned"),
    [
        ("earned", "days", "3650"),
        ("deferred", "days", "0"),
        ("day", "days", "380"),  # 28 days of February and 10 of March
        ("day", "months", "304.17"),
        ("month", "days", "590"),
        ("quarter", "months", "608.33"),
        ("year", "days", "3340"),  # all but January
    ],
)
def test_income_in_advance_is_revenue_up_to_the_end_of_a_period(period, unit, earned):
    service = {"serviceFrom": "2023-02-01", "serviceTo": "2024-01-31"}
    rule = following(advances=period, proration=unit)
    assert conventions.earned_revenue(Decimal(3650), service, date(2023, 3, 10), rule) == Decimal(earned)


@pytest.mark.parametrize(
    ("period", "year", "interest", "accrued"),
    [
        ("expensed", "360", "60", "0"),
        ("accrued", "365", "59.18", "59.18"),
        ("month", "360", "60", "50"),
        ("quarter", "360", "60", "20"),
    ],
)
def test_interest_was_accrued_up_to_the_end_of_the_last_period(period, year, interest, accrued):
    loan = {"principalBase": "3600", "percentAYear": "10", "interestPaidTo": "2023-03-11"}
    paid = conventions.interest_paid(loan, date(2023, 5, 10), following(interest=period, days_a_year=year))
    assert paid == (Decimal(interest), Decimal(accrued))
