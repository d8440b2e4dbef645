"""Grading an answer on synthetic markets: by the reference at level 1, and by its edge at the open levels."""

import ast
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from quantinv.core.arrays import Floats
from quantinv.core.errors import InputError, short_repr
from quantinv.tracks.forge.grader import Grader, Verdict, reference_fails, trace_key
from quantinv.tracks.forge.sandbox import Sandbox
from quantinv.tracks.forge.synthetic import ASSET_NAMES, invented_market
from quantinv.tracks.forge.tasks import ForgeTask
from quantinv.tracks.forge.trace import AssetTrace, Trace
from quantinv.tracks.forge.v2.planting import DAYS, PlantedMarkets, plant
from quantinv.tracks.forge.v2.prompts import MODULES, PASSING_SHARE
from quantinv.tracks.forge.v2.replay import replay_positions
from quantinv.tracks.models.replies import Failure
from quantinv.tracks.single_turn import PASSED

# A factor drives the positions if other values of it move them by this share of their mean.
_LEAST_EFFECT = 0.05
# Given the reference's factors, the positions may differ by this share of their mean, through rounding.
_MOST_ROUNDING = 0.02
# The markets are drawn again, at most this often, until the reference has a clear edge in them.
_MOST_DRAWS = 10
# The assets of the market with the effect come first.
_WITH_EFFECT = slice(len(ASSET_NAMES))


class GraderV2(Grader):
    """The grader makes a task's synthetic markets. The attainable edge is that of the reference."""

    def __init__(self, task: ForgeTask, sandbox: Sandbox) -> None:
        super().__init__(task, sandbox, [invented_market(DAYS)])
        self._planted: PlantedMarkets | None = None
        self._attainable = 0.0
        if task.level > 1:
            self._plant_effect()

    def grade(self, code: str) -> Verdict:
        forbidden = _forbidden_imports(code)
        if forbidden:
            return Verdict("forbidden_import", f"it imports {short_repr(forbidden[0])}", score=0.0)
        verdict = super().grade(code)
        if verdict.status != PASSED or self._planted is None:
            return replace(verdict, score=float(verdict.status == PASSED))

        edge = self._planted.edge_of(verdict.positions or ())
        share = edge.net / self._attainable
        # A loss counts against the score, so that guessing the direction of an effect earns nothing on average.
        failed = replace(verdict, edge=share, score=float(np.clip(share, -1, 0)))
        if not edge.is_clear:
            return replace(failed, status="no_edge", detail="after costs, it does not clearly beat shuffled timing")
        fault = self._fault_with_factors(code)
        if fault:
            return replace(failed, status="unused_factor", detail=fault)
        if share < PASSING_SHARE:
            return replace(failed, status="small_edge", detail=f"it captures {share:.0%} of the edge", score=share)
        return replace(verdict, edge=share, score=min(share, 1.0))

    def grade_with_factors_of_reference(self, code: str) -> Verdict:
        """Grade code whose `factors` is the reference's, without computing those again."""
        reference = self._run_reference({})
        factors = [asset.factors for asset in reference.assets]
        assets = list(map(AssetTrace, self._replay(code, factors), factors))
        self._traces[trace_key(code, {})] = Trace(assets, reference.parameters)
        return self.grade(code)

    def _plant_effect(self) -> None:
        """Draw the task's markets, and measure the reference's edge in them."""
        for attempt in range(_MOST_DRAWS):
            try:
                planted = self._sandbox.attempt(partial(plant, task=self._task, attempt=attempt))
            except Failure as failure:
                raise InputError(reference_fails(self._task, failure.kind, str(failure))) from None
            self._markets = planted.markets
            self._traces.clear()
            edge = planted.edge_of([asset.positions for asset in self._run_reference({}).assets])
            if edge.is_clear:
                self._planted = planted
                self._attainable = edge.net
                return
        raise InputError(reference_fails(self._task, "no_edge", "it gains too little on the days that it favours"))

    def _fault_with_factors(self, code: str) -> str | None:
        """Say how the positions fail to follow from the stated factors alone, or from each of them.

        `position` is given the reference's values, so that nothing else can be passed to it in their last digits.
        """
        names = self._task.constraints.same_factors
        if not names:
            return None
        stated = [
            {name: asset.factors[name] for name in names} for asset in self._run_reference({}).assets[_WITH_EFFECT]
        ]
        try:
            if self._change(code, stated) > _MOST_ROUNDING:
                return "its positions do not follow from the stated factors alone"
            for name in names:
                others = [one | {name: np.roll(one[name], DAYS // 2)} for one in stated]
                change = self._change(code, others)
                # In a few tasks a factor has little say even in the reference, and no more can be asked of an answer.
                if change < _LEAST_EFFECT and change <= self._change(self._task.reference or "", others) / 2:
                    return f"other values of {name} hardly move its positions"
        except Failure as failure:
            return f"given the stated factors alone, position fails: {failure}"
        return None

    def _change(self, code: str, factors: Sequence[Mapping[str, Floats]]) -> float:
        """Return how far these factors move the code's positions from its own, as a share of their mean."""
        held = np.array([asset.positions for asset in self._run(code, {}).assets[_WITH_EFFECT]])
        return float(np.abs(np.array(self._replay(code, factors)) - held).mean() / held.mean())

    def _replay(self, code: str, factors: Sequence[Mapping[str, Floats]]) -> list[Floats]:
        return self._sandbox.attempt(partial(replay_positions, code=code, market=self._markets[0], factors=factors))


def _forbidden_imports(code: str) -> list[str]:
    """Return the modules that code imports and may not. Code that does not parse is left to the sandbox."""
    try:
        nodes = list(ast.walk(ast.parse(code)))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []
    modules = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    modules += [node.module or "." for node in nodes if isinstance(node, ast.ImportFrom)]
    return [module for module in modules if module.partition(".")[0] not in (*MODULES, "__future__")]
