"""The network's first layer: a row for each shape, and the sums that follow from the rows."""

from enum import IntEnum
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from ..bags import Bags
from . import kernels
from .kernels import Batch
from .samples import ROLES, Indices, Shapes

CHANNELS = 16
WIDTH = 2 * CHANNELS
CLASSES = 10
# Shapes of this class and below hold no stone.
ALONE = 1
# What the whole numbers of a file are in units of.
ROW_UNIT = 1 / 64


class Detail(IntEnum):
    """What has a row of its own."""

    CLASS = 0
    SHAPE = 1
    # A shape has one when it is straight, and one when it is diagonal.
    DIAGONAL = 2


def traits(shapes: Indices, detail: Detail) -> Tensor:
    """What each shape has in common with others, when straight and when diagonal, as numbers.

    A shape's row is the sum of its traits' rows, so that a rare shape borrows from common ones.
    """
    numbers: dict[tuple[object, ...], int] = {}
    table = []
    for role, kind, windows, stones in shapes.tolist():
        for diagonal in (False, True):
            found: list[tuple[object, ...]] = [("class", kind), ("role's class", role, kind)]
            if detail >= Detail.SHAPE:
                found.append(("shape", windows, stones))
                for window in range(5):
                    count = (stones >> window + 1 & 31).bit_count() * (windows >> window & 1)
                    found.append(("window", abs(window - 2), count))
            if detail == Detail.DIAGONAL:
                found += [
                    ("diagonal class", diagonal, kind),
                    ("diagonal shape", diagonal, windows, stones),
                ]
            table.append([numbers.setdefault(trait, len(numbers)) for trait in found])
    return torch.tensor(table)


class Rows(nn.Module):
    def __init__(self, shapes: Shapes, detail: Detail) -> None:
        super().__init__()
        self.shapes, self.detail = shapes.table, detail
        members = traits(shapes.table, detail)
        self.of_traits = Bags.of(members, int(members.max()) + 1)
        straight = 2 * torch.from_numpy(shapes.pairs + [0, len(shapes.table)])
        self.of_shapes = Bags.of(
            torch.stack([straight, straight + 1], 1).flatten(0, 1), 2 * len(members)
        )
        self.alone = torch.from_numpy(shapes.table[:, 1:2] <= ALONE).repeat_interleave(2, 0)
        self.embedding = nn.Parameter(0.02 * torch.randn(int(members.max()) + 1, WIDTH))
        with torch.no_grad():
            self.embedding[members[:, 0]] *= 10
            self.embedding[members[self.alone[:, 0], 0]] *= 0.1

    def of_each_shape(self) -> Tensor:
        """What a shape adds to its own colour's channels, and then to the other's."""
        rows = self.of_traits(self.embedding)
        # A point that sees no stone then has no features, whatever the size of the board.
        rows = torch.where(self.alone, -rows.abs(), rows)
        return rows + ((rows / ROW_UNIT).round() * ROW_UNIT - rows).detach()

    def forward(self) -> Tensor:
        """The rows that the lines of a batch name."""
        rows = self.of_each_shape()
        return self.of_shapes(torch.cat([rows, rows.roll(CHANNELS, 1)]))

    def in_file(self) -> Tensor:
        rows = self.of_each_shape() / ROW_UNIT
        if self.detail == Detail.DIAGONAL:
            return torch.cat([rows[0::2], rows[1::2]])
        if self.detail == Detail.SHAPE:
            return rows[0::2]
        by_class = torch.zeros(ROLES * CLASSES, WIDTH)
        by_class[torch.from_numpy(CLASSES * self.shapes[:, 0] + self.shapes[:, 1])] = rows[0::2]
        return by_class


class FeatureSums(torch.autograd.Function):
    """For each position, the sum of its points' features."""

    @staticmethod
    def forward(ctx: Any, rows: Tensor, batch: Batch) -> Tensor:
        ctx.kept = rows.numpy(), batch
        return torch.from_numpy(kernels.sum_features(*ctx.kept))

    @staticmethod
    def backward(ctx: Any, *slopes: Tensor) -> tuple[Tensor, None]:
        rows, batch = ctx.kept
        shares = np.ones(len(batch.places), np.float32)
        return torch.from_numpy(kernels.pass_back(rows, batch, slopes[0].numpy(), shares)), None


class MoveLoss(torch.autograd.Function):
    """The summed cross-entropy of the best moves."""

    @staticmethod
    def forward(ctx: Any, rows: Tensor, queries: Tensor, near: Tensor, batch: Batch) -> Tensor:
        inputs = rows.numpy(), batch, queries.numpy()
        loss, d_policies, *ctx.others = kernels.move_loss(*inputs, near.numpy())
        ctx.kept = *inputs, d_policies
        return torch.tensor(loss, dtype=torch.float32)

    @staticmethod
    def backward(ctx: Any, *slopes: Tensor) -> tuple[Tensor | None, ...]:
        parts = kernels.pass_back(*ctx.kept), *ctx.others
        return *(torch.from_numpy(part).mul_(slopes[0]) for part in parts), None
