"""What each tile of a grid shows: its colour, and the ink of its letter."""

import colorsys
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from wordle_core.readers.screenshots.grids import TileGrid

Colour = NDArray[np.float64]
Ink = NDArray[np.float32]  # 0 on the tile, 1 in a stroke

# Each colour with the hue where it ends, in degrees.
_HUES = {"red": 8, "orange": 39, "yellow": 68, "green": 178, "blue": 235, "purple": 361}
_LUMA = np.array([0.299, 0.587, 0.114])
_SAMPLE = 56  # pixels across the face of a tile
_FACE = 0.8  # of a tile: the rest may be its outline
_RIM = np.pad(np.zeros((_SAMPLE - 10, _SAMPLE - 10), bool), 5, constant_values=True)


@dataclass(frozen=True)
class Tile:
    colour: str  # one of _HUES, "grey", or "blank" for the colour of the page
    ink: Ink | None
    covered: bool  # something lies over it, so neither can be trusted


def tiles_of(picture: Image.Image, grid: TileGrid) -> list[list[Tile]]:
    page = _page_colour(picture, grid)
    return [[_tile(picture, grid, x, y, page) for x in grid.columns] for y in grid.rows]


def hidden_row(picture: Image.Image, grid: TileGrid, y: float) -> bool:
    """Whether filled tiles show at `y`, though cut off or covered too far to count as squares."""
    page, filled = _page_colour(picture, grid), 0
    top, bottom = y - grid.height * 0.42, y + grid.height * 0.42
    step = grid.columns[1] - grid.columns[0]
    for x in grid.columns[:-1]:
        side = _pixels(picture, x + grid.width * 0.3, top, x + grid.width * 0.42, bottom)
        gap = _pixels(picture, x + step / 2 - 0.5, top, x + step / 2 + 0.5, bottom)
        if side.size and gap.size:
            tile, between = (_contrast(np.median(part, axis=1), page) for part in (side, gap))
            filled += bool(np.mean((tile > 12) & (between < 0.7 * tile)) > 0.75)
    return filled >= len(grid.columns) - 2


def _tile(picture: Image.Image, grid: TileGrid, x: float, y: float, page: Colour) -> Tile:
    across, down = grid.width * _FACE / 2, grid.height * _FACE / 2
    right, bottom = min(x + across, picture.width), min(y + down, picture.height)
    box = max(x - across, 0), max(y - down, 0), right, bottom
    size = _SAMPLE, round(_SAMPLE * grid.height / grid.width)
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
    middle = shade[size[1] // 4 : -size[1] // 4, _SAMPLE // 4 : -_SAMPLE // 4]
    lettered = abs(stroke) > 18 and np.ptp(middle) > 0.7 * abs(stroke) and middle.std() > 6
    ink = np.clip(shade / stroke, 0, 1).astype(np.float32) if lettered else None
    return Tile(_colour_name(fill, page), ink, bool(overlaid.mean() > 0.3))


def _colour_name(fill: Colour, page: Colour) -> str:
    hue = 360 * colorsys.rgb_to_hsv(*fill)[0]
    name = next(name for name, end in _HUES.items() if hue < end)
    # Greys lean to blue, and a dimmed green is nearly grey.
    if np.ptp(fill) > (40 if name in ("blue", "purple") else 17):
        return name
    return "grey" if _contrast(fill, page) > 9 else "blank"


def _contrast(colour: Colour, page: Colour) -> Colour:
    """How much lighter than a dark page, or darker than a light one."""
    contrast: Colour = (colour - page) @ _LUMA * (1 if page @ _LUMA < 100 else -1)
    return contrast


def _page_colour(picture: Image.Image, grid: TileGrid) -> Colour:
    """From beside the grid, or else from between its tiles, where blur tints it."""
    top, bottom = grid.rows[0] - grid.height / 2, grid.rows[-1] + grid.height / 2
    beside = grid.columns[0] - 0.66 * grid.width, grid.columns[-1] + 0.66 * grid.width
    between = np.add(grid.columns[:-1], grid.columns[1:]) / 2
    places = [x for x in beside if 1 <= x <= picture.width - 1] or between
    strips = [_pixels(picture, x - 0.5, top, x + 0.5, bottom).reshape(-1, 3) for x in places]
    colour: Colour = np.median(np.concatenate(strips), axis=0)
    return colour


def _pixels(picture: Image.Image, *box: float) -> NDArray[np.uint8]:
    """What the picture has of this box."""
    left, top, right, bottom = np.clip(np.floor(np.add(box, 0.5)), 0, picture.size * 2)
    return np.asarray(picture.crop((left, top, right, bottom)))
