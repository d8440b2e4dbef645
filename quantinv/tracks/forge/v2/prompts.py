"""The prompt of a task under protocol v2. Stored runs are verified against this text."""

from quantinv.tracks.forge import prompts
from quantinv.tracks.forge.tasks import ForgeTask
from quantinv.tracks.forge.v2.planting import DAYS, DAYS_WITHOUT, GAP

VERSION = "quantinv-forge-v2"
MODULES = (*prompts.MODULES, "typing")
_HISTORY = (
    f"They have 61 days at the first call and one more at each, up to {DAYS} in the synthetic markets on which you "
    f"are graded, or {DAYS_WITHOUT} in some. The code is also run on real prices, of any length. A window of more than "
    "60 days is not full at first. There are no later days and no dates."
)
_ON_IMPORTS = "\nImporting a module that is not listed above is a failure.\n"
# An answer passes with this share of the attainable edge.
PASSING_SHARE = 0.75
_ON_EDGE = (
    f"You are graded on four synthetic assets with this effect over {DAYS} days, and on four without it over "
    f"{DAYS_WITHOUT}, where trading only costs. The expected return of a good day is {GAP:.1%} above that of a bad "
    "one. Your score is the expected gain from your timing, less all your costs. It is a share of the same figure for "
    "a rule that knows the effect, holds as much on each good day as the requirements then allow, and holds nothing "
    "on a bad one. A loss is a negative score, and holding earns nothing by itself. To pass, you need "
    f"{PASSING_SHARE:.0%} of that gain, and clearly more than your own positions earn when they are shifted in time.\n"
)
_ON_FACTORS = (
    "`position` must decide from the named factors and `state` alone, and each of them must matter. This is tested by "
    "calling it without `factors`, with an `f` that holds just those.\n"
)


def build_prompt(task: ForgeTask) -> str:
    """Return the guide, the task, and how it is graded."""
    grading = _ON_IMPORTS
    if task.level > 1:
        grading += _ON_EDGE
        grading += _ON_FACTORS if task.constraints.same_factors else ""
    return prompts.fill_guide(task, _HISTORY, MODULES, grading)
