"""The networks of `src/gomoku/ai/`, and their files, as `docs/gomoku-bots.md` describes them."""

import torch
from torch import Tensor, nn

from ..weights_file import seal
from .kernels import NEAR, Batch
from .rows import WIDTH, Detail, FeatureSums, MoveLoss, Rows
from .samples import MOVER, ROLES, RULE, TARGET, Shapes

MAGIC = b"QGMK"
SECOND = 16
# What the whole numbers of a file's layers are in units of.
LAYER_UNIT = 1 / 256


class RoleLayer(nn.Module):
    """A dense layer for each role: a part that they share, and a part of its own."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.shared = nn.Linear(inputs, outputs)
        self.own = nn.Linear(inputs, ROLES * outputs)
        nn.init.zeros_(self.own.weight)
        nn.init.zeros_(self.own.bias)

    def forward(self, inputs: Tensor, roles: Tensor) -> Tensor:
        own = self.own(inputs).unflatten(1, (ROLES, -1))
        return self.shared(inputs) + (own * roles[:, :, None]).sum(1)

    def in_file(self, role: int) -> list[Tensor]:
        weights = self.shared.weight + self.own.weight.chunk(ROLES)[role]
        return [weights.T, self.shared.bias + self.own.bias.chunk(ROLES)[role]]


class Network(nn.Module):
    """What both networks have."""

    # How much the moves count beside the values, in what the two share.
    move_weight: float

    def __init__(self, shapes: Shapes) -> None:
        super().__init__()
        self.shapes = shapes
        self.near = nn.Parameter(torch.zeros(2, NEAR * NEAR))

    def losses(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The cross-entropy of the values and of the moves, each summed over the positions."""
        positions = batch.positions
        roles = torch.from_numpy(self.shapes.roles[positions[:, RULE], positions[:, MOVER]])
        values, queries, rows = self(batch, nn.functional.one_hot(roles, ROLES).float())
        targets = torch.from_numpy(positions[:, TARGET] / 0xFFFF).float()
        entropy = nn.functional.binary_cross_entropy_with_logits
        value_loss = entropy(values[:, 0], targets, reduction="sum")
        return value_loss, MoveLoss.apply(rows, queries, self.near, batch)

    def to_bytes(self) -> bytes:
        raise NotImplementedError

    def sealed(self, version: int, rows: list[Rows], layers: list[Tensor]) -> bytes:
        # Only one half of each table of distances is fitted: the other is its mirror image.
        near = self.near.reshape(2, NEAR, NEAR)
        layers = [*layers, near.tril() + near.tril(-1).transpose(1, 2)]
        parts = [table.in_file() for table in rows] + [layer / LAYER_UNIT for layer in layers]
        numbers = torch.cat([part.detach().flatten() for part in parts]).round()
        if numbers.abs().max() > 0x7FFF:
            raise ValueError("a weight does not fit in 16 bits")
        return seal(MAGIC, version, numbers.numpy().astype("<i2").tobytes())


def pooled(rows: Tensor, batch: Batch) -> Tensor:
    return (FeatureSums.apply(rows, batch) + 1).sqrt() - 1


class SharedNetwork(Network):
    """Its value and its policy share their rows and their hidden layer."""

    move_weight = 0.1

    def __init__(self, shapes: Shapes, detail: Detail = Detail.SHAPE) -> None:
        super().__init__(shapes)
        self.rows = Rows(shapes, detail)
        self.hidden = nn.Linear(WIDTH, WIDTH, bias=False)
        self.hidden_bias = nn.Parameter(torch.zeros(ROLES, WIDTH))
        self.value = nn.Linear(WIDTH, 1)
        self.query = nn.Linear(WIDTH, WIDTH)

    def forward(self, batch: Batch, roles: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        rows = self.rows()
        hidden = (self.hidden(pooled(rows, batch)) + roles @ self.hidden_bias).relu()
        return self.value(hidden), self.query(hidden), rows

    def to_bytes(self) -> bytes:
        layers = [self.hidden.weight.T, self.hidden_bias, self.value.weight, self.value.bias]
        return self.sealed(1, [self.rows], [*layers, self.query.weight.T, self.query.bias])


class SplitNetwork(Network):
    """Its value and its policy have rows and layers of their own, and so has each role."""

    move_weight = 0.03

    def __init__(self, shapes: Shapes) -> None:
        super().__init__(shapes)
        self.value_rows = Rows(shapes, Detail.DIAGONAL)
        self.policy_rows = Rows(shapes, Detail.DIAGONAL)
        self.first, self.second = RoleLayer(WIDTH, WIDTH), RoleLayer(WIDTH, SECOND)
        self.value = RoleLayer(WIDTH + SECOND, 1)
        self.hidden, self.query = RoleLayer(WIDTH, WIDTH), RoleLayer(WIDTH, WIDTH)

    def forward(self, batch: Batch, roles: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        inputs = pooled(self.value_rows(), batch)
        first = self.first(inputs, roles).relu()
        values = self.value(torch.cat([first, self.second(first, roles).relu()], 1), roles)
        return values, self.query(self.hidden(inputs, roles).relu(), roles), self.policy_rows()

    def to_bytes(self) -> bytes:
        layers = self.first, self.second, self.value, self.hidden, self.query
        parts = [part for role in range(ROLES) for layer in layers for part in layer.in_file(role)]
        return self.sealed(2, [self.value_rows, self.policy_rows], parts)
