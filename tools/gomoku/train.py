"""Fits Gomoku's network to the folder that `qipai-gomoku-tools samples` wrote."""

import argparse
import time
from pathlib import Path

import numpy as np
import torch

from .model import Network
from .samples import BEST, GAME, NONE, Indices, Samples

BATCH = 512
# One game in this many is kept back, to show overfitting.
KEPT_BACK = 20


def report(network: Network, chosen: Indices) -> str:
    with torch.no_grad():
        parts = np.array_split(chosen, len(chosen) // BATCH + 1)
        value, move = np.sum([network.losses(part) for part in parts], axis=0)
    moves = np.count_nonzero(network.samples.positions[chosen, BEST] != NONE)
    return f"value {value / len(chosen):.4f} move {move / moves:.3f}"


def fit(network: Network, args: argparse.Namespace) -> None:
    rng = np.random.default_rng(0)
    is_kept_back = network.samples.positions[:, GAME] % KEPT_BACK == 0
    kept_back, used = np.flatnonzero(is_kept_back), np.flatnonzero(~is_kept_back)
    batches = len(used) // BATCH
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=args.decay, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, args.rate, args.epochs * batches, pct_start=0.1, anneal_strategy="linear"
    )
    for epoch in range(1, args.epochs + 1):
        for batch in rng.permutation(used)[: batches * BATCH].reshape(batches, BATCH):
            value_loss, move_loss = network.losses(batch)
            optimiser.zero_grad()
            torch.autograd.backward((value_loss + args.move_weight * move_loss) / BATCH)
            optimiser.step()
            schedule.step()
        if epoch % 4 == 0 or epoch == args.epochs:
            seen = report(network, rng.choice(used, len(kept_back)))
            spent = f"{time.process_time():.0f} s"
            print(f"{epoch}: {seen}; kept back: {report(network, kept_back)}; {spent}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("samples", type=Path)
    parser.add_argument("weights", type=Path, help="the file to write")
    parser.add_argument("--small", action="store_true", help="a row for each class, not each shape")
    parser.add_argument("--epochs", type=int, default=12)
    parser.add_argument("--rate", type=float, default=0.01)
    parser.add_argument("--decay", type=float, default=0.05)
    parser.add_argument("--move-weight", type=float, default=0.1)
    args = parser.parse_args()
    torch.manual_seed(0)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    network = Network(Samples.read(args.samples), by_shape=not args.small)
    fit(network, args)
    args.weights.write_bytes(network.to_bytes())


if __name__ == "__main__":
    main()
