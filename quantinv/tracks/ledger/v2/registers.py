"""Drawing the lots of a disposal: a register for the one that is asked for, and a few lots for an earlier one."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from decimal import Decimal
from itertools import islice

import numpy as np

from quantinv.tracks.draws import Draws
from quantinv.tracks.ledger.synthetic.evidence import PostedDisposals, StatedDisposal, StatedLot, TaxLotEvidence
from quantinv.tracks.ledger.synthetic.parties import Wallet
from quantinv.tracks.ledger.synthetic.transactions import Transaction, TransactionBuilder, to_cents
from quantinv.tracks.ledger.v2.depths import Depth
from quantinv.tracks.ledger.v2.lot_search import PostedCost, by_entry, every_policy, fitting_policies
from quantinv.tracks.ledger.v2.lots import ORDERS, QUANTITY_STEP, Integers, Register, UsedLot, read_register

_OLDEST_DAYS = 720
# A lot costs this percentage of what it would cost today.
_COST_PERCENT = (40, 190)
# Quantities are drawn as percentages of the register's usual disposal, which is a percentage of today's.
_USUAL_PERCENT = (50, 140)
_DISPOSAL_PERCENT = (20, 180)
_LOT_PERCENT = (70, 200)
# The wallet always keeps this many usual disposals, so that there is a choice of lots whether or not they are pooled.
_RESERVE = 8
# A register opens with this many lots in the wallet, and in another of the entity's.
_OPENING_LOTS = (11, 3)
_PURCHASE_CHANCE = 0.3
_LEAST_UNDER_A_VARIANT = 3


def show_relieved_lots(builder: TransactionBuilder, transaction: Transaction) -> None:
    """State two lots that together are just the quantity of an earlier disposal."""
    sold = Decimal(transaction.evidence.amounts.grossQuantity)
    first = _draw_percent_of(builder.draws, sold, (20, 80))
    lots = [
        _draw_lot(builder.draws, transaction, builder.draws.whole(10, _OLDEST_DAYS), quantity)
        for quantity in (first, sold - first)
    ]
    transaction.evidence.taxLotEvidence = TaxLotEvidence(lotsRelieved=lots)


def show_register(builder: TransactionBuilder, transaction: Transaction, depth: Depth) -> list[UsedLot]:
    """Draw registers until the costs that were posted settle which lots are used today, and return those."""
    while True:
        lots, disposals = _draw_movements(builder, transaction, sum(depth.disposals))
        _show(transaction, lots, disposals, [PostedCost(size, 0) for size in depth.disposals])
        register = read_register(transaction.evidence.to_json())
        if _has_ties(register):
            continue
        policy = _draw_policy(builder.draws, register, depth.lot_variants)
        costs, taken = register.follow(policy)
        posted = tuple(map(PostedCost, depth.disposals, by_entry(costs, depth.disposals)[0].tolist()))
        if not _has_shortcut(register, costs[0, -1]) and _is_settled(register, posted, policy):
            _show(transaction, lots, disposals, posted)
            return register.used_today(taken[0])


def _has_ties(register: Register) -> bool:
    """Say whether two lots have one unit cost to within 0.01%, or two disposals one value."""
    unit_costs = np.sort([lot.cents / lot.steps for lot in register.lots])
    values = {disposal.value for disposal in register.disposals}
    return bool((np.diff(unit_costs) < unit_costs[1:] / 10_000).any()) or len(values) < len(register.disposals)


def _has_shortcut(register: Register, todays_cents: int) -> bool:
    """Say whether one order, followed throughout, happens to give the cost of today's disposal."""
    costs, _ = register.follow(every_policy(register, variants=1))
    return todays_cents in costs[:, -1]


def _is_settled(register: Register, posted: tuple[PostedCost, ...], policy: Integers) -> bool:
    """Say whether the true policy is among the simplest that fit, and whether all of those use the same lots today."""
    policies, taken = fitting_policies(register, posted)
    return bool((policies == policy).all(axis=1).any() and (taken == taken[0]).all())


def _draw_policy(draws: Draws, register: Register, variants: int) -> Integers:
    """Draw a policy, as an array of one row, in which each variant has an order of its own and a few disposals."""
    policies = every_policy(register, variants)
    uses = np.array([(policies[:, 1:] == order).sum(axis=1) for order in range(len(ORDERS))])
    eligible: Integers = policies[(uses >= _LEAST_UNDER_A_VARIANT).sum(axis=0) == variants]
    return eligible[[draws.whole(0, len(eligible) - 1)]]


