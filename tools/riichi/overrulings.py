"""What the net gains where it overrules the first look, by its own account and by the play."""

from itertools import pairwise

import torch
from torch import Tensor

from . import advantages
from .correction_net import Critic
from .episodes import Steps

# Of a choice's features, those that mark a riichi, a call or a kan.
NOT_A_DISCARD = slice(9, 14)
# Overrulings are grouped by the share of the correction that they need.
SHARES = (0, 0.3, 0.5, 0.7, 0.85, 1)


@torch.no_grad()
def find_overrulings(steps: Steps, critic: Critic, trace: float) -> Tensor:
    """A row for each: its weight, the share needed, whether all choices discard, and both gains."""
    is_open = steps.chance > 0
    rival = steps.first_look.masked_fill(~is_open, -torch.inf).argmax(1, keepdim=True)

    def lead(values: Tensor) -> Tensor:
        return (values[:, 0] - values.gather(1, rival)[:, 0]) / steps.unit

    corrections = (steps.value - steps.first_look) / steps.unit[:, None]
    value, luck = critic(steps)
    errors = advantages.errors(steps, corrections, value, luck, trace)
    own, other = steps.chance[:, 0], steps.chance.gather(1, rival)[:, 0]
    side = (steps.chosen == 0) / own - (steps.chosen == rival[:, 0]) / other
    claimed, behind = lead(steps.value), -lead(steps.first_look)
    columns = [
        advantages.importance(steps) * own * other / (own + other),
        behind / (behind + claimed),
        (steps.own[..., NOT_A_DISCARD].sum(2) * is_open).sum(1) == 0,
        claimed,
        claimed + errors * side + lead(steps.deal_in),
    ]
    return torch.stack(columns, 1)[rival[:, 0] > 0]


def report(overrulings: Tensor) -> None:
    """Prints the mean gains in thousandths of a unit, with 95% intervals."""
    weight, share, are_discards, claimed, found = overrulings.double().T
    for name, is_kind in (("discards", are_discards > 0), ("others", are_discards == 0)):
        for low, high in pairwise(SHARES):
            weights = weight * (is_kind & (share >= low) & (share < high))
            if not weights.any():
                continue
            weights = 1000 * weights / weights.sum()
            margin = 1.96 * (weights * (found - claimed)).norm()
            gains = f"claimed {weights @ claimed:.1f}, found {weights @ found:.1f} ± {margin:.1f}"
            print(f"{name}, needing {low} to {high}: {gains}")
