"""Russian, from hunspell-ru."""

from data.recipes.hunspell import free_entries, word_forms
from data.recipes.recipe import Recipe

SOURCE = "From hunspell-ru, © 1997-2008 Alexander I. Lebedev (BSD-style), modified"


def forms() -> set[str]:
    return word_forms("ru_RU", 5, 5)


def headwords() -> set[str]:
    """List the stems that take affixes. The others are mostly irregular forms."""
    return {entry.stem for entry in free_entries("ru_RU") if entry.flags and entry.stem.islower()}


RUSSIAN = Recipe(
    "ru",
    forms,
    headwords,
    shortlist_sizes={5: 1100},
    guesses_notice=f"{SOURCE}.",
    answers_notice=f"{SOURCE}, and chosen with wordfreq: CC BY-SA 4.0.",
    alphabet="".join(map(chr, range(0x430, 0x450))),  # the 32 letters without ё
)
