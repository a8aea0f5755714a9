"""English, from SCOWL and WordNet."""

from pathlib import Path

from data.recipes.recipe import Recipe

SCOWL = Path("/usr/share/dict/scowl")
WORDNET = Path("/usr/share/wordnet")
PARTS_OF_SPEECH = ("noun", "verb", "adj", "adv")


def scowl_words(largest_size: int, spellings: tuple[str, ...] = ("american",)) -> set[str]:
    """Read the words of SCOWL's dictionaries up to this size. Names are in other files."""
    files = [path for kind in ("english", *spellings) for path in SCOWL.glob(f"{kind}-words.*")]
    chosen = (path for path in files if int(path.suffix[1:]) <= largest_size)
    return {word for path in chosen for word in path.read_text(encoding="utf-8").split()}


def wordnet_lemmas(part_of_speech: str) -> set[str]:
    lines = (WORDNET / f"index.{part_of_speech}").read_text(encoding="utf-8").splitlines()
    return {line.split()[0] for line in lines if not line.startswith(" ")}


def is_inflection(word: str, dictionary: set[str], lemmas: set[str]) -> bool:
    """Whether the word is a regular plural or past tense of another."""
    if word.endswith("s") and not word.endswith("ss"):
        return word not in lemmas or word[:-1] in dictionary
    stems = {word[:-1], word[:-2], word[:-3] + "y"}
    return word.endswith("ed") and not word.endswith("eed") and bool(stems & dictionary)


def irregular_forms() -> set[str]:
    """List forms such as "wrote" and "feet". WordNet lists a few words as forms of themselves."""
    texts = ((WORDNET / f"{part}.exc").read_text(encoding="utf-8") for part in PARTS_OF_SPEECH)
    rows = (line.split() for text in texts for line in text.splitlines())
    return {form for form, *bases in rows if form not in bases}


def has_ending(word: str, ending: str, bases: set[str]) -> bool:
    """Whether the word is a base with this ending, as "baking" is "bake" with "ing"."""
    stem = word.removesuffix(ending)
    return stem != word and len(stem) > 1 and bool({stem, f"{stem}e"} & bases)


def forms() -> set[str]:
    return {
        word for word in scowl_words(80, ("american", "british", "variant_1")) if word.islower()
    }


def headwords() -> set[str]:
    """List the everyday words that are no inflected form of another."""
    everyday = scowl_words(35)
    lemmas = set().union(*map(wordnet_lemmas, PARTS_OF_SPEECH))
    verbs, adjectives = (wordnet_lemmas(part) & everyday for part in ("verb", "adj"))
    return {
        word
        for word in (everyday & lemmas) - irregular_forms()
        if not is_inflection(word, everyday, lemmas)
        and not has_ending(word, "ing", verbs)
        and not has_ending(word, "est", adjectives)
        and not (word in adjectives and has_ending(word, "er", adjectives))
    }


ENGLISH = Recipe(
    "en",
    forms,
    headwords,
    shortlist_sizes={4: 1100, 5: 1400, 6: 1400, 7: 1250, 8: 1100},
    guesses_notice="From SCOWL, © Kevin Atkinson and others, modified: SCOWL's permissive notice.",
    answers_notice="From SCOWL and WordNet, modified, and chosen with wordfreq: CC BY-SA 4.0.",
    dictionary_lengths=(3, 9, 10, 11),
)
