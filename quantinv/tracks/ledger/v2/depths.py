"""How deeply a task buries its policies in totals."""

from typing import NamedTuple


class Depth(NamedTuple):
    """The more transactions an earlier entry sums up, the harder it is to tell how each was posted.

    Attributes:
        name: The task's tag.
        batch: The most transactions in one of `postedEntries`.
        disposals: The number of disposals in each earlier entry of a register of lots.
        lot_variants: The number of variants of the order in which that register's lots are used.
    """

    name: str
    batch: int
    disposals: tuple[int, ...]
    lot_variants: int


SHALLOW = Depth("shallow", batch=1, disposals=(1,) * 8, lot_variants=2)
MIDDLING = Depth("middling", batch=2, disposals=(6, 6, 6), lot_variants=3)
DEEP = Depth("deep", batch=4, disposals=(26,), lot_variants=3)
