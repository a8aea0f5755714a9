"""Which simulations ship in data/tables, so that no page opens empty or waits for the compiler."""

from collections import Counter

from wordle_core.rules.words import OFFICIAL_LISTS, WordList
from wordle_core.solver.catalogue import STRATEGIES, Setup

OPENER = "salet"
# As (list, hard). The likely list in hard mode would take hours, so it ships with a survey.
SWEPT = [("nyt", False), ("nyt", True), ("original", False), ("original", True), ("likely", False)]


def every_strategy(opener: str = OPENER, *, hard: bool) -> list[Setup]:
    """Every solver. People are left out: they are no decision tree, and have their own openers."""
    setups = (Setup(strategy, (opener,), hard) for strategy in STRATEGIES)
    return [setup for setup in setups if setup.is_tree]


def usual_opener(words: WordList) -> str:
    """SALET for the real game; elsewhere, the answer with the commonest letters."""
    if words.name in OFFICIAL_LISTS:
        return OPENER
    counts = Counter(letter for word in words.answers for letter in set(word))
    polite = words.inoffensive(words.answers) or words.answers
    return max(polite, key=lambda word: sum(counts[letter] for letter in set(word)))


SHIPPED_SETUPS = [
    *every_strategy(hard=False),
    *every_strategy(hard=True),
    Setup("optimal", ("crane",)),
    Setup("optimal", ("adieu",)),
    Setup("optimal", ("adieu", "story")),
    Setup("entropy", ("adieu", "story")),
    Setup("human"),
    Setup("human", hard=True),
    Setup("human", (OPENER,)),
    Setup("human", (OPENER,), hard=True),
]
