"""Which simulations ship in data/tables, so that no page opens empty or waits for the compiler."""

from wordle_core.solver.catalogue import STRATEGIES, Setup

OPENER = "salet"
# As (list, hard). The likely list in hard mode would take hours, so it ships with a survey.
SWEPT = [("nyt", False), ("nyt", True), ("original", False), ("original", True), ("likely", False)]


def every_strategy(*, hard: bool) -> list[Setup]:
    return [Setup(strategy, (OPENER,), hard) for strategy in STRATEGIES]


SHIPPED_SETUPS = [
    *every_strategy(hard=False),
    *every_strategy(hard=True),
    Setup("optimal", ("crane",)),
    Setup("optimal", ("adieu",)),
    Setup("optimal", ("adieu", "story")),
    Setup("entropy", ("adieu", "story")),
]
