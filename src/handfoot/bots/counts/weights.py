"""What the policy cares about. The defaults are the guesses from which tuning starts.

A choice is made when its weighted sum is above zero. `late` runs from 0 to 1 as the round nears
its end, and `time` is the share of a full stock that is left.
"""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Weights:
    # How late it is, when an opponent in the foot is 0, 1 or 2 piles short of going out.
    late_ready: float = 0.9
    late_one_short: float = 0.5
    late_two_short: float = 0.2

    # Taking the pile. The middle ones count for each card under the top.
    take: float = 0.0
    take_in_foot: float = 1.0
    take_small_hand: float = -1.0
    take_finishes: float = 1.0
    take_top_size: float = 0.5
    take_goes_down: float = 1.0
    take_wild_spent: float = -1.0
    take_wild: float = 2.0
    take_fit: float = 0.7
    take_fit_size: float = 0.3
    take_triple: float = 0.7
    take_pair: float = 0.1
    take_odd: float = -0.3
    take_three: float = -0.5
    take_odd_in_hand: float = -0.3
    take_odd_late: float = -0.3
    take_odd_ready: float = -0.3
    take_denies: float = 0.1

    # Going down with wilds on naturals, and with a wild meld.
    down: float = 1.0
    down_wild_spent: float = -1.0
    down_hand_size: float = 0.5
    down_wilds_held: float = 0.0
    down_behind: float = 0.3
    down_wild_meld: float = 1.0

    # Keeping the naturals beyond a pile's seventh, when there is one and when there are two.
    keep_one: float = -0.5
    keep_two: float = 0.0
    keep_in_foot: float = 1.0
    keep_late: float = -1.0

    # Starting a wild meld, and adding to one that stays unfinished.
    wild_start: float = -0.5
    wild_start_held: float = 1.0
    wild_start_time: float = 1.0
    wild_start_late: float = -0.5
    wild_start_unseen: float = 0.5
    wild_start_feet: float = 0.5
    wild_start_dirty_needed: float = -0.2
    wild_add: float = 1.0
    wild_add_size: float = 0.5
    wild_add_late: float = 0.0
    wild_add_in_foot: float = -0.3
    wild_add_dirty_needed: float = -0.2

    # Finishing a dirty pile with wilds.
    finish: float = -0.5
    finish_wild_spent: float = -0.7
    finish_spoils: float = -0.5
    finish_spoils_unseen: float = -0.5
    finish_spoils_clean_needed: float = -0.3
    finish_dirty_needed: float = 1.0
    finish_last_needed: float = 1.0
    finish_late: float = 2.5
    finish_time: float = -0.5
    finish_in_foot: float = 0.3
    finish_feet: float = 0.0
    finish_wild_meld: float = -1.5
    finish_wilds_held: float = 0.0
    finish_wild_piles: float = 1.0

    # A wild on a pair to start a meld, and a wild laid only so as not to be caught with it.
    pair: float = -2.0
    pair_in_hand: float = 0.5
    pair_dirty_needed: float = 0.3
    pair_late: float = 0.5
    pair_hand_size: float = -0.3
    shed: float = -2.0
    shed_late: float = 2.0

    # Emptying the hand to reach the foot.
    foot: float = 2.0
    foot_wild_spent: float = -0.7
    foot_wild_meld: float = -0.5
    foot_spoils: float = -0.5
    foot_plays_on: float = 0.5
    foot_late: float = 2.0

    # Going out, and letting a partner go out.
    out: float = 0.5
    out_lead: float = 0.2
    out_our_prospects: float = -1.0
    out_their_prospects: float = 1.0
    out_our_wild_meld: float = -2.0
    out_their_wild_meld: float = 2.0
    out_our_feet: float = -1.0
    out_their_feet: float = 1.0
    out_our_cards: float = -0.5
    out_their_cards: float = 0.5
    out_late: float = 0.5
    out_time: float = 0.0
    out_decides_game: float = 4.0
    answer: float = 1.0
    answer_foot: float = -0.5
    answer_wilds: float = -0.3
    answer_wild_pile: float = -3.0

    # Reasons to hold a card. The card with least is discarded.
    hold_pair: float = 1.0
    hold_pair_in_hand: float = 0.0
    hold_pair_no_wild: float = 0.0
    hold_meldable: float = 2.0
    hold_unseen: float = 0.7
    hold_value: float = 0.0
    hold_value_late: float = -0.3
    hold_value_to_go_down: float = 0.3
    hold_partner_has: float = 0.3
    hold_in_pile: float = 0.0
    hold_gives_pile: float = 1.5
    hold_gives_pile_in_foot: float = 0.3
    hold_may_give_pile: float = 0.3
    hold_their_meld: float = 0.2
    hold_their_long_meld: float = 0.4
    hold_three: float = -0.3
    hold_three_blocks: float = -1.0
    hold_three_in_foot: float = 0.3
    hold_three_spare: float = -0.5
    hold_three_late: float = 0.0
