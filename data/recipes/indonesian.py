"""Indonesian, from hunspell-id."""

from wordfreq import top_n_list

from data.recipes.hunspell import free_entries, word_forms
from data.recipes.recipe import Recipe, native

NOTICE = (
    "From hunspell-id, © Ali Ahmadi and Benitius Brevoort, modified, "
    "and wordfreq (CC BY-SA 4.0): GPL-3.0."
)


def forms() -> set[str]:
    """List Hunspell's words, and the common ones that it lacks, such as tapi and ponsel."""
    return word_forms("id_ID", 4, 8) | native(top_n_list("id", 20_000), "id", margin=1)


def headwords() -> set[str]:
    """List roots only, since an affixed word would give away most of its letters."""
    roots = (entry.stem for entry in free_entries("id_ID") if entry.stem.islower())
    return native(roots, "id", margin=0.5)


INDONESIAN = Recipe(
    "id",
    forms,
    headwords,
    shortlist_sizes={4: 750, 5: 1400, 6: 1100, 7: 900, 8: 700},
    guesses_notice=NOTICE,
    answers_notice=NOTICE,
)
