"""The effects that are planted: after which closes the next day is a good one, in words and as code.

An effect's signal is a weighted sum of the standings of some factors among their own past values, and its form says
how good days follow from that signal. Grade 1 has four factors, grade 2 has five, and grade 3 has four and a memory.
"""

import inspect
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from quantinv.tracks.draws import Draws
from quantinv.tracks.forge.v2 import laws

WEIGHTS = (-3, -2, -1, 1, 2, 3)
# These are a factor's standings, day by day, by its name.
Standings = Mapping[str, Sequence[int]]


class Form(NamedTuple):
    """A form of effect has a law and its wording, in which L is the level, and M and N are any further numbers.

    Attributes:
        percentiles: A drawn effect's level is one of these percentiles of its signal.
        choices: The values that each further number may have.
    """

    law: Callable[..., laws.Value]
    words: str
    percentiles: range
    choices: Sequence[Sequence[int]] = ()

    def in_words(self) -> str:
        """Word the form, and the values that its numbers may have."""
        values = [f"{letter} is {_either(choices)}." for letter, choices in zip("MN", self.choices, strict=False)]
        return " ".join([self.words, *values])


class Grade(NamedTuple):
    """The effects of a grade have this many factors, and one of some forms."""

    factors: int
    forms: Sequence[Form]


class Effect(NamedTuple):
    """An effect is a form, the weight of each factor in its signal, and its level with any further numbers."""

    form: Form
    weights: Mapping[str, int]
    numbers: Sequence[int]

    def good_days(self, standings: Standings) -> list[bool]:
        """Say for each close whether the next day is good."""
        memory: laws.Memory = {}
        return [self.form.law(memory, signal, *self.numbers) for signal in _signals(self.weights, standings)]

    def in_code(self) -> str:
        """Return the source of `favoured`, and of what it calls."""
        return f"""\
from bisect import bisect_left, insort

Memory = dict
Value = int


{inspect.getsource(laws.standing)}

{inspect.getsource(self.form.law)}

def favoured(f, state):
    signal = 0
    for name, weight in {sorted(self.weights.items())}:
        signal += weight * standing(f[name], state.setdefault("past " + name, []))
    return {self.form.law.__name__}(state, signal, {", ".join(map(str, self.numbers))})
"""


def signal_in_words(factors: str) -> str:
    """Word how a signal is made of some factors, without saying their weights."""
    return f"The signal is the sum of the standings of {factors}, each times a weight of {_either(WEIGHTS)}."


def draw_effect(draws: Draws, grade: Grade, form: Form, standings: Standings) -> Effect:
    """Draw weights for the first of some factors, and the numbers of a form."""
    weights = {name: draws.one(WEIGHTS) for name in list(standings)[: grade.factors]}
    signals = sorted(_signals(weights, standings))
    level = signals[len(signals) * draws.one(form.percentiles) // 100]
    return Effect(form, weights, (level, *map(draws.one, form.choices)))


def _signals(weights: Mapping[str, int], standings: Standings) -> list[int]:
    terms = [[weight * standing for standing in standings[name]] for name, weight in weights.items()]
    return [sum(today) for today in zip(*terms, strict=True)]


def _either(values: Sequence[int]) -> str:
    return f"{', '.join(map(str, values[:-1]))} or {values[-1]}"


_WIDTHS = (12, 18, 24)
_FORMS_WITHOUT_MEMORY = (
    Form(laws.above, "The next day is good if the signal is at least L.", range(30, 70)),
    Form(laws.band, "The next day is good if the signal is at least L and below L + M.", range(15, 40), [_WIDTHS]),
    Form(laws.tails, "The next day is good if the signal is below L, or at least L + M.", range(15, 40), [_WIDTHS]),
)
_FORMS_WITH_MEMORY = (
    Form(
        laws.aftermath,
        "A shock is a close at which the signal is at least L. The next day is good if the latest shock was at least M "
        "closes ago, and fewer than M + N. A shock today is 0 closes ago.",
        range(80, 93),
        [(2, 3, 4, 5), (8, 11, 14)],
    ),
    Form(
        laws.regime,
        "Days are bad at first. They are good after a close at which the signal is at least L, until one at which it "
        "is below L - M.",
        range(65, 88),
        [(8, 12, 16, 20)],
    ),
    Form(
        laws.exhaustion,
        "A run is a stretch of closes in a row at which the signal is at least L. The next day is good after each of "
        "a run's first M closes.",
        range(30, 55),
        [(4, 5, 6, 7, 8, 9)],
    ),
)
GRADES = {1: Grade(4, _FORMS_WITHOUT_MEMORY), 2: Grade(5, _FORMS_WITHOUT_MEMORY), 3: Grade(4, _FORMS_WITH_MEMORY)}
