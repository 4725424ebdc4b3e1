"""The network's sparse layers, as compiled loops with their derivatives.

PyTorch's own embedding layers would build a tensor of every line of every point in a batch.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, cast

import numpy as np
from numba import njit
from numpy.typing import NDArray

from .samples import BEFORE_LAST, BEST, CANDIDATE, COUNT, LAST, MOVER, NONE, RULE, Indices, Words

# Distances from a recent move count from 0 to NEAR - 1, across and up.
NEAR = 8
ZERO = np.float32(0)

Floats = NDArray[np.float32]
Function = TypeVar("Function", bound=Callable[..., Any])


class Batch(NamedTuple):
    positions: Words
    # Where each position's points start, and where the last one's end.
    bounds: Indices
    # For each point, the rows of its four lines. A pair of shapes has two: straight and diagonal.
    lines: Words
    places: Words


def compiled(function: Function) -> Function:
    return cast(Function, njit(fastmath=True, error_model="numpy", cache=True)(function))


@compiled
def gather(positions: Words, starts: Indices, points: Words, pair_of: Words) -> Batch:
    bounds = np.zeros(len(positions) + 1, np.int64)
    bounds[1:] = np.cumsum(positions[:, COUNT].astype(np.int64))
    lines, places = np.empty((bounds[-1], 4), np.uint16), np.empty(bounds[-1], np.uint16)
    for number in range(len(positions)):
        pairs = pair_of[positions[number, RULE], positions[number, MOVER]]
        for at in range(bounds[number], bounds[number + 1]):
            index = starts[number] + at - bounds[number]
            places[at] = points[index, 4]
            for line in range(4):
                lines[at, line] = 2 * pairs[points[index, line]] + line // 2
    return Batch(positions, bounds, lines, places)


@compiled
def sum_features(rows: Floats, batch: Batch) -> Floats:
    """For each position, the sum of its points' features.

    The loops below work the features out again, which is quicker than to store them.
    """
    width, lines = rows.shape[1], batch.lines
    sums = np.zeros((len(batch.positions), width), np.float32)
    for number in range(len(sums)):
        for at in range(np.uint64(batch.bounds[number]), np.uint64(batch.bounds[number + 1])):
            a, b, c, d = lines[at, 0], lines[at, 1], lines[at, 2], lines[at, 3]
            for k in range(width):
                sums[number, k] += max(rows[a, k] + rows[b, k] + rows[c, k] + rows[d, k], ZERO)
    return sums


@compiled
def pass_back(rows: Floats, batch: Batch, d_sums: Floats, shares: Floats) -> Floats:
    """The derivative by the rows, given that by the sums of each point's share of its features."""
    width, lines = rows.shape[1], batch.lines
    d_rows, d_point = np.zeros_like(rows), np.empty(width, np.float32)
    for number in range(len(d_sums)):
        for at in range(np.uint64(batch.bounds[number]), np.uint64(batch.bounds[number + 1])):
            a, b, c, d, share = lines[at, 0], lines[at, 1], lines[at, 2], lines[at, 3], shares[at]
            if share == 0:
                continue
            for k in range(width):
                slope = share * d_sums[number, k]
                is_on = rows[a, k] + rows[b, k] + rows[c, k] + rows[d, k] > 0
                d_point[k] = slope if is_on else ZERO
            for line in range(4):
                row = lines[at, line]
                for k in range(width):
                    d_rows[row, k] += d_point[k]
    return d_rows


@compiled
def nearness(place: int, other: int) -> int:
    """Where two places' distance is in a table of NEAR * NEAR."""
    if other == NONE:
        return 0
    across = min(abs((place & 31) - (other & 31)), NEAR - 1)
    up = min(abs((place >> 5) - (other >> 5)), NEAR - 1)
    return NEAR * max(across, up) + min(across, up)


@compiled
def move_loss(
    rows: Floats, batch: Batch, queries: Floats, near: Floats
) -> tuple[float, Floats, Floats, Floats]:
    """The summed cross-entropy of the best moves.

    Then its derivatives: by each point's policy, by the queries and by `near`.
    """
    width, positions = queries.shape[1], batch.positions
    loss, slopes = 0.0, np.zeros(len(batch.places), np.float32)
    d_queries, d_near = np.zeros_like(queries), np.zeros_like(near)
    kinds = np.empty((400, 2), np.uint8)
    for number in range(len(positions)):
        if positions[number, BEST] == NONE:
            continue
        first, end = batch.bounds[number], batch.bounds[number + 1]
        odds, places, lines = slopes[first:end], batch.places[first:end], batch.lines[first:end]
        for point in range(len(odds)):
            logit = np.float32(-1e4)
            if places[point] >= CANDIDATE:
                place = int(places[point]) - CANDIDATE
                kinds[point, 0] = nearness(place, int(positions[number, LAST]))
                kinds[point, 1] = nearness(place, int(positions[number, BEFORE_LAST]))
                logit = near[0, kinds[point, 0]] + near[1, kinds[point, 1]]
                a, b, c, d = lines[point, 0], lines[point, 1], lines[point, 2], lines[point, 3]
                for k in range(width):
                    feature = max(rows[a, k] + rows[b, k] + rows[c, k] + rows[d, k], ZERO)
                    logit += feature * queries[number, k]
            odds[point] = logit
        loss -= softmax(odds, positions[number, BEST])
        odds[positions[number, BEST]] -= 1
        for point in range(len(odds)):
            if odds[point] != 0:
                slope = odds[point]
                d_near[0, kinds[point, 0]] += slope
                d_near[1, kinds[point, 1]] += slope
                a, b, c, d = lines[point, 0], lines[point, 1], lines[point, 2], lines[point, 3]
                for k in range(width):
                    feature = max(rows[a, k] + rows[b, k] + rows[c, k] + rows[d, k], ZERO)
                    d_queries[number, k] += slope * feature
    return loss, slopes, d_queries, d_near


@compiled
def softmax(logits: Floats, watched: int) -> float:
    """Turns logits into chances, the least of them into 0. Gives the logarithm of one chance."""
    top, total, own = logits.max(), ZERO, logits[watched]
    for at in range(len(logits)):
        logits[at] = np.exp(logits[at] - top) if logits[at] - top > -9 else ZERO
        total += logits[at]
    logits /= total
    return float(own - top - np.log(total))
