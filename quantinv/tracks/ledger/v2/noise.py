"""Related records that look as if they might bear on a transaction, and do not."""

from decimal import Decimal

from quantinv.core.protocol import RISKY
from quantinv.tracks.ledger.synthetic.evidence import (
    INFLOW,
    OUTFLOW,
    AdvanceRecord,
    ExchangeRecord,
    InvoiceRecord,
    RelatedRecord,
    SourceWallet,
    TransferRecord,
)
from quantinv.tracks.ledger.synthetic.parties import VENDORS
from quantinv.tracks.ledger.synthetic.transactions import MEDIUM, Transaction, TransactionBuilder, to_cents
from quantinv.tracks.ledger.v2.payments import PAYMENT_RUN


def add_noise(builder: TransactionBuilder, transaction: Transaction, count: int) -> None:
    """Mix `count` such records in among a transaction's own."""
    makers = builder.draws.shuffled(
        [_other_invoice, _other_invoice, _earlier_transfer, _repaid_advance, _earlier_trade]
    )
    noise = [make(builder, transaction) for make in makers[:count]]
    records = builder.draws.shuffled([*(transaction.evidence.relatedTransactions or ()), *noise])
    transaction.evidence.relatedTransactions = records or None


def _earlier(builder: TransactionBuilder, transaction: Transaction) -> str:
    return transaction.timestamp(days_before=builder.draws.whole(3, 40))


def _other_invoice(builder: TransactionBuilder, transaction: Transaction) -> RelatedRecord:
    """Return an invoice of a party to the payment, if it has one, which is void or is for another amount."""
    evidence = transaction.evidence
    party = evidence.externalSource.name if evidence.externalSource else builder.draws.one(list(VENDORS))
    value = transaction.value - transaction.fee_value
    if evidence.payees:
        payee = builder.draws.one(evidence.payees)
        party = payee.name
        value = Decimal(payee.valueBase)
    issued = _earlier(builder, transaction)
    if builder.draws.chance(0.5) or evidence.meta == PAYMENT_RUN:  # A run could pay any invoice that stands.
        return InvoiceRecord(transactionDate=issued, party=party, valueBase=str(value), status="VOID")
    larger = to_cents(value * builder.draws.whole(104, 160) / 100)
    return InvoiceRecord(transactionDate=issued, party=party, valueBase=str(larger))


def _earlier_transfer(builder: TransactionBuilder, transaction: Transaction) -> RelatedRecord:
    """Return another wallet's record of a transfer of the same asset, on another day."""
    wallet = builder.draws.one([one for one in builder.organisation.wallets if transaction.asset in one.assets])
    return TransferRecord(
        transactionDate=_earlier(builder, transaction),
        assetType=transaction.asset,
        flowDirection=OUTFLOW if transaction.is_inflow else INFLOW,
        quantity=f"{builder.draw_quantity(wallet, transaction.asset, MEDIUM):f}",
        source=SourceWallet.describe(wallet),
    )


def _repaid_advance(builder: TransactionBuilder, transaction: Transaction) -> RelatedRecord:
    """Return an advance between the entity and another, of which nothing is owed any more."""
    other = builder.draws.one([entity for entity in builder.organisation.entities if entity != builder.entity])
    lender, borrower = builder.draws.shuffled([builder.entity, other])
    advanced = _earlier(builder, transaction)
    return AdvanceRecord(transactionDate=advanced, lender=lender, borrower=borrower, outstandingBase="0.00")


def _earlier_trade(builder: TransactionBuilder, transaction: Transaction) -> RelatedRecord:
    """Return a leg of a trade on another day."""
    asset = builder.draws.one(RISKY)
    return ExchangeRecord(
        transactionDate=_earlier(builder, transaction),
        recordType="TRADE",
        flowDirection=builder.draw_direction(),
        assetType=asset,
        quantity=f"{builder.draw_quantity(builder.draw_wallet('exchange'), asset, MEDIUM):f}",
    )
