"""The network's sparse layers, as compiled loops with their derivatives.

PyTorch's own embedding layers would build a tensor of every line of every point in a batch.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np
from numba import njit
from numpy.typing import NDArray

from .samples import BEFORE_LAST, BEST, CANDIDATE, COUNT, LAST, MOVER, NONE, RULE, Indices, Words

# Distances from a recent move count from 0 to NEAR - 1, across and up.
NEAR = 8

Floats = NDArray[np.float32]
Function = TypeVar("Function", bound=Callable[..., Any])


def compiled(function: Function) -> Function:
    return cast(Function, njit(fastmath=True, error_model="numpy", cache=True)(function))


@compiled
def gather(
    positions: Words, starts: Indices, points: Words, pairs: Words
) -> tuple[Words, Words, Indices]:
    """For each point of a batch: the mover's four shapes then the other side's, and its place.

    Also where each position's points start among them, and where the last one's end.
    """
    bounds = np.zeros(len(positions) + 1, np.int64)
    bounds[1:] = np.cumsum(positions[:, COUNT].astype(np.int64))
    shapes = np.empty((bounds[-1], 8), np.uint16)
    places = np.empty(bounds[-1], np.uint16)
    for number in range(len(positions)):
        rule, mover = positions[number, RULE], np.int64(positions[number, MOVER])
        for at in range(bounds[number], bounds[number + 1]):
            index = starts[number] + at - bounds[number]
            places[at] = points[index, 4]
            for line in range(4):
                shapes[at, line] = pairs[rule, points[index, line], mover]
                shapes[at, 4 + line] = pairs[rule, points[index, line], 1 - mover]
    return shapes, places, bounds


@compiled
def describe(rows: Floats, shapes: Words, bounds: Indices, features: Floats) -> Floats:
    """Fills in each point's features, and gives their sum for each position."""
    width = features.shape[1]
    sums = np.zeros((len(bounds) - 1, width), np.float32)
    ours, theirs = rows[0], rows[1]
    for number in range(len(sums)):
        for at in range(bounds[number], bounds[number + 1]):
            a, b, c, d = shapes[at, 0], shapes[at, 1], shapes[at, 2], shapes[at, 3]
            e, f, g, h = shapes[at, 4], shapes[at, 5], shapes[at, 6], shapes[at, 7]
            for k in range(width):
                value = ours[a, k] + ours[b, k] + ours[c, k] + ours[d, k]
                value += theirs[e, k] + theirs[f, k] + theirs[g, k] + theirs[h, k]
                features[at, k] = max(value, np.float32(0))
            for k in range(width):
                sums[number, k] += features[at, k]
    return sums


@compiled
def describe_backward(
    d_rows: Floats, shapes: Words, bounds: Indices, features: Floats, d_sums: Floats, d_each: Floats
) -> None:
    """Adds the derivative by the rows to `d_rows`."""
    width = features.shape[1]
    slope = np.empty(width, np.float32)
    for number in range(len(d_sums)):
        for at in range(bounds[number], bounds[number + 1]):
            for k in range(width):
                total = d_sums[number, k] + d_each[at, k]
                slope[k] = total if features[at, k] > 0 else np.float32(0)
            for line in range(8):
                side, shape = line // 4, shapes[at, line]
                for k in range(width):
                    d_rows[side, shape, k] += slope[k]


@compiled
def nearness(place: int, other: int) -> int:
    """Where two places' distance is in a table of NEAR * NEAR."""
    if other == NONE:
        return 0
    across = min(abs(place % 32 - other % 32), NEAR - 1)
    up = min(abs(place // 32 - other // 32), NEAR - 1)
    return NEAR * max(across, up) + min(across, up)


@compiled
def move_loss(
    features: Floats,
    queries: Floats,
    near: Floats,
    positions: Words,
    places: Words,
    bounds: Indices,
    d_features: Floats,
) -> tuple[float, Floats, Floats]:
    """The summed cross-entropy of the best moves, and its derivatives by the first three."""
    width = features.shape[1]
    loss, d_queries, d_near = 0.0, np.zeros_like(queries), np.zeros_like(near)
    logits, kinds = np.empty(400, np.float32), np.empty((400, 2), np.int64)
    for number in range(len(positions)):
        first, count = bounds[number], bounds[number + 1] - bounds[number]
        best = positions[number, BEST]
        if best == NONE:
            d_features[first : first + count] = 0
            continue
        for point in range(count):
            place = int(places[first + point]) % CANDIDATE
            kinds[point, 0] = nearness(place, int(positions[number, LAST]))
            kinds[point, 1] = nearness(place, int(positions[number, BEFORE_LAST]))
            logit = near[0, kinds[point, 0]] + near[1, kinds[point, 1]]
            for k in range(width):
                logit += features[first + point, k] * queries[number, k]
            logits[point] = logit if places[first + point] >= CANDIDATE else -1e4
        odds = np.exp(np.maximum(logits[:count] - logits[:count].max(), np.float32(-30)))
        odds /= odds.sum()
        loss -= np.log(odds[best])
        odds[best] -= 1
        for point in range(count):
            slope = odds[point]
            d_near[0, kinds[point, 0]] += slope
            d_near[1, kinds[point, 1]] += slope
            for k in range(width):
                d_queries[number, k] += slope * features[first + point, k]
            for k in range(width):
                d_features[first + point, k] = slope * queries[number, k]
    return loss, d_queries, d_near
