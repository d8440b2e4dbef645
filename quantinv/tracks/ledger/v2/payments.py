"""Scenarios in which one withdrawal from an exchange is split over several vendors or entities."""

from datetime import timedelta
from decimal import Decimal

from quantinv.core.protocol import CASH
from quantinv.tracks.ledger.synthetic.evidence import OUTFLOW, ExchangeNote, ExternalParty, InvoiceRecord, Payee
from quantinv.tracks.ledger.synthetic.fees import withdrawal_fee_account
from quantinv.tracks.ledger.synthetic.income import draw_invoice
from quantinv.tracks.ledger.synthetic.parties import VENDORS
from quantinv.tracks.ledger.synthetic.transactions import MEDIUM, Transaction, TransactionBuilder, ValueRange, to_cents
from quantinv.tracks.ledger.v2.conventions import parts_paid, recharges, reclaimed_tax
from quantinv.tracks.ledger.v2.policies import COST_DRIVERS, group_of

PAYMENT_RUN = ExchangeNote(exchangeNote="Payment run")
_WITHDRAWAL_FEE = ValueRange(2, 40)
_VENDORS_PAID = 3
_INVOICES = 5
_INVOICES_WHEN_ASKED = 9
# No two invoices of a run are issued on one day, since their ages differ, or fall due on one, since the terms are
# whole multiples of 15 days and no two ages differ by such a multiple.
_INVOICE_AGES = range(5, 61, 4)
_TERMS = (15, 30, 45, 60, 90)
_TAXED_CHANCE = 0.7
# A common cost is shared with this many other entities.
_SHARING_ENTITIES = 2
_DRIVER_RANGES = dict(zip(COST_DRIVERS, ((8, 40), (60, 300), (20, 95), (200, 900)), strict=True))


def payout(builder: TransactionBuilder) -> Transaction:
    """Pay several vendors in one withdrawal from an exchange. Some of them have sent invoices."""
    draws = builder.draws
    transaction = _withdraw(builder)
    vendors = draws.shuffled(VENDORS)[:_VENDORS_PAID]
    net = transaction.value - transaction.fee_value
    amounts = [to_cents(net * draws.whole(1200, 4000) / 10_000) for _ in vendors[1:]]
    transaction.evidence.payees = []
    for vendor, amount in zip(vendors, [*amounts, net - sum(amounts)], strict=True):
        is_taxed = draws.chance(_TAXED_CHANCE)
        payee = Payee(name=vendor, business=VENDORS[vendor][1], valueBase=str(amount), includesSalesTax=is_taxed)
        transaction.evidence.payees.append(payee)
        clears_invoice = draw_invoice(builder, transaction, vendor, amount)
        _post_purchase(builder, transaction, vendor, amount, clears_invoice=clears_invoice, is_taxed=is_taxed)
    settled_by = ["payees", "relatedTransactions", "postedEntries"]
    return transaction.balance_with(withdrawal_fee_account(transaction), "Several vendors are paid.", settled_by)


def payment_run(builder: TransactionBuilder) -> Transaction:
    """Pay towards the open invoices in one withdrawal, which is not enough for them all."""
    transaction = _withdraw(builder)
    transaction.evidence.meta = PAYMENT_RUN
    invoices = _draw_open_invoices(builder, transaction)
    for invoice in invoices:
        transaction.show_related(invoice)
    net = transaction.value - transaction.fee_value
    clears_invoice = builder.follows("invoices", "accrual")
    for paid, part in parts_paid([invoice.model_dump() for invoice in invoices], net, group_of(builder).rule):
        is_taxed = paid["includesSalesTax"]
        _post_purchase(builder, transaction, paid["party"], part, clears_invoice=clears_invoice, is_taxed=is_taxed)
    explanation = "The run pays the open invoices in turn, as far as it goes."
    settled_by = ["relatedTransactions", "postedEntries"]
    return transaction.balance_with(withdrawal_fee_account(transaction), explanation, settled_by)


def common_cost(builder: TransactionBuilder) -> Transaction:
    """Pay a vendor for several entities, and charge each of the others its share."""
    draws = builder.draws
    transaction = _withdraw(builder)
    vendor = draws.one(list(VENDORS))
    expense_kind, business = VENDORS[vendor]
    others = [entity for entity in builder.organisation.entities if entity != builder.entity][:_SHARING_ENTITIES]
    shared_by = {
        entity: {driver: draws.whole(*bounds) for driver, bounds in _DRIVER_RANGES.items()}
        for entity in sorted([builder.entity, *others])
    }
    party = ExternalParty(name=vendor, relationship="vendor", business=business, sharedBy=shared_by)
    transaction.evidence.externalSource = party
    transaction.post(withdrawal_fee_account(transaction), transaction.fee_value)
    kind = "due_from" if builder.follows("group", "gross") else "current"
    for other, share, markup in recharges(transaction.evidence.to_json(), group_of(builder).rule):
        transaction.post(transaction.account(kind, other=other), share + markup)
        transaction.post(transaction.account("other_income"), -markup)
    explanation = "The other entities owe their shares of the cost."
    return transaction.balance_with(transaction.account(expense_kind), explanation, ["externalSource", "postedEntries"])


def _withdraw(builder: TransactionBuilder) -> Transaction:
    """Start a payment from an exchange, which charges for the withdrawal."""
    wallet = builder.draw_wallet("exchange")
    return builder.move(wallet, CASH, OUTFLOW, "EXPENSE", MEDIUM, builder.draw_quantity(wallet, CASH, _WITHDRAWAL_FEE))


def _draw_open_invoices(builder: TransactionBuilder, transaction: Transaction) -> list[InvoiceRecord]:
    """Draw invoices of a few vendors, which come to about twice the payment. No two are for one amount."""
    draws = builder.draws
    count = _INVOICES_WHEN_ASKED if group_of(builder).depth else _INVOICES
    vendors = draws.shuffled(VENDORS)[:_VENDORS_PAID]
    is_taxed = {vendor: draws.chance(_TAXED_CHANCE) for vendor in vendors}
    percentages = draws.shuffled(range(50, 170))
    invoices = []
    for age, percent in zip(draws.shuffled(_INVOICE_AGES)[:count], percentages, strict=False):
        vendor = draws.one(vendors)
        invoice = InvoiceRecord(
            transactionDate=transaction.timestamp(days_before=age),
            party=vendor,
            business=VENDORS[vendor][1],
            valueBase=str(to_cents(2 * transaction.value / count * percent / 100)),
            dueDate=str(builder.day + timedelta(days=draws.one(_TERMS) - age)),
            includesSalesTax=is_taxed[vendor],
        )
        invoices.append(invoice)
    return invoices


def _post_purchase(
    builder: TransactionBuilder,
    transaction: Transaction,
    vendor: str,
    paid: Decimal,
    *,
    clears_invoice: bool,
    is_taxed: bool,
) -> None:
    """Post what a vendor is paid: against its invoice, or as an expense less the tax that is reclaimed."""
    if clears_invoice:
        transaction.post(transaction.account("payable", vendor=vendor), paid)
        return
    tax = reclaimed_tax(paid, group_of(builder).rule) if is_taxed else Decimal(0)
    transaction.post(transaction.account(VENDORS[vendor][0]), paid - tax)
    transaction.post(transaction.account("tax"), tax)
