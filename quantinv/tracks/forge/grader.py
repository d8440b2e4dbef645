"""Deciding whether an answer's code passes its task."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from quantinv.core.arrays import Floats, Mask
from quantinv.core.errors import InputError, short_repr
from quantinv.tracks.forge.breaches import allows_constant_position, check_length, declared_parameters, find_breaches
from quantinv.tracks.forge.markets import DailyMarket
from quantinv.tracks.forge.sandbox import Sandbox
from quantinv.tracks.forge.tasks import ForgeTask
from quantinv.tracks.forge.trace import POSITION_TOLERANCE, Trace
from quantinv.tracks.models.replies import Failure
from quantinv.tracks.single_turn import PASSED

_RELATIVE_TOLERANCE = 1e-6
_FACTOR_TOLERANCE = 1e-9


@dataclass(frozen=True)
class Verdict:
    """The outcome of grading one piece of code.

    Attributes:
        status: `PASSED`, or the class of its first failure.
        detail: What went wrong, in words.
        positions: Its positions in each asset of each market, if it ran to the end and traded.
        same: Whether its `factors` and its `positions` equal the reference's, where those were compared.
        score: What it earns from 0 to 1, under protocol v2.
        edge: The share of the attainable edge that it captures, where protocol v2 has measured that.
    """

    status: str
    detail: str = ""
    positions: Sequence[Floats] | None = None
    same: Mapping[str, bool] = field(default_factory=dict)
    score: float | None = None
    edge: float | None = None


class Grader:
    """Grades the answers to one task. It runs each piece of code only once."""

    def __init__(self, task: ForgeTask, sandbox: Sandbox, markets: Sequence[DailyMarket]) -> None:
        self._task = task
        self._sandbox = sandbox
        self._markets = markets
        self._traces: dict[tuple[str, str], Trace] = {}  # By the code and the parameters that were forced on it.
        self._verdicts: dict[str, Verdict] = {}

    def grade(self, code: str) -> Verdict:
        """Run the code and check it. Only a fault of the task or of the sandbox raises."""
        if code not in self._verdicts:
            try:
                check_length(self._task.constraints, code)
                self._verdicts[code] = self._check(self._run(code, {}))
            except Failure as failure:
                self._verdicts[code] = Verdict(failure.kind, str(failure))
        return self._verdicts[code]

    def _check(self, trace: Trace) -> Verdict:
        """Check code that ran to the end, first against the reference and then against the other constraints."""
        constraints = self._task.constraints
        failures, same = self._compare_with_reference(trace)
        failures += [Failure("constraint", breach) for breach in find_breaches(constraints, trace)]

        is_constant = np.ptp(trace.positions) <= POSITION_TOLERANCE
        if is_constant and (failures or not allows_constant_position(constraints, trace)):
            return Verdict("never_trades", f"its position is always {trace.positions[0]:g}", same=same)
        positions = [asset.positions for asset in trace.assets]
        if failures:
            return Verdict(failures[0].kind, str(failures[0]), positions, same)
        return Verdict(PASSED, "", positions, same)

    def _compare_with_reference(self, trace: Trace) -> tuple[list[Failure], dict[str, bool]]:
        """Run the reference with the answer's parameters, and return the differences and `Verdict.same`."""
        constraints = self._task.constraints
        try:
            parameters = declared_parameters(constraints, trace)
        except Failure as failure:
            return [failure], {}
        if not constraints.need_reference:
            return [], {}

        reference = self._run_reference(parameters)
        failures = self._compare_factors(trace, reference)
        same = {"factors": not failures}
        if constraints.same_positions:
            differs = ~_is_close(trace.positions, reference.positions, POSITION_TOLERANCE)
            same["positions"] = not differs.any()
            if differs.any():
                failures.append(Failure("wrong_positions", f"they differ from the reference's on {_days(differs)}"))
        return failures, same

    def _compare_factors(self, trace: Trace, reference: Trace) -> list[Failure]:
        """Return a failure for each compared factor that is missing or differs."""
        # While a window of the reference is still filling, an answer may leave its other factors unknown too.
        is_known = ~np.isnan(list(reference.factors.values())).any(axis=0)
        failures = []
        for name in self._compared_factors(reference):
            if name not in reference.factors:
                raise InputError(f"task {short_repr(self._task.id)}: its reference has no factor {short_repr(name)}")
            if name not in trace.factors:
                failures.append(Failure("wrong_factors", f"there is no factor {name}"))
                continue
            differs = is_known & ~_is_close(trace.factors[name], reference.factors[name], _FACTOR_TOLERANCE)
            if differs.any():
                failures.append(Failure("wrong_factors", f"{name} differs from the reference's on {_days(differs)}"))
        return failures

    def _compared_factors(self, reference: Trace) -> list[str]:
        """Return the factors that the task lists, or at level 1 those of the reference that its text mentions."""
        if self._task.constraints.same_factors:
            return self._task.constraints.same_factors
        if self._task.level != 1:
            return []
        return [name for name in reference.factors if re.search(rf"(?<!\w){re.escape(name)}(?!\w)", self._task.text)]

    def _run_reference(self, parameters: Mapping[str, float]) -> Trace:
        """Run the reference with these parameters, unless it has already run with them as its own."""
        code = str(self._task.reference)
        unforced = self._traces.get(trace_key(code, {}))
        if unforced is not None and parameters.items() <= unforced.parameters.items():
            return unforced
        try:
            return self._run(code, parameters)
        except Failure as failure:
            raise InputError(reference_fails(self._task, failure.kind, str(failure))) from None

    def _run(self, code: str, override: Mapping[str, float]) -> Trace:
        key = trace_key(code, override)
        if key not in self._traces:
            self._traces[key] = self._sandbox.run(code.rstrip(), self._markets, self._task.bar_keys, override)
        return self._traces[key]


MakeGrader = Callable[[ForgeTask, Sandbox], Grader]


def check_references(tasks: Sequence[ForgeTask], make_grader: MakeGrader) -> None:
    """Refuse a task whose reference fails it. One that never trades is let through, as the prices may be the cause."""
    with_reference = [task for task in tasks if task.reference]
    with Sandbox() as sandbox:
        verdicts = sandbox.map(lambda task: make_grader(task, sandbox).grade(str(task.reference)), with_reference)
    for task, verdict in zip(with_reference, verdicts, strict=True):
        if verdict.status not in (PASSED, "never_trades"):
            message = reference_fails(task, verdict.status, verdict.detail)
            if verdict.detail.startswith("KeyError"):
                message += "; list the bars that it uses under needs"
            raise InputError(message)


def reference_fails(task: ForgeTask, status: str, detail: str) -> str:
    return f"task {short_repr(task.id)}: its reference fails ({status}: {detail})"


def trace_key(code: str, override: Mapping[str, float]) -> tuple[str, str]:
    return code.rstrip(), repr(override)


def _is_close(values: Floats, expected: Floats, tolerance: float) -> Mask:
    return np.isclose(values, expected, rtol=_RELATIVE_TOLERANCE, atol=tolerance, equal_nan=True)


def _days(marked: Mask) -> str:
    return f"{marked.sum():,} of {len(marked):,} days"
