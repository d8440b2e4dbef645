"""Drawing one transaction with the earlier ones from which its conventions can be inferred."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from itertools import count
from typing import NamedTuple

from quantinv.books.quotes import Quotes
from quantinv.core.protocol import RISKY
from quantinv.tracks.draws import Draws
from quantinv.tracks.ledger.entries import merge_lines
from quantinv.tracks.ledger.synthetic.transactions import FIRST_DAY, Transaction, TransactionBuilder
from quantinv.tracks.ledger.v2 import journals
from quantinv.tracks.ledger.v2.depths import Depth
from quantinv.tracks.ledger.v2.noise import add_noise
from quantinv.tracks.ledger.v2.policies import POLICIES, Group
from quantinv.tracks.ledger.v2.scenarios import KINDS, kin_of
from quantinv.tracks.ledger.v2.variants import Circumstances, Variant
from quantinv.tracks.storage.schema import JsonObject

# The earlier transactions are from this many weeks before today's. A policy may have changed in their later half.
_SPAN_WEEKS = 26
_CHANGE_WEEKS = (7, 15)
# Each policy that bears on the transaction has two variants with this chance, but no more than a few have.
_VARIANT_CHANCE = 0.85
_MOST_VARIED = 3
_THRESHOLDS = (7_500, 10_000, 15_000, 20_000, 25_000)
# One of these decides between the variants of a policy, unless its topic has others below.
_USUAL_DECIDERS = ("date", "value", "value")
_DECIDERS = {
    "gains": (*_USUAL_DECIDERS, "asset", "wallet"),
    "invoices": (*_USUAL_DECIDERS, "wallet"),
    "tax_percent": ("date",),
}
_MISTAKE_CHANCE = 0.35
_OF_THE_SAME_KIND = 12
_OF_A_RELATED_KIND = 3
_UNRELATED_KINDS = 4
_TRIES_FOR_A_PRECEDENT = 12


class _Policies(NamedTuple):
    """An entity follows these policies, apart from their other variants."""

    entity: str
    rules: Mapping[str, str]
    variants: Mapping[str, Variant]

    def rules_in(self, circumstances: Circumstances) -> dict[str, str]:
        """Return the option that the entity follows on each topic in some circumstances."""
        applying = {topic: one.option for topic, one in self.variants.items() if one.applies(circumstances)}
        return {**self.rules, **applying}


class History:
    """A history is a transaction of the kind `name`, and the entries that were posted before it.

    Attributes:
        transaction: The transaction whose entry is asked for.
        group: The group, with the policies under which that transaction is posted.
        varied: What decides between the two variants of a policy, for each topic that has two.
    """

    def __init__(self, group: Group, name: str, depth: Depth, quotes: Quotes, seed: Sequence[object]) -> None:
        """Draw the transaction. The last part of the seed is the number of the attempt at its task."""
        self.group = group
        self._name = name
        self._depth = depth
        self._quotes = quotes
        self._seeds = ((*seed, number) for number in count())
        self._draws = Draws(*next(self._seeds))
        days = [day for day in quotes if day >= FIRST_DAY]  # There are prices for one day a week.
        week = self._draws.whole(_SPAN_WEEKS, len(days) - 1)
        self._days = days[week - _SPAN_WEEKS : week]
        entity = self._draws.one(group.entities)
        self._own = _Policies(entity, group.rules, {})
        self._others = [self._draw_policies(other) for other in group.entities if other != entity]
        self._earlier: list[tuple[str, Transaction]] = []
        self.transaction = self._draw(name, entity, replace(group, depth=depth), days[week], next(self._seeds))
        # What varies does not depend on the attempt, or the tasks that are easiest to settle would be kept.
        self.varied = self._plan_variants(Draws(*seed[:-1]))

    def draw_entries(self) -> None:
        """Draw the earlier transactions afresh, with the variants of the policies that do not apply today."""
        today = _circumstances(self.transaction)
        variants = {topic: self._draw_variant(topic, decider, today) for topic, decider in self.varied.items()}
        self._own = self._own._replace(variants=variants)
        self._earlier = self._draw_earlier()
        self._add_precedents([*kin_of(self._name), *[self._name] * _TRIES_FOR_A_PRECEDENT])

    def has_precedents(self) -> bool:
        """Say whether each kind of account that the entry needs has been used by the entity before."""
        return not self._lacking_kinds()

    def posted_entries(self) -> list[JsonObject]:
        """Return the earlier entries as the prompt shows them."""
        return journals.posted_entries(self._earlier, self._draw_mistake(), self._depth.batch, self._draws)

    def _plan_variants(self, plan: Draws) -> dict[str, str]:
        deciders = {topic: _DECIDERS.get(topic, _USUAL_DECIDERS) for topic in KINDS[self._name].topics}
        wanted = [topic for topic in deciders if plan.chance(_VARIANT_CHANCE)][:_MOST_VARIED]
        varied = {topic: plan.one(deciders[topic]) for topic in wanted}
        return {topic: decider for topic, decider in varied.items() if len(self.group.options(topic)) > 1}

    def _draw_variant(self, topic: str, decider: str, today: Circumstances) -> Variant:
        """Draw the variant of a policy that does not apply today."""
        changed = str(self._days[-self._draws.whole(*_CHANGE_WEEKS)])
        threshold = self._draws.one(_THRESHOLDS)
        assets = self._draws.shuffled(asset for asset in RISKY if asset != today.asset)[:2]
        tests: dict[str, Callable[[Circumstances], bool]] = {
            "date": lambda one: one.time < changed,
            "value": lambda one: (one.value < threshold) != (today.value < threshold),
            "asset": lambda one: one.asset in assets,
            "wallet": lambda one: one.source_type != today.source_type,
        }
        others = [option for option in self.group.options(topic) if option != self.group.rules[topic]]
        return Variant(self._draws.one(others), tests[decider])

    def _draw_earlier(self) -> list[tuple[str, Transaction]]:
        """Post the entity's transactions of this kind and of a related one, among other entities' and other kinds."""
        draws = self._draws
        kin = draws.shuffled(kin_of(self._name))
        unrelated = draws.shuffled(name for name in KINDS if name != self._name and name not in kin)
        own = [self._name] * _OF_THE_SAME_KIND + kin[:1] * _OF_A_RELATED_KIND
        planned = [(name, self._own) for name in own]
        planned += [(name, draws.one(self._others)) for name in [self._name, self._name, *kin[-2:]]]
        planned += [(name, draws.one([self._own, draws.one(self._others)])) for name in unrelated[:_UNRELATED_KINDS]]
        return [(name, self._post(name, policies, draws.one(self._days))) for name, policies in planned]

    def _draw_mistake(self) -> Transaction | None:
        """Now and then, post a transaction of this kind under any option on one topic."""
        open_topics = [topic for topic in KINDS[self._name].topics if len(self.group.options(topic)) > 1]
        if not open_topics or not self._draws.chance(_MISTAKE_CHANCE):
            return None
        topic = self._draws.one(open_topics)
        mistaken = _Policies(
            self._own.entity, {**self._own.rules, topic: self._draws.one(self.group.options(topic))}, {}
        )
        return self._post(self._name, mistaken, self._draws.one(self._days[_SPAN_WEEKS // 2 :]))

    def _add_precedents(self, candidates: Sequence[str]) -> None:
        """Post transactions of these kinds, but only those that show a kind of account that is still lacking."""
        for name in candidates:
            lacking = self._lacking_kinds()
            if not lacking:
                return
            transaction = self._post(name, self._own, self._draws.one(self._days))
            if lacking & self._kinds_in(transaction):
                self._earlier.append((name, transaction))

    def _lacking_kinds(self) -> set[str]:
        """Return the kinds of account in the entry that the entity has not used.

        An expense account, of class 6, is chosen by the vendor's business, so it needs no precedent.
        """
        own = [transaction for _, transaction in self._earlier if transaction.wallet.entity == self._own.entity]
        needed = {self.group.chart.kinds[account] for account, _ in self.transaction.lines if account[0] != "6"}
        return needed.difference(*map(self._kinds_in, own))

    def _kinds_in(self, transaction: Transaction) -> set[str]:
        return {self.group.chart.kinds[account] for account, _ in transaction.lines}

    def _post(self, name: str, policies: _Policies, day: date) -> Transaction:
        """Draw an earlier transaction of a kind, and post it under the variants of the policies that apply to it."""
        seed = next(self._seeds)
        group = replace(self.group, rules=dict(policies.rules))
        transaction = self._draw(name, policies.entity, group, day, seed)
        rules = policies.rules_in(_circumstances(transaction))
        if rules == group.rules:
            return transaction
        return self._draw(name, policies.entity, replace(group, rules=rules), day, seed)

    def _draw(self, name: str, entity: str, group: Group, day: date, seed: Sequence[object]) -> Transaction:
        """Draw a transaction under a group's rules. The same seed gives the same evidence under any rules."""
        builder = TransactionBuilder(group, Draws(*seed), {day: self._quotes[day]})
        builder.entity = entity
        transaction = KINDS[name].scenario(builder)
        add_noise(builder, transaction, builder.draws.whole(1, 3) if group.depth else builder.draws.whole(0, 1))
        transaction.lines = merge_lines(transaction.lines)
        deciding = [account for account, _ in transaction.lines[1:] if group.chart.kinds[account] != "wallet"]
        transaction.deciding_accounts = deciding or [transaction.lines[-1].account]
        return transaction

    def _draw_policies(self, entity: str) -> _Policies:
        return _Policies(entity, {topic: self._draws.one(self.group.options(topic)) for topic in POLICIES}, {})


def _circumstances(transaction: Transaction) -> Circumstances:
    evidence = transaction.evidence
    return Circumstances(evidence.transactionDate, transaction.value, transaction.asset, evidence.source.sourceType)
