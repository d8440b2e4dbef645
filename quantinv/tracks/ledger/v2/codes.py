"""Accounts that have only a code for a name, and placeholders for them while their codes are unknown."""

from collections.abc import Iterable, Mapping
from functools import cache

from quantinv.tracks.ledger.solver import ChartIndex, split_account
from quantinv.tracks.ledger.synthetic.chart import SEPARATORS, account_kinds

# The code of each of some kinds of account.
Codes = Mapping[str, str]


def coded_kinds(chart: ChartIndex) -> set[str]:
    """Return the kinds of account that a chart does not call by any of their usual names."""
    return {key for key, kind in account_kinds().items() if chart.by_name.keys().isdisjoint(kind.names)}


def placeholder(kind: str, facts: Iterable[str]) -> str:
    """Return a name in the form of an account's, which has a class but no number, and has `facts` as qualifiers."""
    return f"{account_kinds()[kind].account_class}? {SEPARATORS[0].join([kind, *facts])}"


def name_of(account: str) -> str:
    """Return the name or code of an account, or the kind of a placeholder."""
    return split_account(account)[0]


def is_unexplained(account: str, known: Codes) -> bool:
    """Say whether this is a placeholder, or an account whose name is a code that is not known."""
    return name_of(account) not in _usual_names() and name_of(account) not in known.values()


@cache
def _usual_names() -> set[str]:
    return {name for kind in account_kinds().values() for name in kind.names}
