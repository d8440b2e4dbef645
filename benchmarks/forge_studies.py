"""Whether the prompt of each open task of the forge track settles its effect.

An exhaustive search is given a task's grade and the study in its text. It must find the planted effect, and no other
that has different good days.
"""

import argparse
from collections.abc import Iterator, Sequence
from itertools import combinations, product

import numpy as np
from numpy.typing import NDArray

from quantinv.core.protocol import DEFAULT_SEED
from quantinv.tracks.forge.tasks import interleave_cells
from quantinv.tracks.forge.v2.effects import GRADES, WEIGHTS, Effect, Form, Grade
from quantinv.tracks.forge.v2.generator import generate
from quantinv.tracks.forge.v2.laws import Memory
from quantinv.tracks.forge.v2.study import PERIOD_DAYS, Study


def fitting_effects(study: Study, grade: Grade) -> Iterator[Effect]:
    """Yield every effect that a grade allows on the study's factors, and that gives each period's count."""
    weightings = np.array(list(product(WEIGHTS, repeat=grade.factors)), dtype=np.int16)
    for factors in combinations(study.standings, grade.factors):
        standings = np.array([study.standings[name] for name in factors], dtype=np.int16)
        signals = standings.T @ weightings.T
        for form in grade.forms:
            for numbers in product(*form.choices):
                for weighting, level in fitting_levels(study, form, numbers, signals):
                    weights = dict(zip(factors, weightings[weighting].tolist(), strict=True))
                    yield Effect(form, weights, (level, *numbers))


def fitting_levels(
    study: Study, form: Form, numbers: Sequence[int], signals: NDArray[np.int16]
) -> Iterator[tuple[int, int]]:
    """Yield each column of the (days, weightings) signals, with each level at which it gives the study's counts.

    All the levels that a signal reaches are followed at once, and each is dropped at its first wrong count.
    """
    every_level = np.arange(signals.min(), signals.max() + 1, dtype=np.int16)
    is_reached = (signals.min(axis=0)[:, None] <= every_level) & (every_level <= signals.max(axis=0)[:, None])
    weightings, places = np.nonzero(is_reached)
    levels = every_level[places]
    memory: Memory = {}
    for period, count in enumerate(study.counts):
        columns, repeats = np.unique(weightings, return_counts=True)
        good_days = np.zeros_like(levels)
        for today in signals[period * PERIOD_DAYS : (period + 1) * PERIOD_DAYS, columns]:
            good_days += form.law(memory, today.repeat(repeats), levels, *map(np.int16, numbers))
        fits = good_days == count
        if not fits.any():
            return
        weightings = weightings[fits]
        levels = levels[fits]
        memory = {key: values[fits] for key, values in memory.items()}
    yield from zip(weightings.tolist(), levels.tolist(), strict=True)


def main() -> None:
    """Search each open task's study, and print whether it is settled."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=DEFAULT_SEED)
    parser.add_argument("--limit", type=int, help="search only the first open tasks")
    arguments = parser.parse_args()
    tasks = [task for task in interleave_cells(generate(arguments.seed)) if task.level > 1][: arguments.limit]
    settled = 0
    for task in tasks:
        study = Study.read(task.text)
        effects = list(fitting_effects(study, GRADES[task.grade or 1]))
        is_found = any(effect.in_code() in str(task.reference) for effect in effects)
        readings = np.unique([effect.good_days(study.standings) for effect in effects], axis=0)
        in_doubt = np.mean(readings.any(axis=0) != readings.all(axis=0))
        settled += is_found and len(readings) == 1
        found = "finds" if is_found else "MISSES"
        print(f"{task.id}: {found} the effect; {len(readings)} fit, and leave {in_doubt:.1%} of days open", flush=True)
    print(f"{settled} of {len(tasks)} studies settle their effect")


if __name__ == "__main__":
    main()
