"""The tabs of Letters."""

from dataclasses import dataclass
from functools import cached_property, partial

import pandas as pd
import plotly.graph_objects as go
import streamlit as st

from pages.shared.address import typed
from pages.shared.charts.basic import bars, heatmap, ranked_bars
from pages.shared.charts.display import finding, table
from pages.shared.charts.results import cached
from pages.shared.text import counted, plain
from wordle_core.analysis import letters as analysis
from wordle_core.results.letters import letters_of
from wordle_core.results.shipped import usual_opener
from wordle_core.rules.words import OFFICIAL_LISTS, WordList

_LEADERS, _ROWS_CHARTED = 5, 10


@dataclass(frozen=True)
class Sample:
    """The words that are counted: a list's answers, or all of its valid words."""

    words: WordList
    only_answers: bool

    @property
    def pool(self) -> tuple[str, ...]:
        return self.words.answers if self.only_answers else self.words.guesses

    @cached_property
    def letters(self) -> pd.DataFrame:
        every = cached("letters", self.words, None, partial(letters_of, self.words))
        return every[every["answer"]] if self.only_answers else every

    def show(
        self, name: str, headline: str, detail: str, figure: go.Figure, data: pd.DataFrame
    ) -> None:
        kind = "answer" if self.only_answers else "valid word"
        method = f"Counted over {counted(len(self.pool), kind)} ({self.words.label})."
        finding(headline, detail, figure, data.reset_index(), name, method)

    def show_grid(
        self, name: str, headline: str, detail: str, counts: pd.DataFrame, x: str, y: str
    ) -> None:
        """Draw counts as a heatmap, with its letters in the language's order."""
        order = sorted(counts.columns, key=self.words.alphabetical)
        counts = counts.loc[order, order] if counts.index.name == "letter" else counts[order]
        hover = f"{y} %{{y}}, {x.lower()} %{{x}}: %{{z:,}}"
        figure = heatmap(counts, x=x, y=y, hover=hover, capitals=self.words.capitals)
        self.show(name, headline, detail, figure, counts)


def show_frequency(sample: Sample) -> None:
    capitals = sample.words.capitals
    frequency = analysis.frequency(sample.letters).rename(index=capitals)
    top, rest = frequency["share"][:_LEADERS], frequency["share"][_LEADERS:]
    leaders, holding = ", ".join(top.index), frequency["in_words"].iloc[0]
    series = {f"{leaders}: {top.sum():.0%}": top, "The rest": rest}
    figure = bars(series, "Letter", "Share of all letters", "~%")
    figure.update_layout(barmode="overlay", yaxis_hoverformat=".1%")
    headline = f"{leaders} make up {top.sum():.0%} of all letters"
    detail = f"**{top.index[0]}** leads, and is in {holding:.0%} of {len(sample.pool):,} words."
    sample.show("letter-frequency", headline, detail, figure, frequency)

    places = analysis.by_place(sample.letters)
    first, *_, last = (capitals(str(letter)) for letter in places.idxmax(axis=1))
    headline = f"{first} starts the most words, and {last} ends the most"
    detail = "The stronger the colour, the more words have that letter there."
    sample.show_grid("by-position", headline, detail, places, "Letter", "Position")


def show_patterns(sample: Sample) -> None:
    capitals = sample.words.capitals
    cells = [*st.columns(2, gap="medium"), *st.columns(2, gap="medium")]
    with cells[0]:
        repeats, repeating = analysis.repeats(sample.letters)
        top = repeats.head(_ROWS_CHARTED).rename(index=capitals)
        leader = f"{top.index[0]} is repeated in the most words"
        headline = leader if repeating else "No word repeats a letter"
        detail = f"**{repeating / len(sample.pool):.0%}** of the words repeat a letter."
        figure = ranked_bars(top, "Words that repeat it")
        sample.show("repeats", headline, detail, figure, repeats.to_frame("words"))
    with cells[1]:
        shapes = analysis.vowel_patterns(sample.pool)
        headline = f"{shapes.index[0]} is the commonest shape"
        detail = "V is a vowel, and C is any other letter, Y included."
        figure = ranked_bars(shapes.head(_ROWS_CHARTED), "Words")
        sample.show("vowel-patterns", headline, detail, figure, shapes.to_frame("words"))
    with cells[2]:
        following = analysis.neighbours(sample.letters)
        headline = f"{capitals(''.join(_commonest(following)))} is the commonest run of two"
        detail = "How often one letter is followed directly by another."
        sample.show_grid("neighbours", headline, detail, following, "Followed by", "Letter")
    with cells[3]:
        together = analysis.pairs(sample.letters)
        headline = f"{' and '.join(map(capitals, _commonest(together)))} share the most words"
        detail = "How many words hold both letters, anywhere."
        sample.show_grid("pairs", headline, detail, together, "With", "Letter")


def _commonest(counts: pd.DataFrame) -> tuple[str, str]:
    first = str(counts.max(axis=1).idxmax())
    return first, str(counts.T[first].idxmax())


def _show_coverage(sample: Sample) -> None:
    words = sample.words
    usual = "adieu story" if words.name in OFFICIAL_LISTS else usual_opener(words)
    box = partial(st.text_input, "How much do these words cover?", placeholder=usual, width=360)
    text = words.spell(typed("cover", box) or usual)
    hits = analysis.coverage(sample.letters, text)
    tiles = sum(count * times for count, times in enumerate(hits)) / len(sample.pool)
    letters = " ".join(words.capitals(letter) for letter in words.alphabet if letter in text)
    headline = f"{letters or 'These letters'} cover {tiles / words.length:.1%} of all letters"
    detail = f"They miss **{counted(hits[0], 'word')}** altogether."
    axis = f"Tiles covered ({tiles:.1f} on average, or {tiles / words.length:.1%})"
    figure = bars({"Words": hits}, axis, "Words")
    sample.show("coverage", headline, detail, figure, hits.to_frame("words"))


def show_finder(sample: Sample) -> None:
    words = sample.words
    usual = "_ight" if words.name in OFFICIAL_LISTS else words.answers[0][:2]
    box = partial(st.text_input, "Pattern", placeholder=usual, max_chars=30, width=360)
    pattern = words.spell(typed("find", box) or usual)
    st.caption(plain("Type how the word starts. Use _ for any one letter, and * for any run."))
    matching = sorted(analysis.find_words(sample.pool, pattern), key=words.alphabetical)
    if words.knows_frequency:
        matching = words.commonest_first(matching)
    order = ", commonest first" if words.knows_frequency else ""
    st.markdown(f"**{counted(len(matching), 'word')}**{order}.")
    found = pd.DataFrame({"word": matching}, dtype=str)
    found["answer"] = found["word"].isin(words.answers)
    table(
        found, {"word": "Word", "answer": "Can be the answer"}, "words-found", width=360, height=250
    )
    _show_coverage(sample)
