"""Fitting a network to samples."""

import time

import numpy as np
import torch
from torch import Tensor

from . import kernels
from .model import Network
from .samples import BEST, GAME, NONE, Indices, Samples

BATCH = 1024
DECAY = 0.02
# One game in this many is kept back, to show overfitting.
KEPT_BACK = 40


def losses(network: Network, samples: Samples, chosen: Indices) -> tuple[Tensor, Tensor]:
    positions, starts = samples.positions[chosen], samples.starts[chosen]
    return network.losses(kernels.gather(positions, starts, samples.points, network.shapes.pair_of))


@torch.no_grad()
def report(network: Network, samples: Samples, chosen: Indices) -> str:
    parts = np.array_split(chosen, len(chosen) // BATCH + 1)
    value, move = np.sum([losses(network, samples, part) for part in parts], axis=0)
    moves = np.count_nonzero(samples.positions[chosen, BEST] != NONE)
    return f"value {value / len(chosen):.4f} move {move / moves:.3f}"


def fit(network: Network, samples: Samples, epochs: int, rate: float) -> None:
    rng = np.random.default_rng(0)
    is_kept_back = samples.positions[:, GAME] % KEPT_BACK == 0
    kept_back, used = np.flatnonzero(is_kept_back), np.flatnonzero(~is_kept_back)
    batches = len(used) // BATCH
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, rate, epochs * batches, pct_start=0.05, anneal_strategy="linear"
    )
    start = time.process_time()
    for _ in range(epochs):
        for chosen in rng.permutation(used)[: batches * BATCH].reshape(batches, BATCH):
            optimiser.zero_grad()
            value_loss, move_loss = losses(network, samples, chosen)
            torch.autograd.backward((value_loss + network.move_weight * move_loss) / BATCH)
            optimiser.step()
            schedule.step()
    seen = report(network, samples, rng.choice(used, len(kept_back)))
    spent = time.process_time() - start
    print(f"{seen}; kept back: {report(network, samples, kept_back)}; {spent:.0f} s", flush=True)
