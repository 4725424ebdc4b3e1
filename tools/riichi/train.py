"""Fits riichi's small nets anew, to folders of samples from `selfplay` or `episodes`."""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from . import weights
from .weights import NAMES, Net

BATCH = 2048
LINEAR_STEPS = 2000
# Rows are in the order of play, so the last ones are of matches that the fit has not seen.
KEPT_BACK = 0.05
AMOUNTS = {"cost", "prize"}
# For each net with a hidden layer, the pull of that layer towards zero. The fewer hands there are
# behind its samples, the stronger it has to be.
DECAYS = {"ready": 0.08, "danger": 0.06, "held": 0.02, "flow": 0.12, "win": 0.12}


def read_rows(folders: list[Path], name: str) -> Tensor:
    files = [path for folder in folders if (path := folder / f"{name}.f32").exists()]
    if not files:
        raise SystemExit(f"none of the folders has {name}.f32")
    parts = []
    for file in files:
        numbers = np.fromfile(file, "<f4")
        width = int(numbers[0])
        parts.append(numbers[1 : 1 + (len(numbers) - 1) // width * width].reshape(-1, width))
    return torch.from_numpy(np.concatenate(parts))


def fit(name: str, rows: Tensor, steps: int) -> Net:
    """Logistic regression for a chance, and Poisson regression for an amount, by AdamW."""
    used, mean = int(len(rows) * (1 - KEPT_BACK)), rows[:, -1].mean()
    net = Net(rows[torch.randint(used, (50_000,)), :-1], has_hidden=name in DECAYS)
    net.start_from(mean.log() if name in AMOUNTS else mean.logit())

    def loss(batch: Tensor) -> Tensor:
        if name in AMOUNTS:
            return functional.poisson_nll_loss(net(batch[:, :-1]), batch[:, -1])
        return functional.binary_cross_entropy_with_logits(net(batch[:, :-1]), batch[:, -1])

    groups = [
        {"params": [net.direct], "weight_decay": 0},
        {"params": [net.rows, net.outputs], "weight_decay": DECAYS.get(name, 0)},
    ]
    optimiser = torch.optim.AdamW(groups, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 0.01, steps, pct_start=0.05, anneal_strategy="linear"
    )
    for _ in range(steps):
        optimiser.zero_grad()
        torch.autograd.backward(loss(rows.index_select(0, torch.randint(used, (BATCH,)))))
        optimiser.step()
        schedule.step()
    with torch.no_grad():
        seen, new = loss(rows[torch.randint(used, (200_000,))]), loss(rows[used:])
    print(f"{name}: {len(rows)} rows, loss {seen:.4f}, kept back {new:.4f}", flush=True)
    return net


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path, help="the file in which to replace the nets")
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--nets", nargs="+", choices=NAMES, default=NAMES)
    parser.add_argument("--steps", type=int, default=24_000, help="for a net with a hidden layer")
    args = parser.parse_args()
    torch.manual_seed(0)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    for name in args.nets:
        steps = args.steps if name in DECAYS else LINEAR_STEPS
        net = fit(name, read_rows(args.folders, name), steps)
        weights.update(args.weights, **{name: net.to_bytes()})


if __name__ == "__main__":
    main()
