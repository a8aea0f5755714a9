"""Adding a list: its words, the choices that they leave open, and what is kept of them."""

import re
from pathlib import PurePath

import pandas as pd
import streamlit as st

from pages.sections.own_list.saved import open_list, show_words
from pages.shared.charts.display import controls, metrics, section, table
from pages.shared.failures import plain_failures
from pages.shared.sync.player import Player
from pages.shared.text import plain
from wordle_core.memory import MB, working_memory
from wordle_core.readers.wordlists.reading import (
    LENGTHS,
    MAX_BYTES,
    ListReading,
    Upload,
    read_words,
)
from wordle_core.rules.languages import LANGUAGES
from wordle_core.rules.word_files import dictionary_words, likely_dictionary
from wordle_core.rules.words import WordList

_EXAMPLE = Upload("Animals.csv", b"word\nOtter\ntiger\nzebra\nfrog\nllama\ntiger\nox\nrabbit\n")
_LONGEST_TITLE = 40
_MOST_DROPPED_SHOWN = 1000


def offer_upload(player: Player | None) -> None:
    """Ask for the words, show what would be kept of them, and offer to save that as a list."""
    left, right = st.columns(2, gap="medium")
    with left:
        typed = _ask_for_typed_words()
        if typed:  # on a phone, all that follows is out of sight
            st.info("See below what was kept, and then press **Use this list**.")
    with right:
        answers, guesses = _ask_for_files()
    if typed and answers:
        st.info("The list is made from your file. Remove the file to use the typed words.")
    answers = answers or typed
    if answers is None:
        st.info("This is an example of how your words will be checked.")
        reading = read_words(_EXAMPLE, mixed=True)
        _show(reading.words, reading.dropped)
        return
    files = [file for file in (answers, guesses) if file]
    with working_memory.reading(*(file.data for file in files)):
        reading, words = _as_chosen(files, key=str(hash(answers)))
    if st.button("Use this list", type="primary", disabled=player is None) and player:
        with plain_failures():
            player.keep_list(words)
            open_list(words.name)
            st.rerun()
    _show(words, reading.dropped)


def _ask_for_typed_words() -> Upload | None:
    with st.form("typed-words", border=False):
        text = st.text_area(
            f"Type or paste your words, each of {LENGTHS[0]} to {LENGTHS[-1]} letters",
            placeholder="otter, tiger, zebra",
        )
        st.form_submit_button("Check these words")
    # In a file, a comma may start a column of hints. Here everything typed is a word.
    words = re.findall(r"[^\s,;]+", text)
    return Upload("My words.txt", "\n".join(words).encode()) if words else None


def _ask_for_files() -> tuple[Upload | None, Upload | None]:
    """Return the file of answers and the file of other guesses, as far as they are given."""
    answers = _ask_for_file("Or upload the answers, as a text file or a spreadsheet")
    with st.expander("Allow other words as guesses"):
        st.caption(
            "Players may guess any of your words, and any from a dictionary that you choose in "
            "the next step. To allow others, which will never be the answer, list them in a file."
        )
        guesses = _ask_for_file("Words that may be guessed too")
    return answers, guesses


def _ask_for_file(label: str) -> Upload | None:
    file = st.file_uploader(label, max_upload_size=MAX_BYTES // MB)
    return Upload(file.name, file.getvalue()) if file else None


def _as_chosen(files: list[Upload], key: str) -> tuple[ListReading, WordList]:
    """Offer each choice that would change the list. `key` resets them for new words."""
    reading = read_words(*files, mixed=True)
    with controls():
        suggested = _title_from(files[0].name)
        title = st.text_input(
            "Name", suggested, max_chars=_LONGEST_TITLE, key=f"name-{key}", width=260
        )
        dictionary = _choose_dictionary(reading.words, key)
        length = _choose_length(reading.lengths, key) if len(reading.lengths) > 1 else None
        accents = reading.accents
        if reading.has_accents:
            hint = "If they count, É and E are different letters."
            accents = st.toggle("Accents count", accents, key=f"accents-{key}", help=hint)
    if length or accents != reading.accents:
        reading = read_words(*files, length=length, mixed=True, accents=accents)
    source = reading.words.source
    assert source
    words = WordList.own(source.answers, source.guesses, " ".join(title.split()), dictionary)
    if lacking := [size for size in words.lengths if not dictionary_words(dictionary, size)]:
        sizes = " or ".join(map(str, lacking))
        st.caption(f"With no dictionary for {sizes} letters, only the list's words can be guessed.")
    return reading, words


def _title_from(file_name: str) -> str:
    """Turn `week_3.csv` into `week 3`."""
    parts = PurePath(file_name).stem.replace("_", " ").split()
    return " ".join(parts)[:_LONGEST_TITLE]


def _choose_dictionary(words: WordList, key: str) -> str | None:
    names = {"": "No dictionary"} | {code: language.name for code, language in LANGUAGES.items()}
    # A list that brings its own guesses has said which words count.
    brings_guesses = words.source and words.source.guesses != words.source.answers
    likely = None if brings_guesses else likely_dictionary(words.every_answer)
    chosen = st.selectbox(
        "Also accept guesses from",
        list(names),
        index=list(names).index(likely or ""),
        format_func=names.__getitem__,
        key=f"dictionary-{key}",
        width=200,
    )
    return chosen or None


def _choose_length(counts: dict[int, int], key: str) -> int | None:
    names = {0: "All"} | {size: f"{size} letters ({count:,})" for size, count in counts.items()}
    chosen = st.selectbox(
        "Length", list(names), format_func=names.__getitem__, key=f"length-{key}", width=170
    )
    return chosen or None


def _show(words: WordList, dropped: dict[str, list[str]]) -> None:
    """Show the words that were kept, and beside them the entries `dropped`, by reason."""
    count = sum(map(len, dropped.values()))
    valid_guesses = sum(len(words.of_length(length).guesses) for length in words.lengths)
    shortest = words.lengths[0]
    longest = words.lengths[-1]
    metrics(
        {
            "Answers": f"{len(words.every_answer):,}",
            "Allowed guesses": f"{valid_guesses:,}",
            "Letters in a word": f"{shortest}–{longest}" if shortest < longest else str(shortest),
            "Dropped": f"{count:,}",
        }
    )
    left, right = st.columns(2, gap="medium")
    with left:
        letters = sorted(set("".join(words.every_answer)), key=words.alphabetical)
        hint = "" if "".join(letters).isascii() else " If they look wrong, save the file as UTF-8."
        section("Kept", plain(f"Its letters are {' '.join(map(words.capitals, letters))}.{hint}"))
        show_words(words)
    with right:
        section(
            "Dropped",
            "These cannot be played, for the reasons given." if count else "Nothing was dropped.",
        )
        rows = [
            (entry[:60], reason)
            for reason, entries in dropped.items()
            for entry in entries[:_MOST_DROPPED_SHOWN]
        ]
        if rows:
            frame = pd.DataFrame(rows, columns=["entry", "reason"])
            table(frame, {"entry": "Entry", "reason": "Reason"}, "dropped-words", export=False)
