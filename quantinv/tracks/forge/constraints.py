"""The constraints that a task may put on an answer, and how the prompt words them. `breaches` checks them."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    Field,
    PlainSerializer,
    SerializerFunctionWrapHandler,
    Strict,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_serializer,
    model_validator,
)

from quantinv.core.errors import short_repr
from quantinv.io.formats import StrictModel

_COMPARISON_WORDS = {">": "above", "<": "below", ">=": "at least", "<=": "at most"}


def _must_be(form: str) -> WrapValidator:
    """Return a validator that refuses null, and that answers any fault by describing the `form` of a good value."""

    def validate(value: object, handler: ValidatorFunctionWrapHandler) -> object:
        refusal = ValueError(f"must be {form}, not {short_repr(value)}")
        if value is None:
            raise refusal
        try:
            return handler(value)
        except ValidationError:
            raise refusal from None

    return WrapValidator(validate)


def _check_order(bounds: list[float]) -> list[float]:
    if bounds[0] > bounds[1]:
        raise ValueError("the lower bound comes first")
    return bounds


# A whole number stays an `int`, since the prompt spells it so, and whole bounds ask for a whole parameter.
Number = Annotated[int | float, Field(gt=-1e15, lt=1e15)]
Share = Annotated[int | float, Field(ge=0, le=1)]
Range = Annotated[list[Number], Field(min_length=2, max_length=2), AfterValidator(_check_order)]
# A factor's name, a comparison and a threshold. It is read from a JSON list, and stored as one.
Condition = Annotated[tuple[str, Literal[">", "<", ">=", "<="], Number], Strict(False), PlainSerializer(list)]

_NOT_EMPTY = Field(min_length=1)
_Ranges = Annotated[dict[str, Range] | None, _NOT_EMPTY, _must_be('ranges such as {"window": [10, 40]}')]
_Names = Annotated[list[str] | None, _NOT_EMPTY, _must_be("a list of factors' names")]
_Flag = Annotated[bool | None, Field(gt=False), _must_be("true")]
_Count = Annotated[int | None, Field(ge=1), _must_be("a whole number from 1")]
_Size = Annotated[Share | None, _must_be("a number from 0 to 1")]
_Sizes = Annotated[list[Share] | None, _NOT_EMPTY, _must_be("a list of numbers from 0 to 1")]
_Conditions = Annotated[list[Condition] | None, _NOT_EMPTY, _must_be('a list such as [["gap", ">", 0]]')]


class Constraints(StrictModel):
    """A task's constraints, each of which is `None` unless the task sets it. `_SENTENCES` says what each one means."""

    parameters: _Ranges = None
    same_factors: _Names = None
    same_positions: _Flag = None
    least_factors: _Count = None
    max_position: _Size = None
    allowed_positions: _Sizes = None
    max_rise: _Size = None
    min_holding_days: _Count = None
    max_holding_days: _Count = None
    cooldown_days: _Count = None
    flat_unless: _Conditions = None
    long_when: _Conditions = None
    enter_only_when: _Conditions = None
    max_code_bytes: _Count = None

    @property
    def need_reference(self) -> bool:
        """Whether an answer is compared with the task's reference."""
        return bool(self.same_factors or self.same_positions)

    def in_words(self) -> list[str]:
        """Return the prompt's sentence for each constraint that is set."""
        return [_SENTENCES[name](value) for name, value in self if value is not None]

    def __or__(self, other: "Constraints") -> Self:
        """Return the constraints of both."""
        return self.model_copy(update={name: value for name, value in other if value is not None})

    @model_validator(mode="before")
    @classmethod
    def _check_names(cls, value: object) -> object:
        """Answer an unknown constraint with the list of the known ones."""
        if isinstance(value, dict):
            unknown = [name for name in value if name not in _SENTENCES]
            if unknown:
                raise ValueError(f"unknown key {short_repr(unknown[0])}; the constraints are {', '.join(_SENTENCES)}")
        return value

    @model_serializer(mode="wrap")
    def _dump(self, handler: SerializerFunctionWrapHandler) -> dict[str, object]:
        """Store only the constraints that are set, in alphabetical order."""
        return {name: value for name, value in sorted(handler(self).items()) if value is not None}


def is_whole(bounds: Range) -> bool:
    """Say whether a parameter must be a whole number, which bounds without a decimal point ask for."""
    return all(isinstance(bound, int) for bound in bounds)


def _ranges_in_words(ranges: Mapping[str, Range]) -> str:
    parts = []
    for name, bounds in ranges.items():
        kind = "whole number" if is_whole(bounds) else "number"
        parts.append(f'"{name}", a {kind} from {bounds[0]} to {bounds[1]}')
    return f"Declare the values that you use in a dict PARAMS at the top of the code, with {'; '.join(parts)}."


def _names_in_words(names: list[str]) -> str:
    quoted = ", ".join(f"`{name}`" for name in names)
    return f"Return {quoted} from `factors`, named and defined as stated."


def _all_of(conditions: list[Condition]) -> str:
    return " and ".join(f"`{name}` is {_COMPARISON_WORDS[sign]} {threshold}" for name, sign, threshold in conditions)


# Each function takes the value of the field of its name.
_SENTENCES: dict[str, Callable[[Any], str]] = {
    "parameters": _ranges_in_words,
    "same_factors": _names_in_words,
    "same_positions": lambda _: "Follow the stated rule exactly.",
    "least_factors": "Return {} or more different factors, not counting constant ones.".format,
    "max_position": "Never hold more than {}.".format,
    "allowed_positions": lambda sizes: f"The position is always one of {', '.join(map(str, sizes))}.",
    "max_rise": "The position starts from 0, and never rises by more than {} in a day.".format,
    "min_holding_days": "Once the position is above 0, it stays above 0 for at least {} days in a row.".format,
    "max_holding_days": "The position is never above 0 for more than {} days in a row.".format,
    "cooldown_days": "After each exit, the position is 0 for at least {} days in a row.".format,
    "flat_unless": lambda conditions: f"The position is 0 except on days when {_all_of(conditions)}.",
    "long_when": lambda conditions: f"The position is above 0 whenever {_all_of(conditions)}.",
    "enter_only_when": lambda conditions: f"The position rises from 0 only on a day when {_all_of(conditions)}.",
    "max_code_bytes": "The code is at most {:,} bytes long in UTF-8, with its comments and white space.".format,
}
