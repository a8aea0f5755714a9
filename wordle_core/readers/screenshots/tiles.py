"""What each tile of a grid shows: its colour, and the ink of its letter."""

import colorsys
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from wordle_core.readers.screenshots.grids import TileGrid

Ink = NDArray[np.float32]  # 0 on the tile, 1 in a stroke

_LUMA = np.array([0.299, 0.587, 0.114])  # how bright red, green and blue look
_SAMPLE = 56  # pixels across the face of a tile
_FACE = 0.8  # of a tile: the rest may be its outline
_RIM = np.pad(np.zeros((_SAMPLE - 10, _SAMPLE - 10), bool), 5, constant_values=True)
_SIDES = [0, 1, 2, -3, -2, -1]  # the columns of a face that no letter reaches

# Differences of brightness, which runs from 0 to 255.
_VISIBLE = 12
_FAINTEST_INK = 18
_OTHER_COLOUR = 45


@dataclass(frozen=True, eq=False)
class Tile:
    hue: float | None  # in degrees; white, grey and black have none
    shade: float  # its brightness, from 0 to 255
    ink: Ink | None  # of its letter, if it has one
    covered: bool  # something lies over a part of it, so the rest cannot be trusted


def tiles_of(picture: Image.Image, grid: TileGrid, page: float) -> list[list[Tile]]:
    """Read each row of the grid. A row for typing in counts as bare `page`, whatever it shows."""
    return [
        [Tile(hue=None, shade=page, ink=None, covered=False) for _x in grid.columns]
        if y in grid.input_rows
        else [_tile(picture, grid, x, y) for x in grid.columns]
        for y in grid.rows
    ]


def lettered(tiles: Sequence[Tile]) -> bool:
    """Say whether most of the tiles show a letter."""
    return sum(tile.ink is not None for tile in tiles) > len(tiles) / 2


def bouncing_tiles(picture: Image.Image, grid: TileGrid, y: float) -> list[Tile] | None:
    """Read a winning row that was caught in mid-jump, with each tile at its own height.

    Return None if the tiles of the row at `y` are level, or are not all of one colour.
    """
    heights = [_lower_edge(picture, grid, x, y) - grid.height / 2 for x in grid.columns]
    if np.ptp(heights) < 0.1 * grid.height or min(heights) < 0:
        return None
    tiles = [_tile(picture, grid, *centre) for centre in zip(grid.columns, heights, strict=True)]
    whole = all(tile.hue is not None and tile.ink is not None for tile in tiles)
    return tiles if whole and np.ptp([tile.shade for tile in tiles]) < _VISIBLE else None


def hidden_row(picture: Image.Image, grid: TileGrid, y: float, page: float) -> bool:
    """Say whether filled tiles show at `y`, though cut off or covered too far to be squares."""
    away_from_page = 1 if page < 100 else -1  # tiles are lighter than a dark page
    top = y - grid.height * 0.42
    bottom = y + grid.height * 0.42
    step = grid.columns[1] - grid.columns[0]
    filled = 0
    for x in grid.columns[:-1]:
        side = _brightness(picture, x + grid.width * 0.3, top, x + grid.width * 0.42, bottom)
        gap = _brightness(picture, x + step / 2 - 0.5, top, x + step / 2 + 0.5, bottom)
        if side.size and gap.size:
            on_tile = away_from_page * (np.median(side, axis=1) - page)
            in_gap = away_from_page * (np.median(gap, axis=1) - page)
            if np.mean((on_tile > _VISIBLE) & (in_gap < 0.7 * on_tile)) > 0.75:
                filled += 1
    return filled >= len(grid.columns) - 2


def is_bare(picture: Image.Image, grid: TileGrid, top: float, bottom: float, page: float) -> bool:
    """Say whether the grid's columns show nothing but the page between these two heights."""
    pixels = _brightness(picture, grid.columns[0], top, grid.columns[-1], bottom)
    marked = int(np.count_nonzero(np.abs(pixels - float(page)) > _VISIBLE))
    return marked <= 0.004 * pixels.size


