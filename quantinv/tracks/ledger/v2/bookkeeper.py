"""Working out one transaction's lines under some assumptions about the policies."""

from collections.abc import Collection, Mapping
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from quantinv.books.lots import ZERO
from quantinv.tracks.ledger.entries import SignedLine, merge_lines
from quantinv.tracks.ledger.solver import ChartIndex, Solver
from quantinv.tracks.ledger.synthetic.chart import books_of
from quantinv.tracks.ledger.v2 import conventions
from quantinv.tracks.ledger.v2.codes import Codes, placeholder
from quantinv.tracks.ledger.v2.lot_search import inferred_lots
from quantinv.tracks.ledger.v2.lots import gains_by_kind, relieved_lots
from quantinv.tracks.ledger.v2.payments import PAYMENT_RUN
from quantinv.tracks.storage.schema import JsonObject

# These are the options that are assumed, by topic.
Assumptions = Mapping[str, str]


class Unassumed(Exception):
    """The lines depend on a topic that the assumptions leave open."""

    def __init__(self, topic: str) -> None:
        self.topic = topic


class Books(NamedTuple):
    """These are the accounts that may be used, the kinds that have a code, the known codes, and the group's parent."""

    chart: ChartIndex
    coded_kinds: Collection[str]
    codes: Codes
    parent: str


