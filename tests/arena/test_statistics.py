"""The arena's sums and intervals, on made-up games whose true values are known."""

import numpy as np
import pytest

from handfoot.arena.statistics import WIN, Sums, win_parts

MATCHES = 1500


def sums(*deals, rounds=4):
    """Each deal is the final totals with the first bot on side 0, then on side 1, and so on."""
    totals = np.array(deals).swapaxes(0, 1)
    return Sums.of(totals, np.full(totals.shape[:2], rounds))


def made_up(random, deals, sides, edge, to_points=False):
    """Games in which the cards favour a side whoever holds them, and the first bot has an edge."""
    shape = (sides, deals, sides)
    rounds = random.integers(2, 8, shape[:2]) if to_points else np.full(shape[:2], 4)
    luck = random.normal(0, 2000, shape[1:]) + random.standard_t(5, shape) * 1500
    totals = luck + edge * np.eye(sides)[:, None, :] * rounds[..., None]
    return Sums.of(totals.round().astype(np.int64), rounds)


def test_the_luck_of_the_cards_cancels_out():
    match = sums([(9000, 1000), (8200, 1800)], [(1000, 5000), (200, 5800)])
    assert match.lead_per_round(2) == (200, 200, 200)
    assert match.share_won(2).value == 0.5


def test_the_interval_of_two_deals_is_students():
    lead = sums([(400, 0), (0, 400)], [(1200, 0), (0, 1200)]).lead_per_round(2)
    assert lead == pytest.approx((200, 200 - 1270.62, 200 + 1270.62))


def test_the_lead_is_over_the_mean_of_the_other_sides():
    deal = [(600, 100, 300), (100, 600, 300), (100, 300, 600)]
    assert sums(deal, deal).lead_per_round(3).value == 100


def test_a_shared_win_is_split():
    parts = win_parts(np.array([[5, 5, 5], [5, 0, 5], [0, 5, 0]])) / WIN
    assert parts.tolist() == [[1 / 3] * 3, [0.5, 0, 0.5], [0, 1, 0]]


def test_winning_every_game_of_a_short_match_is_not_taken_for_certainty():
    share = sums(*[[(900, 0), (0, 900)]] * 10).share_won(2)
    assert (share.value, share.high) == (1, 1)
    assert 0.6 < share.low < 0.75


def test_the_sums_do_not_depend_on_how_deals_are_batched():
    deals = np.random.default_rng(0).integers(-9000, 9000, (9, 3, 3)).tolist()
    assert sums(*deals[:2]) + sums(*deals[2:]) == sums(*deals)


@pytest.mark.parametrize(
    ("deals", "sides", "edge", "to_points"),
    [
        (5, 2, 0, False),
        (20, 2, 700, False),
        (30, 2, 1600, False),
        (200, 2, 300, False),
        (50, 3, 400, False),
        (50, 2, 700, True),
    ],
)
def test_the_intervals_cover_the_truth_95_times_in_100(deals, sides, edge, to_points):
    random = np.random.default_rng(deals)
    true_share = made_up(random, 200_000, sides, edge, to_points).share_won(sides).value
    matches = [made_up(random, deals, sides, edge, to_points) for _ in range(MATCHES)]
    leads = [match.lead_per_round(sides) for match in matches]
    shares = [match.share_won(sides) for match in matches]
    assert 0.93 < np.mean([low <= edge <= high for _, low, high in leads]) < 0.97
    covered = np.mean([low <= true_share <= high for _, low, high in shares])
    # A short match errs on the safe side.
    assert 0.93 < covered <= (0.975 if deals >= 200 else 1)
