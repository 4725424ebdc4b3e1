"""The network of `src/gomoku/ai/network.rs`, and the file that holds its weights."""

from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from ..weights_file import seal
from . import kernels
from .kernels import NEAR
from .samples import MOVER, ROLES, RULE, TARGET, Indices, Samples

MAGIC, VERSION = b"QGMK", 1
CHANNELS = 16
WIDTH = 2 * CHANNELS
HIDDEN = 32
CLASSES = 10
# Shapes of this class and below hold no stone.
ALONE = 1
# What the whole numbers of a file are in units of.
ROW_UNIT = 1 / 64
HEAD_UNIT = 1 / 256


class Describe(torch.autograd.Function):
    """From the shapes' rows to each point's features and each position's sum of them."""

    @staticmethod
    def forward(ctx: Any, rows: Tensor, shapes: Any, bounds: Any) -> tuple[Tensor, Tensor]:
        features = np.empty((len(shapes), WIDTH), np.float32)
        sums = kernels.describe(rows.numpy(), shapes, bounds, features)
        ctx.kept = rows.shape, shapes, bounds, features
        return torch.from_numpy(sums), torch.from_numpy(features)

    @staticmethod
    def backward(ctx: Any, *slopes: Tensor) -> tuple[Tensor, None, None]:
        size, shapes, bounds, features = ctx.kept
        d_sums, d_each = (slope.contiguous().numpy() for slope in slopes)
        d_rows = np.zeros(size, np.float32)
        kernels.describe_backward(d_rows, shapes, bounds, features, d_sums, d_each)
        return torch.from_numpy(d_rows), None, None


class MoveLoss(torch.autograd.Function):
    """The summed cross-entropy of the best moves."""

    @staticmethod
    def forward(ctx: Any, features: Tensor, queries: Tensor, near: Tensor, batch: Any) -> Tensor:
        d_features = np.empty(features.shape, np.float32)
        inputs = features.numpy(), queries.numpy(), near.numpy()
        positions, places, bounds = batch
        loss, *others = kernels.move_loss(*inputs, positions, places, bounds, d_features)
        ctx.slopes = [torch.from_numpy(slope) for slope in (d_features, *others)]
        return torch.tensor(loss, dtype=torch.float32)

    @staticmethod
    def backward(ctx: Any, *slopes: Tensor) -> tuple[Tensor | None, ...]:
        return *(slope.mul_(slopes[0]) for slope in ctx.slopes), None


def traits(shapes: Indices, by_shape: bool) -> tuple[Tensor, int]:
    """What each shape has in common with others, as rows of one embedding, and how many there are.

    A shape's row is the sum of its traits' rows, so that a rare shape borrows from common ones.
    """
    numbers: dict[tuple[object, ...], int] = {}
    table = []
    for role, kind, open_windows, stones in shapes.tolist():
        found: list[tuple[object, ...]] = [("class", kind), ("role's class", role, kind)]
        if by_shape:
            found.append(("shape", open_windows, stones))
            for window in range(5):
                count = (stones >> window + 1 & 31).bit_count() * (open_windows >> window & 1)
                found.append(("window", abs(window - 2), count))
        table.append([numbers.setdefault(trait, len(numbers)) for trait in found])
    return torch.tensor(table), len(numbers)


class Network(nn.Module):
    """A row for each shape if `by_shape`, and else one for each class."""

    def __init__(self, samples: Samples, by_shape: bool) -> None:
        super().__init__()
        self.samples, self.by_shape = samples, by_shape
        self.traits, count = traits(samples.shapes, by_shape)
        self.alone = torch.from_numpy(samples.shapes[:, 1:2] <= ALONE)
        self.embedding = nn.Parameter(0.02 * torch.randn(count, WIDTH))
        with torch.no_grad():
            self.embedding[self.traits[:, 0]] *= 10
            self.embedding[self.traits[self.alone[:, 0], 0]] *= 0.1
        self.hidden = nn.Linear(WIDTH, HIDDEN, bias=False)
        self.hidden_bias = nn.Parameter(torch.zeros(ROLES, HIDDEN))
        self.value = nn.Linear(HIDDEN, 1)
        self.query = nn.Linear(HIDDEN, WIDTH)
        self.near = nn.Parameter(torch.zeros(2, NEAR * NEAR))

    def rows(self) -> Tensor:
        """For each shape, what it adds to its own colour's channels and then to the other's."""
        rows = nn.functional.embedding_bag(self.traits, self.embedding, mode="sum")
        # A point that sees no stone then has no features, whatever the size of the board.
        rows = torch.where(self.alone, -rows.abs(), rows)
        return rows + ((rows / ROW_UNIT).round() * ROW_UNIT - rows).detach()

    def losses(self, chosen: Indices) -> tuple[Tensor, Tensor]:
        """The cross-entropy of the values and of the moves, each summed over the positions."""
        samples = self.samples
        positions, starts = samples.positions[chosen], samples.starts[chosen]
        shapes, places, bounds = kernels.gather(positions, starts, samples.points, samples.pairs)
        rows = self.rows()
        both = torch.stack([rows, rows.roll(CHANNELS, 1)])
        sums, features = Describe.apply(both, shapes, bounds)
        roles = torch.from_numpy(samples.roles[positions[:, RULE], positions[:, MOVER]])
        hidden = (self.hidden((sums + 1).sqrt() - 1) + self.hidden_bias[roles]).relu()
        targets = torch.from_numpy(positions[:, TARGET] / np.float32(0xFFFF))
        entropy = nn.functional.binary_cross_entropy_with_logits
        value_loss = entropy(self.value(hidden)[:, 0], targets, reduction="sum")
        batch = positions, places, bounds
        return value_loss, MoveLoss.apply(features, self.query(hidden), self.near, batch)

    def to_bytes(self) -> bytes:
        """The weights file, as `docs/gomoku-bots.md` describes it."""
        rows, shapes = self.rows(), self.samples.shapes
        if not self.by_shape:
            by_class = torch.zeros(ROLES * CLASSES, WIDTH)
            by_class[torch.from_numpy(CLASSES * shapes[:, 0] + shapes[:, 1])] = rows
            rows = by_class
        # Only one half of each table of distances is fitted: the other is its mirror image.
        near = self.near.reshape(2, NEAR, NEAR)
        near = near.tril() + near.tril(-1).transpose(1, 2)
        head = [self.hidden.weight.T, self.hidden_bias, self.value.weight, self.value.bias]
        head += [self.query.weight.T, self.query.bias, near]
        parts = [rows / ROW_UNIT, *(part / HEAD_UNIT for part in head)]
        numbers = torch.cat([part.detach().flatten() for part in parts]).round()
        if numbers.abs().max() > 0x7FFF:
            raise ValueError("a weight does not fit in 16 bits")
        return seal(MAGIC, VERSION, numbers.numpy().astype("<i2").tobytes())
