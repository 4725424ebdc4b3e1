"""The nets of `weights/riichi.bin`, and that file. `docs/riichi-bots.md` gives its layout."""

import struct
from pathlib import Path

import torch
from torch import Tensor, nn

from ..weights_file import replace, seal, unseal

MAGIC, VERSION, UNCORRECTED = b"QRII", 2, 1
HIDDEN = 32
# In the file's order.
NAMES = ["ready", "danger", "cost", "held", "declare", "finish", "flow", "win", "prize", "ahead"]


class Net(nn.Module):
    """A weighted sum of features, with or without a hidden layer beside it.

    It learns on centred and scaled features. The first feature of most targets is always 1, and
    takes up the centring when the net is written.
    """

    def __init__(self, sample: Tensor, has_hidden: bool) -> None:
        super().__init__()
        features, hidden = sample.shape[1], HIDDEN if has_hidden else 0
        self.has_bias = bool((sample[:, 0] == 1).all())
        self.centre = sample.mean(0) * self.has_bias
        self.centre[0] = 0
        # A rare feature is not blown up: there is little to learn its weights from.
        self.scale = (sample - self.centre).square().mean(0).sqrt().clamp(min=0.25)
        self.direct = nn.Parameter(torch.zeros(features))
        self.rows = nn.Parameter(torch.randn(features, hidden) * 0.5 / features**0.5)
        self.outputs = nn.Parameter(torch.randn(hidden) * 0.02)

    @torch.no_grad()
    def start_from(self, output: Tensor) -> None:
        self.direct[0] = output * self.has_bias

    def folded(self) -> Tensor:
        """The direct weights and then the hidden ones, as columns, for the plain features."""
        weights = torch.cat([self.direct[:, None], self.rows], 1) / self.scale[:, None]
        return torch.cat([weights[:1] - self.centre @ weights, weights[1:]])

    def forward(self, features: Tensor) -> Tensor:
        sums = features @ self.folded()
        return sums[:, 0] + sums[:, 1:].relu() @ self.outputs

    @torch.no_grad()
    def to_bytes(self) -> bytes:
        weights = self.folded()
        numbers = torch.cat([weights[:, 0], weights[:, 1:].flatten(), self.outputs])
        return struct.pack("<HH", *self.rows.shape) + numbers.numpy().astype("<f4").tobytes()


def read(path: Path) -> dict[str, bytes]:
    """Each net's bytes, by its name. A file of the first version has no corrections."""
    file = path.read_bytes()
    version = UNCORRECTED if file[4:6] == UNCORRECTED.to_bytes(2, "little") else VERSION
    try:
        body = unseal(MAGIC, version, file)
    except ValueError as error:
        raise SystemExit(f"{path}: {error}") from error
    nets = {}
    for name in NAMES:
        features, hidden = struct.unpack_from("<HH", body)
        length = 4 + 4 * (features + (features + 1) * hidden)
        nets[name], body = body[:length], body[length:]
    return {**nets, "corrections": body}


def update(path: Path, **nets: bytes) -> None:
    """Replaces some of the file's nets."""
    nets = read(path) | nets
    version = VERSION if nets["corrections"] else UNCORRECTED
    replace(path, seal(MAGIC, version, b"".join(nets.values())))
