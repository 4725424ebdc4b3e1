"""An embedding bag whose gradient is another: several times faster than PyTorch's own."""

from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import embedding_bag


class Bags:
    """Sums the rows of a table that each row of `members` names."""

    def __init__(self, members: Tensor, rows: int) -> None:
        self.members = members
        named, order = members.flatten().sort(stable=True)
        # For each row of the table in turn, the bags that it is in.
        self.bags = order // members.shape[1]
        self.starts = torch.searchsorted(named, torch.arange(rows))

    def __call__(self, table: Tensor) -> Tensor:
        return Sums.apply(table, self)


class Sums(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, table: Tensor, bags: Bags) -> Tensor:
        ctx.bags = bags
        return embedding_bag(bags.members, table.detach(), mode="sum")

    @staticmethod
    def backward(ctx: Any, *slopes: Tensor) -> tuple[Tensor, None]:
        return embedding_bag(
            ctx.bags.bags, slopes[0].contiguous(), ctx.bags.starts, mode="sum"
        ), None
