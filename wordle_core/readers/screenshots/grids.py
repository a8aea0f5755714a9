"""Where the tiles are: rectangles of one size, evenly spaced."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, cast

import numpy as np
from contourpy import contour_generator
from numpy.typing import NDArray
from PIL import Image

from wordle_core.readers.screenshots.pictures import shrunk

Boxes = NDArray[np.float64]  # a line for each: the centre's x and y, the width and the height

# Any tile stands out from its page at one of these. They crowd the ends, as dimmed pages do.
_BRIGHTNESSES = (8, 16, 24, 32, 42, 54, 70, 90, 115, 140, 165, 188, 206, 222, 236, 247)
_SMALLEST_TILE = 9
_QUICK_PIXELS, _CLEAR_TILE = 350_000, 24
# A board is far below these; they bound the work on a pattern or on noise.
_MOST_EDGES, _MOST_OUTLINES, _MOST_BOXES = 100_000, 9000, 900
_SLACK = 0.14  # in tiles: how far a size or a place may be off
_FLATTEST, _TALLEST = 0.28, 2.1  # a tile's height over its width
_WIDEST_STEP, _TALLEST_STEP = 1.7, 1.85  # in tiles: lines of emoji are set loosely


@dataclass(frozen=True)
class TileGrid:
    """The centres and the size of its tiles, in pixels."""

    columns: tuple[float, ...]
    rows: tuple[float, ...]
    width: float
    height: float

    @property
    def step(self) -> float:
        """The distance from one row to the next."""
        if len(self.rows) > 1:
            return float(np.median(np.diff(self.rows)))
        return self.columns[1] - self.columns[0] - self.width + self.height

    def is_like(self, other: "TileGrid") -> bool:
        return np.allclose((self.width, self.height), (other.width, other.height), _SLACK)

    def holds(self, x: float, y: float) -> bool:
        return (
            self.columns[0] - self.width / 2 <= x <= self.columns[-1] + self.width / 2
            and self.rows[0] - self.height / 2 <= y <= self.rows[-1] + self.height / 2
        )


def find_grids(picture: Image.Image, length: int) -> list[TileGrid]:
    """Every grid that is `length` tiles wide, those with the largest tiles first."""
    grey = picture.convert("L")
    small = shrunk(grey, _QUICK_PIXELS)
    scale = np.tile(np.divide(grey.size, small.size), 2)
    grids = _grids(_tile_boxes(small) * scale, length)
    # Most boards are plain to see in a small copy, which is searched four times as fast.
    if small.size == grey.size or (grids and grids[0].width >= _CLEAR_TILE * scale[0]):
        return grids
    return _grids(_tile_boxes(grey), length)


def _grids(boxes: Boxes, length: int) -> list[TileGrid]:
    grids: list[TileGrid] = []
    for line in _lines(boxes, length):
        if not any(grid.holds(*line[0, :2]) for grid in grids):
            x, found = line[0, 0], _in_columns(line, boxes)
            grids += [new for new in found if not any(old.holds(x, new.rows[0]) for old in grids)]
    return grids


def _tile_boxes(grey: Image.Image) -> Boxes:
    """Every outline that could be a tile, largest first and each once."""
    brightness = np.pad(np.asarray(grey, np.float64), 1)
    found = [np.empty((0, 4))]
    for level in _BRIGHTNESSES:
        # A margin like the page's closes the outlines of tiles that touch the picture's edge.
        brightness[[0, -1], :] = brightness[:, [0, -1]] = 0 if level < 128 else 255
        if np.count_nonzero(np.diff(brightness > level)) < _MOST_EDGES:
            found.append(_outlines(brightness, level + 0.5))
    boxes = np.concatenate(found)
    boxes = boxes[np.argsort(-boxes[:, 2] * boxes[:, 3])[:_MOST_OUTLINES]]
    kept: list[Boxes] = []
    while len(boxes) and len(kept) < _MOST_BOXES:
        same = (np.abs(boxes - boxes[0]) < 0.25 * boxes[0, 2:].min()).all(axis=1)
        kept.append(np.median(boxes[same], axis=0))
        boxes = boxes[~same]
    return np.reshape(kept, (-1, 4))


def _outlines(brightness: NDArray[np.float64], level: float) -> Boxes:
    contours = contour_generator(z=brightness, line_type="ChunkCombinedOffset", corner_mask=False)
    [points], [offsets] = cast("Any", contours.lines(level))  # its type depends on line_type
    if points is None:
        return np.empty((0, 4))
    starts = offsets[:-1].astype(np.intp)
    low, high = np.minimum.reduceat(points, starts), np.maximum.reduceat(points, starts)
    x, y = points.T
    slices = np.append(x[:-1] * y[1:] - x[1:] * y[:-1], 0)
    slices[offsets[1:] - 1] = 0  # the shoelace formula, with no lace between two outlines
    area = np.abs(np.add.reduceat(slices, starts)) / 2
    width, height = (high - low).T
    shaped = (width >= _SMALLEST_TILE) & (_FLATTEST * width < height) & (height < _TALLEST * width)
    boxes = np.hstack([(low + high) / 2 - 0.5, high - low])
    return np.compress(shaped & (area > 0.85 * width * height), boxes, axis=0)


def _alike(boxes: Boxes, box: Boxes) -> Boxes:
    return boxes[(np.abs(boxes[:, 2:] - box[2:]) < _SLACK * box[2:]).all(axis=1)]


def _lines(boxes: Boxes, length: int) -> Iterator[Boxes]:
    """Even runs of `length` like boxes, left to right. Boards that touch make longer runs."""
    for box in boxes:
        alike = _alike(boxes, box)
        level = alike[np.abs(alike[:, 1] - box[1]) < _SLACK * box[3]]
        level = level[np.argsort(level[:, 0])]
        runs = np.split(level, np.flatnonzero(np.diff(level[:, 0]) > _WIDEST_STEP * box[2]) + 1)
        for run in runs:
            if len(run) % length == 0 and run[0, 0] == box[0]:
                for line in np.split(run, len(run) // length):
                    steps = np.diff(line[:, 0])
                    if np.ptp(steps) < _SLACK * box[2] and steps.min() > 0.9 * box[2]:
                        yield line


def _in_columns(line: Boxes, boxes: Boxes) -> Iterator[TileGrid]:
    """The grids in a line's columns. One box makes a row, if the grid has most of its boxes."""
    _, y, width, height = typical = np.median(line, axis=0)
    alike = _alike(boxes, typical)
    in_column = np.abs(alike[:, :1] - line[:, 0]).min(axis=1) < _SLACK * width
    centres = np.sort(alike[in_column, 1])
    for block in _runs(centres, _TALLEST_STEP * height):
        rows = tuple(float(np.median(level)) for level in _runs(block, height / 2))
        grid = TileGrid(tuple(line[:, 0]), rows, width, height)
        if grid.holds(line[0, 0], y) or 2 * len(block) > len(rows) * len(line):
            yield grid


def _runs(values: NDArray[np.float64], gap: float) -> list[NDArray[np.float64]]:
    return np.split(values, np.flatnonzero(np.diff(values) > gap) + 1)
