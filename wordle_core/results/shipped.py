"""Which simulations ship in data/tables, so that no page opens empty or waits for the compiler."""

from collections import Counter
from dataclasses import replace
from itertools import product

from wordle_core.results.openers import stored_openers
from wordle_core.rules.aims import Aim
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import DEFAULT_LIST, OFFICIAL_LISTS, WordList
from wordle_core.solver.catalogue import STRATEGIES, Setup

OPENER, EVERYDAY_OPENER = "salet", "slate"
# As (list, hard). The likely list in hard mode would take hours, so it ships with a survey.
SWEPT = [("nyt", False), ("nyt", True), ("original", False), ("original", True), ("likely", False)]
SWEPT += [(name, False) for name in ("es-5", "fr-5", "de-5", "ru-5", "id-5", "en-5")]
# Openers that players and articles often name. This is a model-made list, not a count of games.
POPULAR_OPENERS = (
    "adieu audio stare crane slate raise arise tarse salet trace crate least irate soare roate "
    "later saint house train heart great arose steam stale share about dream plant table media "
    "ocean alert alter ratio canoe tears rates notes aisle orate louie ouija adore teary steak "
    "react roast toast mouse earth leant caret carte slant trice snare learn beast break clear "
    "smart weary pious bread steal slice store story stone"
)
_FAMILIAR_OPENERS, _STRONG_OPENERS = 100, 2000


def proving_order(conditions: Conditions) -> list[str]:
    """Order the openers by use: the popular, familiar, best, answers, and the rest."""
    words = conditions.words
    table = stored_openers(conditions, or_survey=True)
    ranked = list(words.guesses) if table is None else table["word"].tolist()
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


def every_strategy(conditions: Conditions, opener: str = OPENER) -> list[Setup]:
    """List every solver. People are left out, since they follow no one decision tree."""
    setups = (Setup(strategy, conditions, (opener,)) for strategy in STRATEGIES)
    return [setup for setup in setups if setup.is_tree]


def usual_opener(conditions: Conditions) -> str:
    """Return SALET or SLATE for the real game; elsewhere, the answer with the commonest letters."""
    words = conditions.words
    if words.name in OFFICIAL_LISTS:
        return EVERYDAY_OPENER if conditions.everyday else OPENER
    return by_common_letters(words)[0]


def by_common_letters(words: WordList) -> list[str]:
    """List the inoffensive answers, those with the commonest letters first."""
    counts = Counter(letter for word in words.answers for letter in set(word))
    polite = words.inoffensive(words.answers) or words.answers
    return sorted(polite, key=lambda word: -sum(counts[letter] for letter in set(word)))


def shipped_setups(words: WordList) -> list[Setup]:
    """List the best play for each aim, and all that the default list's pages open on."""
    is_default = words.name == DEFAULT_LIST
    setups = featured_setups(words)
    modes = (Difficulty.NORMAL, Difficulty.HARD) if is_default else (Difficulty.NORMAL,)
    for difficulty, everyday in product(modes, (False, True) if is_default else (False,)):
        conditions = Conditions(words, difficulty, everyday=everyday)
        opener = usual_opener(conditions)
        setups += every_strategy(conditions, opener)
        for within in (3, 5):
            setups.append(Setup("optimal", replace(conditions, aim=Aim(within=within)), (opener,)))
        if is_default:
            setups.append(Setup("optimal", conditions, ("adieu",)))
    return list(dict.fromkeys(setups))


def featured_setups(words: WordList) -> list[Setup]:
    """List what ships for each official list. The decision trees ship with their losses."""
    normal = Conditions(words)
    hard = Conditions(words, Difficulty.HARD)
    return [
        *every_strategy(normal),
        *every_strategy(hard),
        Setup("optimal", normal, ("crane",)),
        Setup("optimal", normal, ("adieu",)),
        Setup("optimal", normal, ("adieu", "story")),
        Setup("entropy", normal, ("adieu", "story")),
        Setup("human", normal),
        Setup("human", hard),
        Setup("human", normal, (OPENER,)),
        Setup("human", hard, (OPENER,)),
    ]
