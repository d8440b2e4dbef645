"""Marking a journal entry against the expected one.

A *deciding* account is one that takes judgement to choose. The other accounts of an entry are those of wallets.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

from quantinv.tracks.ledger.entries import JournalEntry, JournalLine
from quantinv.tracks.single_turn import PASSED
from quantinv.tracks.storage.schema import JsonObject

PROTOCOL = "quantinv-ledger-v1"
PROTOCOL_V2 = "quantinv-ledger-v2"
CRITERIA = ("deciding_account", "wallet_account", "side", "amount", "quantity", "complete")
GATES = ("parses", "balance", "quantity", "currency")
DIAGNOSTICS = ("whole_entry", "deciding_account", "wallet_account", "amount", "side", "quantity", "balance")
UNKNOWN_FAMILY = "UNKNOWN"
# For each family of tasks, the weights in hundredths, in the order of `CRITERIA`.
WEIGHTS = {
    "TRANSFER": (35, 20, 15, 15, 5, 10),
    "INCOME_EXPENSE": (45, 10, 15, 15, 5, 10),
    "INTERCOMPANY": (45, 10, 20, 10, 5, 10),
    "SWAP": (35, 15, 15, 15, 10, 10),
    "FEE": (40, 15, 15, 15, 5, 10),
    "REALIZED_GAIN_LOSS": (30, 10, 15, 30, 5, 10),
    UNKNOWN_FAMILY: (40, 15, 15, 15, 5, 10),
}
# Lines are paired in rounds. These are the fields on which two lines must agree in each.
_PAIRING_ROUNDS = (
    ("account", "side", "amount", "currency"),
    ("account", "side", "amount"),
    ("account", "side"),
    ("account", "amount"),
    ("account",),
    ("side", "amount"),
    ("amount",),
    ("side",),
)


@dataclass(frozen=True)
class Mark:
    """A mark is what one attempt earns.

    Attributes:
        score: The sum of the weights of the criteria that it meets.
        status: `PASSED`, or the one class of its failure.
        met: The criteria, gates and diagnostics that it meets.
        detail: What went wrong, where that can be said.
    """

    score: float
    status: str
    met: frozenset[str] = frozenset()
    detail: str = ""


class _LinePair(NamedTuple):
    """A line of the answer is paired with the expected line that it stands for."""

    given: JournalLine
    expected: JournalLine


def stored_rubric(family: str) -> JsonObject:
    """Return a family's rubric as `expected_answer.json` holds it."""
    weights = {criterion: score_of([criterion], family) for criterion in CRITERIA}
    return {"name": PROTOCOL, "family": family, "weights": weights, "gates": list(GATES)}


def stored_line_rubric(family: str) -> JsonObject:
    """Return the rubric of protocol v2 as `expected_answer.json` holds it."""
    return {"name": PROTOCOL_V2, "family": family, "gates": list(GATES)}


def score_of_lines(given: JournalEntry, expected: JournalEntry, deciding: Collection[str], mark: Mark) -> float:
    """Return the score of protocol v2: the share of the deciding lines that are wholly right.

    Each surplus line counts as a wrong one, and the score is halved if the quantity is wrong. An entry that does not
    balance, or has a wallet's line wrong, scores 0. Otherwise the lines whose amounts can be copied would pay alone.
    """
    missed = Counter(expected.lines) - Counter(given.lines)
    if "balance" not in mark.met or any(line.account not in deciding for line in missed):
        return 0.0
    due = sum(line.account in deciding for line in expected.lines)
    surplus = max(len(given.lines) - len(expected.lines), 0)
    share = (due - missed.total()) / (due + surplus) if due + surplus else 1.0
    return share if "quantity" in mark.met else share / 2


def score_of(met: Collection[str], family: str) -> float:
    """Return the sum of the weights of the criteria in `met`."""
    return sum(weight for criterion, weight in zip(CRITERIA, WEIGHTS[family], strict=True) if criterion in met) / 100