def _draw_movements(
    builder: TransactionBuilder, transaction: Transaction, weeks: int
) -> tuple[list[StatedLot], list[StatedDisposal]]:
    """Draw some opening lots, and then a disposal in each of the weeks before today, with purchases between them."""
    draws = builder.draws
    wallet = transaction.wallet
    second, foreign = _draw_other_holders(builder, transaction)
    sold = Decimal(transaction.evidence.amounts.grossQuantity)
    price = Decimal(transaction.evidence.amounts.assetUnitPrice)
    usual = _draw_percent_of(draws, sold, _USUAL_PERCENT)
    lots = []

    def buy(holder: Wallet, age: int) -> Decimal:
        """Add a lot, and return how much it adds to the transaction's own wallet."""
        quantity = _draw_percent_of(draws, usual, _LOT_PERCENT)
        lot = _draw_lot(draws, transaction, age, quantity)
        lots.append(lot.model_copy(update={"owner": holder.entity, "wallet": holder.name}))
        return quantity if holder == wallet else Decimal(0)

    holders = [*[wallet] * _OPENING_LOTS[0], *[second] * _OPENING_LOTS[1], foreign]
    held = sum(map(buy, holders, draws.shuffled(range(7 * (weeks + 1), _OLDEST_DAYS))), Decimal(0))
    disposals = []
    for week in range(weeks, -1, -1):
        quantity = _draw_percent_of(draws, usual, _DISPOSAL_PERCENT) if week else sold
        ages = draws.shuffled(range(7 * week + 1, 7 * week + 7))
        if draws.chance(_PURCHASE_CHANCE):
            held += buy(draws.one([wallet, second]), ages.pop())
        while held < quantity + _RESERVE * usual:
            held += buy(wallet, ages.pop())
        held -= quantity
        if week:
            day = str(builder.day - timedelta(weeks=week))
            value = to_cents(quantity * price * draws.whole(85, 115) / 100)
            disposals.append(StatedDisposal(disposedAt=day, quantity=f"{quantity:f}", grossValueBase=str(value)))
    return sorted(lots, key=lambda lot: lot.acquiredAt), disposals


def _draw_other_holders(builder: TransactionBuilder, transaction: Transaction) -> tuple[Wallet, Wallet]:
    """Draw another of the entity's wallets that can hold the asset, if it has one, and one of another entity."""
    able = [wallet for wallet in builder.organisation.wallets if transaction.asset in wallet.assets]
    own = [one for one in able if one.entity == builder.entity and one != transaction.wallet and one.role != "staking"]
    foreign = [wallet for wallet in able if wallet.entity != builder.entity]
    return builder.draws.one(own or [transaction.wallet]), builder.draws.one(foreign)


def _show(
    transaction: Transaction, lots: list[StatedLot], disposals: Sequence[StatedDisposal], posted: Sequence[PostedCost]
) -> None:
    """Put a register into the evidence, with its disposals in the entries that posted them."""
    unposted: Iterator[StatedDisposal] = iter(disposals)
    entries = [
        PostedDisposals(disposals=list(islice(unposted, size)), postedCostBase=str(Decimal(cents).scaleb(-2)))
        for size, cents in posted
    ]
    transaction.evidence.taxLotEvidence = TaxLotEvidence(lots=lots, earlierDisposals=entries)


def _draw_lot(draws: Draws, transaction: Transaction, age: int, quantity: Decimal) -> StatedLot:
    worth = quantity * Decimal(transaction.evidence.amounts.assetUnitPrice)
    cost = to_cents(_draw_percent_of(draws, worth, _COST_PERCENT))
    acquired = transaction.moment.date() - timedelta(days=age)
    return StatedLot(acquiredAt=str(acquired), quantity=f"{quantity:f}", costBasisBase=str(cost))


def _draw_percent_of(draws: Draws, quantity: Decimal, percent: tuple[int, int]) -> Decimal:
    return (quantity * draws.whole(100 * percent[0], 100 * percent[1]) / 10_000).quantize(QUANTITY_STEP)
