"""Drawing the factors of a generated task, each as code and in words."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from quantinv.io.formats import StrictModel
from quantinv.io.yamlfile import read_yaml
from quantinv.tracks.draws import Draws
from quantinv.tracks.forge.constraints import Condition, Range
from quantinv.tracks.forge.markets import CANDLE_KEYS, OPTIONAL_KEYS

# The first catalogue has factors that are an operator or little more. No operator gives those of the second.
SIMPLE = "signals.yaml"
COMPOSITE = "composites.yaml"

_HOLDS = {
    ">": ("{} is above {}", "{} exceeds {}", "{} > {}", "{} is greater than {}"),
    "<": ("{} is below {}", "{} is under {}", "{} < {}", "{} is less than {}"),
}
_FAILS = {
    ">": ("{} is at or below {}", "{} <= {}", "{} is no more than {}"),
    "<": ("{} is at or above {}", "{} >= {}", "{} is {} or more"),
}
_DEFINITIONS = ("Let {} be {}.", "{} is {}.", "Define {} as {}.", "Compute {}: {}.", "By {} we mean {}.")


class FactorTemplate(StrictModel):
    """An entry of `signals.yaml` is a factor whose name, windows, threshold and wording are still to be drawn.

    Attributes:
        names: What the factor may be called.
        code: Its formula, with `{n}` and `{m}` for the windows.
        words: Several wordings of the formula, with the same placeholders.
        n: The least and the greatest length of its window.
        m: The same for a second, shorter window, if it has one.
        comparison: The side of the threshold that argues for holding the asset.
        thresholds: The thresholds to draw from, in rising order. For a share of days, they avoid its possible values.
        broad: Whether the condition holds often enough to filter another family's signal.
        helper: The source of a function that `code` calls, where no operator gives the factor.
        plantable: Whether an effect may be planted on it. It then has one window, and few equal values.
    """

    names: list[str]
    code: str
    words: list[str]
    n: list[int]
    m: list[int] | None = None
    comparison: Literal[">", "<"]
    thresholds: list[float]
    broad: bool = False
    helper: str = ""
    plantable: bool = False

    @property
    def needs_candles(self) -> bool:
        """Whether it reads a bar that the shipped returns lack, such as the volume."""
        return any(key in CANDLE_KEYS for key in bar_keys_in(self.code))


@cache
def catalogue(name: str = SIMPLE) -> dict[str, list[FactorTemplate]]:
    """Return the templates of each family, such as `trend`, in one of the two catalogues."""
    families = read_yaml(Path(__file__).with_name(name))
    return {family: [FactorTemplate.parse(row) for row in rows] for family, rows in families.items()}


@cache
def _filters(name: str) -> dict[str, list[FactorTemplate]]:
    """Return the templates that can filter another signal, for each family that has some."""
    filters = {}
    for family, templates in catalogue(name).items():
        usable = [template for template in templates if template.broad and not template.needs_candles]
        if usable:
            filters[family] = usable
    return filters


def bar_keys_in(code: str) -> list[str]:
    """Return the bars, other than the close, that a formula reads."""
    return [key for key in OPTIONAL_KEYS if re.search(rf"\b{key}\b", code)]


class StatedNumber(NamedTuple):
    """A number as the reference's code spells it and as the task's text does."""

    code: str
    words: str


@dataclass(frozen=True)
class Factor:
    """A factor has a name, a formula, the sentence that defines it in the task's text, and any function it calls."""

    name: str
    code: str
    definition: str
    helper: str = ""


@dataclass(frozen=True)
class Signal:
    """A signal is the condition on a factor that argues for holding the asset.

    Attributes:
        condition: The condition as a constraint states it.
        test: The condition as code, inside `position`.
        holds: The condition in words.
        fails: Its negation in words.
    """

    condition: Condition
    test: str
    holds: str
    fails: str


