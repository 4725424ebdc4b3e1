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
class Samples:
    """Positions, each with the empty points that see a stone."""

    positions: Words
    # Where each position's points start.
    starts: Indices
    # Four patterns, then the point's place on the board and its CANDIDATE bit.
    points: Words
    # A row for each shape of each role in turn: role, class, open windows, stones.
    shapes: Indices
    # By rule and pattern, the rows of black's shape and white's.
    pairs: Words
    # By rule and colour.
    roles: Indices

    @staticmethod
    def read(folder: Path) -> "Samples":
        rules = json.loads((folder / "shapes.json").read_text())
        by_role = {
            role: shapes
            for rule in rules
            for role, shapes in zip(rule["roles"], rule["shapes"], strict=True)
        }
        shapes = np.array([[role, *shape] for role in range(ROLES) for shape in by_role[role]])
        first_row = np.searchsorted(shapes[:, 0], np.arange(ROLES))
        pairs = np.zeros((len(rules), max(len(rule["pairs"]) for rule in rules), 2), np.uint16)
        for table, rule in zip(pairs, rules, strict=True):
            table[: len(rule["pairs"])] = np.array(rule["pairs"]) + first_row[rule["roles"]]
        positions = np.fromfile(folder / "positions.u16", "<u2").reshape(-1, 8)
        counts = positions[:, COUNT].astype(np.int64)
        points = np.asarray(np.memmap(folder / "points.u16", "<u2", "r")).reshape(-1, 5)
        roles = np.array([rule["roles"] for rule in rules])
        return Samples(positions, np.cumsum(counts) - counts, points, shapes, pairs, roles)
