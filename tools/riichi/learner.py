"""The corrections and their critic, as they learn."""

import copy
from typing import Any

import torch

from . import advantages
from .correction_net import CorrectionNet, Critic
from .episodes import Steps

WIDTHS, CRITIC_WIDTH = (256, 64), 256
# The critic's learning rate, as a share of the net's.
CRITIC_PACE = 0.4
PARTS = ("net", "critic", "average", "optimiser")


class Learner:
    def __init__(self, sample: Steps, saved: dict[str, Any]) -> None:
        """It goes on from `saved`, unless that is empty."""
        self.net, self.critic = CorrectionNet(sample, WIDTHS), Critic(sample, CRITIC_WIDTH)
        self.average = copy.deepcopy(self.net).requires_grad_(False)
        groups = [{"params": part.parameters()} for part in (self.net, self.critic)]
        self.optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.99), eps=1e-12, fused=True)
        for name in saved.keys() & PARTS:
            getattr(self, name).load_state_dict(saved[name])

    def state(self) -> dict[str, Any]:
        return {name: getattr(self, name).state_dict() for name in PARTS}

    def set_rate(self, rate: float, decay: float) -> None:
        for group, factor in zip(self.optimiser.param_groups, (1, CRITIC_PACE), strict=True):
            group.update(lr=rate * factor, weight_decay=decay)

    def learn(self, steps: Steps, trace: float) -> float:
        """Takes one step of descent, and gives the mean square of the errors."""
        corrections, (value, luck) = self.net(steps), self.critic(steps)
        with torch.no_grad():
            errors = advantages.errors(steps, corrections, value, luck, trace)
        gain = (advantages.slopes(steps, errors) * corrections).sum(1)
        gain = gain + advantages.importance(steps) * errors * (value + luck)
        self.optimiser.zero_grad()
        torch.autograd.backward(-gain.mean())
        self.optimiser.step()
        return float((errors * steps.unit).square().mean())

    def update_average(self, share: float) -> None:
        for mean, latest in zip(self.average.parameters(), self.net.parameters(), strict=True):
            mean.lerp_(latest.detach(), share)
