"""How sure a figure is."""

from enum import IntEnum


class Certainty(IntEnum):
    """The least sure comes first, so a figure made from several has their `min`."""

    PROVISIONAL = 0  # an estimate that more time would improve
    ESTIMATE = 1  # an estimate that more time would not change
    PROVEN = 2

    @classmethod
    def of_search(cls, *, finished: bool) -> "Certainty":
        """An exact search has its proof if it ran to the end, and else a provisional figure."""
        return cls.PROVEN if finished else cls.PROVISIONAL

    @property
    def is_proven(self) -> bool:
        """What JSON replies call `exact`."""
        return self is Certainty.PROVEN

    @property
    def is_final(self) -> bool:
        return self is not Certainty.PROVISIONAL
