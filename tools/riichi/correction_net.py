"""The net that corrects each action's value, and the critic that it learns beside."""

import struct

import torch
from torch import Tensor, nn

from .episodes import Steps
from .weights import HIDDEN

# Corrections are about this many units.
SIZE = 0.03
# The largest weight of a layer is so many steps. More would only make the download larger.
LARGEST = 4095


class Scaler(nn.Module):
    """Centres and scales features as in a first sample."""

    centre: Tensor
    scale: Tensor

    def __init__(self, sample: Tensor, least: float = 0.1) -> None:
        super().__init__()
        self.register_buffer("centre", sample.mean(0))
        # A rare feature is not blown up: there is little to learn its weights from.
        self.register_buffer("scale", sample.std(0).clamp(min=least))

    def forward(self, features: Tensor) -> Tensor:
        return (features - self.centre) / self.scale


def differences(steps: Steps, rows: Tensor, slots: Tensor) -> Tensor:
    """How these choices differ from the one that looks best, whose features end the shared ones."""
    return steps.own[rows, slots] - steps.shared[rows, -steps.own.shape[2] :]


def layer_bytes(weights: Tensor) -> bytes:
    step = float(weights.abs().max()) / LARGEST
    blocks = torch.cat([block.T for block in (weights / step).round().split(HIDDEN)])
    return struct.pack("<f", step) + blocks.numpy().astype("<i2").tobytes()


class CorrectionNet(nn.Module):
    """Tells what to add to the first look at each choice."""

    def __init__(self, sample: Steps, widths: tuple[int, int]) -> None:
        super().__init__()
        rows, slots = (sample.chance[:, 1:] > 0).nonzero().T
        self.shared_scaler = Scaler(sample.shared)
        self.own_scaler = Scaler(differences(sample, rows, slots + 1))
        self.shared = nn.Linear(sample.shared.shape[1], widths[0])
        self.own = nn.Linear(sample.own.shape[2], widths[0], bias=False)
        self.second = nn.Linear(*widths)
        self.output = nn.Parameter(torch.zeros(sample.own.shape[2] + widths[1]))

    def forward(self, steps: Steps) -> Tensor:
        """In units, by step and choice."""
        rows, slots = (steps.chance > 0).nonzero().T
        own = self.own_scaler(differences(steps, rows, slots))
        shared = self.shared(self.shared_scaler(steps.shared))
        hidden = self.second((shared.index_select(0, rows) + self.own(own)).relu_()).relu_()
        outputs = SIZE * torch.cat([own, hidden], 1) @ self.output
        return torch.zeros_like(steps.chance).masked_scatter(steps.chance > 0, outputs)

    @torch.no_grad()
    def to_bytes(self) -> bytes:
        """For the plain features."""
        own = self.own.weight / self.own_scaler.scale
        shared = self.shared.weight / self.shared_scaler.scale
        bias = self.shared.bias - shared @ self.shared_scaler.centre - own @ self.own_scaler.centre
        shared[:, -own.shape[1] :] -= own
        output = SIZE * self.output
        output[: own.shape[1]] /= self.own_scaler.scale
        numbers = torch.cat([bias, self.second.bias, output])
        sizes = [
            shared.shape[1],
            own.shape[1],
            len(bias) // HIDDEN,
            len(self.second.bias) // HIDDEN,
        ]
        layers = [layer_bytes(layer) for layer in (shared, own, self.second.weight)]
        return b"".join(
            [struct.pack("<4H", *sizes), numbers.numpy().astype("<f4").tobytes(), *layers]
        )


class Critic(nn.Module):
    """Sees every hand. It gives the value of the best choice, and what each kind of luck is worth."""

    def __init__(self, sample: Steps, width: int) -> None:
        super().__init__()
        inputs = self.inputs(sample)
        self.scaler = Scaler(inputs)
        self.layers = nn.Sequential(
            nn.Linear(inputs.shape[1], width),
            nn.ReLU(True),
            nn.Linear(width, width // 2),
            nn.ReLU(True),
        )
        self.output = nn.Linear(width // 2, 1 + sample.luck.shape[1])
        nn.init.zeros_(self.output.weight)
        nn.init.zeros_(self.output.bias)

    @staticmethod
    def inputs(steps: Steps) -> Tensor:
        table = steps.shared[:, : -steps.own.shape[2]]
        return torch.cat([table, steps.own[:, 0], steps.oracle], 1)

    def forward(self, steps: Steps) -> tuple[Tensor, Tensor]:
        """What to add to the first look at the best choice, and the luck until the next step."""
        outputs = self.output(self.layers(self.scaler(self.inputs(steps)))).float()
        return 0.3 * outputs[:, 0], (outputs[:, 1:] * steps.luck).sum(1)
