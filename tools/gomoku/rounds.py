"""The rounds of self-play that make the shipped weights."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from .model import Network, SharedNetwork, SplitNetwork
from .rows import Detail
from .samples import Shapes


class Round(NamedTuple):
    """The last round's network plays some games, and the next is fitted.

    It goes on from the last one's weights if they are of its design.
    """

    games: int
    nodes: int
    design: Callable[[Shapes], Network]
    # The rounds whose games it is fitted to.
    uses: Sequence[int]
    epochs: int
    # The λ of TD(λ).
    hindsight: float = 0.7
    rate: float = 0.01


SmallNetwork = partial(SharedNetwork, detail=Detail.CLASS)

ROUNDS = {
    1: Round(1_000, 200, SharedNetwork, uses=[1], epochs=8),
    2: Round(2_000, 300, SharedNetwork, uses=[2], epochs=8),
    3: Round(3_000, 400, SharedNetwork, uses=[3], epochs=8),
    4: Round(5_000, 600, SharedNetwork, uses=[4], epochs=6),
    5: Round(10_000, 800, SharedNetwork, uses=[4, 5], epochs=5),
    6: Round(20_000, 1_000, SharedNetwork, uses=[5, 6], epochs=4),
    7: Round(20_000, 1_000, SharedNetwork, uses=[6, 7], epochs=3),
    # Many quick games teach more in an hour than a few careful ones.
    8: Round(100_000, 200, SharedNetwork, uses=[8], epochs=1),
    9: Round(60_000, 200, SplitNetwork, uses=[8, 9], epochs=2),
    10: Round(120_000, 250, SplitNetwork, uses=[7, 8, 9, 10], epochs=1, hindsight=0.88),
    11: Round(0, 0, SplitNetwork, uses=[8, 9, 10], epochs=2, hindsight=0.88, rate=0.004),
    12: Round(0, 0, SmallNetwork, uses=[6, 7, 9], epochs=2, hindsight=0.88),
}
# The rounds whose networks are shipped.
FULL, SMALL = 11, 12
