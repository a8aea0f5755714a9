"""Debian's Hunspell dictionaries: their entries, and the words that their affixes make."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from spylls.hunspell import Dictionary


@cache
def _dictionary(name: str) -> Any:
    return Dictionary.from_files(f"/usr/share/hunspell/{name}")


def entries(name: str) -> list[Any]:
    """List a dictionary's entries. Each has a `stem`, affix `flags` and grammar `data`."""
    return list(_dictionary(name).dic.words)


def free_entries(name: str) -> list[Any]:
    """List the entries that are words with no affix or compound."""
    aff = _dictionary(name).aff
    bound = {aff.NEEDAFFIX, aff.ONLYINCOMPOUND, aff.FORBIDDENWORD}
    return [entry for entry in entries(name) if not bound & entry.flags]


def word_forms(name: str, shortest: int, longest: int) -> set[str]:
    """Make every lower-case word of these lengths that the dictionary makes and accepts."""
    dictionary = _dictionary(name)
    made = {
        form
        for entry in dictionary.dic.words
        # An affix can leave a word shorter than its stem, as in Russian брать → брал.
        if entry.stem.islower() and len(entry.stem) <= longest + 3
        for form in _affixed(dictionary.aff, entry.stem, entry.flags)
        if shortest <= len(form) <= longest
    }
    # Making ignores the rules on which affixes go together, so the checker has the last word.
    return {form for form in made if form.isalpha() and dictionary.lookup(form)}


def _affixed(aff: Any, stem: str, flags: set[str]) -> Iterator[str]:
    prefixes = [prefix for flag in flags for prefix in aff.PFX.get(flag, ())]
    # A prefix may bring its own suffix, as in Indonesian ke-…-an.
    flags = flags.union(*(prefix.flags for prefix in prefixes))
    for form, form_flags in _suffixed(aff, stem, flags, depth=2):
        yield form
        for flag in flags | form_flags:
            for prefix in aff.PFX.get(flag, ()):
                if form.startswith(prefix.strip) and prefix.cond_regexp.search(form):
                    yield prefix.add + form.removeprefix(prefix.strip)


def _suffixed(aff: Any, stem: str, flags: set[str], depth: int) -> Iterator[tuple[str, set[str]]]:
    yield stem, flags
    if depth == 0:
        return
    for flag in flags:
        for suffix in aff.SFX.get(flag, ()):
            if stem.endswith(suffix.strip) and suffix.cond_regexp.search(stem):
                form = stem.removesuffix(suffix.strip) + suffix.add
                yield from _suffixed(aff, form, suffix.flags, depth - 1)