class FactorSampler:
    """Draws the factors of one task, and remembers them.

    With `open_numbers`, the text names each window and threshold and leaves its value to the answer.
    `source` names the catalogue to draw from.

    Attributes:
        factors: The factors drawn so far.
        ranges: The bounds of each number that is left open.
        values: The value that the reference gives to each of those.
    """

    def __init__(self, draws: Draws, *, open_numbers: bool, source: str = SIMPLE) -> None:
        self._source = source
        self.draws = draws
        self.open_numbers = open_numbers
        self.factors: list[Factor] = []
        self.ranges: dict[str, Range] = {}
        self.values: dict[str, float] = {}
        self._used_families: set[str] = set()

    def leading_signal(self, family: str, *, is_stated: bool) -> Signal:
        """Draw the task's main signal. If the text does not state it, it needs candles only if all its family does."""
        templates = catalogue(self._source)[family]
        if not is_stated:
            templates = [template for template in templates if not template.needs_candles] or templates
        return self._draw_signal(family, templates)

    def filter_signal(self) -> Signal:
        """Draw a signal of a family not yet used. It needs no candles, so that the shipped data skips few tasks."""
        filters = _filters(self._source)
        family = self.draws.one([name for name in filters if name not in self._used_families])
        return self._draw_signal(family, filters[family])

    def number(self, name: str, value: float, bounds: Range) -> StatedNumber:
        """Spell out `value`, or refer to it as the parameter `name` if the task leaves its numbers open."""
        if not self.open_numbers:
            return StatedNumber(repr(value), f"{value:g}")
        self.ranges[name] = bounds
        self.values[name] = value
        return StatedNumber(f'PARAMS["{name}"]', f"`{name}`")

    def whole_number(self, name: str, low: int, high: int) -> StatedNumber:
        """Draw a whole number from `low` to `high`, and state it as `number` does."""
        return self.number(name, self.draws.whole(low, high), [low, high])

    def add_factor(self, name: str, code: str, words: str) -> None:
        """Add a factor that the rule uses directly, without a threshold."""
        definition = self.draws.one(_DEFINITIONS).format(f"`{name}`", words)
        self.factors.append(Factor(name, code, definition))

    def add_template(self, name: str, template: FactorTemplate, windows: Mapping[str, StatedNumber]) -> None:
        """Add a template's factor, with these windows and in one of its wordings."""
        code = template.code.format_map({key: window.code for key, window in windows.items()})
        sentence = self.draws.one(_DEFINITIONS)
        words = self.draws.one(template.words).format_map({key: window.words for key, window in windows.items()})
        self.factors.append(Factor(name, code, sentence.format(f"`{name}`", words), template.helper))

    def _draw_signal(self, family: str, templates: list[FactorTemplate]) -> Signal:
        """Fill in one of the templates, add its factor, and return the condition on it."""
        template = self.draws.one(templates)
        name = self.draws.one(template.names)
        windows = self._draw_windows(name, template)
        threshold = self.draws.one(template.thresholds)
        stated = self.number(f"{name}_level", threshold, [template.thresholds[0], template.thresholds[-1]])

        self.add_template(name, template, windows)
        self._used_families.add(family)

        return Signal(
            condition=(name, template.comparison, threshold),
            test=f'f["{name}"] {template.comparison} {stated.code}',
            holds=self.draws.one(_HOLDS[template.comparison]).format(f"`{name}`", stated.words),
            fails=self.draws.one(_FAILS[template.comparison]).format(f"`{name}`", stated.words),
        )

    def _draw_windows(self, name: str, template: FactorTemplate) -> dict[str, StatedNumber]:
        """Draw a length for each of the template's placeholders."""
        if template.m is None:
            return {"n": self.whole_number(f"{name}_days", *template.n)}
        return {
            "m": self.whole_number(f"{name}_short", *template.m),
            "n": self.whole_number(f"{name}_long", *template.n),
        }
