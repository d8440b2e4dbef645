"""The generated tasks of protocol v2. Level 1 states a rule, and the open levels have a planted effect.

Level 2 states the effect but for its weights and numbers. Level 3 also leaves open its form, and which of some factors
it has. Both give a study from which the rest must be inferred.
"""

from functools import partial
from itertools import count
from statistics import fmean

from quantinv.tracks.draws import Draws
from quantinv.tracks.forge.constraints import Constraints
from quantinv.tracks.forge.generation.briefs import draw_size, draw_stateful_constraint
from quantinv.tracks.forge.generation.generator import TaskSlot, draw_task, fill_slots, write_reference
from quantinv.tracks.forge.generation.signals import (
    COMPOSITE,
    SIMPLE,
    FactorSampler,
    FactorTemplate,
    StatedNumber,
    bar_keys_in,
    catalogue,
)
from quantinv.tracks.forge.tasks import ForgeTask
from quantinv.tracks.forge.v2.effects import GRADES, Effect, Grade, Standings, draw_effect, signal_in_words
from quantinv.tracks.forge.v2.study import PERIOD_DAYS, PERIODS, Study, past_standings

# A longer window would change too seldom for a market of this length to tell timing from luck.
_WINDOWS = (7, 10, 14, 21, 28)
_CANDIDATES = 9
# An effect is kept if the share of good days is in this range, and if each factor changes this share of the days.
_GOOD_SHARES = (0.2, 0.8)
_LEAST_SAY = 0.05
# This leaves room for any reference, but not for a copy of the study, in which the code could try every effect.
_SHORT_CODE = Constraints(max_code_bytes=3500)
_ON_STANDING = (
    "A factor's standing at a close is a whole number from 0 to 9. Of its values for the asset from the first "
    "decision up to and including today's, take the share that is strictly below today's; multiply by 10 and round "
    "down. The asset gains on good days, and slips on all others. A signal at each close decides which days are good."
)
_ON_STUDY = (
    f"L is a whole number. The study below is of an asset with the same effect, over {PERIODS} periods in a row of "
    f"{PERIOD_DAYS} closes, from its first decision. It has each factor's standing at each close, and says how many of "
    "a period's closes were followed by a good day. It is exact. Find the effect, and capture as much of it as you "
    "can, after costs. A rule that is nearly right captures a part."
)


def generate(seed: int) -> list[ForgeTask]:
    """Return the tasks of a seed."""
    return fill_slots(f"v2-s{seed}", partial(_draw_task, seed))


def _draw_task(seed: int, slot: TaskSlot, attempt: int) -> ForgeTask:
    source = SIMPLE if slot.grade == 1 else COMPOSITE
    if slot.level == 1:
        return draw_task(slot, attempt, source)
    grade = GRADES[slot.grade]
    form = Draws("form", slot.id).one(grade.forms)
    for trial in count():
        sampler = FactorSampler(Draws("forge", slot.id, attempt, trial), open_numbers=False)
        _draw_candidates(sampler, source, slot.family)
        standings = {factor.name: past_standings(seed, factor.code, factor.helper) for factor in sampler.factors}
        effect = draw_effect(sampler.draws, grade, form, standings)
        if _is_worth_asking(effect, standings):
            break

    drivers = [factor for factor in sampler.factors if factor.name in effect.weights]
    stated = sampler.draws.shuffled(drivers if slot.level == 2 else sampler.factors)
    names = [factor.name for factor in stated]
    definitions = "\n".join(f"- {factor.definition}" for factor in stated)
    constraints, body = _draw_constraints(sampler, slot.grade)
    if slot.level == 2:
        constraints |= Constraints(same_factors=names)
        # The signs of the weights are not stated, since equal weights with them would earn about half the edge.
        words = f"{signal_in_words('all these factors')} {form.in_words()}"
    else:
        words = _possible_effects(grade)
    study = Study.of(effect, {name: standings[name] for name in names})

    needs = bar_keys_in(" ".join(factor.code for factor in stated))
    sampler.factors = drivers
    return ForgeTask(
        id=slot.id,
        level=slot.level,
        grade=slot.grade,
        family=slot.family,
        text=f"Factors:\n{definitions}\n{_ON_STANDING}\n{words}\n{_ON_STUDY}\n\n{study.table()}",
        needs=needs,
        constraints=constraints | _SHORT_CODE,
        reference=f"{effect.in_code()}\n\n{write_reference(sampler, body, needs)}",
    )


def _draw_candidates(sampler: FactorSampler, source: str, family: str) -> None:
    """Draw a factor of a family, and then others. Those need candles only if it does, so that most can be priced."""
    draws = sampler.draws
    first = draws.one([template for template in catalogue(source)[family] if template.plantable])
    every = [template for templates in catalogue(source).values() for template in templates]
    others = [one for one in every if one.plantable and one != first and (first.needs_candles or not one.needs_candles)]
    for template in [first, *draws.shuffled(others)[: _CANDIDATES - 1]]:
        _add_factor(sampler, template)


def _add_factor(sampler: FactorSampler, template: FactorTemplate) -> None:
    shortest, longest = template.n
    days = str(sampler.draws.one([window for window in _WINDOWS if shortest <= window <= longest]))
    sampler.add_template(sampler.draws.one(template.names), template, {"n": StatedNumber(days, days)})


def _is_worth_asking(effect: Effect, standings: Standings) -> bool:
    """Say whether good days are neither rare nor the rule, and whether each factor has a say in them."""
    good = effect.good_days(standings)
    for name in effect.weights:
        otherwise = effect.good_days({**standings, name: standings[name][::-1]})
        if fmean(one != other for one, other in zip(good, otherwise, strict=True)) < _LEAST_SAY:
            return False
    return _GOOD_SHARES[0] <= fmean(good) <= _GOOD_SHARES[1]


def _draw_constraints(sampler: FactorSampler, grade: int) -> tuple[Constraints, str]:
    """Return a task's constraints, and a body of `position` that holds on good days as far as they allow."""
    size, constraints = draw_size(sampler)
    keeping = "return want"
    if grade > 1:
        stateful, keeping = draw_stateful_constraint(sampler, step=size / 2)
        constraints |= stateful
        if stateful.cooldown_days:  # Under a mere cap, a tiny position would avoid ever exiting.
            constraints = stateful | Constraints(allowed_positions=[0, size / 2, size])
    return constraints, f"want = {size} if favoured(f, state) else 0.0\n{keeping}"


def _possible_effects(grade: Grade) -> str:
    """Word all the effects that a task of a grade may have."""
    signal = signal_in_words(f"just {grade.factors} of these factors")
    forms = "".join(f"\n- {form.in_words()}" for form in grade.forms)
    return f"{signal} You need return only those that you use. One of these rules holds:{forms}"
