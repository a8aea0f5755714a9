"""What each tile of a grid shows: its colour, and the ink of its letter."""

import colorsys
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from wordle_core.readers.screenshots.grids import TileGrid

Ink = NDArray[np.float32]  # 0 on the tile, 1 in a stroke

_LUMA = np.array([0.299, 0.587, 0.114])
_SAMPLE = 56  # pixels across the face of a tile
_FACE = 0.8  # of a tile: the rest may be its outline
_RIM = np.pad(np.zeros((_SAMPLE - 10, _SAMPLE - 10), bool), 5, constant_values=True)


@dataclass(frozen=True, eq=False)
class Tile:
    hue: float | None  # in degrees; white, grey and black have none
    shade: float  # its brightness, from 0 to 255
    ink: Ink | None
    covered: bool  # something lies over it, so the rest cannot be trusted


def tiles_of(picture: Image.Image, grid: TileGrid) -> list[list[Tile]]:
    return [[_tile(picture, grid, x, y) for x in grid.columns] for y in grid.rows]


def lettered(tiles: Sequence[Tile]) -> bool:
    return sum(tile.ink is not None for tile in tiles) > len(tiles) / 2


def hidden_row(picture: Image.Image, grid: TileGrid, y: float, page: float) -> bool:
    """Whether filled tiles show at `y`, though cut off or covered too far to count as squares."""
    filled, sign = 0, 1 if page < 100 else -1
    top, bottom = y - grid.height * 0.42, y + grid.height * 0.42
    step = grid.columns[1] - grid.columns[0]
    for x in grid.columns[:-1]:
        side = _pixels(picture, x + grid.width * 0.3, top, x + grid.width * 0.42, bottom)
        gap = _pixels(picture, x + step / 2 - 0.5, top, x + step / 2 + 0.5, bottom)
        if side.size and gap.size:
            tile, between = (sign * (np.median(part, axis=1) - page) for part in (side, gap))
            filled += bool(np.mean((tile > 12) & (between < 0.7 * tile)) > 0.75)
    return filled >= len(grid.columns) - 2


def _tile(picture: Image.Image, grid: TileGrid, x: float, y: float) -> Tile:
    across, down = grid.width * _FACE / 2, grid.height * _FACE / 2
    right, bottom = min(x + across, picture.width), min(y + down, picture.height)
    box = max(x - across, 0), max(y - down, 0), right, bottom
    narrow = min(grid.width, grid.height)
    size = round(_SAMPLE * grid.width / narrow), round(_SAMPLE * grid.height / narrow)
    sample = picture.resize(size, Image.Resampling.BICUBIC, box)
    face = np.asarray(sample, np.float64)
    rim = np.asarray(sample.resize((_SAMPLE, _SAMPLE)), np.float64)[_RIM]
    fill = np.median(rim, axis=0)
    shade = (face - fill) @ _LUMA
    # No letter is as wide as its tile: that is a message lying over it.
    overlaid = np.abs(np.median(shade[:, [0, 1, 2, -3, -2, -1]], axis=1)) > 45
    shade[overlaid] = 0
    darkest, lightest = np.percentile(shade, [1.5, 98.5])
    stroke = max(darkest, lightest, key=abs)
    middle = shade[size[1] // 4 : -size[1] // 4, size[0] // 4 : -size[0] // 4]
    has_letter = abs(stroke) > 18 and np.ptp(middle) > 0.7 * abs(stroke) and middle.std() > 6
    ink = np.clip(shade / stroke, 0, 1).astype(np.float32) if has_letter else None
    hue = 360 * colorsys.rgb_to_hsv(*fill)[0]
    # Greys lean to blue, and a dimmed green is nearly grey.
    has_hue = np.ptp(fill) > (45 if hue > 178 else 17)
    return Tile(hue if has_hue else None, fill @ _LUMA, ink, bool(overlaid.mean() > 0.3))


def page_shade(picture: Image.Image, grids: Sequence[TileGrid]) -> float:
    """The brightness beside the grids, or else between their tiles, where blur tints it."""
    grid, columns = grids[0], [x for grid in grids for x in grid.columns]
    top, bottom = grid.rows[0] - grid.height / 2, grid.rows[-1] + grid.height / 2
    beside = min(columns) - 0.66 * grid.width, max(columns) + 0.66 * grid.width
    between = np.add(grid.columns[:-1], grid.columns[1:]) / 2
    places = [x for x in beside if 1 <= x <= picture.width - 1] or between
    return float(np.median([_pixels(picture, x - 0.5, top, x + 0.5, bottom) for x in places]))


def _pixels(picture: Image.Image, *box: float) -> NDArray[np.uint8]:
    """The brightness of what the picture has of this box."""
    left, top, right, bottom = np.clip(np.floor(np.add(box, 0.5)), 0, picture.size * 2)
    return np.asarray(picture.crop((left, top, right, bottom)).convert("L"))
