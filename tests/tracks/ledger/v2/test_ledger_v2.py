"""Protocol v2 of the ledger track: the earlier entries settle each task, and copying them does not."""

import json
import math
from decimal import Decimal
from fractions import Fraction
from statistics import median

import pytest

from ledger_samples import FEES, LINES, TRANSIT, WALLET, answer, make_task
from quantinv.tracks.ledger.prompts import HISTORY_KEY, read_evidence
from quantinv.tracks.ledger.solver import Unsettled
from quantinv.tracks.ledger.v2.generator import generate_tasks
from quantinv.tracks.ledger.v2.inference import Inference
from quantinv.tracks.ledger.v2.lot_search import PostedCost, fitting_policies
from quantinv.tracks.ledger.v2.lots import ORDERS, read_register
from quantinv.tracks.ledger.v2.track import LedgerTrackV2
from quantinv.tracks.ledger.v2.variants import Circumstances, Sighting, options_left
from quantinv.tracks.models.options import Reply


@pytest.fixture(scope="module")
def folders():
    return generate_tasks(42, 20)


def test_the_self_test_passes_on_a_task_of_each_kind(folders):
    outcomes = LedgerTrackV2([folder.to_task() for folder in folders], seed=42).self_test()
    assert outcomes["a solver that sees only the prompt passes"].cases == 20
    assert [outcome.faults for outcome in outcomes.values() if outcome.faults] == []


def test_no_rule_is_stated_and_the_charts_and_entries_are_large(folders):
    assert not any("postingRules" in folder.prompt for folder in folders)
    assert 520 < median(len(folder.input.input["chartOfAccounts"]) for folder in folders) < 620
    lengths = [len(folder.expected.answer["journalEntry"]["lines"]) for folder in folders]
    assert max(lengths) == 6
    assert sum(length >= 4 for length in lengths) >= 8


def test_without_the_earlier_entries_nothing_is_settled(folders):
    unsettled = 0
    for folder in folders:
        try:
            Inference(read_evidence(folder.prompt) | {HISTORY_KEY: []}).answer()
        except Unsettled:
            unsettled += 1
    assert unsettled >= 18


def test_each_register_adds_up_when_its_disposals_are_replayed_one_lot_at_a_time(folders):
    with_lots = [folder for folder in folders if "taxLotEvidence" in folder.input.input]
    assert len(with_lots) == 8
    for folder in with_lots:
        evidence = read_evidence(folder.prompt)
        entries = evidence["taxLotEvidence"]["earlierDisposals"]
        posted = tuple(
            PostedCost(len(one["disposals"]), int(one["postedCostBase"].replace(".", ""))) for one in entries
        )
        register = read_register(evidence)
        is_pooled, *orders = fitting_policies(register, posted)[0][0]
        unsold = {lot: lot.steps for lot in register.lots if lot.is_in_wallet or is_pooled}
        costs = []
        for (day, wanted, _), order in zip(register.disposals, orders, strict=True):
            key = list(ORDERS.values())[order]
            costs.append(0)
            for lot in sorted(unsold, key=lambda lot: key((day - lot.day).days, lot.cents / lot.steps)):
                taken = min(wanted, unsold[lot]) if lot.day <= day else 0
                unsold[lot] -= taken
                wanted -= taken
                costs[-1] += math.floor(Fraction(lot.cents * taken, lot.steps) + Fraction(1, 2))
            assert wanted == 0
        assert sum(costs[:-1]) == sum(entry.cents for entry in posted)
        credits = [line for line in folder.expected.answer["journalEntry"]["lines"] if line["drCr"] == "Credit"]
        assert Decimal(costs[-1]) / 100 in [Decimal(line["amountBase"]) for line in credits]
        assert len(set(orders)) > 1


def test_fewer_tasks_are_the_first_of_more(folders):
    assert [folder.prompt for folder in generate_tasks(42, 2)] == [folder.prompt for folder in folders[:2]]


def seen(day, value, option, asset="ETH"):
    return Sighting(Circumstances(f"2023-01-0{day}", Decimal(value), asset, "EXCHANGE"), frozenset(option))


@pytest.mark.parametrize(
    ("sightings", "value", "left"),
    [
        ([], 5, "abc"),
        ([seen(1, 1, "ab"), seen(2, 9, "bc")], 5, "b"),
        ([seen(1, 1, "a"), seen(2, 9, "a"), seen(3, 4, "b")], 1, "b"),  # a change of policy
        ([seen(1, 1, "a"), seen(2, 9, "b"), seen(3, 2, "a")], 10, "b"),  # by value, against the latest entry
        ([seen(1, 1, "a"), seen(2, 9, "b"), seen(3, 2, "a")], 5, "ab"),  # the threshold could be on either side
        ([seen(1, 1, "a"), seen(2, 9, "b")], 1, "ab"),  # the date and the value both explain it
        ([seen(1, 1, "a", "BTC"), seen(2, 2, "b"), seen(3, 3, "a", "BTC")], 5, "b"),
    ],
)
def test_an_option_is_left_if_some_division_of_the_entries_gives_it(sightings, value, left):
    assert options_left(frozenset("abc"), sightings, seen(9, value, "").circumstances) == set(left)


@pytest.mark.parametrize(
    ("given", "score"),
    [
        (answer(), 1),
        (answer([WALLET, ("9 Other", "Debit", "97.50"), ("8 Else", "Debit", "2.50")]), 0),
        (answer([WALLET, ("9 Other", "Debit", "97.50"), FEES]), 0.5),
        (answer([*LINES, ("9 Other", "Debit", "97.50"), ("8 Else", "Credit", "97.50")]), 0.5),
        (answer([WALLET, FEES]), 0),
        (answer([("9 Other", "Credit", "100.00"), TRANSIT, FEES]), 0),
        (answer(quantity="0.12"), 0.5),
    ],
)
def test_the_score_is_the_share_of_the_deciding_lines_that_are_right(given, score):
    assert make_task().mark(Reply(json.dumps(given)), by_lines=True).score == pytest.approx(score)


def test_exported_tasks_run_verify_and_are_reported_with_the_floor(cli, here):
    assert cli("ledger", "--protocol", "v2", "--export-tasks", "tasks", "--limit", 5).status == 0
    flags = ["ledger", "--protocol", "v2", "--model", "scripted:copy", "--json"]
    generated = cli(*flags, "--limit", 5, "--output", "a").json
    read = cli(*flags, "--tasks", "tasks", "--output", "b").json
    assert (read["tasks_sha256"], read["foreign_rubrics"]) == (generated["tasks_sha256"], 0)
    assert read["floor"]["copy"] == pytest.approx({"mean_score": read["mean_score"], "pass_at_1": read["pass_at_1"]})
    assert cli("verify", "a").status == 0
    assert cli("report", "a", "--output", "r.md").status == 0
    assert "scripted:label" in (here / "r.md").read_text()
