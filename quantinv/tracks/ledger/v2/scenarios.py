"""Every scenario of protocol v2, with its family and the policies that its entry can depend on."""

from typing import NamedTuple

from quantinv.tracks.ledger.synthetic import fees, income, transfers
from quantinv.tracks.ledger.synthetic.transactions import Scenario
from quantinv.tracks.ledger.v2 import disposals, payments, periods
from quantinv.tracks.ledger.v2.depths import DEEP, MIDDLING, SHALLOW


class Kind(NamedTuple):
    """A kind of transaction has a scenario, a family of tasks, and some topics of `POLICIES`."""

    scenario: Scenario
    family: str
    topics: tuple[str, ...] = ()


_ON_PURCHASES = ("reclaimed_percent", "tax_percent", "invoices", "charges")
_ON_COMMON_COSTS = ("cost_key", "markup_percent", "cost_base")
KINDS = {
    "sale": Kind(disposals.sale, "REALIZED_GAIN_LOSS", ("gains", "swaps", "trade_fees")),
    "payment_in_coins": Kind(disposals.payment_in_coins, "REALIZED_GAIN_LOSS", ("gains", "invoices")),
    "purchase": Kind(disposals.purchase, "SWAP", ("swaps", "trade_fees")),
    "payout": Kind(payments.payout, "INCOME_EXPENSE", _ON_PURCHASES),
    "payment_run": Kind(payments.payment_run, "INCOME_EXPENSE", ("runs", *_ON_PURCHASES)),
    "common_cost": Kind(payments.common_cost, "INTERCOMPANY", (*_ON_COMMON_COSTS, "charges", "group")),
    "advance_payment": Kind(periods.advance_payment, "INCOME_EXPENSE", ("advances", "proration", "tax_percent")),
    "loan_payment": Kind(periods.loan_payment, "TRANSFER", ("interest", "days_a_year")),
    "internal_transfer": Kind(transfers.internal_transfer, "TRANSFER", ("transfers", "charges")),
    "intercompany": Kind(transfers.intercompany, "INTERCOMPANY", ("group",)),
    "withdrawal_fee": Kind(fees.withdrawal_fee, "FEE", ("charges",)),
    "vendor_payment": Kind(income.vendor_payment, "INCOME_EXPENSE", ("invoices",)),
    "customer_payment": Kind(income.customer_payment, "INCOME_EXPENSE", ("invoices",)),
    "staking_reward": Kind(income.staking_reward, "INCOME_EXPENSE", ("rewards",)),
    "perpetual_settlement": Kind(income.perpetual_settlement, "INCOME_EXPENSE", ("funding",)),
    "token_claim": Kind(income.token_claim, "INCOME_EXPENSE"),
    "stake": Kind(transfers.stake, "TRANSFER"),
    "bridge": Kind(transfers.bridge, "TRANSFER"),
    "margin": Kind(transfers.margin, "TRANSFER"),
    "network_fee": Kind(fees.network_fee, "FEE"),
}
# These are the kinds and depths of an organisation's twenty tasks. Other kinds appear only in earlier entries.
ASKED = (
    ("sale", DEEP),
    ("payment_run", DEEP),
    ("common_cost", MIDDLING),
    ("payment_in_coins", DEEP),
    ("advance_payment", DEEP),
    ("internal_transfer", SHALLOW),
    ("sale", DEEP),
    ("payout", MIDDLING),
    ("payment_in_coins", MIDDLING),
    ("purchase", SHALLOW),
    ("sale", DEEP),
    ("common_cost", DEEP),
    ("loan_payment", MIDDLING),
    ("payment_in_coins", DEEP),
    ("withdrawal_fee", SHALLOW),
    ("payment_run", MIDDLING),
    ("sale", SHALLOW),
    ("advance_payment", MIDDLING),
    ("payment_in_coins", DEEP),
    ("intercompany", SHALLOW),
)


def kin_of(name: str) -> list[str]:
    """Return the other kinds of transaction that share a topic with this one."""
    return [other for other, kind in KINDS.items() if other != name and set(kind.topics) & set(KINDS[name].topics)]
