"""The steps of self-play, as `src/episodes` writes them."""

from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
import torch
from torch import Tensor

HEADER = 5


class Steps(NamedTuple):
    """One seat's steps in one hand stand together. Values are in places, and higher is better."""

    is_last: Tensor
    result: Tensor
    unit: Tensor
    chosen: Tensor
    shared: Tensor
    oracle: Tensor
    luck: Tensor
    # These have a column for each choice, the best by the playing net first.
    chance: Tensor
    first_look: Tensor
    value: Tensor
    deal_in: Tensor
    own: Tensor

    @classmethod
    def read(cls, path: Path) -> Self:
        numbers = torch.from_numpy(np.fromfile(path, np.float32))
        choices, shared, own, oracle, luck = numbers[:HEADER].int().tolist()
        widths = [4, shared, oracle, luck, choices * (4 + own)]
        head, *features, tail = numbers[HEADER:].view(-1, sum(widths)).split(widths, 1)
        tail = tail.unflatten(1, (choices, -1))
        return cls._make([*head.T, *features, *tail[..., :4].unbind(2), tail[..., 4:]])

    def batches(self, size: int) -> list[Self]:
        """Parts of about `size` steps, which divide no hand."""
        ends = self.is_last.nonzero()[:, 0] + 1
        parts = max(len(self.unit) // size, 1)
        cuts = ends[torch.arange(1, parts) * len(ends) // parts].tolist()
        return [type(self)(*it) for it in zip(*(it.tensor_split(cuts) for it in self), strict=True)]
