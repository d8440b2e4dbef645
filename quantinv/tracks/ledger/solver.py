"""A bookkeeper made of rules, which shows that the evidence settles every generated task.

It reads the JSON in a prompt. It knows what the kinds of account are called and how the evidence is phrased, but
nothing of the organisation or of how the task was drawn.
"""

import re
from collections.abc import Collection, Iterable
from datetime import date
from decimal import Decimal
from functools import lru_cache

from quantinv.tracks.ledger.entries import SignedLine, format_answer
from quantinv.tracks.ledger.synthetic.chart import SEPARATORS, account_kinds, books_of
from quantinv.tracks.ledger.synthetic.posting_rules import LONG_TERM_DAYS, POSTING_RULES
from quantinv.tracks.storage.schema import JsonObject

_SEPARATOR = re.compile("|".join(map(re.escape, SEPARATORS)))
# The kind of expense account, by words in the description of a vendor's business.
_EXPENSE_KINDS = {
    "machines": "hosting",
    "solicitors": "legal",
    "annual accounts": "audit",
    "smart contracts": "security",
    "campaigns": "marketing",
    "quotes": "data",
}


class Unsettled(Exception):
    """The evidence fits no account, or several."""


class ChartIndex:
    """This is a chart of accounts as a prompt lists it, by the names of the kinds of account."""

    def __init__(self, accounts: Iterable[str]) -> None:
        self.by_name: dict[str, dict[str, list[str]]] = {}
        for account in accounts:
            name, *qualifiers = split_account(account)
            self.by_name.setdefault(name, {})[account] = qualifiers

    def find(self, names: Iterable[str], facts: Collection[str]) -> str:
        """Return the one account with one of these names that states nothing but `facts`, and so is not closed."""
        accounts = [entry for name in names for entry in self.by_name.get(name, {}).items()]
        fitting = [account for account, qualifiers in accounts if all(part in facts for part in qualifiers)]
        if len(fitting) != 1:
            raise Unsettled(f"{len(fitting)} accounts fit {', '.join(facts)}")
        return fitting[0]


@lru_cache(maxsize=4096)
def split_account(account: str) -> tuple[str, ...]:
    """Return the name of an account's kind and then its qualifiers, without its number."""
    return tuple(_SEPARATOR.split(account.split(" ", 1)[1]))


