"""The arrays that `qipai-gomoku-tools samples` writes."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

ROLES = 4
NONE = 0xFFFF
CANDIDATE = 0x8000
# The columns of a position.
COUNT, RULE, MOVER, TARGET, BEST, LAST, BEFORE_LAST, GAME = range(8)

Indices = NDArray[np.int64]
Words = NDArray[np.uint16]


@dataclass
class Shapes:
    """What the patterns of the samples stand for."""

    # A row for each shape of each role in turn: role, class, open windows, stones.
    table: Indices
    # Every pair of the mover's shape and the other side's that a line can have.
    pairs: Indices
    # By rule, mover and pattern, its place among the pairs.
    pair_of: Words
    # By rule and colour.
    roles: Indices

    @staticmethod
    def read(folder: Path) -> "Shapes":
        rules = json.loads((folder / "shapes.json").read_text())
        by_role = {
            role: shapes
            for rule in rules
            for role, shapes in zip(rule["roles"], rule["shapes"], strict=True)
        }
        table = np.array([[role, *shape] for role in range(ROLES) for shape in by_role[role]])
        first_row = np.searchsorted(table[:, 0], np.arange(ROLES))
        both = np.zeros((len(rules), 2, max(len(rule["pairs"]) for rule in rules), 2), np.int64)
        for by_mover, rule in zip(both, rules, strict=True):
            rows = np.array(rule["pairs"]) + first_row[rule["roles"]]
            by_mover[:, : len(rows)] = rows, rows[:, ::-1]
        pairs, places = np.unique(both.reshape(-1, 2), axis=0, return_inverse=True)
        pair_of = places.reshape(both.shape[:-1]).astype(np.uint16)
        return Shapes(table, pairs, pair_of, np.array([rule["roles"] for rule in rules]))


@dataclass
class Samples:
    """Positions, each with the empty points that see a stone."""

    positions: Words
    # Where each position's points start.
    starts: Indices
    # Four patterns, then the point's place on the board and its CANDIDATE bit.
    points: Words

    @staticmethod
    def read(folder: Path) -> "Samples":
        positions = np.fromfile(folder / "positions.u16", "<u2").reshape(-1, 8)
        counts = positions[:, COUNT].astype(np.int64)
        points = np.asarray(np.memmap(folder / "points.u16", "<u2", "r")).reshape(-1, 5)
        return Samples(positions, np.cumsum(counts) - counts, points)
