"""What the colours of a picture's tiles may mean, and which rows have been played."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, permutations
from statistics import median
from typing import NamedTuple

import numpy as np

from wordle_core.readers.screenshots.tiles import Tile, lettered
from wordle_core.rules.feedback import GREEN, GREY, YELLOW

Rows = Sequence[Sequence[Tile]]


class Palette(NamedTuple):
    hues: Mapping[str, tuple[float, ...]]  # in degrees, for each mark
    rarity: float  # in degrees too: how much better than the others it must fit


# Custom only ranks the meanings: the rules of the game choose among them.
_PALETTES = (
    # Green, or the NYT's high-contrast orange; yellow, or its blue; and red for grey.
    Palette({GREEN: (20, 115, 155), YELLOW: (49, 207), GREY: (0,)}, rarity=0),
    # Octordle's colour-blind orange, which most games would use for yellow, beside its cyan.
    Palette({GREEN: (40,), YELLOW: (186,), GREY: (0,)}, rarity=16),
)
_OTHER_HUE = 15
_FAR_HUE = 30

# Differences of brightness, which runs from 0 to 255.
_SAME_SHADE = 9
OTHER_SHADE = 30


class Meaning(NamedTuple):
    """One way to read a picture's colours."""

    marks: dict[Tile, str]  # of the coloured tiles; any other tile is grey
    oddness: float  # how far it is from custom, in degrees of hue


@dataclass(frozen=True)
class Shades:
    """The brightness of what has no colour."""

    grey: float  # of a letter that is not in the word
    page: float
    empty: float  # of a tile with no letter

    @classmethod
    def of(cls, rows: Rows, page: float) -> "Shades":
        """Measure them. A row with any colour has been played, so its other tiles show grey."""
        with_colour = [tile for row in rows if coloured(row) for tile in row]
        greys = [tile.shade for tile in with_colour if tile.hue is None]
        unused_rows = [row for row in rows if not lettered(row) and not coloured(row)]
        empty = median(tile.shade for row in unused_rows for tile in row) if unused_rows else page
        if greys:
            return cls(grey=median(greys), page=page, empty=empty)
        first_row = median(tile.shade for tile in rows[0])
        stands_out = abs(first_row - page) > _SAME_SHADE
        return cls(grey=first_row if stands_out else np.inf, page=page, empty=empty)

    def unturned(self, tile: Tile) -> bool:
        """Say whether the tile looks more like an empty one than like a grey one."""
        from_grey = abs(tile.shade - self.grey)
        return tile.hue is None and self._from_empty(tile.shade) + _SAME_SHADE / 2 < from_grey

    def is_plain_grey(self, tile: Tile) -> bool:
        near_grey = abs(tile.shade - self.grey) <= OTHER_SHADE
        return tile.hue is None and near_grey and not self.unturned(tile)

    def played(self, rows: Rows) -> list[list[int]]:
        """Return the indices of each unbroken run of played rows."""
        if not any(map(lettered, rows)):
            return self._played_without_letters(rows)
        runs = groupby(range(len(rows)), key=lambda index: self._is_played(rows[index]))
        return [list(run) for is_played, run in runs if is_played]

    def _played_without_letters(self, rows: Rows) -> list[list[int]]:
        """In a grid of emoji, grey may be the page's colour, so all rows above a colour count."""
        with_colour = [index for index, row in enumerate(rows) if coloured(row)]
        if not with_colour:
            return []
        count = with_colour[-1] + 1
        while count < len(rows) and not all(map(self.unturned, rows[count])):
            count += 1
        return [list(range(count))]

    def _is_played(self, row: Sequence[Tile]) -> bool:
        # Where grey looks like an empty tile, only its missing letters show a row being typed.
        grey_looks_empty = self._from_empty(self.grey) < _SAME_SHADE
        unfinished = row[-1].ink is None and not row[-1].covered
        if grey_looks_empty and unfinished and not coloured(row):
            return False
        turned = [tile for tile in row if not tile.covered and not self.unturned(tile)]
        if any(tile.ink is not None for tile in turned):
            return True
        is_varied = np.ptp([tile.shade for tile in row]) > _SAME_SHADE  # empty ones may be tinted
        return coloured(turned) and bool(is_varied)

    def _from_empty(self, shade: float) -> float:
        return min(abs(shade - self.page), abs(shade - self.empty))


def coloured(tiles: Sequence[Tile]) -> bool:
    return any(tile.hue is not None for tile in tiles)


def of_one_colour(tiles: Sequence[Tile]) -> bool:
    """Say whether all the tiles have the same hue, as those of a winning row do."""
    hues = {tile: tile.hue for tile in tiles if tile.hue is not None}
    return len(hues) == len(tiles) and len(_grouped_by_hue(hues)) == 1


def meanings(tiles: Sequence[Tile]) -> list[Meaning]:
    """Return each way to give marks to the commonest hues, the most customary first."""
    hues = {tile: tile.hue for tile in tiles if tile.hue is not None}
    has_no_grey = len(hues) == len(tiles)
    marks = (GREEN, YELLOW, GREY) if has_no_grey else (GREEN, YELLOW)
    groups = sorted(_grouped_by_hue(hues), key=len, reverse=True)[: len(marks)]
    typical_hues = [hues[group[len(group) // 2]] for group in groups]
    found = []
    for order in permutations(marks, len(groups)):
        by_tile = {tile: mark for group, mark in zip(groups, order, strict=True) for tile in group}
        hue_of_mark = dict(zip(order, typical_hues, strict=True))
        oddness = min(_oddness(hue_of_mark, palette) for palette in _PALETTES)
        found.append(Meaning(by_tile, oddness))
    return sorted(found, key=lambda meaning: meaning.oddness)


def _grouped_by_hue(hues: Mapping[Tile, float]) -> list[list[Tile]]:
    groups: list[list[Tile]] = []
    for tile in sorted(hues, key=hues.__getitem__):
        near = (group for group in groups if _apart(hues[tile], hues[group[-1]]) < _OTHER_HUE)
        if group := next(near, None):
            group.append(tile)
        else:
            groups.append([tile])
    return groups


def _oddness(hue_of_mark: Mapping[str, float], palette: Palette) -> float:
    """Add up how far each mark's hue is from the one that this palette gives it."""
    total = palette.rarity
    for mark, hue in hue_of_mark.items():
        nearest = min(_apart(hue, usual) for usual in palette.hues[mark])
        total += min(nearest, _FAR_HUE)
    return total


def _apart(hue: float, other: float) -> float:
    """Return the angle between two hues, the short way round the circle."""
    return abs((hue - other + 180) % 360 - 180)
