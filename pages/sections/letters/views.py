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
from pages.shared.charts.style import BLUE, GREY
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

    @property
    def method(self) -> str:
        kind = "answer" if self.only_answers else "valid word"
        return f"Counted over {counted(len(self.pool), kind)} ({self.words.label})."

    def alphabetical(self, counts: pd.DataFrame) -> pd.DataFrame:
        """Put the columns, and the rows if they are letters too, in the language's order."""
        order = sorted(counts.columns, key=self.words.alphabetical)
        return counts.loc[order, order] if counts.index.name == "letter" else counts[order]

    def heatmap(self, counts: pd.DataFrame, x: str, y: str, hover: str) -> go.Figure:
        ordered = self.alphabetical(counts)
        return heatmap(ordered, x=x, y=y, hover=hover, capitals=self.words.capitals)


def show_frequency(sample: Sample) -> None:
    capitals, frequency = sample.words.capitals, analysis.frequency(sample.letters)
    names, top = frequency["letter"].map(capitals), frequency.head(_LEADERS)
    figure = bars(
        names,
        frequency["share"],
        x="Letter",
        y="Share of all letters",
        number=".1%",
        notes=frequency["in_words"].map("in {:.1%} of words".format),
        colour=[BLUE if place < _LEADERS else GREY for place in range(len(names))],
        height=290,
    )
    finding(
        f"{', '.join(names.head(_LEADERS))} make up {top['share'].sum():.0%} of all letters",
        f"**{names.iloc[0]}** leads with **{top['share'].iloc[0]:.0%}**, and is found in "
        f"{top['in_words'].iloc[0]:.0%} of these {len(sample.pool):,} words.",
        figure.update_yaxes(tickformat="~%", hoverformat=".1%"),
        frequency,
        "letter-frequency",
        sample.method,
    )
    places = analysis.by_place(sample.letters)
    first, *_, last = (capitals(str(letter)) for letter in places.idxmax(axis=1))
    finding(
        f"{first} starts the most words, and {last} ends the most",
        "The stronger the colour, the more words have that letter there.",
        sample.heatmap(places, "Letter", "Position", "%{x} in position %{y}: %{z:,} words"),
        sample.alphabetical(places).reset_index(),
        "by-position",
        sample.method,
    )


def show_patterns(sample: Sample) -> None:
    _show_shapes(sample)
    _show_pairs(sample)


def _show_pairs(sample: Sample) -> None:
    left, right = st.columns(2, gap="medium")
    with left:
        following = analysis.neighbours(sample.letters)
        run = sample.words.capitals("".join(analysis.commonest_pair(following)))
        finding(
            f"{run} is the commonest run of two",
            "How often one letter is followed directly by another.",
            sample.heatmap(following, "Is followed by", "Letter", "%{y}%{x}: %{z:,} times"),
            sample.alphabetical(following).reset_index(),
            "neighbours",
            sample.method,
        )
    with right:
        together = analysis.pairs(sample.letters)
        one, other = map(sample.words.capitals, analysis.commonest_pair(together))
        finding(
            f"{one} and {other} share the most words",
            "How many words hold both letters, anywhere.",
            sample.heatmap(together, "Other letter", "Letter", "%{y} with %{x}: %{z:,} words"),
            sample.alphabetical(together).reset_index(),
            "pairs",
            sample.method,
        )


def _show_shapes(sample: Sample) -> None:
    left, right = st.columns(2, gap="medium")
    with left:
        repeats = analysis.repeats(sample.letters)
        repeating, top = analysis.words_with_repeats(sample.letters), repeats.head(_ROWS_CHARTED)
        names = top["letter"].map(sample.words.capitals)
        finding(
            f"{repeating / len(sample.pool):.0%} of the words repeat a letter",
            f"That is **{counted(repeating, 'word')}**. These letters come twice most often.",
            ranked_bars(names, top["words"], top["examples"], x="Words", number=","),
            repeats,
            "repeats",
            sample.method,
        )
    with right:
        patterns = analysis.vowel_patterns(sample.letters)
        top = patterns.head(_ROWS_CHARTED)
        finding(
            f"{top['shape'].iloc[0]} is the commonest shape",
            "V is a vowel, and C is any other letter, Y included.",
            ranked_bars(top["shape"], top["words"], top["examples"], x="Words", number=","),
            patterns,
            "vowel-patterns",
            sample.method,
        )


def _show_coverage(sample: Sample) -> None:
    words = sample.words
    usual = "adieu story" if words.name in OFFICIAL_LISTS else usual_opener(words)
    box = partial(
        st.text_input, "How much do these words cover?", placeholder=usual, max_chars=200, width=360
    )
    coverage = analysis.coverage(sample.letters, words.spell(typed("cover", box) or usual))
    hits = coverage.hits
    finding(
        f"These {counted(len(coverage.letters), 'letter')} cover "
        f"{coverage.share_of_letters:.1%} of all letters",
        f"They touch **{1 - hits['words'].iloc[0] / len(sample.pool):.1%}** of the words.",
        bars(hits["tiles"], hits["words"], x="Tiles covered", y="Words"),
        hits,
        "coverage",
        f"The letters: {' '.join(map(words.capitals, coverage.letters))}. {sample.method}",
    )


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
