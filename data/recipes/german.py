"""German, from igerman98 as wngerman and hunspell-de-de."""

from string import ascii_lowercase

from data.recipes.hunspell import free_entries
from data.recipes.recipe import Recipe, debian_words, native


def forms() -> set[str]:
    """List all words but abbreviations, which unlike nouns have a capital after the first."""
    words = debian_words("ngerman") | {entry.stem for entry in free_entries("de_DE")}
    return {word for word in words if word[1:].islower()}


def headwords() -> set[str]:
    stems = {
        entry.stem for entry in free_entries("de_DE") if entry.flags and entry.stem[1:].islower()
    }
    return native(stems, "de", margin=0.3)


GERMAN = Recipe(
    "de",
    forms,
    headwords,
    shortlist_sizes={5: 1150},
    guesses_notice="From igerman98, © Björn Jacke, modified: GPL-2.0-or-later.",
    answers_notice=(
        "From igerman98, © Björn Jacke, modified, and chosen with wordfreq (CC BY-SA 4.0): GPL-3.0."
    ),
    alphabet=ascii_lowercase + "äöü",
)
