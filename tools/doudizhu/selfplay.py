"""The Rust program that plays the games, as `src/selfplay` describes it."""

import struct
import subprocess
from collections.abc import Iterator

import torch
from torch import Tensor

from ..bags import Bags, Lists
from .model import Batch

BATCH = 4096
BATCHES_A_ROUND = 8


class SelfPlay:
    """It plays one round's games in the background, from `start` until `batches` is called."""

    def __init__(self, tools: str, flags: list[str]) -> None:
        command = [tools, "selfplay", f"--batch={BATCH}", f"--batches={BATCHES_A_ROUND}", *flags]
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

    def start(self, learner: bytes, earlier: bytes) -> None:
        assert self.process.stdin
        for file in (learner, earlier):
            self.process.stdin.write(struct.pack("<I", len(file)) + file)
        self.process.stdin.flush()

    def batches(self) -> Iterator[Batch]:
        """The round's batches. `games` is then how many games they come from."""
        self.games = int(self.read())
        for _ in range(BATCHES_A_ROUND):
            per_seat, targets = self.read().tolist(), self.read().view(torch.float32)
            is_against_equal, pairs = self.read(), self.read().long()
            inputs = Bags(Lists(self.read(), self.read()), Lists(self.read(), self.read()))
            yield Batch(per_seat, targets, is_against_equal, pairs, inputs)
