"""Earlier transactions as the prompt shows them: in entries that each post several of one kind together."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import count

from quantinv.tracks.draws import Draws
from quantinv.tracks.ledger.entries import CREDIT, DEBIT, merge_lines
from quantinv.tracks.ledger.synthetic.transactions import Transaction
from quantinv.tracks.storage.schema import JsonObject

# An earlier transaction leaves out these fields, which say nothing about how it is posted.
_LEFT_OUT = {
    **dict.fromkeys(("organizationName", "transactionGroupId", "chain", "fromAddress", "toAddress"), True),
    **dict.fromkeys(("contractData", "postingRules", "chartOfAccounts"), True),
    "amounts": {"netQuantity", "feeQuantity", "assetUnitPrice", "quantityDecimalPlaces", "currency"},
    "source": {"walletType"},
}


def posted_entries(
    earlier: Iterable[tuple[str, Transaction]], mistake: Transaction | None, most: int, draws: Draws
) -> list[JsonObject]:
    """Return entries of at most `most` transactions, oldest first. A mistake is posted alone, and reversed later.

    Each earlier transaction is given with its kind.
    """
    by_kind = defaultdict(list)
    for name, transaction in sorted(earlier, key=lambda pair: pair[1].moment):
        by_kind[name, transaction.wallet.entity].append(transaction)
    batches = [of_kind[first : first + most] for of_kind in by_kind.values() for first in range(0, len(of_kind), most)]
    batches += [[mistake]] if mistake else []
    batches.sort(key=lambda batch: batch[-1].moment)

    numbers = count(draws.whole(1000, 8000), 7)
    entries = [_entry(next(numbers), batch) for batch in batches]
    if mistake:
        index = next(index for index, batch in enumerate(batches) if batch[0] is mistake)
        place = draws.whole(index + 1, len(entries))
        number = int(entries[place - 1]["entry"].removeprefix("JE-")) + 1
        entries.insert(place, {"entry": f"JE-{number}", "reverses": entries[index]["entry"]})
    return entries


def _entry(number: int, batch: Sequence[Transaction]) -> JsonObject:
    """Return the evidence of some transactions, and one line for each account that they post to."""
    merged = merge_lines(line for transaction in batch for line in transaction.lines)
    debits_first = sorted(merged, key=lambda line: (line.amount < 0, line.account))
    return {
        "entry": f"JE-{number}",
        "transactions": [one.evidence.model_dump(exclude_none=True, exclude=_LEFT_OUT) for one in batch],  # type: ignore[arg-type]
        "lines": [[DEBIT if amount > 0 else CREDIT, account, str(abs(amount))] for account, amount in debits_first],
    }
