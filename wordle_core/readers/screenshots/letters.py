"""Which letter some ink is: the directions of its edges, against those of known typefaces."""

from functools import cache
from string import ascii_lowercase

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from wordle_core.paths import APP_ROOT
from wordle_core.readers.screenshots.tiles import Ink

_RUSSIAN = "".join(map(chr, range(0x430, 0x450)))
LETTERS = f"{ascii_lowercase}ñäöü{_RUSSIAN}"
GLYPHS_FILE = APP_ROOT / "data" / "glyphs.png"  # a column for each letter, a row for each typeface
GLYPH_SIZE = 48

_SIZE = 28  # in pixels, of the frame in which letters are compared
_MARGIN = 4  # within that frame
_CELLS = 6  # across and down: edges are added up around the centre of each
_DIRECTIONS = 8
_BLURS = (0, 2.0)  # each known letter is kept sharp and blurred
_BEARINGS = np.arange(_DIRECTIONS, dtype=np.float32)[:, None, None] - _DIRECTIONS // 2
_CELL_CENTRES = np.linspace(_MARGIN, _SIZE - 1 - _MARGIN, _CELLS)
# [cell, pixel]: how much each pixel counts towards each cell, on a bell curve.
_POOLING = np.exp(-0.5 * ((np.arange(_SIZE) - _CELL_CENTRES[:, None]) / 2.2) ** 2)


def distances(ink: Ink | None, alphabet: str) -> list[float]:
    """Say how unlike each letter of the alphabet the ink is, from 0 (the same) to 1."""
    if ink is None:
        return [1.0] * len(alphabet)
    shape = _shape(ink)
    return [
        1 - float((_known_shapes(letter) @ shape).max()) if letter in LETTERS else 1.0
        for letter in alphabet
    ]


@cache
def _known_shapes(letter: str) -> NDArray[np.float32]:
    """Return the shape of this letter in each typeface that we know."""
    left = LETTERS.index(letter) * GLYPH_SIZE
    column = _glyphs().crop((left, 0, left + GLYPH_SIZE, _glyphs().height))
    glyphs = [np.asarray(column.filter(ImageFilter.GaussianBlur(blur))) for blur in _BLURS]
    inks = np.vstack(glyphs).reshape(-1, GLYPH_SIZE, GLYPH_SIZE).astype(np.float32)
    return np.array([_shape(ink / ink.max()) for ink in inks])


@cache
def _glyphs() -> Image.Image:
    with Image.open(GLYPHS_FILE) as sheet:
        return sheet.convert("L")


def _shape(ink: Ink) -> NDArray[np.float32]:
    """Return how much edge faces each way in each part of the letter, as a unit vector."""
    down, across = np.gradient(_framed(ink))
    bearing = np.arctan2(down, across) / (2 * np.pi) * _DIRECTIONS
    off = np.abs(bearing - _BEARINGS)
    off = np.minimum(off, _DIRECTIONS - off)  # the short way round
    # Each pixel's edge is shared between the two directions nearest to its own.
    edges = np.hypot(down, across) * np.maximum(1 - off, 0)
    shape = (_POOLING @ edges @ _POOLING.T).ravel()
    unit: NDArray[np.float32] = (shape / (np.linalg.norm(shape) or 1)).astype(np.float32)
    return unit


def _framed(ink: Ink) -> Ink:
    """Scale the letter to fill a frame. A narrow one stays narrow, or I would be a block."""
    rows, columns = np.nonzero(ink > 0.55)
    top, bottom = rows.min(), rows.max() + 1
    left, right = columns.min(), columns.max() + 1
    width = max(right - left, 0.6 * (bottom - top))
    padding = max(ink.shape)
    centre = np.array([left + right, top + bottom]) / 2 + padding
    reach = np.array([width, bottom - top]) / 2 * _SIZE / (_SIZE - 2 * _MARGIN)
    box = (*(centre - reach), *(centre + reach))
    padded = Image.fromarray(np.pad(ink, padding))
    return np.asarray(padded.resize((_SIZE, _SIZE), Image.Resampling.BILINEAR, box))
