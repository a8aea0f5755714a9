"""From a file's entries to a list that can be played, and what was left out of it."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from wordle_core.errors import InputError, quoted
from wordle_core.memory import MB
from wordle_core.readers.text import naming, read_bytes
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
    answer_cells, guess_cells = _entries(answers, dropped)
    second_file_cells = list(chain(*_entries(guesses, dropped)))
    text = " ".join(chain(answer_cells, guess_cells, second_file_cells))
    spelling = Spelling.of_text(text, accents=accents)
    found = _words(answer_cells, spelling, dropped)
    beside = _words(guess_cells, spelling, dropped)
    more = _words(second_file_cells, spelling, dropped)

    playable = [word for word in found if len(word) in LENGTHS]
    lengths = dict(sorted(Counter(map(len, playable)).items()))
    _check_lengths(answers.name, found, lengths, length)
    keeps_all = mixed and not length
    kept = list(lengths) if keeps_all else [length or commonest_length(playable)]
    wanted = " or ".join(map(str, kept))
    misfit = "too short or too long" if keeps_all else f"not {wanted} letters long"
    dropped[misfit] += [word for word in found + beside + more if len(word) not in kept]
    if guesses and not any(len(word) in kept for word in more):
        raise InputError(f"{guesses.name} has no words of {wanted} letters, as the answers have.")
    words = _own_list(
        answers=[word for word in found if len(word) in kept],
        guesses=[word for word in beside + more if len(word) in kept],
    )
    return ListReading(
        words,
        dropped={reason: entries for reason, entries in dropped.items() if entries},
        lengths=lengths,
        has_accents=has_accents(text),
        accents=spelling.accents,
    )


def list_of(answers: Iterable[object], guesses: Iterable[object]) -> WordList:
    """Makes a list of a program's words. None is dropped, as a file's is: a misfit is an error."""
    answers = list(answers)
    guesses = list(guesses)
    spelling = Spelling.of_text(" ".join(map(str, chain(answers, guesses))))
    found = [_checked_word(value, spelling) for value in answers]
    more = [_checked_word(value, spelling) for value in guesses]
    if not found:
        raise InputError("There are no answers.")
    length = len(found[0])
    if length not in LENGTHS:
        raise InputError(f"Words can have {LENGTHS[0]} to {LENGTHS[-1]} letters, not {length}.")
    if misfit := next((word for word in found + more if len(word) != length), None):
        raise InputError(f"{quoted(misfit)} has {len(misfit)} letters, not {length}.")
    return _own_list(found, more)


def _checked_word(value: object, spelling: Spelling) -> str:
    word = spelling.spell(value) if isinstance(value, str) else ""
    if word.isalpha():
        return word
    if unplayable_script(word):
        raise _unplayable(word)
    raise InputError(f"{quoted(value)} is not a word.")


def _check_lengths(
    file_name: str, words: list[str], playable: Collection[int], asked: int | None
) -> None:
    """Refuses a file with no words of a `playable` length, or none of the length `asked` for."""
    if not playable:
        is_korean = bool(words) and script_of(words[0][0]) == "Hangul"
        hint = " A Korean syllable counts as one letter, not as its jamo." if is_korean else ""
        sizes = f"{LENGTHS[0]} to {LENGTHS[-1]}"
        raise InputError(f"{file_name} has no words of {sizes} letters.{hint}")
    if asked is not None and asked not in playable:
        others = ", ".join(map(str, playable))
        raise InputError(f"{file_name} has no words of {asked} letters, only of {others}.")


def _entries(file: Upload | None, dropped: Dropped) -> tuple[list[str], list[str]]:
    if file is None:
        return [], []
    with naming(Path(file.name).name):
        return entries_in(file.data, dropped, is_csv=file.name.lower().endswith((".csv", ".tsv")))


def _words(cells: list[str], spelling: Spelling, dropped: Dropped) -> list[str]:
    """Spells the cells, and keeps each word once. Many in an unplayable script are an error."""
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
