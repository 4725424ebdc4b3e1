"""Trains riichi's corrections by self-play. Run again, it resumes from its checkpoint."""

import argparse
import io
import random
import shutil
import subprocess
from collections import deque
from pathlib import Path

import torch
from tqdm import tqdm

from ..weights_file import replace
from . import weights
from .episodes import Steps
from .learner import Learner
from .overrulings import find_overrulings, report

MATCHES_A_ROUND = 100
BATCH = 4096
ROUNDS_A_CHECKPOINT = 10
WARM_UP_ROUNDS = 3
# Each round's steps are joined by as many from this many earlier rounds.
REPLAYED_ROUNDS = 25
# The matches are played by a running average of the net, which is less noisy than the net itself.
AVERAGING = 0.1
# In so many last rounds the net is judged by the steps that it has yet to learn from.
JUDGED_ROUNDS = 90


class Round:
    """One round's matches, played in the background."""

    def __init__(self, options: argparse.Namespace, number: int) -> None:
        self.file = options.folder / f"steps-{number % options.jobs}.f32"
        command = [options.tools, "episodes", options.weights, self.file]
        command += [f"--deals={MATCHES_A_ROUND}", f"--seed={options.seed << 32 | number}"]
        if options.samples:
            # A run that was stopped may have left this round's.
            shutil.rmtree(options.samples / str(number), ignore_errors=True)
            command.append(f"--samples={options.samples / str(number)}")
        self.process = subprocess.Popen(command)

    def steps(self) -> Steps:
        if self.process.wait() != 0:
            raise SystemExit("the self-play program has failed")
        return Steps.read(self.file)


def train(options: argparse.Namespace) -> None:
    checkpoint = options.folder / "corrections.pt"
    saved = torch.load(checkpoint) if checkpoint.exists() else {}
    first = saved.get("rounds", 0)
    if not saved:
        weights.update(options.weights, corrections=b"")
    playing = deque(Round(options, it) for it in range(first, options.rounds)[: options.jobs])
    earlier: deque[list[Steps]] = deque(maxlen=REPLAYED_ROUNDS)
    learner, rng, overrulings = None, random.Random(first), []
    progress = tqdm(range(first, options.rounds), initial=first, total=options.rounds)
    for done in progress:
        steps = playing.popleft().steps()
        if done + options.jobs < options.rounds:
            playing.append(Round(options, done + options.jobs))
        learner = learner or Learner(steps, saved)
        if options.rounds - done <= JUDGED_ROUNDS:
            overrulings.append(find_overrulings(steps, learner.critic, options.trace))
        factor = min((done + 1) / WARM_UP_ROUNDS, 1, (options.rounds - done) / options.cooling)
        learner.set_rate(options.rate * factor, options.decay)
        earlier.append(steps.batches(BATCH))
        error = 0.0
        for batch in earlier[-1]:
            error += learner.learn(batch, options.trace) / len(earlier[-1])
            learner.learn(rng.choice(rng.choice(earlier)), options.trace)
        learner.update_average(max(AVERAGING, 3 / (done + 3)))
        weights.update(options.weights, corrections=learner.average.to_bytes())
        progress.set_postfix(error=error**0.5, refresh=False)
        if (done + 1) % ROUNDS_A_CHECKPOINT == 0 or done + 1 == options.rounds:
            file = io.BytesIO()
            torch.save({**learner.state(), "rounds": done + 1}, file)
            replace(checkpoint, file.getvalue())
    if overrulings:
        report(torch.cat(overrulings))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("weights", type=Path, help="the file to play by, and in which to replace the corrections")
    add("folder", type=Path, help="for the checkpoint")
    add("--tools", default="target/release/qipai-riichi-tools", help="the self-play program")
    add("--rounds", type=int, required=True, help=f"of {MATCHES_A_ROUND} matches")
    add("--cooling", type=int, default=1, help="last rounds, over which the rate falls to 0")
    add("--rate", type=float, default=4e-3, help="the learning rate")
    add("--decay", type=float, default=0.03, help="the weight decay")
    add("--trace", type=float, default=0.55, help="the λ of TD(λ)")
    add("--samples", type=Path, help="a folder for the other nets' samples, for train.py")
    add("--jobs", type=int, default=2, help="how many self-play programs run at once")
    add("--seed", type=int, default=1)
    options = parser.parse_args()
    # Checked here, since training starts by dropping the file's corrections.
    if min(options.rounds, options.cooling, options.jobs) < 1:
        parser.error("--rounds, --cooling and --jobs must be at least 1")
    if not shutil.which(options.tools):
        parser.error(f"there is no program {options.tools}: build qipai-riichi-tools")
    options.folder.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(options.seed)
    train(options)


if __name__ == "__main__":
    main()
