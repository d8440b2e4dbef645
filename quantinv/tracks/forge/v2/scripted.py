"""The stand-ins without skill. Each has the reference's factors and keeps its constraints, but ignores the goal.

`guess` holds while its first factor is above its mean. An effect may be close to that, so it can pass by luck.
"""

from quantinv.tracks.forge.tasks import ForgeTask

# Each of these is the body of a `favoured` that takes the place of the reference's.
NO_SKILL = {
    "hold_once": """\
    state["day"] = state.get("day", 0) + 1
    return state["day"] <= 10""",
    "hold_always": "    return True",
    "random_timing": """\
    state["draw"] = state.get("draw", int(abs(sum(f.values())) * 1e6) % 65521 + 1) * 48271 % 2147483647
    state["in"] = state.get("in", False) != (state["draw"] % 10 == 0)
    return state["in"]""",
    "guess": """\
    value = list(f.values())[0]
    state["days"] = state.get("days", 0) + 1
    state["total"] = state.get("total", 0) + value
    return value > state["total"] / state["days"]""",
}


def write_without_skill(name: str, task: ForgeTask) -> str:
    """Return a stand-in's code for a task. At level 1, whose reference has no `favoured`, that is the position."""
    code = f"{task.reference}\n\ndef favoured(f, state):\n{NO_SKILL[name]}\n"
    return code if task.level > 1 else f"{code}\n\nposition = favoured\n"
