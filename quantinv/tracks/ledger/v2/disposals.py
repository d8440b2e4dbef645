"""Scenarios of trades and of payments in coins, in which the lots must be chosen."""

from decimal import Decimal

from quantinv.books.lots import ZERO
from quantinv.core.protocol import CASH, RISKY
from quantinv.tracks.ledger.entries import SignedLine
from quantinv.tracks.ledger.synthetic.evidence import INFLOW, OUTFLOW, ExternalParty
from quantinv.tracks.ledger.synthetic.income import draw_invoice
from quantinv.tracks.ledger.synthetic.parties import VENDORS, Wallet
from quantinv.tracks.ledger.synthetic.trades import other_leg_account
from quantinv.tracks.ledger.synthetic.transactions import MEDIUM, Transaction, TransactionBuilder, ValueRange, to_cents
from quantinv.tracks.ledger.v2.lots import QUANTITY_STEP, gains_by_kind, relieved_lots
from quantinv.tracks.ledger.v2.policies import group_of
from quantinv.tracks.ledger.v2.registers import show_register, show_relieved_lots

_FEE = ValueRange(3, 60)
_FEE_STEP = Decimal("0.000001")


def purchase(builder: TransactionBuilder) -> Transaction:
    """Pay cash for an asset on an exchange. The fee is an expense, or a part of the asset's cost."""
    wallet = builder.draw_wallet("exchange")
    asset = builder.draws.one(RISKY)
    transaction = builder.move(wallet, CASH, OUTFLOW, "SWAP", MEDIUM, builder.draw_quantity(wallet, CASH, _FEE))
    worth = int(transaction.value - transaction.fee_value)
    transaction.show_exchange_record(
        "TRADE", INFLOW, asset, _draw_round(builder, wallet, asset, ValueRange(worth, worth))
    )
    if builder.follows("trade_fees", "expensed"):
        transaction.post(transaction.account("trading_fee"), transaction.fee_value)
    return transaction.balance_with(other_leg_account(transaction, asset), f"{CASH} buys {asset}.", ["postedEntries"])


def sale(builder: TransactionBuilder) -> Transaction:
    """Sell an asset on an exchange, which keeps a part as its fee. That is an expense, or lowers the proceeds."""
    transaction = _start_disposal(builder, builder.draw_wallet("exchange"), builder.draws.one(RISKY), "SWAP")
    received = transaction.value - transaction.fee_value
    cash = to_cents(received / builder.organisation.from_dollars(Decimal(1)))
    transaction.show_exchange_record("TRADE", INFLOW, CASH, cash)
    transaction.post(other_leg_account(transaction, CASH), received)
    is_expensed = builder.follows("trade_fees", "expensed")
    if is_expensed:
        transaction.post(transaction.account("trading_fee"), transaction.fee_value)
    return _relieve_lots(builder, transaction, transaction.value if is_expensed else received)


def payment_in_coins(builder: TransactionBuilder) -> Transaction:
    """Pay a vendor and the chain's fee in a coin, which realises a gain or loss on it."""
    wallet = builder.draw_wallet("operating")
    transaction = _start_disposal(builder, wallet, wallet.native_coin, "EXPENSE")
    vendor = builder.draws.one(list(VENDORS))
    expense_kind, business = VENDORS[vendor]
    transaction.evidence.externalSource = ExternalParty(name=vendor, relationship="vendor", business=business)
    paid = transaction.value - transaction.fee_value
    clears_invoice = draw_invoice(builder, transaction, vendor, paid)
    transaction.post(transaction.account("payable" if clears_invoice else expense_kind, vendor=vendor), paid)
    transaction.post(transaction.account("network_fee"), transaction.fee_value)
    return _relieve_lots(builder, transaction, transaction.value)


def _draw_round(builder: TransactionBuilder, wallet: Wallet, asset: str, size: ValueRange) -> Decimal:
    """Draw a quantity with few decimals, so that working out the lots does not test long multiplication."""
    return builder.draw_quantity(wallet, asset, size).quantize(QUANTITY_STEP)


def _start_disposal(builder: TransactionBuilder, wallet: Wallet, asset: str, label: str) -> Transaction:
    fee = builder.draw_quantity(wallet, asset, _FEE).quantize(_FEE_STEP)
    return builder.move(wallet, asset, OUTFLOW, label, _draw_round(builder, wallet, asset, MEDIUM), fee)


def _relieve_lots(builder: TransactionBuilder, transaction: Transaction, proceeds: Decimal) -> Transaction:
    """Show the lots, take the asset out of the wallet at the cost of those that are used, and post the result."""
    group = group_of(builder)
    if group.depth:
        used = show_register(builder, transaction, group.depth)
    else:
        show_relieved_lots(builder, transaction)
        used = relieved_lots(transaction.evidence.to_json())
    cost = sum((lot.cost for lot in used), ZERO)
    transaction.lines[0] = SignedLine(transaction.account("wallet"), -cost)
    transaction.realised_gain = proceeds - cost

    *gains, (last_kind, _) = gains_by_kind(used, proceeds, group.rule).items()
    for kind, gain in gains:
        transaction.post(transaction.account(kind), -gain)
    explanation = "The lots leave at cost, and the rest of the proceeds is realised."
    return transaction.balance_with(transaction.account(last_kind), explanation, ["taxLotEvidence", "postedEntries"])
