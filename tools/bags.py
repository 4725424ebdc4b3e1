"""An embedding bag whose gradient is another: several times faster than PyTorch's own."""

from typing import Any, NamedTuple, Self

import torch
from torch import Tensor
from torch.nn.functional import embedding_bag


class Lists(NamedTuple):
    """Lists of numbers laid end to end, with where each starts."""

    numbers: Tensor
    starts: Tensor

    def sum_rows(self, table: Tensor) -> Tensor:
        return embedding_bag(self.numbers, table.detach().contiguous(), self.starts, mode="sum")


class Bags(NamedTuple):
    """Sums the rows of a table that are in each bag."""

    rows_by_bag: Lists
    bags_by_row: Lists

    @classmethod
    def of(cls, members: Tensor, rows: int) -> Self:
        """A bag for each row of `members`, which names rows of a table that has `rows`."""
        numbers, size = members.flatten(), members.shape[1]
        named, order = numbers.sort(stable=True)
        return cls(
            Lists(numbers, torch.arange(0, len(numbers), size, dtype=numbers.dtype)),
            Lists(order // size, torch.searchsorted(named, torch.arange(rows))),
        )

    def __call__(self, table: Tensor) -> Tensor:
        return Sums.apply(table, self)


class Sums(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, table: Tensor, bags: Bags) -> Tensor:
        ctx.bags = bags
        return bags.rows_by_bag.sum_rows(table)

    @staticmethod
    def backward(ctx: Any, *slopes: Tensor) -> tuple[Tensor, None]:
        return ctx.bags.bags_by_row.sum_rows(slopes[0]), None
