"""What the colours of a picture's tiles may mean, and which rows have been played."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, permutations
from statistics import median

import numpy as np

from wordle_core.readers.screenshots.tiles import Tile, lettered
from wordle_core.rules.feedback import GREEN, GREY, YELLOW

Rows = Sequence[Sequence[Tile]]
Meaning = dict[Tile, str]  # the mark of each coloured tile

# In degrees. Custom only ranks the meanings: the rules of the game choose among them.
_CUSTOMARY_HUES = {GREEN: (20, 115, 155), YELLOW: (49, 207), GREY: (0,)}
_OTHER_HUE, _FAR_HUE = 15, 30
_SAME_SHADE, OTHER_SHADE = 9, 30


@dataclass(frozen=True)
class Shades:
    """The brightness of the tiles that have no colour."""

    grey: float  # of a letter that is not in the word
    empty: tuple[float, ...]  # of the page, and of tiles with no letter

    @classmethod
    def of(cls, rows: Rows, page: float) -> "Shades":
        """A row with any colour has been played, so its other tiles show what grey is."""
        beside_colour = [t.shade for row in rows if coloured(row) for t in row if t.hue is None]
        unused = [t.shade for row in rows if not lettered(row) and not coloured(row) for t in row]
        empty = (page, median(unused)) if unused else (page,)
        if beside_colour:
            return cls(median(beside_colour), empty)
        first = median(tile.shade for tile in rows[0])
        return cls(first if abs(first - page) > _SAME_SHADE else np.inf, empty)

    def unturned(self, tile: Tile) -> bool:
        """Whether the tile looks more like an empty one than like a grey one."""
        from_empty = min(abs(tile.shade - shade) for shade in self.empty)
        return tile.hue is None and from_empty + _SAME_SHADE / 2 < abs(tile.shade - self.grey)

    def unclear(self, tile: Tile) -> bool:
        """Whether a tile that was given no mark is anything but plain grey."""
        odd = self.unturned(tile) or abs(tile.shade - self.grey) > OTHER_SHADE
        return tile.hue is not None or odd

    def played(self, rows: Rows) -> list[list[int]]:
        """The indices of each unbroken run of played rows."""
        if not any(map(lettered, rows)):  # in a grid of emoji, grey may be the page's colour
            last = max((index for index, row in enumerate(rows) if coloured(row)), default=-1)
            while last + 1 < len(rows) and not all(map(self.unturned, rows[last + 1])):
                last += 1
            return [list(range(last + 1))] if any(map(coloured, rows)) else []

        # Where grey looks like an empty tile, only its missing letters show a row being typed.
        grey_is_empty = any(abs(self.grey - shade) < _SAME_SHADE for shade in self.empty)

        def is_played(index: int) -> bool:
            row = rows[index]
            if grey_is_empty and row[-1].ink is None and not row[-1].covered and not coloured(row):
                return False
            shown = [tile for tile in row if not tile.covered and not self.unturned(tile)]
            varied = np.ptp([tile.shade for tile in row]) > _SAME_SHADE  # empty ones may be tinted
            return any(tile.ink is not None for tile in shown) or (coloured(shown) and bool(varied))

        return [list(run) for played, run in groupby(range(len(rows)), is_played) if played]


def coloured(tiles: Sequence[Tile]) -> bool:
    return any(tile.hue is not None for tile in tiles)


def meanings(tiles: Sequence[Tile]) -> list[tuple[float, Meaning]]:
    """Each way to give marks to the commonest hues, with how far it is from custom, least first."""
    hues = {tile: tile.hue for tile in tiles if tile.hue is not None}
    marks = GREEN + YELLOW + (GREY if len(hues) == len(tiles) else "")
    groups: list[list[Tile]] = []
    for tile in sorted(hues, key=hues.__getitem__):
        near = (group for group in groups if _apart(hues[tile], hues[group[-1]]) < _OTHER_HUE)
        if group := next(near, None):
            group.append(tile)
        else:
            groups.append([tile])
    groups = sorted(groups, key=len, reverse=True)[: len(marks)]

    def oddness(group: list[Tile], mark: str) -> float:
        hue = hues[group[len(group) // 2]]
        return min(_FAR_HUE, *(_apart(hue, usual) for usual in _CUSTOMARY_HUES[mark]))

    ways = [list(zip(groups, way, strict=True)) for way in permutations(marks, len(groups))]
    ranked = [
        (sum(oddness(*pair) for pair in way), {t: mark for group, mark in way for t in group})
        for way in ways
    ]
    return sorted(ranked, key=lambda way: way[0])


def _apart(hue: float, other: float) -> float:
    return abs((hue - other + 180) % 360 - 180)
