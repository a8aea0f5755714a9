"""French, from wfrench and hunspell-fr-classical."""

from data.recipes.hunspell import entries
from data.recipes.recipe import Recipe, debian_words, native

# Dicollecte tags a verb with its group, 1 to 3, and then its uses: "v1_it_q_zz".
CONTENT_WORD_TAGS = ("nom", "adj", "adv", "v1", "v2", "v3")


def forms() -> set[str]:
    stems = {entry.stem for entry in entries("fr_FR") if entry.data.get("po")}
    return {word for word in debian_words("french") | stems if word.islower()}


def headwords() -> set[str]:
    """List the nouns, adjectives, adverbs and verbs in their dictionary form.

    `free_entries` would miss most of them: in this dictionary even the singular is an affix.
    """
    stems = {
        entry.stem
        for entry in entries("fr_FR")
        if entry.stem.islower()
        and any(tag.startswith(CONTENT_WORD_TAGS) for tag in entry.data.get("po", ()))
        and "st" not in entry.data  # names the headword of an irregular form
        and "pl" not in entry.data.get("is", ())
    }
    return native(stems, "fr", margin=0)


FRENCH = Recipe(
    "fr",
    forms,
    headwords,
    shortlist_sizes={5: 1150},
    guesses_notice=(
        "From wfrench, © Paul Leyland, and Dicollecte (MPL-2.0), modified: GPL-2.0-or-later."
    ),
    answers_notice=(
        "From Dicollecte (MPL-2.0), modified, and chosen with wordfreq (CC BY-SA 4.0): GPL-3.0."
    ),
)
