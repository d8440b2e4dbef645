"""The stand-ins of protocol v2: the solver, and two that have no skill."""

from decimal import Decimal
from functools import partial

from quantinv.tracks.ledger import scripted
from quantinv.tracks.ledger.entries import SignedLine, format_answer, merge_lines
from quantinv.tracks.ledger.solver import ChartIndex, Solver, Unsettled, split_account
from quantinv.tracks.ledger.synthetic.chart import books_of
from quantinv.tracks.ledger.v2.conventions import round_half_up
from quantinv.tracks.ledger.v2.inference import Inference, posted_lines, standing_entries
from quantinv.tracks.storage.schema import JsonObject

NO_SKILL = ("label", "copy")


def answer_by_copying(evidence: JsonObject) -> JsonObject:
    """Copy the latest of the most similar entries that stand, and of those the entity's own.

    Its accounts become those of today's wallet, asset and parties, where the chart has such. Its fee becomes today's,
    its other amounts are scaled, and the largest line but the wallet's makes it balance.
    """
    features = _features(evidence)
    entity = evidence["source"]["legalEntity"]

    def distance(entry: JsonObject) -> tuple[int, bool]:
        latest = entry["transactions"][-1]
        return len(features ^ _features(latest)), latest["source"]["legalEntity"] != entity

    model = min(standing_entries(evidence)[::-1], key=distance)
    chart = ChartIndex(evidence["chartOfAccounts"])
    wallet_line = Solver(evidence, chart).wallet_line()
    old_wallets = {Solver(one, chart).wallet_line().account for one in model["transactions"]}
    old_fee, fee = (_total(some, "feeValueBase") for some in (model["transactions"], [evidence]))
    old_net, net = (_total(some, "netValueBase") for some in (model["transactions"], [evidence]))
    lines = merge_lines(
        SignedLine(
            _adapt(account, chart, evidence), fee if amount == old_fee else round_half_up(amount * net / (old_net or 1))
        )
        for account, amount in posted_lines(model)
        if account not in old_wallets
    )
    *smaller, largest = sorted(lines, key=lambda line: abs(line.amount)) or [wallet_line]
    balancing = largest._replace(amount=-wallet_line.amount - sum(line.amount for line in smaller))
    amounts = evidence["amounts"]
    return format_answer(amounts["grossQuantity"], [wallet_line, *smaller, balancing], amounts["currency"])


def _total(transactions: list[JsonObject], key: str) -> Decimal:
    return sum((Decimal(one["amounts"][key]) for one in transactions), Decimal(0))


def _features(evidence: JsonObject) -> set[str]:
    """Describe what a transaction looks like, without its names and amounts."""
    parts = {"payees", "taxLotEvidence", "counterparty", "functionData", "recurrenceProfile"} & evidence.keys()
    note = evidence.get("meta", {}).get("exchangeNote", "")
    amounts = evidence["amounts"]
    return {
        *parts,
        *evidence.get("externalSource", ()),
        *(word for word in note.split() if word.isalpha()),
        evidence["flowDirection"],
        evidence["source"]["sourceType"],
        f"has a fee: {Decimal(amounts['feeValueBase']) > 0}",
        f"is all fee: {Decimal(amounts['netValueBase']) == 0}",
        f"is a trade: {bool(_todays(evidence, 'TRADE'))}",
    }


def _todays(evidence: JsonObject, record_type: str) -> list[JsonObject]:
    """Return the related records of a type that have the transaction's own time."""
    records = [record for record in evidence.get("relatedTransactions", ()) if record["recordType"] == record_type]
    return [record for record in records if record["transactionDate"] == evidence["transactionDate"]]


def _adapt(account: str, chart: ChartIndex, evidence: JsonObject) -> str:
    """Return the account of the same kind that fits today's facts, or else the same account."""
    source = evidence["source"]
    wallets = [evidence.get("counterparty", {}), *(record["source"] for record in _todays(evidence, "TRANSFER"))]
    own = [source["name"], source["legalEntity"], source.get("chain") or source["exchangeSourceType"]]
    party = evidence.get("externalSource", {}).get("name", "")
    asset = evidence["assetType"]
    tries = [
        *([wallet.get("legalEntity", ""), books_of(source["legalEntity"])] for wallet in wallets),
        *([wallet.get("name", ""), asset] for wallet in wallets),
        *([*own, record["assetType"]] for record in _todays(evidence, "TRADE")),
        [*own, party, asset],
    ]
    for facts in tries:
        try:
            return chart.find(split_account(account)[:1], facts)
        except Unsettled:
            continue
    return account


SCRIPTS = {
    "solver": partial(scripted.reply, lambda evidence: Inference(evidence).answer()),
    "label": scripted.SCRIPTS["label"],
    "copy": partial(scripted.reply, answer_by_copying),
}
