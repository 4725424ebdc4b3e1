"""Trains a Dou Dizhu value net by self-play. Run again, it resumes from its checkpoint."""

import argparse
import copy
import struct
import subprocess
from collections.abc import Iterator
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional
from tqdm import tqdm

from .model import Batch, Lists, ValueNet

BATCH = 2048
BATCHES_A_ROUND = 16
ROUNDS_A_CHECKPOINT = 100
WARM_UP_ROUNDS = 10
# The games are played by a running average of the net, which is less noisy than the net itself.
AVERAGING = 0.25


class SelfPlay:
    """The Rust program that plays the games."""

    def __init__(self, options: argparse.Namespace, seed: int) -> None:
        command = [options.tools, "selfplay", f"--seed={seed}", f"--lambda={options.trace}"]
        command += [f"--batch={BATCH}", f"--batches={BATCHES_A_ROUND}"]
        command += ["--no-memory"] if options.no_memory else []
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, pipesize=1 << 20
        )
        self.inputs = int(self.read())
        self.games = 0

    def read(self) -> Tensor:
        assert self.process.stdout
        header = self.process.stdout.read(4)
        if len(header) < 4:
            raise SystemExit("the self-play program has stopped")
        words = torch.empty(struct.unpack("<I", header)[0], dtype=torch.int32)
        self.process.stdout.readinto(words.numpy())  # type: ignore[attr-defined]
        return words

    def batches(self, weights: bytes) -> Iterator[Batch]:
        assert self.process.stdin
        self.process.stdin.write(struct.pack("<I", len(weights)) + weights)
        self.process.stdin.flush()
        self.games += int(self.read())
        for _ in range(BATCHES_A_ROUND):
            per_seat, targets = self.read().tolist(), self.read().view(torch.float32)
            by_sample, by_input = Lists(self.read(), self.read()), Lists(self.read(), self.read())
            yield Batch(per_seat, targets, by_sample, by_input)


def learning_rate(options: argparse.Namespace, done: int) -> float:
    """It rises briefly, holds, and falls to nothing over the last `cooling` rounds."""
    factor = min((done + 1) / WARM_UP_ROUNDS, 1, (options.rounds - done) / options.cooling)
    return float(options.rate * factor)


def replace(path: Path, contents: bytes) -> None:
    draft = path.with_suffix(".draft")
    draft.write_bytes(contents)
    draft.replace(path)


def train(options: argparse.Namespace) -> None:
    saved = torch.load(options.checkpoint) if options.checkpoint.exists() else {}
    first = saved.get("rounds", 0)
    selfplay = SelfPlay(options, seed=options.seed << 32 | first)
    selfplay.games = saved.get("games", 0)
    net = ValueNet(selfplay.inputs, options.width, options.coarseness)
    average = copy.deepcopy(net).requires_grad_(False)
    optimiser = torch.optim.AdamW(net.parameters(), betas=(0.9, 0.99), fused=True)
    parts: dict[str, ValueNet | torch.optim.AdamW]
    parts = {"net": net, "average": average, "optimiser": optimiser}
    for name in parts.keys() & saved.keys():
        parts[name].load_state_dict(saved[name])

    progress = tqdm(
        range(first, options.rounds), initial=first, total=options.rounds, mininterval=5
    )
    for done in progress:
        rate = learning_rate(options, done)
        optimiser.param_groups[0].update(lr=rate, weight_decay=options.decay)
        error = 0.0
        for batch in selfplay.batches(average.to_file()):
            logits = net(batch)
            optimiser.zero_grad()
            loss = functional.binary_cross_entropy_with_logits(logits, batch.targets)
            loss.backward()
            optimiser.step()
            error += float(functional.mse_loss(logits.detach().sigmoid(), batch.targets))
        net.clamp()
        for mean, latest in zip(average.parameters(), net.parameters(), strict=True):
            mean.lerp_(latest.detach(), max(AVERAGING, 1 / (done + 1)))
        progress.set_postfix(games=selfplay.games, error=error / BATCHES_A_ROUND, refresh=False)
        if (done + 1) % ROUNDS_A_CHECKPOINT == 0 or done + 1 == options.rounds:
            state = {name: part.state_dict() for name, part in parts.items()}
            draft = options.checkpoint.with_suffix(".saving")
            torch.save({**state, "rounds": done + 1, "games": selfplay.games}, draft)
            draft.replace(options.checkpoint)
            replace(options.out, average.to_file())
    replace(options.out, average.to_file())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--out", type=Path, required=True, help="the weights file to write")
    add("--checkpoint", type=Path, required=True)
    add("--tools", default="target/release/doudizhu-tools", help="the self-play program")
    add("--width", type=int, default=256, help="of the first layer, a multiple of 16")
    add("--no-memory", action="store_true", help="leave out who played and passed on what")
    add("--rounds", type=int, required=True, help=f"of {BATCH * BATCHES_A_ROUND} positions")
    add("--cooling", type=int, required=True, help="last rounds, over which the rate falls to 0")
    add("--rate", type=float, default=2e-3, help="the learning rate")
    add("--decay", type=float, default=0.01, help="the weight decay")
    add("--trace", type=float, default=0.6, help="the λ of TD(λ)")
    add("--coarseness", type=int, default=1, help="round the weights this many times harder")
    add("--seed", type=int, default=1)
    options = parser.parse_args()
    options.checkpoint.parent.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)
    # Adam's moments for inputs that are seldom on decay into denormals, which are slow.
    torch.set_flush_denormal(True)
    torch.manual_seed(options.seed)
    train(options)


if __name__ == "__main__":
    main()
