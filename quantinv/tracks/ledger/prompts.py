"""The prompt of a task, which is made of its evidence alone."""

import json

from quantinv.tracks.models.schemas import TEXT, list_of, object_of, one_of
from quantinv.tracks.storage.schema import JsonObject

BLANK_SIDE = "Debit or Credit"
REQUIRED_OUTPUT = {
    "assetQuantity": "a decimal string, unrounded",
    "journalEntry": {
        "lines": [
            {
                "ledgerAccountName": "exactly as in the chart, with its number",
                "drCr": BLANK_SIDE,
                "amountBase": "a string with two decimals",
                "currency": "the base currency",
            }
        ]
    },
}
_DECIMAL = {"type": "string", "pattern": "^[0-9]+([.][0-9]+)?$"}
_LINE = object_of(ledgerAccountName=TEXT, drCr=one_of(["Debit", "Credit"]), amountBase=_DECIMAL, currency=TEXT)
ANSWER_SCHEMA = object_of(assetQuantity=_DECIMAL, journalEntry=object_of(lines=list_of(_LINE)))
_EVIDENCE_HEADING = "\n## Evidence\n"
_CHART_HEADING = "\n## Chart of accounts\n"
_ANSWER_HEADING = "\n## Answer\n"
_ANSWER_REQUEST = "Reply with one JSON object of this form, with as many lines as it needs:\n"
_INSTRUCTIONS = """\
You keep the books of an organisation that holds crypto assets. Write the journal entry of one transaction, in the \
books of the legal entity that owns the `source` wallet.

- Related transactions are context. Do not post them.
- `transactionType` may be wrong or missing. The rest of the evidence, and any `postingRules`, settle the entry.
- Use only open accounts of the chart, and of those the one that matches the wallet, asset, entity or party. A bridge \
account that names a chain names the destination.
- Use the base values as given. The wallet moves by the gross value, and a fee that is only a part of it gets a line \
of its own.
- A gain or loss on the asset that moves is realised only where `taxLotEvidence` relieves lots. The asset then leaves \
at their cost, and the gain or loss is one line. The cash from closing a derivative is its realised result.
- Debits must equal credits. `assetQuantity` is the gross quantity, with all its digits.
"""
# Evidence with earlier entries under this key is of protocol v2, and has these instructions.
HISTORY_KEY = "postedEntries"
_INSTRUCTIONS_WITH_HISTORY = """\
You keep the books of a group that holds crypto assets. Write the journal entry of one transaction, in the books of \
the legal entity that owns the `source` wallet, as that entity would post it today.

- Nobody has written the policies down. `postedEntries` is a sample of the group's earlier entries, oldest first. Each \
posts one transaction, or some together: its lines are then the sums, by account, of the lines that each would have \
alone. One that was reversed counts for nothing, and all the others are right to the cent.
- Each legal entity has its own policy on each of these matters, for every kind of transaction: moves between its \
wallets; staking rewards; invoices (sales and purchases alike); which invoices a payment run pays first (the oldest, \
the first due, the smallest or the largest); the two legs of a trade; fees on trades; withdrawal charges; perpetual \
funding; how gains and losses are divided; the rate of sales tax; the part of the tax on an expense that it reclaims; \
how much income paid in advance is revenue at once (none, all, or that up to the end of the day, month, quarter or \
year); whether that is prorated by days or by completed months; how far interest on loans has been accrued (not at \
all, to today, or to the end of the last month or quarter); the days in a year of interest; balances with other \
entities; and, for a common cost, whether the gross or the net value is shared, the key by which it is shared (which \
may be the mean of the shares under two), and the markup.
- Each of these policies holds throughout, unless the entity's entries show otherwise. Then it has two variants, and \
one thing decides between them for each transaction: its date, its gross value, the asset that moves, or whether the \
wallet is on an exchange.
- The whole group shares the chart. Some accounts have only a code for a name. Use only open accounts, and of those \
the one that matches the wallet, asset, entity or party. A bridge account that names a chain names the destination.
- `transactionType` may be wrong or missing. Do not post related transactions, some of which have nothing to do with \
this one. A payment settles an invoice only if their party and amount agree, and repays an advance only if a related \
record shows one outstanding. But a payment run pays the recorded invoices that it lists one after another, the last \
of them in part. A payment on a loan first pays its simple interest up to today.
- Use the base values as given. The wallet moves by the gross value, of which any fee is a part.
- A gain or loss is realised only where there is `taxLotEvidence`. The gross quantity then leaves the wallet at cost. \
Where holding periods matter, over 365 days is long, and the proceeds are shared by quantity. The cash from closing a \
derivative is its realised result.
- An earlier transaction with `lotsRelieved` had just those lots of its own. Today's draws on a register: `lots` has \
each lot as it was acquired, and `earlierDisposals` has all that has left it since, from today's wallet, with the \
total cost that each entry posted. A disposal uses what is left of the entity's own lots on its day, and a part of a \
lot costs its share of the lot's stated cost. Either every disposal can use the lots of all the entity's wallets, or \
none can. It takes them oldest first, newest first, by the highest unit cost, by the lowest, or by the highest with \
all long-term lots before the others. The order has as few variants as explain the posted costs, and at most three. \
Either the date or the gross value decides between them, and each holds in one range of that.
- Round each of these half up to the cent, and nothing on the way to it: the cost of each lot that a disposal uses, \
the long-term proceeds, the tax that is posted for each sale, payee or invoice, the revenue in what is left of a sale, \
the whole interest and its accrued part, each other entity's share, and the markup on each rounded share. What is left \
goes to the line that remains.
- Give one line for each account. Debits must equal credits. `assetQuantity` is the gross quantity, with all its \
digits.
"""


