"""The value net in floating point, and its weights file in integers."""

import struct
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from ..bags import Bags
from ..weights_file import seal

HEAD = 32
SEATS = 3
MAGIC, VERSION = b"QDDZ", 1
# In the file's arithmetic a head's activations are in units of 2^-8, and its sums of 2^-18.
ACTIVATION_STEP = 2**-8
SUM_SCALE = 2**18
# A few large weights would cost all the others of their unit their precision as bytes.
LARGEST_ROW_WEIGHT = 1.5


class Batch(NamedTuple):
    """Positions, sorted by the seat that they belong to."""

    per_seat: list[int]
    targets: Tensor
    # 1 for a position of a game between equals, and else 0.
    is_against_equal: Tensor
    # The first position of each pair. The second follows it.
    pairs: Tensor
    inputs: Bags


def snapped(values: Tensor, step: Tensor) -> Tensor:
    """Rounded to multiples of `step`, with the gradient passing straight through."""
    return values + ((values / step).round() * step - values).detach()


class Head(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.first = nn.Linear(width, HEAD)
        self.second = nn.Linear(HEAD, HEAD)
        self.last = nn.Linear(HEAD, 1)
        for layer in (self.first, self.second):
            nn.init.kaiming_normal_(layer.weight)
            nn.init.constant_(layer.bias, 0.1)


class ValueNet(nn.Module):
    """Gives the log-odds that a seat's side wins.

    A `coarseness` above 1 keeps the weights to that many times fewer values, so that their file
    compresses better. Any training that follows is on the rounded weights.
    """

    def __init__(self, inputs: int, width: int, coarseness: int) -> None:
        super().__init__()
        self.coarseness = coarseness
        self.rows = nn.Parameter(torch.randn(inputs, width) * 0.025)
        self.landlord, self.after, self.before = (Head(width) for _ in range(SEATS))

    def heads(self) -> tuple[Head, Head, Head]:
        return self.landlord, self.after, self.before

    def row_steps(self) -> Tensor:
        """ReLU commutes with scaling, so each unit fills a byte and the next layer undoes that."""
        return self.rows.detach().abs().amax(dim=0).clamp(min=0.25) * self.coarseness / 127

    def weights(self, layer: nn.Linear, input_steps: Tensor | float) -> Tensor:
        """A layer's weights, such that they are whole numbers in the file if they are coarse."""
        if self.coarseness == 1:
            return layer.weight
        unit = 1 / (SUM_SCALE * input_steps)
        spread = (layer.weight.detach() / unit).std()
        return snapped(layer.weight, (spread * self.coarseness / 24).ceil() * unit)

    def forward(self, batch: Batch) -> Tensor:
        rows, steps = self.rows, 1.0
        if self.coarseness > 1:
            steps = self.row_steps()
            rows = snapped(rows, steps)
        # It needs no biases: every position has exactly one input for its number of cards.
        parts = batch.inputs(rows).relu_().split(batch.per_seat)
        logits = []
        for head, hidden in zip(self.heads(), parts, strict=True):
            for layer, step in ((head.first, steps), (head.second, ACTIVATION_STEP)):
                hidden = functional.linear(hidden, self.weights(layer, step), layer.bias).relu_()
            logits.append(head.last(hidden)[:, 0])
        return torch.cat(logits)

    @torch.no_grad()
    def clamp(self) -> None:
        self.rows.clamp_(-LARGEST_ROW_WEIGHT, LARGEST_ROW_WEIGHT)

    @torch.no_grad()
    def to_file(self) -> bytes:
        steps = self.row_steps()
        body = struct.pack("<HH", *self.rows.shape) + integers(self.rows / steps, torch.int8)
        for head in self.heads():
            for layer, step in ((head.first, steps), (head.second, ACTIVATION_STEP)):
                weights = self.weights(layer, step) * step * SUM_SCALE
                body += integers(weights.reshape(HEAD, -1, 2).transpose(0, 1), torch.int16)
                body += integers(layer.bias * SUM_SCALE, torch.int32)
            body += integers(head.last.weight * ACTIVATION_STEP * SUM_SCALE, torch.int16)
            body += integers(head.last.bias * SUM_SCALE, torch.int32)
        return seal(MAGIC, VERSION, body)


def integers(values: Tensor, kind: torch.dtype) -> bytes:
    limit = torch.iinfo(kind).max
    return values.round().clamp(-limit, limit).to(kind).contiguous().numpy().tobytes()
