"""What stands under a chart: what was counted, under which conditions, and by what method."""

from collections.abc import Iterable
from dataclasses import dataclass

from wordle_core.rules.conditions import Conditions

_SEPARATOR = " · "


@dataclass(frozen=True)
class Caption:
    """The page shows `line`, with the method a tap away. An exported image carries both."""

    counted: str  # one short sentence, such as "Each strategy plays all 2,309 answers."
    conditions: str = ""  # from `named`, given the conditions of the results that are drawn
    method: str = ""

    @property
    def line(self) -> str:
        conditions = f"{self.conditions}." if self.conditions else ""
        return f"{self.counted} {conditions}".strip()


def named(conditions: Conditions | Iterable[Conditions]) -> str:
    """Name the conditions of one result, or of several whose difference is a chart's subject.

    For example: "NYT list · normal mode and hard mode · any valid word".
    """
    several = [conditions] if isinstance(conditions, Conditions) else conditions
    captions = [one.caption.split(_SEPARATOR) for one in several]
    first = captions[0]
    if any(len(parts) != len(first) for parts in captions):
        return "; ".join(dict.fromkeys(map(_SEPARATOR.join, captions)))
    alternatives = (dict.fromkeys(parts) for parts in zip(*captions, strict=True))
    return _SEPARATOR.join(" and ".join(parts) for parts in alternatives)