def mark_entry(given: JournalEntry, expected: JournalEntry, deciding: Collection[str], family: str) -> Mark:
    """Mark an entry by its family's rubric. `deciding` names the expected entry's deciding accounts."""
    pairs = _pair_lines(given.lines, expected.lines)
    missed = _missed_lines(expected, pairs)
    hedges = _hedges(given, expected, pairs)
    is_all_paired = len(pairs) == len(expected.lines)
    has_right_length = len(given.lines) == len(expected.lines)
    has_right_amounts = all(pair.given.amount == pair.expected.amount for pair in pairs)
    has_right_currencies = all(pair.given.currency == pair.expected.currency for pair in pairs)
    checks = {
        "parses": True,
        "deciding_account": not hedges and not any(line.account in deciding for line in missed),
        "wallet_account": all(line.account in deciding for line in missed),
        "side": is_all_paired and all(pair.given.side == pair.expected.side for pair in pairs),
        "amount": is_all_paired and has_right_amounts and has_right_currencies,
        "quantity": given.quantity == expected.quantity,
        "complete": has_right_length and given.balances(),
        "balance": given.balances(),
        "currency": {line.currency for line in given.lines} <= {line.currency for line in expected.lines},
        "whole_entry": sorted(given.lines) == sorted(expected.lines),
    }
    met = frozenset(name for name, is_met in checks.items() if is_met)
    score = score_of(met, family)

    # A failure is counted once, in the first class that fits.
    if missed:
        return Mark(score, "wrong_account", met, _describe_missed(missed, pairs))
    if "side" not in met:
        return Mark(score, "wrong_direction", met)
    if not (has_right_length and has_right_amounts):
        return Mark(score, "extra_line_or_amount", met)
    if "whole_entry" not in met:
        return Mark(score, "wrong_currency", met)
    if "quantity" not in met:
        return Mark(score, "wrong_quantity", met)
    return Mark(score, PASSED, met)


def _pair_lines(given: Sequence[JournalLine], expected: Sequence[JournalLine]) -> list[_LinePair]:
    """Pair lines by account and then by figures, so that a wrong account does not cost its side and amount too."""
    pairs = []
    unpaired_given = sorted(given)
    unpaired_expected = sorted(expected)
    for fields in _PAIRING_ROUNDS:
        key = attrgetter(*fields)
        for line in list(unpaired_expected):
            match = next((other for other in unpaired_given if key(other) == key(line)), None)
            if match is not None:
                pairs.append(_LinePair(match, line))
                unpaired_given.remove(match)
                unpaired_expected.remove(line)
    # The lines that are left have nothing in common, and are paired in order.
    return pairs + list(map(_LinePair, unpaired_given, unpaired_expected))


def _missed_lines(expected: JournalEntry, pairs: Sequence[_LinePair]) -> list[JournalLine]:
    """Return the expected lines for which the answer has no line in the same account."""
    missed = list(expected.lines)
    for pair in pairs:
        if pair.given.account == pair.expected.account:
            missed.remove(pair.expected)
    return missed


def _hedges(given: JournalEntry, expected: JournalEntry, pairs: Sequence[_LinePair]) -> bool:
    """Say whether a surplus line posts an amount to an account that is not expected.

    That loses the deciding account. Otherwise, listing every likely account would earn more than choosing one.
    """
    expected_accounts = {line.account for line in expected.lines}
    surplus = Counter(given.lines) - Counter(pair.given for pair in pairs)
    return any(line.amount and line.account not in expected_accounts for line in surplus)


def _describe_missed(missed: Sequence[JournalLine], pairs: Sequence[_LinePair]) -> str:
    """Name the accounts that were expected, and those that were given in their place."""
    expected = "; ".join(line.account for line in missed)
    given = "; ".join(pair.given.account for pair in pairs if pair.given.account != pair.expected.account)
    return f"expected {expected}, got {given or 'no line'}"
