"""An entry that posts several transactions together is traced back to the lines of each."""

from decimal import Decimal

from quantinv.tracks.ledger.entries import SignedLine
from quantinv.tracks.ledger.v2.codes import placeholder
from quantinv.tracks.ledger.v2.reconciling import Outcome, readings

WALLET = "1001 Digital Assets - Hot"
TAX = "2001 Sales Tax Payable - Us"


def lines(tax, account=TAX):
    return [SignedLine(WALLET, Decimal(tax)), SignedLine(account, -Decimal(tax))]


def outcomes(*taxes, account=TAX):
    return [Outcome(frozenset(lines(tax, account)), [{"tax": tax}]) for tax in taxes]


def taxes_in(found):
    return sorted([outcome.assumptions[0]["tax"] for outcome in reading.outcomes] for reading in found)


def test_every_choice_that_adds_up_is_found():
    possible = [outcomes(1, 2), outcomes(10, 11), outcomes(100, 200)]
    assert taxes_in(readings(lines(112), possible, {})) == [[1, 11, 100], [2, 10, 100]]
    assert taxes_in(readings(lines(211), possible, {})) == [[1, 10, 200]]
    assert taxes_in(readings(lines("211.01"), possible, {})) == []


def test_the_right_amount_in_another_account_is_no_reading():
    assert list(readings(lines(1, "2002 Accruals - Us"), [outcomes(1)], {})) == []


def test_a_reading_says_what_a_code_stands_for():
    possible = [outcomes(1, 2, account=placeholder("tax", ["Us"]))]
    (reading,) = readings(lines(2, "2001 Pool A1 - Us"), possible, {})
    assert reading.codes == {"tax": "Pool A1"}
