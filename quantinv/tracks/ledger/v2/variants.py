"""Variants of a policy, and which of them holds for a transaction as far as an entity's earlier entries show it."""

from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from itertools import product
from typing import NamedTuple

from quantinv.tracks.storage.schema import JsonObject


class Circumstances(NamedTuple):
    """One of these may decide between the two variants of a policy."""

    time: str
    value: Decimal
    asset: str
    source_type: str

    @classmethod
    def of(cls, evidence: JsonObject) -> "Circumstances":
        """Take them from the evidence of a transaction."""
        value = Decimal(evidence["amounts"]["grossValueBase"])
        return cls(evidence["transactionDate"], value, evidence["assetType"], evidence["source"]["sourceType"])


class Variant(NamedTuple):
    """An entity follows another option on a topic in the circumstances that meet a test."""

    option: str
    applies: Callable[[Circumstances], bool]


class Sighting(NamedTuple):
    """In the circumstances of an earlier transaction, the policy on a topic was one of these options."""

    circumstances: Circumstances
    options: frozenset[str]


def options_left(every: frozenset[str], sightings: Sequence[Sighting], today: Circumstances) -> frozenset[str]:
    """Return the options that could hold today.

    They are those that fit every sighting, if any does. Otherwise they are those that some division into two
    variants gives for today, of all the divisions that fit.
    """
    throughout = every.intersection(*(sighting.options for sighting in sightings))
    if throughout:
        return throughout
    left: frozenset[str] = frozenset()
    for with_today in _divisions([sighting.circumstances for sighting in sightings], today):
        sides: dict[bool, frozenset[str]] = {True: every, False: every}
        for is_with_today, sighting in zip(with_today, sightings, strict=True):
            sides[is_with_today] &= sighting.options
        if all(sides.values()):
            left |= sides[True]
    return left


def _divisions(earlier: Sequence[Circumstances], today: Circumstances) -> Iterator[list[bool]]:
    """Yield each way to divide the entries by one circumstance, as whether each is on the same side as today."""
    for cut in [*earlier, today]:
        yield [(one.time >= cut.time) == (today.time >= cut.time) for one in earlier]
        yield [(one.value >= cut.value) == (today.value >= cut.value) for one in earlier]
    yield [one.source_type == today.source_type for one in earlier]
    others = sorted({one.asset for one in earlier} - {today.asset})
    for sides in product((True, False), repeat=len(others)):
        with_today = dict(zip(others, sides, strict=True)) | {today.asset: True}
        yield [with_today[one.asset] for one in earlier]
