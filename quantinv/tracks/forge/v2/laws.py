"""The laws that an effect may follow. A task's reference holds the source of the one that it uses.

A law is given its own memory and the signal at a close, and says whether the next day is good. It has no branches, so
that it can also take arrays, in which a search follows many effects at once.
"""

from bisect import bisect_left, insort
from typing import Any

Memory = dict[str, Any]
# This is a number or a truth value, or an array of them.
Value = Any


def standing(value: float, past: list[float]) -> int:
    """Return the tenth, from 0 to 9, of its sorted past in which a value lies, and add it to that past."""
    lower = bisect_left(past, value)
    insort(past, value)
    return 10 * lower // len(past)


def above(_: Memory, signal: Value, level: Value) -> Value:
    """Say whether the signal has reached a level."""
    return signal >= level


def band(_: Memory, signal: Value, level: Value, width: Value) -> Value:
    """Say whether the signal is in a band."""
    return (level <= signal) & (signal < level + width)


def tails(_: Memory, signal: Value, level: Value, width: Value) -> Value:
    """Say whether the signal is on either side of a band."""
    return (signal < level) | (level + width <= signal)


def aftermath(memory: Memory, signal: Value, level: Value, wait: Value, length: Value) -> Value:
    """Say whether the latest shock is neither too recent nor too long ago."""
    memory["since"] = (memory.get("since", wait + length) + 1) * (signal < level)
    return (wait <= memory["since"]) & (memory["since"] < wait + length)


def regime(memory: Memory, signal: Value, level: Value, margin: Value) -> Value:
    """Say whether the signal has reached a level, and has not since fallen short of it by more than a margin."""
    memory["good"] = signal >= level - margin * memory.get("good", 0)
    return memory["good"]


def exhaustion(memory: Memory, signal: Value, level: Value, length: Value) -> Value:
    """Say whether the signal is in the early part of a run."""
    memory["run"] = (memory.get("run", 0) + 1) * (signal >= level)
    return (memory["run"] > 0) & (memory["run"] <= length)
