"""Protocol v2 of the forge track: an open task is scored by the planted edge that the code captures."""

import json

import numpy as np
import pytest

from forge_samples import strategy, write_own_tasks
from quantinv.tracks.forge.performance import METRICS, measure_performance
from quantinv.tracks.forge.tasks import ForgeTask
from quantinv.tracks.forge.v2.grader import GraderV2
from quantinv.tracks.forge.v2.planting import GAP, plant
from quantinv.tracks.forge.v2.scripted import NO_SKILL, write_without_skill

LAW = "def favoured(f, state):\n    return f['x'] > 0"
REFERENCE = strategy(position="favoured(f, state)", top=LAW)
TASK = ForgeTask.parse(
    {"id": "t", "level": 2, "text": "x", "reference": REFERENCE, "constraints": {"same_factors": ["x"]}}
)


@pytest.fixture(scope="module")
def grader(sandbox):
    return GraderV2(TASK, sandbox)


def test_the_expected_returns_are_those_of_the_law_and_of_the_prices(sandbox):
    planted = sandbox.attempt(lambda opener: plant(opener, TASK, 0))
    market = planted.with_effect
    favoured = np.array([asset.positions for asset in sandbox.run(REFERENCE, [market], ["close"]).assets])
    share_so_far = favoured.cumsum(axis=1) / np.arange(1, favoured.shape[1] + 1)
    np.testing.assert_allclose(planted.expected_returns, GAP * (favoured - share_so_far), atol=1e-12)
    realised = np.array([asset.next_returns[market.decision_rows(asset)] for asset in market.assets])
    assert np.polyfit(planted.expected_returns.ravel(), realised.ravel(), 1)[0] == pytest.approx(1, abs=0.6)


@pytest.mark.parametrize(
    ("position", "status", "score"),
    [
        ("f['x'] > 0", "passed", 1),
        ("0.8 * (f['x'] > 0)", "passed", 0.8),
        ("0.3 + 0.4 * (f['x'] > 0)", "small_edge", 0.4),
        ("f['x'] < 0", "no_edge", -1),
        ("1", "never_trades", 0),
    ],
)
def test_the_score_is_the_share_of_the_edge(position, status, score, grader):
    verdict = grader.grade(strategy(position=position))
    assert (verdict.status, verdict.score) == (status, pytest.approx(score, abs=0.002))


@pytest.mark.parametrize(
    "code",
    [
        strategy(position="f['copy'] > 0").replace("return {", "return {'copy': change(close, 5), "),
        strategy(position="(f['copy'] > 0) == (f['x'] == f['copy'])").replace(
            "return {", "return {'copy': change(close, 5), "
        ),
        strategy(position="kept[-1] > 0", top="kept = []", before="kept.append(change(close, 5))"),
    ],
)
def test_a_stated_factor_must_drive_the_positions(code, grader):
    verdict = grader.grade(code)
    assert (verdict.status, verdict.score, verdict.edge) == ("unused_factor", 0, pytest.approx(1))


def test_a_factor_need_matter_no_more_than_it_does_in_the_reference(sandbox):
    def code(law):
        written = strategy(position="favoured(f, state)", top=f"def favoured(f, state):\n    return {law}")
        return written.replace("return {", "return {'y': change(close, 1), ")

    reference = code("f['x'] > 0 and f['y'] > -0.06")
    fields = TASK.model_dump() | {"reference": reference, "constraints": {"same_factors": ["x", "y"]}}
    grader = GraderV2(ForgeTask.parse(fields), sandbox)
    assert grader.grade(reference).status == "passed"
    assert grader.grade(code("f['x'] > 0")).status == "unused_factor"


def test_code_that_is_too_long_fails_without_being_run(sandbox):
    code = f"{REFERENCE}\n# é"
    constraints = {"max_code_bytes": len(code.strip()) + 1}
    grader = GraderV2(ForgeTask.parse(TASK.model_dump() | {"constraints": constraints}), sandbox)
    assert grader.grade(code).status == "passed"
    verdict = grader.grade(f"{code}.")
    assert (verdict.status, verdict.score, verdict.positions) == ("constraint", 0, None)


@pytest.mark.parametrize("line", ["import numpy as np", "from os import path", "import math, random"])
def test_a_forbidden_import_is_its_own_failure(line, grader):
    assert grader.grade(strategy(top=line)).status == "forbidden_import"


@pytest.mark.parametrize("name", NO_SKILL)
def test_the_floor_is_what_a_stand_in_scores_when_it_is_run(name, sandbox, grader):
    code = write_without_skill(name, TASK)
    run = grader.grade(code)
    replayed = GraderV2(TASK, sandbox).grade_with_factors_of_reference(code)
    assert (replayed.status, replayed.score, replayed.edge) == (run.status, run.score, run.edge)


def test_a_ratio_from_a_handful_of_days_is_left_out(shipped_year):
    (market,) = shipped_year.markets
    days = len(market.assets[0].next_returns[market.decision_rows(market.assets[0])])
    for held, left_out in [(19, ["sharpe", "calmar", "sortino"]), (20, [])]:
        overall = measure_performance([market], [1.0 * (np.arange(days) < held)] * 4, least_days=20).overall
        assert [name for name, value in zip(METRICS, overall, strict=True) if np.isnan(value)] == left_out


def test_an_open_task_of_a_user_needs_a_law(cli, tmp_path):
    outcome = cli("forge", "--protocol", "v2", "--tasks", write_own_tasks(tmp_path), "--export-prompts", tmp_path / "p")
    assert outcome.status == 2
    assert "favoured(f, state)" in outcome.err


def test_no_task_is_skipped_and_runs_verify_and_are_compared(cli, here):
    rows = [TASK.model_dump(), TASK.model_dump() | {"id": "v", "text": "x again", "needs": ["volume"]}]
    (here / "tasks.jsonl").write_text("\n".join(map(json.dumps, rows)))
    flags = ["forge", "--protocol", "v2", "--tasks", "tasks.jsonl", "--split", "test", "--json"]
    right = cli(*flags, "--model", "scripted:reference", "--output", "right").json
    assert (right["tasks"], right["priced_tasks"], right["skipped"], right["mean_score"]) == (2, 1, [], 1)
    assert right["metrics"]["sharpe"]["mean"] == right["metrics_when_run"]["sharpe"]["mean"]
    once = cli(*flags, "--model", "scripted:hold_once", "--output", "once").json
    assert (once["failures"], once["metrics"]["sharpe"]["mean"]) == ({"no_edge": 2}, None)
    assert cli("verify", "right").status == 0
    assert cli("report", "right", "once", "--output", "r.md").status == 0
    page = (here / "r.md").read_text()
    assert "A paired test of Sharpe ratios" in page
    assert "The floor" in page
    assert "50.0%" not in page.partition("Models and temperatures")[2].partition("The grid")[0]  # All of them ran.


@pytest.mark.slow
def test_the_self_test_passes_on_a_task_of_each_cell(cli):
    outcome = cli("forge", "--protocol", "v2", "--self-test", "--limit", 9, "--json").json
    assert outcome["passed"]
    assert outcome["checks"]["references pass"]["cases"] == 9