class Bookkeeper(Solver):
    """The bookkeeper is the solver of protocol v1, with assumptions in place of stated rules and with more to post."""

    def __init__(self, evidence: JsonObject, books: Books, assumed: Assumptions) -> None:
        super().__init__(evidence, books.chart)
        self._books = books
        self._assumed = assumed
        self._net = self._gross - self._fee
        self._today = date.fromisoformat(evidence["transactionDate"][:10])
        self._party: JsonObject = evidence.get("externalSource", {})

    def lines(self) -> list[SignedLine]:
        """Return the lines, with a placeholder for each account whose code is unknown, or raise `Unassumed`."""
        is_fee_absorbed = self._related("TRADE") and self._follows("trade_fees", "absorbed")
        fee = ZERO if is_fee_absorbed else self._fee
        lines = [SignedLine(self._fee_account(), fee)] if fee else []
        if "taxLotEvidence" in self._evidence:
            lines += self._counterpart_lines(self._net) + self._lot_lines(self._net + fee)
        else:
            wallet_line = self.wallet_line()
            rest = -wallet_line.amount - fee
            lines += [wallet_line, *(self._counterpart_lines(rest) if rest else ())]
        return merge_lines(lines)

    def _rule(self, topic: str) -> str:
        if topic not in self._assumed:
            raise Unassumed(topic)
        return self._assumed[topic]

    def _follows(self, topic: str, rule: str) -> bool:
        return self._rule(topic) == rule

    def _is_parent(self, entity: str) -> bool:
        return entity == self._books.parent

    def _find_account(self, kind: str, *facts: str) -> str:
        if kind in self._books.codes:
            return self._chart.find([self._books.codes[kind]], facts)
        return placeholder(kind, facts) if kind in self._books.coded_kinds else super()._find_account(kind, *facts)

    def _own_lines(self, amounts: Mapping[str, Decimal], *facts: str) -> list[SignedLine]:
        """Return a line for each kind of account whose amount is not 0."""
        return [SignedLine(self._own_account(kind, *facts), amount) for kind, amount in amounts.items() if amount]

    def _related(self, record_type: str) -> JsonObject:
        """Return the first related record of a type that bears on the transaction, or an empty one."""
        if record_type == "INVOICE":
            return self._invoice(self._party.get("name", ""), self._net)
        return next((record for record in self._records(record_type) if self._bears_on_it(record)), {})

    def _records(self, record_type: str) -> list[JsonObject]:
        records = self._evidence.get("relatedTransactions", [])
        return [one for one in records if one["recordType"] == record_type and one.get("status") != "VOID"]

    def _bears_on_it(self, record: JsonObject) -> bool:
        if record["recordType"] == "ADVANCE":
            return Decimal(record["outstandingBase"]) > 0
        if record["recordType"] == "LOAN":
            return record["loanId"] in self._evidence["meta"]["exchangeNote"].split()
        return bool(record["transactionDate"] == self._evidence["transactionDate"])

    def _invoice(self, party: str, value: Decimal) -> JsonObject:
        """Return the standing invoice of a party for just this value, or an empty record."""
        standing = self._records("INVOICE")
        return next((one for one in standing if one["party"] == party and Decimal(one["valueBase"]) == value), {})

    def _counterpart_lines(self, amount: Decimal) -> list[SignedLine]:
        """Return the lines that share `amount`, which is positive for a debit."""
        if "payees" in self._evidence:
            return self._payout_lines()
        if self._evidence.get("meta", {}).get("exchangeNote") == PAYMENT_RUN.exchangeNote:
            return self._run_lines()
        if "sharedBy" in self._party:
            return self._common_cost_lines(amount)
        if "serviceFrom" in self._party:
            return self._advance_lines(-amount)
        loan = self._related("LOAN")
        if loan:
            interest, accrued = conventions.interest_paid(loan, self._today, self._rule)
            return self._own_lines(
                {"loan": amount - interest, "accrued": accrued, "interest_expense": interest - accrued}
            )
        return [SignedLine(self._counterpart_account(), amount)]

    def _payout_lines(self) -> list[SignedLine]:
        lines = []
        for payee in self._evidence["payees"]:
            paid = Decimal(payee["valueBase"])
            lines += self._purchase_lines(
                payee["name"], payee, paid, is_invoiced=bool(self._invoice(payee["name"], paid))
            )
        return lines

    def _run_lines(self) -> list[SignedLine]:
        lines = []
        for invoice, paid in conventions.parts_paid(self._records("INVOICE"), self._net, self._rule):
            lines += self._purchase_lines(invoice["party"], invoice, paid, is_invoiced=True)
        return lines

    def _purchase_lines(self, vendor: str, bought: JsonObject, paid: Decimal, *, is_invoiced: bool) -> list[SignedLine]:
        """Return the line that clears a vendor's invoice, or those of the expense and of any tax that is reclaimed."""
        if is_invoiced and self._follows("invoices", "accrual"):
            return self._own_lines({"payable": paid}, vendor)
        expense = self._expense_account(bought["business"])
        tax = conventions.reclaimed_tax(paid, self._rule) if bought["includesSalesTax"] else ZERO
        return [SignedLine(expense, paid - tax), *self._own_lines({"tax": tax})]

    def _common_cost_lines(self, cost: Decimal) -> list[SignedLine]:
        """Return what each other entity owes, the markup on that, and the entity's own expense."""
        kind = "due_from" if self._follows("group", "gross") else "current"
        lines = []
        for other, share, markup in conventions.recharges(self._evidence, self._rule):
            lines.append(SignedLine(self._find_account(kind, other, books_of(self.entity)), share + markup))
            lines += self._own_lines({"other_income": -markup})
            cost -= share
        return [*lines, SignedLine(self._expense_account(self._party["business"]), cost)]

    def _advance_lines(self, received: Decimal) -> list[SignedLine]:
        """Return the tax, the revenue and the deferred revenue in a payment for a term."""
        tax = conventions.tax_on_sale(received, self._rule)
        price = received - tax
        earned = conventions.earned_revenue(price, self._party, self._today, self._rule)
        return self._own_lines({"tax": -tax, "subscription": -earned, "deferred": earned - price}, self._party["name"])

    def _lot_lines(self, proceeds: Decimal) -> list[SignedLine]:
        """Return the wallet's line, at the cost of the lots that are used, and the gain or loss."""
        are_stated = "lotsRelieved" in self._evidence["taxLotEvidence"]
        used = relieved_lots(self._evidence) if are_stated else inferred_lots(self._evidence)
        cost = sum((lot.cost for lot in used), ZERO)
        credits = {kind: -gain for kind, gain in gains_by_kind(used, proceeds, self._rule).items()}
        return [SignedLine(self._wallet_account(self.asset), -cost), *self._own_lines(credits)]