def page_shade(picture: Image.Image, grids: Sequence[TileGrid]) -> float:
    """Return the brightness beside the grids, or else between their tiles, where blur tints it."""
    first = grids[0]
    columns = [x for grid in grids for x in grid.columns]
    beside = min(columns) - 0.66 * first.width, max(columns) + 0.66 * first.width
    between = np.add(first.columns[:-1], first.columns[1:]) / 2
    places = [x for x in beside if 1 <= x <= picture.width - 1] or between
    strips = [_brightness(picture, x - 0.5, first.top, x + 0.5, first.bottom) for x in places]
    return float(np.median(strips))


def _tile(picture: Image.Image, grid: TileGrid, x: float, y: float) -> Tile:
    face = _face(picture, grid, x, y)
    rim = np.asarray(face.resize((_SAMPLE, _SAMPLE)), np.float64)[_RIM]
    fill = np.median(rim, axis=0)
    relief = (np.asarray(face, np.float64) - fill) @ _LUMA  # how much lighter than the fill
    # No letter is as wide as its tile: such lines of pixels belong to something lying over it.
    overlaid = np.abs(np.median(relief[:, _SIDES], axis=1)) > _OTHER_COLOUR
    relief[overlaid] = 0
    return Tile(_hue(fill), fill @ _LUMA, _ink(relief), covered=bool(overlaid.mean() > 0.3))


def _face(picture: Image.Image, grid: TileGrid, x: float, y: float) -> Image.Image:
    """Cut out the inside of the tile with this centre, at a standard size."""
    across = grid.width * _FACE / 2
    down = grid.height * _FACE / 2
    left, top = max(x - across, 0), max(y - down, 0)
    right, bottom = min(x + across, picture.width), min(y + down, picture.height)
    scale = _SAMPLE / min(grid.width, grid.height)
    size = round(scale * grid.width), round(scale * grid.height)
    return picture.resize(size, Image.Resampling.BICUBIC, box=(left, top, right, bottom))


def _ink(relief: NDArray[np.float64]) -> Ink | None:
    """Return the letter on a face, whether light or dark, or None if its middle is blank."""
    darkest, lightest = np.percentile(relief, [1.5, 98.5])
    stroke = max(darkest, lightest, key=abs)
    height, width = relief.shape
    middle = relief[height // 4 : -height // 4, width // 4 : -width // 4]
    crosses_middle = np.ptp(middle) > 0.7 * abs(stroke) and middle.std() > 6
    if abs(stroke) <= _FAINTEST_INK or not crosses_middle:
        return None
    ink: Ink = np.clip(relief / stroke, 0, 1).astype(np.float32)
    return ink


def _hue(fill: NDArray[np.float64]) -> float | None:
    hue = 360 * float(colorsys.rgb_to_hsv(*fill)[0])
    # Greys lean to blue, and a dimmed green is nearly grey.
    is_bluish = hue > 178
    return hue if np.ptp(fill) > (45 if is_bluish else 17) else None


def _lower_edge(picture: Image.Image, grid: TileGrid, x: float, y: float) -> float:
    """Follow a tile's side down from above its usual centre, and return where its colour ends."""
    start = max(y - 0.25 * grid.height, 0)
    side = x + 0.32 * grid.width
    strip = _brightness(picture, side, start, side + max(0.06 * grid.width, 1), y + grid.height)
    if strip.size == 0:
        return start
    shades = np.median(strip, axis=1)
    changed = np.flatnonzero(np.abs(shades - shades[0]) > 2 * _VISIBLE)
    return start + float(changed[0] if len(changed) else len(shades))


def _brightness(
    picture: Image.Image, left: float, top: float, right: float, bottom: float
) -> NDArray[np.uint8]:
    """Return the brightness of each pixel that the picture has of this box."""
    rounded = np.floor(np.add((left, top, right, max(top, bottom)), 0.5))
    left, top, right, bottom = np.clip(rounded, 0, (*picture.size, *picture.size))
    return np.asarray(picture.crop((left, top, right, bottom)).convert("L"))
