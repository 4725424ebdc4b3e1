"""Trains Gomoku's networks by self-play from random weights. Run again, it resumes."""

import argparse
import os
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import torch

from ..weights_file import replace
from .fit import fit
from .model import SharedNetwork
from .rounds import FULL, ROUNDS, SMALL
from .samples import Samples, Shapes

GAMES_A_FILE = 500
BOARDS = ["--rule=freestyle,renju,standard,freestyle,renju", "--size=15,15,15,15,15,15,15,13,19,20"]


class Training:
    """A run, whose every step leaves a file in its folder and is skipped if that is there."""

    def __init__(self, folder: Path, tools: Path, jobs: int) -> None:
        self.folder, self.tools, self.jobs = folder, tools, jobs

    def weights(self, number: int) -> Path:
        return self.folder / f"{number}.bin"

    def files(self, number: int) -> list[Path]:
        parts = range(ROUNDS[number].games // GAMES_A_FILE)
        return [self.folder / f"{number}-{part}.txt" for part in parts]

    def samples(self, files: list[Path], *flags: str) -> Path:
        folder = self.folder / "samples"
        subprocess.run([self.tools, "samples", folder, *files, *flags], check=True)
        return folder

    def start(self) -> None:
        """Writes the random network that plays the first round."""
        shapes = Shapes.read(self.samples([Path(os.devnull)]))
        torch.manual_seed(0)
        replace(self.weights(0), SharedNetwork(shapes).to_bytes())

    def play(self, number: int) -> None:
        def record(part: int, file: Path) -> None:
            if not file.exists():
                player = f"master,nodes={ROUNDS[number].nodes},weights={self.weights(number - 1)}"
                flags = [f"--games={GAMES_A_FILE}", f"--seed={number << 32 | part}", *BOARDS]
                replace(file, subprocess.check_output([self.tools, "record", player, *flags]))

        files = self.files(number)
        with ThreadPoolExecutor(self.jobs) as pool:
            list(pool.map(record, range(len(files)), files))

    def fit(self, number: int) -> None:
        plan = ROUNDS[number]
        files = [file for used in plan.uses for file in self.files(used)]
        folder = self.samples(files, f"--hindsight={plan.hindsight}")
        torch.manual_seed(number)
        network = plan.design(Shapes.read(folder))
        if number > 1 and ROUNDS[number - 1].design == plan.design:
            network.load_state_dict(torch.load(self.weights(number - 1).with_suffix(".pt")))
        fit(network, Samples.read(folder), plan.epochs, plan.rate)
        torch.save(network.state_dict(), self.weights(number).with_suffix(".pt"))
        replace(self.weights(number), network.to_bytes())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--out", type=Path, required=True, help="the folder for the two weights files")
    add("--folder", type=Path, default="target/gomoku", help="for its games and checkpoints")
    add("--tools", type=Path, default="target/release/qipai-gomoku-tools")
    add("--jobs", type=int, default=os.cpu_count(), help="how many games are played at once")
    args = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    training = Training(args.folder, args.tools, args.jobs)
    training.start()
    for number, plan in ROUNDS.items():
        if not training.weights(number).exists():
            print(f"round {number} of {len(ROUNDS)}: {plan.games:,} games", flush=True)
            training.play(number)
            training.fit(number)
    shutil.copy(training.weights(FULL), args.out / "gomoku.bin")
    shutil.copy(training.weights(SMALL), args.out / "gomoku-small.bin")


if __name__ == "__main__":
    main()
