"""Fits how the corrections go with a search, to the steps of `episodes --work`.

The net has learned a part of what a search finds, and that part must not count twice. It is
fitted by least squares on the net's last layer. The rest is trusted as far as play bears it out.
"""

import argparse
from pathlib import Path

import torch
from torch import Tensor

from . import advantages, weights
from .episodes import Steps
from .learner import Learner

# The critic does not know what a search finds, so more is left to the play than in training.
TRACE = 0.85
RIDGE = 1e-3


def centred_layer(learner: Learner, steps: Steps) -> Tensor:
    """The last layer by step, choice and unit, less each step's mean."""
    rows = learner.average.last_layer(steps)
    layer = torch.zeros(*steps.chance.shape, rows.shape[1]).index_put((steps.chance > 0,), rows)
    return layer - (steps.chance[..., None] * layer).sum(1, keepdim=True)


def fit(learner: Learner, steps: Steps) -> tuple[Tensor, float]:
    changes = advantages.centred(steps, steps.searched - steps.first_look) / steps.unit[:, None]
    is_searched = (changes != 0).any(1, keepdim=True)
    shares = advantages.importance(steps)[:, None] * steps.chance * is_searched
    layer = centred_layer(learner, steps)
    weighted = (layer * shares[..., None]).flatten(0, 1).T / len(shares)
    moments = weighted @ layer.flatten(0, 1) + RIDGE * torch.eye(layer.shape[2])
    foreseen = torch.linalg.solve(moments, weighted @ changes.flatten())

    rest = (changes - layer @ foreseen) * is_searched
    value, luck = learner.critic(steps)
    errors = advantages.errors(steps, learner.average(steps), value, luck, TRACE)
    gains, spread = (advantages.slopes(steps, errors) * rest).sum(1), (shares * rest**2).sum()
    trust, margin = gains.sum() / spread, 1.96 * gains.std() * len(gains) ** 0.5 / spread
    share = 1 - spread / (shares * changes**2).sum()
    print(f"{len(gains)} steps: {share:.0%} is foreseen, trust {trust:.2f} ± {margin:.2f}")
    return foreseen, float(trust.clamp(0, 1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path, help="the file in which to replace the corrections")
    parser.add_argument("checkpoint", type=Path, help="of corrections.py")
    parser.add_argument("steps", type=Path, nargs="+")
    options = parser.parse_args()
    torch.set_grad_enabled(False)
    parts = [Steps.read(file) for file in options.steps]
    steps = Steps(*map(torch.cat, zip(*parts, strict=True)))
    learner = Learner(steps, torch.load(options.checkpoint))
    weights.update(options.weights, corrections=learner.average.to_bytes(*fit(learner, steps)))


if __name__ == "__main__":
    main()
