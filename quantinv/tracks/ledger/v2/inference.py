"""Inferring policies and codes from the earlier entries in a prompt, which shows that they settle every task.

It knows which policies exist, and nothing of the organisation or of how the task was drawn. It tries every set of
assumptions on each earlier transaction, and keeps those that add up to the lines that were posted.
"""

from collections import defaultdict
from collections.abc import Callable, Collection
from decimal import Decimal

from quantinv.tracks.ledger.entries import DEBIT, SignedLine, format_answer
from quantinv.tracks.ledger.prompts import HISTORY_KEY
from quantinv.tracks.ledger.solver import ChartIndex, Unsettled
from quantinv.tracks.ledger.v2.bookkeeper import Assumptions, Bookkeeper, Books, Unassumed
from quantinv.tracks.ledger.v2.codes import coded_kinds, is_unexplained
from quantinv.tracks.ledger.v2.policies import POLICIES
from quantinv.tracks.ledger.v2.reconciling import Outcome, Reading, readings
from quantinv.tracks.ledger.v2.variants import Circumstances, Sighting, options_left
from quantinv.tracks.storage.schema import JsonObject


def standing_entries(evidence: JsonObject) -> list[JsonObject]:
    """Return the earlier entries that were not reversed, oldest first."""
    entries = evidence[HISTORY_KEY]
    reversed_ones = {entry.get("reverses") for entry in entries}
    return [entry for entry in entries if "lines" in entry and entry["entry"] not in reversed_ones]


def posted_lines(entry: JsonObject) -> list[SignedLine]:
    """Return the lines of an earlier entry."""
    return [
        SignedLine(account, Decimal(amount) * (1 if side == DEBIT else -1)) for side, account, amount in entry["lines"]
    ]


class Inference:
    """This is what follows from the evidence of one task."""

    def __init__(self, evidence: JsonObject) -> None:
        self._evidence = evidence
        chart = ChartIndex(evidence["chartOfAccounts"])
        self._codes: dict[str, str] = {}
        self._books = Books(chart, coded_kinds(chart), self._codes, evidence["groupParent"])
        # The codes that short entries give make the long ones quicker to read.
        entries = sorted(standing_entries(evidence), key=lambda entry: len(entry["transactions"]))
        by_entry: list[list[Reading]] = []
        for entry in entries:
            by_entry.append(self._read(entry))
            while self._learn_codes(by_entry):
                by_entry = [list(filter(self._fits_codes, of_entry)) for of_entry in by_entry]
        self._sightings = defaultdict[str, list[Sighting]](list)
        for entry, of_entry in zip(entries, by_entry, strict=True):
            self._note_sightings(entry, of_entry)

    def options(self, topic: str) -> frozenset[str]:
        """Return the options on a topic that the entity's own entries leave for today."""
        return options_left(frozenset(POLICIES[topic]), self._sightings[topic], Circumstances.of(self._evidence))

    def answer(self) -> JsonObject:
        """Return the entry that all the policies that are left agree on, or raise `Unsettled`."""
        outcomes = _work_out(self._evidence, self._books, self.options)
        if len(outcomes) != 1:
            raise Unsettled(f"{len(outcomes)} entries fit the earlier ones")
        lines = sorted(outcomes[0].lines)
        if any(is_unexplained(account, self._codes) for account, _ in lines):
            raise Unsettled("no earlier entry shows the code of an account")
        amounts = self._evidence["amounts"]
        return format_answer(amounts["grossQuantity"], lines, amounts["currency"])

    def _read(self, entry: JsonObject) -> list[Reading]:
        """Return every way in which an earlier entry could have come to be posted as it was."""
        posted = posted_lines(entry)
        books = self._books._replace(chart=ChartIndex(account for account, _ in posted))
        outcomes = [_work_out(one, books, POLICIES.__getitem__) for one in entry["transactions"]]
        found = list(readings(posted, outcomes, self._codes))
        if not found:
            raise Unsettled(f"no policies explain the entry {entry['entry']}")
        return found

    def _learn_codes(self, by_entry: list[list[Reading]]) -> bool:
        """Learn each code on which all the readings of some entry agree, and say whether any is new."""
        known = len(self._codes)
        for first, *others in by_entry:
            for kind, code in first.codes.items():
                if all(other.codes.get(kind) == code for other in others):
                    self._codes[kind] = code
        return len(self._codes) > known

    def _fits_codes(self, reading: Reading) -> bool:
        """Say whether a reading gives no known kind another code, and no known code another kind."""
        for kind, code in reading.codes.items():
            is_either_known = kind in self._codes or code in self._codes.values()
            if is_either_known and self._codes.get(kind) != code:
                return False
        return True

    def _note_sightings(self, entry: JsonObject, of_entry: list[Reading]) -> None:
        """Note what each of the entity's own transactions in an entry shows of each topic that it depends on."""
        for place, transaction in enumerate(entry["transactions"]):
            if transaction["source"]["legalEntity"] != self._evidence["source"]["legalEntity"]:
                continue
            outcomes = {reading.outcomes[place].lines: reading.outcomes[place] for reading in of_entry}
            fitting = [assumed for outcome in outcomes.values() for assumed in outcome.assumptions]
            for topic in fitting[0]:
                if all(topic in assumed for assumed in fitting):
                    options = frozenset(assumed[topic] for assumed in fitting)
                    self._sightings[topic].append(Sighting(Circumstances.of(transaction), options))


def _work_out(evidence: JsonObject, books: Books, options: Callable[[str], Collection[str]]) -> list[Outcome]:
    """Return a transaction's lines under each combination of options for the topics that they depend on."""
    by_lines = defaultdict(list)
    waiting: list[Assumptions] = [{}]
    while waiting:
        assumed = waiting.pop()
        try:
            lines = frozenset(Bookkeeper(evidence, books, assumed).lines())
        except Unassumed as unassumed:
            topic = unassumed.topic
            waiting += [{**assumed, topic: option} for option in options(topic)]
        except Unsettled:  # There is no account for what is assumed.
            continue
        else:
            by_lines[lines].append(assumed)
    return [Outcome(lines, assumptions) for lines, assumptions in by_lines.items()]