def build_prompt(evidence: JsonObject) -> str:
    """Return the instructions, the evidence with a field on each line, the chart of accounts and the answer's form."""
    fields = [_field(key, value) for key, value in evidence.items() if key != "chartOfAccounts"]
    accounts = [account if isinstance(account, str) else _dump(account) for account in evidence["chartOfAccounts"]]
    sections = [
        _INSTRUCTIONS_WITH_HISTORY if HISTORY_KEY in evidence else _INSTRUCTIONS,
        _EVIDENCE_HEADING,
        "{\n" + ",\n".join(fields) + "\n}\n",
        _CHART_HEADING,
        "".join(f"{account}\n" for account in accounts),
        _ANSWER_HEADING,
        _ANSWER_REQUEST,
        json.dumps(REQUIRED_OUTPUT) + "\n",
    ]
    return "".join(sections)


def read_evidence(prompt: str) -> JsonObject:
    """Return the evidence that `build_prompt` made a prompt of."""
    after_instructions = prompt.partition(_EVIDENCE_HEADING)[2]
    before_form = after_instructions.partition(_ANSWER_HEADING)[0]
    fields, _, chart = before_form.partition(_CHART_HEADING)
    return dict(json.loads(fields), chartOfAccounts=chart.splitlines())


def _field(key: str, value: object) -> str:
    """Write a field of the evidence on one line, or the earlier entries with each transaction on a line."""
    if key == HISTORY_KEY and isinstance(value, list):
        return f"{_dump(key)}: [\n" + ",\n".join(map(_posted_entry, value)) + "\n]"
    return f"{_dump(key)}: {_dump(value)}"


def _posted_entry(entry: JsonObject) -> str:
    """Write an earlier entry with each of its transactions and lines on a line of text."""
    fields = [
        f"{_dump(key)}: [\n  " + ",\n  ".join(map(_dump, value)) + "]"
        if isinstance(value, list)
        else _field(key, value)
        for key, value in entry.items()
    ]
    return "{" + ", ".join(fields) + "}"


def _dump(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
