"""The laws of the planted effects, and the studies from which they must be inferred."""

import numpy as np
import pytest

from quantinv.tracks.draws import Draws
from quantinv.tracks.forge.markets import WARM_UP_DAYS
from quantinv.tracks.forge.synthetic import Shocks
from quantinv.tracks.forge.v2 import laws
from quantinv.tracks.forge.v2.generator import generate
from quantinv.tracks.forge.v2.scripted import NO_SKILL, write_without_skill
from quantinv.tracks.forge.v2.study import PERIOD_DAYS, PERIODS, Study

SIGNALS = [0, 5, 6, 7, 3, 1, 0, 0, 5, 2]


@pytest.fixture(scope="module")
def tasks():
    return generate(42)


def test_a_standing_counts_today_among_the_values():
    past = []
    assert [laws.standing(value, past) for value in [1.0, 2.0, 2.0, 0.5, 3.0]] == [0, 5, 3, 0, 8]


@pytest.mark.parametrize(
    ("law", "numbers", "good"),
    [
        (laws.above, [5], "0111000010"),
        (laws.band, [3, 3], "0100100010"),
        (laws.tails, [3, 3], "1011011101"),
        (laws.aftermath, [5, 2, 2], "0000011000"),
        (laws.regime, [5, 2], "0111100010"),
        (laws.exhaustion, [5, 2], "0110000010"),
    ],
)
def test_a_law_gives_the_same_days_for_a_number_and_for_an_array(law, numbers, good):
    for convert in (int, lambda signal: np.array([signal])):
        memory = {}
        days = [law(memory, convert(signal), *numbers) for signal in SIGNALS]
        assert "".join(map(str, np.ravel(days).astype(int))) == good


@pytest.mark.parametrize("index", range(3, 9))
def test_a_study_counts_the_days_that_the_reference_favours(index, tasks, sandbox):
    task = tasks[index]
    market = Shocks.draw(Draws("study", 42), WARM_UP_DAYS + PERIODS * PERIOD_DAYS + 1).market("past")
    trace = sandbox.run(f"{task.reference}\nposition = favoured", [market], task.bar_keys)
    counts = trace.assets[0].positions.reshape(PERIODS, PERIOD_DAYS).sum(axis=1)
    assert Study.read(task.text).counts == counts.tolist()


def test_level_3_hides_the_factors_of_its_effect_among_others(tasks):
    for task in tasks:
        if task.level > 1:
            standings = Study.read(task.text).standings
            used = [name for name in standings if f'"{name}":' in task.reference]
            assert len(used) == (5 if task.grade == 2 else 4)
            assert len(standings) == (9 if task.level == 3 else len(used))
            assert {len(daily) for daily in standings.values()} == {PERIODS * PERIOD_DAYS}


def test_the_limit_on_length_leaves_room_for_the_stand_ins_but_not_for_a_study_of_level_3(tasks):
    for task in tasks:
        if task.level > 1:
            limit = task.constraints.max_code_bytes
            assert max(len(write_without_skill(name, task)) for name in NO_SKILL) < limit - 500
            assert task.level == 2 or sum(map(len, Study.read(task.text).standings.values())) > limit


def test_the_harder_grades_need_factors_that_no_operator_gives(tasks):
    assert len({task.text for task in tasks}) == 270
    for task in tasks:
        own_functions = task.reference.count("def ") - (2 if task.level == 1 else 5)
        assert task.grade > 1 or own_functions == 0
    with_helpers = [task.reference.count("def ") > (2 if task.level == 1 else 5) for task in tasks if task.grade > 1]
    assert np.mean(with_helpers) > 0.9
