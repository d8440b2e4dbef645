"""Checking what a strategy did against the constraints that need no reference."""

import operator
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import numpy as np

from quantinv.core.arrays import Floats, Indices, Mask
from quantinv.tracks.forge.constraints import Condition, Constraints, is_whole
from quantinv.tracks.forge.trace import POSITION_TOLERANCE, AssetTrace, Trace
from quantinv.tracks.models.replies import Failure

_COMPARISONS = {">": operator.gt, "<": operator.lt, ">=": operator.ge, "<=": operator.le}
_ON_FACTORS = ("flat_unless", "long_when", "enter_only_when")


def check_length(constraints: Constraints, code: str) -> None:
    """Raise a `Failure` if the code is longer than the task allows."""
    length = len(code.strip().encode(errors="replace"))
    if constraints.max_code_bytes and length > constraints.max_code_bytes:
        raise Failure("constraint", f"the code has {length:,} bytes, and may have {constraints.max_code_bytes:,}")


def declared_parameters(constraints: Constraints, trace: Trace) -> dict[str, float]:
    """Return the answer's value of each open parameter, or raise a `Failure` if one is missing or out of range."""
    declared = {}
    for name, bounds in (constraints.parameters or {}).items():
        low, high = bounds
        value = trace.parameters.get(name)
        if value is None or not low <= value <= high or (is_whole(bounds) and value % 1):
            found = "missing" if value is None else value
            raise Failure("constraint", f"parameters: {name} is {found}, but must be from {low} to {high}")
        declared[name] = int(value) if is_whole(bounds) else value
    return declared


def find_breaches(constraints: Constraints, trace: Trace) -> Iterator[str]:
    """Yield a message for each constraint that is broken: `least_factors` first, and the rest in alphabetical order."""
    if constraints.least_factors is not None:
        count = _count_varying_factors(trace)
        if count < constraints.least_factors:
            yield f"least_factors: it has {count}"
    for name, find in sorted(_CHECKS.items()):
        value = getattr(constraints, name)
        if value is None:
            continue
        conditions = value if name in _ON_FACTORS else []
        lacking = [factor for factor, _, _ in conditions if factor not in trace.factors]
        if lacking:
            yield f"{name}: there is no factor {lacking[0]}"
            continue
        count = sum(int(find(value, asset).sum()) for asset in trace.assets)
        if count:
            yield f"{name}: broken {count} times"


def allows_constant_position(constraints: Constraints, trace: Trace) -> bool:
    """Say whether the stated rule itself may be never in the market, or never out of it, on these prices."""
    if constraints.same_positions:
        return True
    if constraints.long_when and _all_hold(constraints.long_when, trace.factors).all():
        return True
    necessary = (constraints.flat_unless, constraints.enter_only_when)
    return any(not _all_hold(conditions, trace.factors).any() for conditions in necessary if conditions)


def _count_varying_factors(trace: Trace) -> int:
    """Count the factors that are not constant. Copies of one factor count once."""
    varying = [values for values in trace.factors.values() if len(np.unique(values[~np.isnan(values)])) > 1]
    return len({values.tobytes() for values in varying})


def _all_hold(conditions: list[Condition], factors: Mapping[str, Floats]) -> Mask:
    """Return the days on which every condition holds."""
    each = [_COMPARISONS[sign](factors[name], threshold) for name, sign, threshold in conditions]
    return np.asarray(np.all(each, axis=0))


def _switches(asset: AssetTrace) -> Indices:
    """Return the days of the first entry, the first exit, the second entry, and so on."""
    return np.flatnonzero(np.diff(asset.is_invested, prepend=False))


def _above_cap(cap: float, asset: AssetTrace) -> Mask:
    return asset.positions > cap + POSITION_TOLERANCE


def _other_sizes(sizes: list[float], asset: AssetTrace) -> Mask:
    distances: Floats = np.abs(asset.positions[:, None] - sizes).min(axis=1)
    return distances > POSITION_TOLERANCE


def _steep_rises(step: float, asset: AssetTrace) -> Mask:
    return np.diff(asset.positions, prepend=0) > step + POSITION_TOLERANCE


def _short_trades(days: int, asset: AssetTrace) -> Mask:
    """Mark the trades that were closed too early. One that is still open at the end is not counted."""
    return np.diff(_switches(asset))[0::2] < days


def _long_trades(days: int, asset: AssetTrace) -> Mask:
    """Mark the trades that lasted too long, including one that is still open at the end."""
    return np.diff(_switches(asset), append=len(asset.positions))[0::2] > days


def _short_pauses(days: int, asset: AssetTrace) -> Mask:
    """Mark the pauses between an exit and the next entry that were too short."""
    return np.diff(_switches(asset))[1::2] < days


def _invested_without(conditions: list[Condition], asset: AssetTrace) -> Mask:
    return asset.is_invested & ~_all_hold(conditions, asset.factors)


def _flat_despite(conditions: list[Condition], asset: AssetTrace) -> Mask:
    """Mark the days in cash on which the conditions hold. A day with an unknown factor is in cash by rule."""
    is_known = ~np.isnan(list(asset.factors.values())).any(axis=0)
    breaches: Mask = ~asset.is_invested & _all_hold(conditions, asset.factors) & is_known
    return breaches


def _entries_without(conditions: list[Condition], asset: AssetTrace) -> Mask:
    entries = _switches(asset)[0::2]
    return ~_all_hold(conditions, asset.factors)[entries]


# Each check takes the value of the constraint of its name and one asset's trace. Every true element is a breach.
_CHECKS: dict[str, Callable[[Any, AssetTrace], Mask]] = {
    "max_position": _above_cap,
    "allowed_positions": _other_sizes,
    "max_rise": _steep_rises,
    "min_holding_days": _short_trades,
    "max_holding_days": _long_trades,
    "cooldown_days": _short_pauses,
    "flat_unless": _invested_without,
    "long_when": _flat_despite,
    "enter_only_when": _entries_without,
}
