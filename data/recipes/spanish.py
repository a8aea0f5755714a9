"""Spanish, from wspanish and hunspell-es."""

from string import ascii_lowercase

from data.recipes.hunspell import free_entries, word_forms
from data.recipes.recipe import Recipe, debian_words, native

SOURCE = "From wspanish (public domain) and hunspell-es, © Santiago Bosio, modified"


def forms() -> set[str]:
    return debian_words("spanish") | word_forms("es_ES", 5, 5)


def headwords() -> set[str]:
    """List the stems that take affixes. The others are mostly irregular forms."""
    stems = {entry.stem for entry in free_entries("es_ES") if entry.flags}
    return native(stems & debian_words("spanish"), "es", margin=0)


SPANISH = Recipe(
    "es",
    forms,
    headwords,
    shortlist_sizes={5: 1100},
    guesses_notice=f"{SOURCE}: MPL-2.0.",
    answers_notice=f"{SOURCE}, and chosen with wordfreq (CC BY-SA 4.0): GPL-3.0.",
    alphabet=ascii_lowercase + "ñ",
)
