"""Trains a Dou Dizhu value net by self-play. Run again, it resumes from its checkpoint."""

import argparse
import copy
import io
import random
from pathlib import Path

import torch
from torch import Tensor
from tqdm import tqdm

from ..weights_file import replace
from .model import Batch, ValueNet
from .selfplay import BATCH, BATCHES_A_ROUND, SelfPlay

ROUNDS_A_CHECKPOINT = 100
WARM_UP_ROUNDS = 10
# The games are played by a running average of the net, which is less noisy than the net itself.
AVERAGING = 0.15
# What an error in the difference within a pair counts for, against one in a position's worth.
PAIR_WEIGHT = 15
# The net joins the league after this round, and each time that the rounds have doubled.
FIRST_LEAGUE_ROUND = 8


def learning_rate(options: argparse.Namespace, done: int) -> float:
    """It rises briefly, holds, and falls to nothing over the last `cooling` rounds."""
    factor = min((done + 1) / WARM_UP_ROUNDS, 1, (options.rounds - done) / options.cooling)
    return float(options.rate * factor)


def slopes(errors: Tensor, batch: Batch) -> Tensor:
    """The gradient at the log-odds: that of the cross entropy, and its like for the pairs."""
    differences = PAIR_WEIGHT * (errors[batch.pairs] - errors[batch.pairs + 1])
    total = errors * batch.is_against_equal
    total[batch.pairs] += differences
    total[batch.pairs + 1] -= differences
    return total / BATCH


def start_players(options: argparse.Namespace, first_round: int) -> list[SelfPlay]:
    flags = [f"--trace={options.trace}", f"--pairs={options.pairs}", f"--league={options.league}"]
    flags += ["--plain"] if options.plain else []
    seed = options.seed << 48 | first_round << 16
    return [SelfPlay(options.tools, [*flags, f"--seed={seed | n}"]) for n in range(options.jobs)]


def train(options: argparse.Namespace) -> None:
    saved = torch.load(options.checkpoint) if options.checkpoint.exists() else {}
    first, games, league = saved.get("rounds", 0), saved.get("games", 0), saved.get("league", [])
    players, rng = start_players(options, first), random.Random(options.seed << 32 | first)
    net = ValueNet(players[0].inputs, options.width, options.coarseness)
    average = copy.deepcopy(net).requires_grad_(False)
    optimiser = torch.optim.AdamW(net.parameters(), betas=(0.9, 0.99), fused=True)
    parts: dict[str, ValueNet | torch.optim.AdamW]
    parts = {"net": net, "average": average, "optimiser": optimiser}
    for name in parts.keys() & saved.keys():
        parts[name].load_state_dict(saved[name])

    def start_round(number: int) -> None:
        if number < options.rounds:
            file = average.to_file()
            players[number % options.jobs].start(file, rng.choice(league or [file]))

    for number in range(first, first + options.jobs):
        start_round(number)
    progress = tqdm(
        range(first, options.rounds), initial=first, total=options.rounds, mininterval=5
    )
    for done in progress:
        rate, player = learning_rate(options, done), players[done % options.jobs]
        optimiser.param_groups[0].update(lr=rate, weight_decay=options.decay)
        batches = list(player.batches())
        start_round(done + options.jobs)
        games, error = games + player.games, 0.0
        for batch in batches:
            logits = net(batch)
            errors = logits.detach().sigmoid() - batch.targets
            optimiser.zero_grad()
            logits.backward(slopes(errors, batch))
            optimiser.step()
            error += float(errors.square().mean()) / BATCHES_A_ROUND
        net.clamp()
        for mean, latest in zip(average.parameters(), net.parameters(), strict=True):
            mean.lerp_(latest.detach(), max(AVERAGING, 1 / (done + 1)))
        if done + 1 == FIRST_LEAGUE_ROUND << len(league):
            league.append(average.to_file())
        progress.set_postfix(games=games, error=error, refresh=False)
        if (done + 1) % ROUNDS_A_CHECKPOINT == 0 or done + 1 == options.rounds:
            state, file = {name: part.state_dict() for name, part in parts.items()}, io.BytesIO()
            torch.save({**state, "rounds": done + 1, "games": games, "league": league}, file)
            replace(options.checkpoint, file.getvalue())
            replace(options.out, average.to_file())
    replace(options.out, average.to_file())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--out", type=Path, required=True, help="the weights file to write")
    add("--checkpoint", type=Path, required=True)
    add("--tools", default="target/release/doudizhu-tools", help="the self-play program")
    add("--width", type=int, default=384, help="of the first layer, a multiple of 16")
    add("--plain", action="store_true", help="only the inputs about the cards as they lie")
    add("--rounds", type=int, required=True, help=f"of {BATCH * BATCHES_A_ROUND} samples")
    add("--cooling", type=int, required=True, help="last rounds, over which the rate falls to 0")
    add("--rate", type=float, default=2e-3, help="the learning rate")
    add("--decay", type=float, default=0.01, help="the weight decay")
    add("--trace", type=float, default=0.6, help="the λ of TD(λ)")
    add("--pairs", type=float, default=0, help="how readily a rival move is played out too")
    add("--league", type=float, default=0, help="the share of samples against earlier selves")
    add("--jobs", type=int, default=2, help="how many self-play programs run at once")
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
