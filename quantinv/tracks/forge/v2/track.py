"""The forge track under protocol v2."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple, Self

from quantinv.core.errors import InputError, short_repr
from quantinv.core.progress import ProgressCallback, ProgressCounter
from quantinv.tracks.forge.grader import Grader, Verdict
from quantinv.tracks.forge.inputs import ScoringData, TaskSelection, select_tasks
from quantinv.tracks.forge.markets import MIN_SCORED_DAYS, DailyMarket
from quantinv.tracks.forge.performance import measure_performance
from quantinv.tracks.forge.result import ScoredAnswer
from quantinv.tracks.forge.sandbox import Sandbox
from quantinv.tracks.forge.schema import ForgeRun, ForgeSettings
from quantinv.tracks.forge.scripted import scripted_models
from quantinv.tracks.forge.selftest import Trial, run_self_test, try_reference_and_mutants
from quantinv.tracks.forge.tasks import ForgeTask, interleave_cells
from quantinv.tracks.forge.track import ForgeTrack, grade_reply
from quantinv.tracks.forge.v2.generator import generate
from quantinv.tracks.forge.v2.grader import GraderV2
from quantinv.tracks.forge.v2.prompts import build_prompt
from quantinv.tracks.forge.v2.result import summarise_scores
from quantinv.tracks.forge.v2.schema import ForgeResultV2, ForgeSettingsV2
from quantinv.tracks.forge.v2.scripted import NO_SKILL, write_without_skill
from quantinv.tracks.models.options import Scripts
from quantinv.tracks.single_turn import PASSED
from quantinv.tracks.storage.run import Run
from quantinv.tracks.storage.schema import CallEvent, TokenCount

_DEFINES_LAW = re.compile(r"^def favoured\(", re.MULTILINE)


class _GradedTask(NamedTuple):
    """These are the model's answers to a task, and that of each stand-in without skill."""

    answers: list[ScoredAnswer]
    stand_ins: dict[str, ScoredAnswer]


class ForgeTrackV2(ForgeTrack):
    """Every task is graded on synthetic markets. Where the real prices have its bars, it must hold on those too."""

    settings_type = ForgeSettingsV2
    result_type = ForgeResultV2
    mean_figures = ("mean_score", "pass_at_1")
    leaves_room_to_think = True

    @staticmethod
    def select(sets: Sequence[str], seed: int | None, levels: Collection[int]) -> TaskSelection:
        selection = select_tasks(sets, seed, levels, generate)
        for task in selection.tasks:
            if task.level > 1 and not _DEFINES_LAW.search(task.reference or ""):
                raise InputError(
                    f"task {short_repr(task.id)}: under protocol v2, the reference of an open task must define "
                    "favoured(f, state), which says on which days its effect is planted"
                )
        return selection

    @classmethod
    def of(cls, selection: TaskSelection, data: ScoringData, samples: int = 1, limit: int | None = None) -> Self:
        """Take the first `limit` of the selected tasks, whatever the prices are."""
        task_sets = [Path(name).name for name in selection.sets]
        return cls(
            interleave_cells(selection.tasks)[:limit], data, samples, task_sets, selection.seed, [], selection.own_ids
        )

    def task_prompts(self) -> dict[str, str]:
        return {task.id: build_prompt(task) for task in self.tasks}

    def scripts(self) -> Scripts:
        without_skill = {name: partial(write_without_skill, name) for name in NO_SKILL}
        return scripted_models({build_prompt(task): task for task in self.tasks}, without_skill)

    def make_grader(self, task: ForgeTask, sandbox: Sandbox) -> GraderV2:
        return GraderV2(task, sandbox)

    @classmethod
    def self_test(
        cls, tasks: Sequence[ForgeTask], real: DailyMarket, progress: ProgressCallback | None = None
    ) -> dict[str, tuple[int, list[str]]]:
        """Try each task on its synthetic markets, with the stand-ins without skill too."""

        def try_task(task: ForgeTask, sandbox: Sandbox) -> Iterator[Trial]:
            grader = GraderV2(task, sandbox)
            yield from try_reference_and_mutants(task, grader)
            if task.level > 1:
                for name, verdict in _grade_stand_ins(task, grader).items():
                    if name != "guess":
                        yield Trial(f"{name} fails an open task", task.id if verdict.status == PASSED else None)

        return run_self_test(tasks, try_task, progress)

    def grade(
        self,
        settings: ForgeSettings,
        calls: Mapping[str, Sequence[CallEvent]],
        progress: ProgressCallback | None = None,
    ) -> ForgeRun:
        with Sandbox() as sandbox:
            counter = ProgressCounter(progress, "Scoring", len(self.tasks))
            graded = sandbox.map(
                lambda task: self._grade_task(task, calls[task.id], sandbox, settings.marking), self.tasks, counter
            )
        by_task = [one.answers for one in graded]
        stand_ins = {name: [one.stand_ins[name] for one in graded] for name in NO_SKILL}
        events = self._events(calls, by_task)
        return Run(settings, events, summarise_scores(by_task, stand_ins, self.data.markets, TokenCount.of(events)))

    def _grade_task(self, task: ForgeTask, calls: Sequence[CallEvent], sandbox: Sandbox, marking: int) -> _GradedTask:
        """Grade each reply on the synthetic markets, and then run those that traded on the real prices."""
        grader = self.make_grader(task, sandbox)
        on_real_prices = Grader(task, sandbox, self.data.markets)
        is_priced = not self.data.lacks(task)
        answers = []
        for sample, call in enumerate(calls, 1):
            verdict = grade_reply(grader, call, marking)
            performance = None
            if is_priced and verdict.positions:
                real = grade_reply(on_real_prices, call, marking)
                verdict = _on_both(verdict, real)
                performance = real.positions and measure_performance(self.data.markets, real.positions, MIN_SCORED_DAYS)
            verdict = replace(verdict, score=verdict.score or 0.0)
            answers.append(ScoredAnswer(task, sample, verdict, performance or None, is_priced))
        stand_ins = {
            name: ScoredAnswer(task, 1, verdict, None) for name, verdict in _grade_stand_ins(task, grader).items()
        }
        return _GradedTask(answers, stand_ins)


def _grade_stand_ins(task: ForgeTask, grader: GraderV2) -> dict[str, Verdict]:
    return {name: grader.grade_with_factors_of_reference(write_without_skill(name, task)) for name in NO_SKILL}


def _on_both(synthetic: Verdict, real: Verdict) -> Verdict:
    """Return the verdict on the synthetic markets, unless it earns something and the code is wrong on real prices."""
    if (synthetic.score or 0) <= 0 or real.status in (PASSED, "never_trades"):
        return synthetic
    return replace(real, detail=f"on real prices, {real.detail}", edge=synthetic.edge)
