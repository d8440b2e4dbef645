"""The study of past days from which the effect of an open task must be inferred.

A study shows the daily standings of some factors, but of the good days only how many there were in each period.
"""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple, Self

from quantinv.tracks.draws import Draws
from quantinv.tracks.forge.inside.feeder import BarFeeder
from quantinv.tracks.forge.inside.operators import OPERATORS
from quantinv.tracks.forge.markets import WARM_UP_DAYS, DailyMarket
from quantinv.tracks.forge.synthetic import Shocks
from quantinv.tracks.forge.v2.effects import Effect, Standings
from quantinv.tracks.forge.v2.laws import standing

PERIODS = 10
PERIOD_DAYS = 72
_BAR_KEYS = ("close", "high", "low", "volume", "market")
_PERIOD = re.compile(r"^Period \d+: (\d+) good$", re.MULTILINE)
_ROW = re.compile(r"^(\w+): ([\d ]+)$", re.MULTILINE)


class Study(NamedTuple):
    """A study has each factor's standing at each close, and the number of good days after those of each period."""

    standings: Standings
    counts: Sequence[int]

    @classmethod
    def of(cls, effect: Effect, standings: Standings) -> Self:
        """Count the good days under an effect."""
        good = effect.good_days(standings)
        return cls(standings, [sum(good[first : first + PERIOD_DAYS]) for first in range(0, len(good), PERIOD_DAYS)])

    @classmethod
    def read(cls, text: str) -> Self:
        """Find a study in a text that holds its `table`."""
        standings: dict[str, list[int]] = {}
        for name, row in _ROW.findall(text):
            standings.setdefault(name, []).extend(map(int, row.split()))
        return cls(standings, [int(count) for count in _PERIOD.findall(text)])

    def table(self) -> str:
        """Return a heading for each period, with a line of standings for each factor."""
        lines = []
        for period, count in enumerate(self.counts):
            days = slice(period * PERIOD_DAYS, (period + 1) * PERIOD_DAYS)
            lines.append(f"Period {period + 1}: {count} good")
            lines += [f"{name}: {' '.join(map(str, daily[days]))}" for name, daily in self.standings.items()]
        return "\n".join(lines)


@cache
def past_standings(seed: int, formula: str, helper: str) -> tuple[int, ...]:
    """Return the standings of one of the catalogue's factors, for the first asset of a seed's past market.

    The factor is the catalogue's own code, so it is run here and not in the sandbox, as a strategy that never trades.
    """
    unpacking = "".join(f'    {key} = bars["{key}"]\n' for key in (*_BAR_KEYS, "peers"))
    factors = f'def factors(bars):\n{unpacking}    return {{"x": {formula}}}\n'
    code = f"{helper}\n{factors}def position(f, state):\n    return 0"
    market = _past_market(seed)
    days = [
        [(asset, bar, decides and asset == 0) for asset, bar, decides in day] for day in market.bars_by_day(_BAR_KEYS)
    ]
    outcome = BarFeeder(code, OPERATORS, {}, len(market.assets), [*_BAR_KEYS, "peers"]).feed(days)
    assert not isinstance(outcome, str)
    factors_by_asset = outcome[1]
    values = factors_by_asset[0]["x"][: PERIODS * PERIOD_DAYS]
    past: list[float] = []
    return tuple(standing(value, past) for value in values)


@cache
def _past_market(seed: int) -> DailyMarket:
    return Shocks.draw(Draws("study", seed), WARM_UP_DAYS + PERIODS * PERIOD_DAYS + 1).market("past")
