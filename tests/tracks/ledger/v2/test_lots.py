"""The lots that a disposal uses, and what the posted costs of a register settle."""

from decimal import Decimal

import numpy as np
import pytest

from quantinv.tracks.ledger.solver import Unsettled
from quantinv.tracks.ledger.v2.lot_search import every_policy, inferred_lots
from quantinv.tracks.ledger.v2.lots import ORDERS, UsedLot, gains_by_kind, read_register


def evidence(*posted):
    """Return a disposal of 1.5 on 2023-06-01, after one of 0.5 in each of the first months for each posted cost."""
    lots = [
        ("2021-01-01", "200.00", "Us", "Hot"),
        ("2022-01-01", "300.01", "Us", "Hot"),
        ("2022-11-01", "100.00", "Us", "Hot"),
        ("2022-12-01", "500.00", "Us", "Hot"),
        ("2023-05-01", "400.00", "Us", "Hot"),
        ("2020-01-01", "50.00", "Us", "Cold"),
        ("2019-01-01", "1.00", "Them", "Theirs"),
    ]
    disposals = [
        {"disposedAt": f"2023-0{month}-15", "quantity": "0.5", "grossValueBase": f"{150 + month}"}
        for month in range(1, len(posted) + 1)
    ]
    return {
        "transactionDate": "2023-06-01T09:00Z",
        "source": {"name": "Hot", "legalEntity": "Us"},
        "amounts": {"grossQuantity": "1.5", "grossValueBase": "600.00"},
        "taxLotEvidence": {
            "lots": [
                {"acquiredAt": day, "quantity": "1", "costBasisBase": cost, "owner": owner, "wallet": wallet}
                for day, cost, owner, wallet in lots
            ],
            "earlierDisposals": [
                {"disposals": [disposal], "postedCostBase": cost}
                for disposal, cost in zip(disposals, posted, strict=True)
            ],
        },
    }


@pytest.mark.parametrize(
    ("is_pooled", "orders", "cents"),
    [
        (0, ["oldest"], [35001]),  # Half of 300.01 is rounded up.
        (1, ["oldest"], [15000]),
        (0, ["newest"], [65000]),
        (0, ["dearest"], [70000]),
        (0, ["cheapest"], [20000]),
        (1, ["cheapest"], [10000]),
        (0, ["dearest_long_term"], [40001]),
        (0, ["newest", "dearest"], [25000, 65000]),  # The lot of May is not there yet in January.
        (0, ["cheapest", "cheapest"], [5000, 25000]),
    ],
)
def test_a_disposal_takes_what_is_left_of_the_lots_in_its_order(is_pooled, orders, cents):
    register = read_register(evidence(*["0"] * (len(orders) - 1)))
    costs, _ = register.follow(np.array([[is_pooled, *map(list(ORDERS).index, orders)]]))
    assert costs.tolist() == [cents]


def test_policies_that_are_followed_together_cost_what_each_does_alone():
    register = read_register(evidence("0", "0", "0"))
    policies = every_policy(register, variants=3)
    assert len(policies) == 2 * 2 * 3 * (5 * 4 * 4)  # Pooling, date or value, two cuts of three, and orders.
    together, _ = register.follow(policies)
    for row in range(0, len(policies), 13):
        assert register.follow(policies[[row]])[0].tolist() == together[[row]].tolist()


def test_the_posted_costs_settle_the_lots():
    used = inferred_lots(evidence("50.00", "50.00"))  # Only the cheapest in the wallet cost that.
    assert used == [UsedLot(True, Decimal(1), Decimal("200.00")), UsedLot(True, Decimal("0.5"), Decimal("150.01"))]


@pytest.mark.parametrize(
    "posted",
    [
        ["25.00"],  # The oldest lot is also the cheapest.
        ["50.00", "50.01"],  # No policy gives it.
    ],
)
def test_costs_that_fit_several_policies_or_none_settle_nothing(posted):
    with pytest.raises(Unsettled):
        inferred_lots(evidence(*posted))


@pytest.mark.parametrize(
    ("policy", "gains"),
    [("net", {"gain_net": -100}), ("split", {"loss": -100}), ("term", {"gain_long": 50, "gain_short": -150})],
)
def test_the_proceeds_are_shared_by_quantity(policy, gains):
    used = [UsedLot(True, Decimal(1), Decimal(50)), UsedLot(False, Decimal(3), Decimal(450))]
    assert gains_by_kind(used, Decimal(400), lambda _: policy) == gains
