"""Letters > Word finder: the words that fit a pattern, and how much some letters uncover."""

from functools import partial

import pandas as pd
import streamlit as st

from pages.sections.letters.counted_words import CountedWords
from pages.shared.address import typed
from pages.shared.charts.basic import bars
from pages.shared.charts.display import Column, table
from pages.shared.text import counted, plain
from wordle_core.analysis import letters as analysis
from wordle_core.results.shipped import by_common_letters
from wordle_core.rules.words import OFFICIAL_LISTS

_WIDTH = 360
_COLUMNS: dict[str, Column] = {"word": "Word", "answer": "Can be the answer"}


def show_finder(among: CountedWords) -> None:
    _show_matches(among)
    _show_coverage(among)


def _show_matches(among: CountedWords) -> None:
    words = among.words
    example = "_ight" if words.name in OFFICIAL_LISTS else words.answers[0][:2]
    label = "Find the words that fit a pattern"
    box = partial(st.text_input, label, placeholder=example, max_chars=30, width=_WIDTH)
    pattern = words.spell(typed("find", box) or example)
    hint = "Type how the word starts. Use _ for any one letter, and * for any number of letters."
    st.caption(plain(hint))

    matching = sorted(analysis.find_words(among.pool, pattern), key=words.alphabetical)
    order = ""
    if words.knows_frequency and len(matching) > 1:
        matching = words.commonest_first(matching)
        order = ", the commonest first"
    verb = "fits" if len(matching) == 1 else "fit"
    shown_pattern = plain(words.capitals(pattern))
    st.markdown(f"**{counted(len(matching), among.noun)}** {verb} {shown_pattern}{order}.")
    if matching:
        found = pd.DataFrame({"word": matching}, dtype=str)
        found["answer"] = found["word"].isin(words.answers)
        table(found, _COLUMNS, "words-found", width=_WIDTH, height=250)


def _show_coverage(among: CountedWords) -> None:
    words = among.words
    example = "adieu story" if words.name in OFFICIAL_LISTS else by_common_letters(words)[0]
    label = "How many letters would these guesses find?"
    box = partial(st.text_input, label, placeholder=example, width=_WIDTH)
    text = words.spell(typed("cover", box) or example)

    words_by_tiles = analysis.coverage(among.letters, text)
    tiles_found = sum(tiles * count for tiles, count in enumerate(words_by_tiles))
    mean_tiles = tiles_found / len(among.pool)
    share = f"{mean_tiles / words.length:.1%}"
    letters = " ".join(words.capitals(letter) for letter in words.alphabet if letter in text)
    headline = f"{letters or 'These letters'} cover {share} of the letters in the {among.noun}s"
    detail = f"Every {among.noun} has at least one of them."
    if missed := words_by_tiles[0]:
        detail = f"They find no letter at all in **{counted(missed, among.noun)}**."
    axis = f"Letters found ({mean_tiles:.1f} on average, or {share})"
    figure = bars({"Words": words_by_tiles}, axis, "Words")
    among.show(headline, detail, figure, words_by_tiles.to_frame("words"), name="coverage")
