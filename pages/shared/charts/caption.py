"""What stands under a chart: what was counted, under which conditions, and by what method."""

from collections.abc import Iterable
from dataclasses import dataclass

from wordle_core.rules.conditions import Conditions

_SEPARATOR = " · "


@dataclass(frozen=True)
class Caption:
    """The page shows `line`, with the method a tap away. An exported image carries both."""

    counted: str  # one short sentence, such as "Each strategy plays all 2,309 answers."
    conditions: str = (
        ""  # from `name_conditions`, given the conditions of the results that are drawn
    )
    method: str = ""

    @property
    def line(self) -> str:
        conditions = f"{self.conditions}." if self.conditions else ""
        return f"{self.counted} {conditions}".strip()


def name_conditions(conditions: Conditions | Iterable[Conditions]) -> str:
    """Name the conditions of one result, or of several whose difference is a chart's subject.

    For example: "NYT list · normal mode and hard mode · any valid word".
    """
    several = [conditions] if isinstance(conditions, Conditions) else conditions
    captions = [one.caption for one in several]
    parts_of_each = [caption.split(_SEPARATOR) for caption in captions]
    line_up = all(len(parts) == len(parts_of_each[0]) for parts in parts_of_each)
    if not line_up:
        return _joined_once("; ", captions)
    # All the lists come together, then all the modes, and so on.
    parts_by_place = zip(*parts_of_each, strict=True)
    return _SEPARATOR.join(_joined_once(" and ", parts) for parts in parts_by_place)


def _joined_once(joiner: str, texts: Iterable[str]) -> str:
    """Join the texts in order, leaving out any repeat."""
    return joiner.join(dict.fromkeys(texts))