class Solver:
    """The solver works out the entry of one transaction from its evidence.

    Attributes:
        asset: The asset that moves.
        is_inflow: Whether the wallet receives it.
        entity: The legal entity that owns the wallet.
        place: The wallet's exchange or chain.
    """

    def __init__(self, evidence: JsonObject, chart: ChartIndex | None = None) -> None:
        self._chart = chart or ChartIndex(evidence["chartOfAccounts"])
        self._evidence = evidence
        self._source: JsonObject = evidence["source"]
        self.asset: str = evidence["assetType"]
        self.is_inflow: bool = evidence["flowDirection"] == "INFLOW"
        self.entity: str = self._source["legalEntity"]
        self.place: str = self._source.get("exchangeSourceType") or self._source["chain"]
        self._gross = Decimal(evidence["amounts"]["grossValueBase"])
        self._fee = Decimal(evidence["amounts"]["feeValueBase"])

    def solve(self) -> JsonObject:
        """Return the JSON of the answer."""
        relieved_lots = self._evidence.get("taxLotEvidence", {}).get("lotsRelieved")
        lines = self._disposal_lines(relieved_lots) if relieved_lots else self._movement_lines()
        amounts = self._evidence["amounts"]
        return format_answer(amounts["grossQuantity"], lines, amounts["currency"])

    def wallet_line(self) -> SignedLine:
        """Return the line that moves the wallet's account by the gross value."""
        return SignedLine(self._wallet_account(self.asset), self._gross if self.is_inflow else -self._gross)

    def _movement_lines(self) -> list[SignedLine]:
        """Return the wallet's line, one for any fee, and one for the rest unless the fee is all."""
        wallet_line = self.wallet_line()
        lines = [wallet_line]
        if self._fee:
            lines.append(SignedLine(self._fee_account(), self._fee))
        if self._fee != self._gross:
            lines.append(SignedLine(self._counterpart_account(), -wallet_line.amount - self._fee))
        return lines

    def _disposal_lines(self, lots: list[dict[str, str]]) -> list[SignedLine]:
        """Return the lines of a sale: the lots at cost, the proceeds, and the gain or loss."""
        cost = sum((Decimal(lot["costBasisBase"]) for lot in lots), Decimal(0))
        return [
            SignedLine(self._wallet_account(self.asset), -cost),
            SignedLine(self._other_leg_account(), self._gross),
            SignedLine(self._own_account(self._gain_kind(lots, cost)), cost - self._gross),
        ]

    def _find_account(self, kind: str, *facts: str) -> str:
        """Return the one open account of a kind that fits `facts`."""
        return self._chart.find(account_kinds()[kind].names, facts)

    def _own_account(self, kind: str, *facts: str) -> str:
        """Return the account of a kind that fits the transaction's entity, asset and place, and any other `facts`."""
        return self._find_account(kind, self.entity, self.asset, self.place, *facts)

    def _wallet_account(self, asset: str) -> str:
        """Return the account in which the transaction's wallet holds an asset."""
        return self._find_account("wallet", self._source["name"], self.entity, asset)

    def _follows(self, topic: str, rule: str) -> bool:
        """Say whether the evidence states this one of the `POSTING_RULES`."""
        opening = POSTING_RULES[topic][rule].partition("{")[0]
        return any(stated.startswith(opening) for stated in self._evidence["postingRules"])

    def _is_parent(self, entity: str) -> bool:
        """Say whether an entity owns the others."""
        return any(f"the parent, {entity}," in stated for stated in self._evidence["postingRules"])

    def _related(self, record_type: str) -> JsonObject:
        """Return the first related record of a type, or an empty one."""
        records = self._evidence.get("relatedTransactions", [])
        return next((record for record in records if record["recordType"] == record_type), {})

    @property
    def _recurs(self) -> bool:
        return "recurrenceProfile" in self._evidence

    def _fee_account(self) -> str:
        """Return the account of a chain's fee, a trading fee or a charge for a withdrawal."""
        if self._source["sourceType"] == "WALLET":
            return self._own_account("network_fee")
        is_trading_fee = self._related("TRADE") or self._follows("charges", "joint")
        return self._own_account("trading_fee" if is_trading_fee else "withdrawal_fee")

    def _other_leg_account(self) -> str:
        """Return the account that one leg of a trade is posted against."""
        if self._follows("swaps", "clearing"):
            return self._own_account("swap_clearing")
        return self._wallet_account(self._related("TRADE")["assetType"])

    def _gain_kind(self, lots: list[dict[str, str]], cost: Decimal) -> str:
        """Return the kind of account for a sale's gain or loss."""
        if self._follows("gains", "term"):
            sold = date.fromisoformat(self._evidence["transactionDate"][:10])
            acquired = date.fromisoformat(lots[0]["acquiredAt"])
            return "gain_long" if (sold - acquired).days > LONG_TERM_DAYS else "gain_short"
        if self._follows("gains", "net"):
            return "gain_net"
        return "gain" if self._gross > cost else "loss"

    def _counterpart_account(self) -> str:
        """Return the account that the wallet's line is posted against, by who is on the other side."""
        if self._related("TRADE"):
            return self._other_leg_account()
        counterparty: JsonObject = self._evidence.get("counterparty", {})
        other_wallet = self._related("TRANSFER").get("source", counterparty)
        if "legalEntity" in other_wallet:
            return self._group_account(other_wallet["name"], other_wallet["legalEntity"])
        contract = counterparty.get("smartContractMetadata")
        if contract:
            return self._contract_account(contract["name"], contract["category"])
        if counterparty.get("isZeroAddress") and self._source["isStakingAccountWallet"] and self._recurs:
            return self._own_account("accrued_rewards" if self._follows("rewards", "accrued") else "staking_income")
        if self._evidence.get("externalSource"):
            return self._external_party_account(self._evidence["externalSource"])
        return self._own_account(self._kind_from_note(self._evidence["meta"]["exchangeNote"]))

    def _group_account(self, other_wallet: str, other_entity: str) -> str:
        """Return the account for a transfer to or from another wallet of the group."""
        if other_entity == self.entity:
            if self._follows("transfers", "transit"):
                return self._own_account("transit")
            return self._find_account("wallet", other_wallet, self.asset)
        own_books = books_of(self.entity)
        sender = other_entity if self.is_inflow else self.entity
        if self._follows("group", "capital") and self._is_parent(sender):
            if self.is_inflow:
                return self._find_account("contributed", own_books)
            return self._find_account("investment", other_entity)
        if not self._follows("group", "gross"):
            return self._find_account("current", other_entity, own_books)
        lender = self._related("ADVANCE").get("lender", sender)
        return self._find_account("due_from" if lender == self.entity else "due_to", other_entity, own_books)

    def _contract_account(self, name: str, category: str) -> str:
        """Return the account for a movement to or from a smart contract."""
        if category == "bridge":
            destination = self._evidence["functionData"]["arguments"]["toChain"]
            return self._find_account("bridge", self.entity, destination)
        if category == "staking":
            return self._own_account("staked")
        return self._own_account("interest_income", name) if self._recurs else self._own_account("airdrop")

    def _external_party_account(self, party: dict[str, str]) -> str:
        """Return the account for a customer's or a vendor's payment."""
        if self._related("INVOICE") and self._follows("invoices", "accrual"):
            return self._own_account("receivable" if self.is_inflow else "payable", party["name"])
        if self.is_inflow:
            return self._own_account("subscription" if self._recurs else "services")
        return self._expense_account(party["business"])

    def _expense_account(self, business: str) -> str:
        """Return the account for what a vendor in this business sells."""
        return self._own_account(next(kind for words, kind in _EXPENSE_KINDS.items() if words in business))

    def _kind_from_note(self, note: str) -> str:
        """Return the kind of account that an exchange's note calls for."""
        if "borrow" in note:
            return "loan"
        if "collateral" in note:
            return "collateral"
        if "position closed" in note:
            return "trading_gain" if self.is_inflow else "trading_loss"
        if self._follows("funding", "net"):
            return "funding_net"
        return "funding_income" if self.is_inflow else "funding_expense"
