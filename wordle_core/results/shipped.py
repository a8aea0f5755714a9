"""Which simulations ship in data/tables, so that no page opens empty or waits for the compiler."""

from collections import Counter
from dataclasses import replace

from wordle_core.results.openers import best_opener, openers_table
from wordle_core.rules.aims import Aim
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import DEFAULT_LIST, OFFICIAL_LISTS, WordList
from wordle_core.solver.catalogue import STRATEGIES, Setup

OPENER = "salet"  # the one for which others have published their totals
# As (list, hard). The likely list in hard mode would take hours, so it ships with a survey.
SWEPT = [("nyt", False), ("nyt", True), ("original", False), ("original", True), ("likely", False)]
_SMALL_LISTS = ("es-5", "fr-5", "de-5", "ru-5", "id-5", "en-5")
SWEPT += [(name, hard) for name in _SMALL_LISTS for hard in (False, True)]
# Openers that players and articles often name. This is a model-made list, not a count of games.
POPULAR_OPENERS = (
    "adieu audio stare crane slate raise arise tarse salet trace crate least irate soare roate "
    "later saint house train heart great arose steam stale share about dream plant table media "
    "ocean alert alter ratio canoe tears rates notes aisle orate louie ouija adore teary steak "
    "react roast toast mouse earth leant caret carte slant trice snare learn beast break clear "
    "smart weary pious bread steal slice store story stone"
)
_FAMILIAR_OPENERS, _STRONG_OPENERS = 100, 2000
_OTHER_AIMS = (Aim(within=3), Aim(within=5))


def proving_order(conditions: Conditions) -> list[str]:
    """Order the openers by use: the popular, familiar, best, answers, and the rest."""
    words = conditions.words
    table = openers_table(conditions, or_survey=True)
    ranked = list(words.guesses) if table is None else table.column("word")
    answers = set(words.answers)
    familiar = [word for word in words.commonest_first(answers) if len(set(word)) == len(word)]
    order = [
        *(word for word in POPULAR_OPENERS.split() if word in words),
        *familiar[:_FAMILIAR_OPENERS],
        *ranked[:_STRONG_OPENERS],
        *(word for word in ranked if word in answers),
        *ranked,
    ]
    return list(dict.fromkeys(order))


def every_strategy(conditions: Conditions, opener: str | None = None) -> list[Setup]:
    """List every solver, from this opener or else the usual one.

    People are left out, since they follow no one decision tree.
    """
    openers = (opener or usual_opener(conditions),)
    setups = (Setup(strategy, conditions, openers) for strategy in STRATEGIES)
    return [setup for setup in setups if setup.is_tree]


def usual_opener(conditions: Conditions) -> str:
    """Return the first guess from which strategies are compared.

    It is the best opener for the list and mode, or else for the list in normal mode. A survey
    that some visitor happened to start does not count, or figures would change between visits.
    A list with no lasting table opens on the answer with the commonest letters.
    """
    words = conditions.words
    for rated in (conditions, replace(conditions, difficulty=Difficulty.NORMAL)):
        has_lasting_table = words.name in OFFICIAL_LISTS or openers_table(rated) is not None
        if has_lasting_table and (best := best_opener(rated)):
            return best
    return by_common_letters(words)[0]


def by_common_letters(words: WordList) -> list[str]:
    """List the inoffensive answers, those with the commonest letters first."""
    counts = Counter(letter for word in words.answers for letter in set(word))
    polite = words.inoffensive(words.answers) or words.answers
    return sorted(polite, key=lambda word: -sum(counts[letter] for letter in set(word)))


def shipped_setups(words: WordList) -> list[Setup]:
    """List every simulation that ships for a list."""
    setups = featured_setups(words) if words.name in OFFICIAL_LISTS else []
    other_aims = _OTHER_AIMS if words.name in OFFICIAL_LISTS else ()
    for conditions in _shipped_conditions(words):
        compared = every_strategy(conditions)
        setups += compared
        for aim in other_aims:
            aimed = replace(conditions, aim=aim)
            setups += [replace(setup, conditions=aimed) for setup in compared if setup.searches]
    return list(dict.fromkeys(setups))


def setups_with_losses(words: WordList) -> list[Setup]:
    """List the simulations whose losses ship too.

    They are all those compared on the default list, and elsewhere the one that a page opens on.
    """
    setups = [setup for one in _shipped_conditions(words) for setup in every_strategy(one)]
    if words.name == DEFAULT_LIST:
        return setups
    return [setup for setup in setups if setup.strategy == "entropy"]


def featured_setups(words: WordList) -> list[Setup]:
    """List what an official list ships for well-known openers, and for simulated people."""
    normal = Conditions(words)
    hard = Conditions(words, Difficulty.HARD)
    setups = [
        Setup("optimal", normal, ("crane",)),
        Setup("optimal", normal, ("adieu",)),
        Setup("optimal", normal, ("adieu", "story")),
        Setup("entropy", normal, ("adieu", "story")),
    ]
    for conditions in (normal, hard):
        setups.append(Setup("optimal", conditions, (OPENER,)))
        setups.append(Setup("human", conditions))
        setups.append(Setup("human", conditions, (OPENER,)))
    if words.name == DEFAULT_LIST:
        setups += every_strategy(normal, OPENER)
        setups += [Setup("optimal", one, ("adieu",)) for one in _shipped_conditions(words)]
    return setups


def _shipped_conditions(words: WordList) -> list[Conditions]:
    """List the conditions under which the comparison of every strategy ships."""
    shipped = [Conditions(words)]
    if words.name in OFFICIAL_LISTS:
        shipped.append(Conditions(words, Difficulty.HARD))
    if words.name == DEFAULT_LIST:
        shipped += [replace(conditions, everyday=True) for conditions in shipped]
    return shipped
