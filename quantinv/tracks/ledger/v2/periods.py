"""Scenarios whose amounts depend on periods of time: income in advance, and interest on a loan."""

from datetime import date, timedelta
from decimal import Decimal

from quantinv.core.protocol import CASH
from quantinv.tracks.ledger.synthetic.evidence import INFLOW, OUTFLOW, ExchangeNote, ExternalParty, LoanRecord
from quantinv.tracks.ledger.synthetic.parties import CUSTOMERS
from quantinv.tracks.ledger.synthetic.transactions import MEDIUM, Transaction, TransactionBuilder, to_cents
from quantinv.tracks.ledger.v2.conventions import earned_revenue, interest_paid, tax_on_sale
from quantinv.tracks.ledger.v2.policies import group_of

_TERMS_IN_MONTHS = (6, 12, 18, 24)


def advance_payment(builder: TransactionBuilder) -> Transaction:
    """Receive a subscription with sales tax, for a term that began in this month or one of the two before."""
    wallet = builder.draw_wallet("operating")
    customer = builder.draws.one(CUSTOMERS)
    transaction = builder.move(wallet, builder.draw_stablecoin(wallet), INFLOW, "REVENUE", MEDIUM)
    first = _start_of_month(builder.day, -builder.draws.whole(0, 2))
    last = _start_of_month(first, builder.draws.one(_TERMS_IN_MONTHS)) - timedelta(days=1)
    party = ExternalParty(
        name=customer,
        relationship="customer",
        buys="access to the platform",
        serviceFrom=str(first),
        serviceTo=str(last),
        includesSalesTax=True,
    )
    transaction.evidence.externalSource = party
    rule = group_of(builder).rule
    tax = tax_on_sale(transaction.value, rule)
    transaction.post(transaction.account("tax"), -tax)
    earned = earned_revenue(transaction.value - tax, party.model_dump(), builder.day, rule)
    transaction.post(transaction.account("subscription"), -earned)
    explanation = "A customer pays for a term, with sales tax. What is not yet revenue is deferred."
    settled_by = ["externalSource", "postedEntries"]
    return transaction.balance_with(transaction.account("deferred", customer=customer), explanation, settled_by)


def loan_payment(builder: TransactionBuilder) -> Transaction:
    """Pay the interest on one of two loans from an exchange, and a part of its principal."""
    transaction = builder.move(builder.draw_wallet("exchange"), CASH, OUTFLOW, "LOAN", MEDIUM)
    number = builder.draws.whole(100, 899)
    loans = [_draw_loan(builder, transaction, f"L{number + index}") for index in range(2)]
    for loan in loans:
        transaction.show_related(loan)
    paid = builder.draws.one(loans)
    transaction.evidence.meta = ExchangeNote(exchangeNote=f"Payment on loan {paid.loanId}")
    interest, accrued = interest_paid(paid.model_dump(), builder.day, group_of(builder).rule)
    transaction.post(transaction.account("accrued"), accrued)
    transaction.post(transaction.account("interest_expense"), interest - accrued)
    explanation = "What is paid beyond the interest lowers the principal."
    return transaction.balance_with(transaction.account("loan"), explanation, ["relatedTransactions", "postedEntries"])


def _draw_loan(builder: TransactionBuilder, transaction: Transaction, name: str) -> LoanRecord:
    """Draw a loan of more than the payment, whose unpaid interest is less than the payment."""
    draws = builder.draws
    return LoanRecord(
        transactionDate=transaction.timestamp(days_before=draws.whole(210, 500)),
        loanId=name,
        principalBase=str(to_cents(transaction.value * draws.whole(150, 600) / 100)),
        percentAYear=str(Decimal(draws.whole(40, 150)).scaleb(-1)),
        interestPaidTo=str(builder.day - timedelta(days=draws.whole(35, 200))),
    )


def _start_of_month(day: date, months_later: int) -> date:
    year, month = divmod(12 * day.year + day.month - 1 + months_later, 12)
    return date(year, month + 1, 1)
