"""Letters > Frequency and Spelling patterns: how the words use their letters."""

import pandas as pd
import plotly.graph_objects as go
import streamlit as st

from pages.sections.letters.counted_words import CountedWords
from pages.shared.charts.basic import bars, heatmap, ranked_bars
from pages.shared.text import counted
from wordle_core.analysis import letters as analysis
from wordle_core.rules.words import WordList

_LEADERS = 5
_ROWS_CHARTED = 10


def show_frequency(among: CountedWords) -> None:
    _show_commonest_letters(among)
    _show_positions(among)


def show_patterns(among: CountedWords) -> None:
    cells = [*st.columns(2, gap="medium"), *st.columns(2, gap="medium")]
    findings = (_show_repeats, _show_shapes, _show_neighbours, _show_companions)
    for cell, show in zip(cells, findings, strict=True):
        with cell:
            show(among)


def _show_commonest_letters(among: CountedWords) -> None:
    frequency = analysis.frequency(among.letters).rename(index=among.words.capitals)
    top = frequency["share"][:_LEADERS]
    rest = frequency["share"][_LEADERS:]
    leaders = ", ".join(top.index)
    series = {f"{leaders}: {top.sum():.0%}": top, "The rest": rest}
    figure = bars(series, "Letter", "Share of all letters", "~%")
    figure.update_layout(barmode="overlay", yaxis_hoverformat=".1%")
    headline = f"{leaders} make up {top.sum():.0%} of the letters in the {among.noun}s"
    holding = frequency["in_words"].iloc[0]
    every = counted(len(among.pool), among.noun)
    detail = (
        f"**{top.index[0]}** alone is {top.iloc[0]:.0%} of the letters. Of the {every}, "
        f"{holding:.0%} have at least one."
    )
    among.show(headline, detail, figure, frequency, name="letter-frequency")


def _show_positions(among: CountedWords) -> None:
    words = among.words
    places = analysis.by_place(among.letters)
    places = places[sorted(places.columns, key=words.alphabetical)]
    commonest = [words.capitals(str(letter)) for letter in places.idxmax(axis=1)]
    headline = f"{commonest[0]} starts the most {among.noun}s, and {commonest[-1]} ends the most"
    detail = "The stronger the colour, the more words have that letter in that position."
    figure = _grid(words, places, x="Letter", y="Position")
    among.show(headline, detail, figure, places, name="by-position")


def _show_repeats(among: CountedWords) -> None:
    repeats, repeating = analysis.repeats(among.letters)
    top = repeats.head(_ROWS_CHARTED).rename(index=among.words.capitals)
    if repeating:
        headline = f"{top.index[0]} is the letter that {among.noun}s repeat most often"
    else:
        headline = f"No {among.noun} repeats a letter"
    detail = f"**{repeating / len(among.pool):.0%}** of them have some letter more than once."
    figure = ranked_bars(top, "Words that repeat it")
    among.show(headline, detail, figure, repeats.to_frame("words"), name="repeats")


def _show_shapes(among: CountedWords) -> None:
    shapes = analysis.vowel_patterns(among.pool)
    headline = f"{shapes.index[0]} is the commonest order of consonants (C) and vowels (V)"
    detail = f"It fits **{counted(shapes.iloc[0], among.noun)}**. Y counts as a consonant."
    figure = ranked_bars(shapes.head(_ROWS_CHARTED), "Words")
    among.show(headline, detail, figure, shapes.to_frame("words"), name="vowel-patterns")


def _show_neighbours(among: CountedWords) -> None:
    words = among.words
    following = _alphabetical(words, analysis.neighbours(among.letters))
    first, second = _largest_cell(following)
    headline = f"{words.capitals(first + second)} is the commonest pair of letters side by side"
    detail = (
        "The stronger the colour, the more often that letter is directly followed by the other."
    )
    figure = _grid(words, following, x="Followed by", y="Letter")
    among.show(headline, detail, figure, following, name="neighbours")


def _show_companions(among: CountedWords) -> None:
    words = among.words
    together = _alphabetical(words, analysis.pairs(among.letters))
    first, second = map(words.capitals, _largest_cell(together))
    headline = f"{first} and {second} are the two letters most often in the same {among.noun}"
    detail = "The stronger the colour, the more words have both letters, in any positions."
    figure = _grid(words, together, x="With", y="Letter")
    among.show(headline, detail, figure, together, name="pairs")


def _alphabetical(words: WordList, counts: pd.DataFrame) -> pd.DataFrame:
    """Put the rows and columns of a table of letters in the language's order."""
    order = sorted(counts.columns, key=words.alphabetical)
    return counts.loc[order, order]


def _grid(words: WordList, counts: pd.DataFrame, *, x: str, y: str) -> go.Figure:
    hover = f"{y} %{{y}}, {x.lower()} %{{x}}: %{{z:,}}"
    return heatmap(counts, x=x, y=y, hover=hover, capitals=words.capitals)


def _largest_cell(counts: pd.DataFrame) -> tuple[str, str]:
    """Return the labels of the row and the column with the largest count."""
    row = str(counts.max(axis=1).idxmax())
    return row, str(counts.T[row].idxmax())
