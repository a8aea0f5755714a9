"""From a file's entries to a list that can be played, and what was left out of it."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from wordle_core.errors import InputError, quoted
from wordle_core.readers.text import MB, naming, read_bytes
from wordle_core.readers.wordlists.entries import Dropped, entries_in
from wordle_core.rules.spelling import Spelling, has_accents, script_of, unplayable_script
from wordle_core.rules.words import WordList, commonest_length

MAX_BYTES = 4 * MB
LENGTHS = range(3, 12)
MAX_LETTERS = 64
_LONGEST_ENTRY = 100  # more is no word, and is neither spelt nor shown


@dataclass(frozen=True)
class ListReading:
    words: WordList
    dropped: dict[str, list[str]]  # by reason
    lengths: dict[int, int]  # how many answers the file has of each length, kept or not
    has_accents: bool  # whether the file has any
    accents: bool  # whether they were taken to count


class Upload(NamedTuple):
    name: str
    data: bytes


def read_word_files(
    answers: Path,
    guesses: Path | None = None,
    *,
    length: int | None = None,
    accents: bool | None = None,
) -> ListReading:
    files = (Upload(path.name, read_bytes(path, MAX_BYTES)) for path in (answers, guesses) if path)
    return read_words(*files, length=length, accents=accents)


def read_words(
    answers: Upload,
    guesses: Upload | None = None,
    *,
    length: int | None = None,
    mixed: bool = False,
    accents: bool | None = None,
) -> ListReading:
    """Reads a list of one `length`: by default the commonest, or every length if `mixed`."""
    dropped: Dropped = defaultdict(list)
    offered = [*_entries(answers, dropped), [*chain(*_entries(guesses, dropped))]]
    text = " ".join(map(" ".join, offered))
    spelling = Spelling.of_text(text, accents=accents)
    found, beside, more = (_words(cells, spelling, dropped) for cells in offered)

    playable = [word for word in found if len(word) in LENGTHS]
    lengths = dict(sorted(Counter(map(len, playable)).items()))
    if not lengths:
        korean = found and script_of(found[0][0]) == "Hangul"
        hint = " A Korean syllable counts as one letter, not as its jamo." if korean else ""
        sizes = f"{LENGTHS[0]} to {LENGTHS[-1]}"
        raise InputError(f"{answers.name} has no words of {sizes} letters.{hint}")
    if length is not None and length not in lengths:
        others = ", ".join(map(str, lengths))
        raise InputError(f"{answers.name} has no words of {length} letters, only of {others}.")
    kept = list(lengths) if mixed and not length else [length or commonest_length(playable)]
    wanted = " or ".join(map(str, kept))
    misfit = "too short or too long" if mixed and not length else f"not {wanted} letters long"

    dropped[misfit] += [word for word in found + beside + more if len(word) not in kept]
    found, beside, more = ([w for w in words if len(w) in kept] for words in (found, beside, more))
    if guesses and not more:
        raise InputError(f"{guesses.name} has no words of {wanted} letters, as the answers have.")
    words, left_out = _own_list(found, beside + more), {k: v for k, v in dropped.items() if v}
    return ListReading(words, left_out, lengths, has_accents(text), spelling.accents)


def list_of(answers: Iterable[object], guesses: Iterable[object]) -> WordList:
    """Makes a list of a program's words. None is dropped, as a file's is: a misfit is an error."""
    given = [*answers], [*guesses]
    spelling = Spelling.of_text(" ".join(str(word) for words in given for word in words))
    for value in chain(*given):
        if not (word := spelling.spell(value) if isinstance(value, str) else "").isalpha():
            fault = InputError(f"{quoted(value)} is not a word.")
            raise _unplayable(word) if unplayable_script(word) else fault
    found, more = ([spelling.spell(str(value)) for value in values] for values in given)
    if not found:
        raise InputError("There are no answers.")
    if (length := len(found[0])) not in LENGTHS:
        raise InputError(f"Words can have {LENGTHS[0]} to {LENGTHS[-1]} letters, not {length}.")
    if misfit := next((word for word in found + more if len(word) != length), None):
        raise InputError(f"{quoted(misfit)} has {len(misfit)} letters, not {length}.")
    return _own_list(found, more)


def _entries(file: Upload | None, dropped: Dropped) -> tuple[list[str], list[str]]:
    if file is None:
        return [], []
    with naming(Path(file.name).name):
        return entries_in(file.data, dropped, is_csv=file.name.lower().endswith((".csv", ".tsv")))


def _words(cells: list[str], spelling: Spelling, dropped: Dropped) -> list[str]:
    words: dict[str, None] = {}
    unplayable: list[str] = []
    for word in filter(None, (spelling.spell(cell[:_LONGEST_ENTRY]) for cell in cells)):
        if unplayable_script(word):
            unplayable.append(word)
        elif word in words or not word.isalpha():
            dropped["repeated" if word in words else "not just letters"].append(word)
        else:
            words[word] = None
    if 10 * len(unplayable) > len(words):
        raise _unplayable(unplayable[0])
    dropped["in a script that cannot be played"] += unplayable
    return list(words)


def _unplayable(word: str) -> InputError:
    return InputError(
        f"Words in the {unplayable_script(word)} script, such as {quoted(word)}, cannot be played "
        "here: a tile cannot hold a letter together with its vowel sign."
    )


def _own_list(answers: list[str], guesses: list[str]) -> WordList:
    letters = set("".join(answers + guesses))
    if len(letters) > MAX_LETTERS:
        script = Counter(map(script_of, letters)).most_common(1)[0][0]
        raise InputError(
            f"The words use {len(letters):,} different letters, mostly of the {script} script; "
            f"a keyboard here holds {MAX_LETTERS}."
        )
    return WordList.own(answers, guesses)
