"""How much better each step turned out than was expected, with the luck taken out."""

import torch
from torch import Tensor

from .episodes import Steps

# A hand with a larger unit than this counts no more for it.
FULL_UNIT = 0.4


def importance(steps: Steps) -> Tensor:
    return (steps.unit / FULL_UNIT).clamp(max=1)


def centred(steps: Steps, by_choice: Tensor) -> Tensor:
    """Less the mean over the step's choices, each by its chance."""
    return by_choice - (steps.chance * by_choice).sum(1, keepdim=True)


def errors(steps: Steps, corrections: Tensor, value: Tensor, luck: Tensor, trace: float) -> Tensor:
    """The errors of TD(λ), in units, given the net's `corrections` and the critic's answers.

    What a later trial is expected to lose is given back, so that these are of the best play.
    """
    looks = steps.first_look + steps.unit[:, None] * corrections
    best = steps.first_look[:, 0] + steps.unit * value
    taken = (looks + steps.deal_in).gather(1, steps.chosen.long()[:, None])[:, 0]
    on_arrival = best + (steps.chance * steps.deal_in).sum(1)
    reached = torch.where(steps.is_last > 0, steps.result, on_arrival.roll(-1))
    total = reached - steps.unit * luck - (best + taken - looks[:, 0])
    # Each turn of this doubles the number of later steps that are summed.
    carried = trace * (1 - steps.is_last)
    for shift in (1, 2, 4, 8, 16, 32):
        total = total + carried * total.roll(-shift)
        carried = carried * carried.roll(-shift)
    return total / steps.unit


def slopes(steps: Steps, errors: Tensor) -> Tensor:
    """Which way each choice's correction should go.

    Only what sets a choice apart from its rivals is learned, and the choice was made by lot, so
    nothing is credited to it that merely goes with a good position. Whether a discard deals in is
    known for every choice, taken or not.
    """
    taken = torch.zeros_like(steps.chance).scatter_(1, steps.chosen.long()[:, None], 1)
    deal_ins = steps.chance * centred(steps, steps.deal_in) / steps.unit[:, None]
    return importance(steps)[:, None] * (errors[:, None] * (taken - steps.chance) + deal_ins)
