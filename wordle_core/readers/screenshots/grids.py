"""Where the tiles are: rectangles of one size, evenly spaced."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, cast

import numpy as np
from contourpy import contour_generator
from numpy.typing import NDArray
from PIL import Image

from wordle_core.readers.screenshots.pictures import shrunk

Boxes = NDArray[np.float64]  # a line for each box, with the four columns below
_X, _Y, _WIDTH, _HEIGHT = range(4)  # x and y are of the centre
_CENTRE = slice(_X, _Y + 1)
_SIZE = slice(_WIDTH, _HEIGHT + 1)

# Any tile stands out from its page at one of these. They crowd the ends, as dimmed pages do.
_BRIGHTNESSES = (8, 16, 24, 32, 42, 54, 70, 90, 115, 140, 165, 188, 206, 222, 236, 247)

# In pixels.
_SMALLEST_TILE = 9  # that can be read
_SMALLEST_SEEN = 4
_QUICK_PIXELS = 350_000  # in the small copy that is searched first
_CLEAR_TILE = 24  # in that copy

# A board is far below these; they bound the work on a pattern or on noise.
_MOST_EDGES = 100_000
_MOST_OUTLINES = 9000
_MOST_BOXES = 900

# In tiles.
_SLACK = 0.14  # how far a size or a place may be off
_FLATTEST = 0.28  # a tile's height over its width
_TALLEST = 2.4
_WIDEST_STEP = 1.7  # from one tile's centre to the next: lines of emoji are set loosely
_TALLEST_STEP = 1.85


@dataclass(frozen=True)
class TileGrid:
    """The centres and the size of its tiles, in pixels."""

    columns: tuple[float, ...]
    rows: tuple[float, ...]
    width: float
    height: float
    input_rows: tuple[float, ...] = ()  # those of `rows` that are drawn taller, for typing in

    @property
    def step(self) -> float:
        """The distance from one row to the next."""
        if len(self.rows) > 1 + len(self.input_rows):
            return float(np.median(np.diff(self.rows)))
        gap = self.columns[1] - self.columns[0] - self.width
        return self.height + gap

    @property
    def top(self) -> float:
        return self.rows[0] - self.height / 2

    @property
    def bottom(self) -> float:
        return self.rows[-1] + self.height / 2

    def is_like(self, other: "TileGrid") -> bool:
        """Say whether the tiles of the two grids are of one size."""
        return np.allclose((self.width, self.height), (other.width, other.height), rtol=_SLACK)

    def shares_columns(self, other: "TileGrid") -> bool:
        return np.allclose(self.columns, other.columns, rtol=0, atol=_SLACK * self.width)

    def holds(self, x: float, y: float) -> bool:
        left = self.columns[0] - self.width / 2
        right = self.columns[-1] + self.width / 2
        return left <= x <= right and self.top <= y <= self.bottom


def find_grids(picture: Image.Image, length: int) -> list[TileGrid]:
    """Return every grid that is `length` tiles wide, those with the largest tiles first."""
    grey = picture.convert("L")
    # Most boards are plain to see in a small copy, which is searched four times as fast.
    small = shrunk(grey, _QUICK_PIXELS)
    scale = np.tile(np.divide(grey.size, small.size), 2)
    grids = _grids(_tile_boxes(small, _SMALLEST_TILE) * scale, length)
    plain_to_see = bool(grids) and grids[0].width >= _CLEAR_TILE * scale[_X]
    if small.size != grey.size and not plain_to_see:
        grids = _grids(_tile_boxes(grey, _SMALLEST_TILE), length)
    return _joined_at_input_rows(grids, picture.height)


def has_tiny_grid(picture: Image.Image, length: int) -> bool:
    """Say whether the picture has a board whose tiles are too small to be read."""
    grids = _grids(_tile_boxes(picture.convert("L"), _SMALLEST_SEEN), length)
    return any(len(grid.rows) > 1 and grid.width < _SMALLEST_TILE + 1 for grid in grids)


def _grids(boxes: Boxes, length: int) -> list[TileGrid]:
    grids: list[TileGrid] = []

    def is_new(x: float, y: float) -> bool:
        return not any(grid.holds(x, y) for grid in grids)

    for line in _lines(boxes, length):
        x, y = line[0, _CENTRE]
        if is_new(x, y):
            grids += [grid for grid in _in_columns(line, boxes) if is_new(x, grid.rows[0])]
    return grids


def _joined_at_input_rows(grids: list[TileGrid], picture_height: int) -> list[TileGrid]:
    """Join a taller row, such as Quordle's row for typing, to the grids above and below it."""
    single_rows = [grid for grid in grids if len(grid.rows) == 1]
    # Beside a row that the picture's edge has cut, any ordinary row looks taller.
    cut_rows = [row for row in single_rows if row.top < 1 or row.bottom > picture_height - 1]
    joined = list(grids)
    for row in single_rows:
        neighbours = [
            grid for grid in joined if grid not in cut_rows and _is_input_row_of(row, grid)
        ]
        if row not in joined or not neighbours:
            continue
        rows = sorted(y for grid in (row, *neighbours) for y in grid.rows)
        earlier_inputs = [y for grid in neighbours for y in grid.input_rows]
        whole = replace(neighbours[0], rows=tuple(rows), input_rows=(*earlier_inputs, *row.rows))
        joined[joined.index(neighbours[0])] = whole
        joined = [grid for grid in joined if grid is not row and grid not in neighbours]
    return joined


