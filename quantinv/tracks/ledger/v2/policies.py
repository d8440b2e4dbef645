"""The policies that a legal entity may have, and groups in which each entity has its own."""

from dataclasses import dataclass
from itertools import combinations
from typing import cast

from quantinv.tracks.draws import Draws
from quantinv.tracks.ledger.synthetic.chart import ChartOfAccounts, account_kinds
from quantinv.tracks.ledger.synthetic.organisations import (
    DOLLAR_RATES,
    ORGANISATION_NAMES,
    Organisation,
    draw_group,
    rules_forced_by,
)
from quantinv.tracks.ledger.synthetic.posting_rules import POSTING_RULES
from quantinv.tracks.ledger.synthetic.transactions import TransactionBuilder
from quantinv.tracks.ledger.v2.depths import Depth

# A common cost may be shared in proportion to one of these figures, or by the mean of the shares that two give.
COST_DRIVERS = ("users", "hours", "tickets", "revenueThousands")
# These are the options on each topic. The order of lots is no topic, since a register has a policy of its own.
POLICIES: dict[str, tuple[str, ...]] = {
    **{topic: tuple(rules) for topic, rules in POSTING_RULES.items()},
    "trade_fees": ("expensed", "absorbed"),
    "runs": ("oldest", "due", "smallest", "largest"),
    "tax_percent": ("5", "7", "10", "15", "19", "20", "21", "23"),
    "reclaimed_percent": ("0", "50", "80", "100"),
    "advances": ("earned", "deferred", "day", "month", "quarter", "year"),
    "proration": ("days", "months"),
    "interest": ("expensed", "accrued", "month", "quarter"),
    "days_a_year": ("360", "365"),
    "cost_key": ("equal", *COST_DRIVERS, *map(" ".join, combinations(COST_DRIVERS, 2))),
    "cost_base": ("net", "gross"),
    "markup_percent": ("0", "5", "8", "10"),
}

_CODE_WORDS = ("Control", "Schedule", "Pool", "Series", "Block")
_CODE_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"
_CODED_CHANCE = 0.4


@dataclass(frozen=True)
class Group(Organisation):
    """A group states none of its policies. `rules` holds those of one entity.

    Attributes:
        depth: The depth of the task, if this transaction is the one whose entry is asked for.
    """

    depth: Depth | None = None

    def stated_rules(self) -> list[str]:
        return []

    def options(self, topic: str) -> tuple[str, ...]:
        """Return the policies that an entity may have on a topic. Balances between entities are kept alike by all."""
        is_fixed = topic == "group" or topic in rules_forced_by(self.chart)
        return (self.rules[topic],) if is_fixed else POLICIES[topic]

    def rule(self, topic: str) -> str:
        """Return the option that the entity follows on a topic for this transaction."""
        return self.rules[topic]


def group_of(builder: TransactionBuilder) -> Group:
    """Return the group in whose books a scenario of protocol v2 is drawn."""
    return cast(Group, builder.organisation)


def draw_silent_group(draws: Draws, index: int) -> Group:
    """Draw a group with the name of this index, a chart in which many names are codes, and one entity's policies."""
    name = ORGANISATION_NAMES[index]
    entities, wallets = draw_group(draws, name, least=6, most=6)
    word = draws.one(_CODE_WORDS)
    unused = draws.shuffled(f"{word} {letter}{digit}" for letter in _CODE_LETTERS for digit in range(1, 10))
    codes = {kind: unused.pop() for kind in account_kinds() if kind != "wallet" and draws.chance(_CODED_CHANCE)}
    chart = ChartOfAccounts(draws, entities, wallets, codes)
    rules = {topic: draws.one(options) for topic, options in POLICIES.items()} | rules_forced_by(chart)
    currency = draws.one(list(DOLLAR_RATES))
    return Group(f"org_{index + 1}", name, currency, "fifo", entities, wallets, rules, chart)