def _is_input_row_of(row: TileGrid, grid: TileGrid) -> bool:
    distance = max(row.top - grid.bottom, grid.top - row.bottom)
    is_taller = row.height > (1 + _SLACK) * grid.height
    return is_taller and row.shares_columns(grid) and distance < grid.height / 2


def _tile_boxes(grey: Image.Image, smallest: int) -> Boxes:
    """Return every outline that could be a tile, largest first and each once."""
    brightness = np.pad(np.asarray(grey, np.float64), 1)
    found = [np.empty((0, 4))]
    for level in _BRIGHTNESSES:
        # A margin like the page's closes the outlines of tiles that touch the picture's edge.
        margin = 0 if level < 128 else 255
        brightness[[0, -1], :] = margin
        brightness[:, [0, -1]] = margin
        if np.count_nonzero(np.diff(brightness > level)) < _MOST_EDGES:
            found.append(_rectangles(brightness, level + 0.5, smallest))
    boxes = np.concatenate(found)
    largest_first = np.argsort(-boxes[:, _WIDTH] * boxes[:, _HEIGHT])
    return _without_repeats(boxes[largest_first[:_MOST_OUTLINES]])


def _without_repeats(boxes: Boxes) -> Boxes:
    """Merge the outlines that one tile has at several levels of brightness."""
    kept: list[Boxes] = []
    while len(boxes) and len(kept) < _MOST_BOXES:
        tolerance = boxes[0, _SIZE].min() / 4
        same = (np.abs(boxes - boxes[0]) < tolerance).all(axis=1)
        kept.append(np.median(boxes[same], axis=0))
        boxes = boxes[~same]
    return np.reshape(kept, (-1, 4))


def _rectangles(brightness: NDArray[np.float64], level: float, smallest: int) -> Boxes:
    """Return the boxes of the outlines at one level of brightness that have a tile's shape."""
    contours = contour_generator(z=brightness, line_type="ChunkCombinedOffset", corner_mask=False)
    [points], [offsets] = cast("Any", contours.lines(level))  # its type depends on line_type
    if points is None:
        return np.empty((0, 4))
    starts = offsets[:-1].astype(np.intp)  # of each outline, among the points
    low = np.minimum.reduceat(points, starts)
    high = np.maximum.reduceat(points, starts)
    x, y = points.T
    slices = np.append(x[:-1] * y[1:] - x[1:] * y[:-1], 0)
    slices[offsets[1:] - 1] = 0  # the shoelace formula, with no lace between two outlines
    area = np.abs(np.add.reduceat(slices, starts)) / 2
    width, height = (high - low).T
    shaped = (width >= smallest) & (_FLATTEST * width < height) & (height < _TALLEST * width)
    fills_its_box = area > 0.85 * width * height
    boxes = np.hstack([(low + high) / 2 - 0.5, high - low])
    return np.compress(shaped & fills_its_box, boxes, axis=0)


def _of_same_size(boxes: Boxes, box: Boxes) -> Boxes:
    differences = np.abs(boxes[:, _SIZE] - box[_SIZE])
    return boxes[(differences < _SLACK * box[_SIZE]).all(axis=1)]


def _lines(boxes: Boxes, length: int) -> Iterator[Boxes]:
    """Yield each line of `length` evenly spaced boxes of one size, with its leftmost box first."""
    for box in boxes:
        run = _run_from(box, boxes)
        if len(run) == 0 or len(run) % length:
            continue
        for line in np.split(run, len(run) // length):  # boards that touch make one long run
            steps = np.diff(line[:, _X])
            if np.ptp(steps) < _SLACK * box[_WIDTH] and steps.min() > 0.9 * box[_WIDTH]:
                yield line


def _run_from(box: Boxes, boxes: Boxes) -> Boxes:
    """Return the unbroken run of like boxes that starts at this one, or none if none does."""
    alike = _of_same_size(boxes, box)
    level = alike[np.abs(alike[:, _Y] - box[_Y]) < _SLACK * box[_HEIGHT]]
    level = level[np.argsort(level[:, _X])]
    breaks = np.flatnonzero(np.diff(level[:, _X]) > _WIDEST_STEP * box[_WIDTH]) + 1
    return next((run for run in np.split(level, breaks) if run[0, _X] == box[_X]), level[:0])


def _in_columns(line: Boxes, boxes: Boxes) -> Iterator[TileGrid]:
    """Yield the grids in a line's columns. Some of their tiles may be covered, and have no box."""
    typical = np.median(line, axis=0)
    _x, y, width, height = typical
    alike = _of_same_size(boxes, typical)
    from_a_column = np.abs(alike[:, [_X]] - line[:, _X]).min(axis=1)
    centres = np.sort(alike[from_a_column < _SLACK * width, _Y])
    for block in _clusters(centres, gap=_TALLEST_STEP * height):
        rows = tuple(float(np.median(level)) for level in _clusters(block, gap=height / 2))
        grid = TileGrid(tuple(line[:, _X]), rows, width, height)
        share_seen = len(block) / (len(rows) * len(line))
        is_enough = share_seen > 1 / 2 if len(rows) == 1 else share_seen > 1 / 3
        if is_enough or grid.holds(line[0, _X], y):
            yield grid


def _clusters(values: NDArray[np.float64], gap: float) -> list[NDArray[np.float64]]:
    """Split sorted values wherever two neighbours are further apart than `gap`."""
    return np.split(values, np.flatnonzero(np.diff(values) > gap) + 1)
