"""Letters: what the words are made of."""

from functools import partial

import pandas as pd
import streamlit as st

from pages.shared.charts.basic import bars, heatmap, ranked_bars
from pages.shared.charts.style import BLUE, RED
from pages.shared.display import chart, controls, metrics, section, table, tabs
from pages.shared.lists import choose_list
from pages.shared.navigation import link_to, open_page
from pages.shared.results import cached
from pages.shared.text import counted
from wordle_core.analysis import letters as analysis
from wordle_core.results.letters import letters_of
from wordle_core.results.shipped import usual_opener
from wordle_core.rules.words import OFFICIAL_LISTS

open_page("Letters", "Which letters are common, where they stand, and what company they keep.")

with controls():
    words = choose_list()
    among = st.segmented_control(
        "Count",
        ["Answers", "All valid words"],
        default="Answers",
        required=True,
        key="among",
        bind="query-params",
    )
every = cached("letters", words, None, partial(letters_of, words))
letters = every[every["answer"]] if among == "Answers" else every
pool = words.answers if among == "Answers" else words.guesses
common, company, shapes, covering, finder = tabs(
    ["Frequency", "Pairs", "Repeats and vowels", "Coverage", "Word finder"], "about"
)

if common.open:
    with common:
        frequency = analysis.frequency(letters)
        top = frequency.head(5)
        section(
            "The commonest letters",
            f"**{', '.join(top['letter'].str.upper())}** make up {top['share'].sum():.0%} of the "
            f"letters in these {len(pool):,} words.",
        )
        notes = frequency["in_words"].map("in {:.1%} of words".format)
        figure = bars(
            frequency["letter"].str.upper(), frequency["uses"], x="Letter", y="Uses", notes=notes
        )
        chart(figure, "Uses of each letter", frequency, "letter-frequency")

        places = analysis.by_place(letters)
        section(
            "By position",
            f"The favourites spell **{''.join(map(str, places.idxmax(axis=1))).upper()}**.",
        )
        figure = heatmap(
            places, x="Letter", y="Position", hover="%{x} in position %{y}: %{z:,} words"
        )
        chart(figure, "Uses of each letter in each position", places.reset_index(), "by-position")

        contrast = analysis.answers_against_guesses(every)
        section(
            "Answers against all valid words",
            f"**{contrast['letter'].iloc[0].upper()}** loses the most ground in answers.",
        )
        colours = [BLUE if more > 0 else RED for more in contrast["difference"]]
        names, y = contrast["letter"].str.upper(), "Extra share in answers"
        figure = bars(names, contrast["difference"], x="Letter", y=y, number="+.1%", colour=colours)
        chart(figure, "How much commoner each letter is in answers", contrast, "answers-and-valid")

if company.open:
    with company:
        left, right = st.columns(2, gap="medium")
        with left:
            following = analysis.neighbours(letters)
            first, then = analysis.commonest_pair(following)
            section("Neighbours", f"**{(first + then).upper()}** is the commonest run of two.")
            figure = heatmap(
                following, x="Is followed by", y="Letter", hover="%{y}%{x}: %{z:,} times"
            )
            chart(
                figure,
                "How often one letter follows another",
                following.reset_index(),
                "neighbours",
            )
        with right:
            together = analysis.pairs(letters)
            one, other = analysis.commonest_pair(together)
            section("Pairs", f"**{one.upper()}** and **{other.upper()}** share the most words.")
            figure = heatmap(
                together, x="Other letter", y="Letter", hover="%{y} with %{x}: %{z:,} words"
            )
            chart(figure, "Words that hold both of two letters", together.reset_index(), "pairs")

if shapes.open:
    with shapes:
        left, right = st.columns(2, gap="medium")
        with left:
            repeats, repeating = analysis.repeats(letters), analysis.words_with_repeats(letters)
            section(
                "Repeats", f"**{repeating:,}** words ({repeating / len(pool):.0%}) repeat a letter."
            )
            top = repeats.head(12)
            figure = ranked_bars(
                top["letter"].str.upper(), top["words"], top["examples"], x="Words", number=","
            )
            chart(figure, "Words that repeat each letter", repeats, "repeats")
        with right:
            patterns = analysis.vowel_patterns(letters)
            section("Vowel patterns", "V is a vowel, and C is any other letter, Y included.")
            top = patterns.head(12)
            figure = ranked_bars(top["shape"], top["words"], top["examples"], x="Words", number=",")
            chart(figure, "The commonest vowel patterns", patterns, "vowel-patterns")

if covering.open:
    with covering:
        typed = st.text_input(
            "Words",
            "adieu story" if words.name in OFFICIAL_LISTS else usual_opener(words),
            max_chars=200,
            width=360,
            key="cover",
            bind="query-params",
        )
        coverage = analysis.coverage(letters, words.spell(typed))
        metrics(
            {
                "Different letters": str(len(coverage.letters)),
                "Share of all letters": f"{coverage.share_of_letters:.1%}",
                "Words they touch": f"{1 - coverage.hits['words'].iloc[0] / len(pool):.1%}",
            }
        )
        figure = bars(coverage.hits["tiles"], coverage.hits["words"], x="Tiles covered", y="Words")
        chart(figure, "Words by how many of their tiles are covered", coverage.hits, "coverage")

if finder.open:
    with finder:
        rule = (
            "Type how the word starts. Use _ for any one letter, and * for any run: cr, _ight, *ch."
        )
        pattern = st.text_input(
            "Pattern",
            "_ight" if words.name in OFFICIAL_LISTS else words.answers[0][:2],
            max_chars=30,
            width=360,
            key="find",
            bind="query-params",
        )
        st.caption(rule.replace("_", r"\_").replace("*", r"\*"))
        found = pd.DataFrame(
            {"word": words.commonest_first(analysis.find_words(pool, words.spell(pattern)))},
            dtype=str,
        )
        st.markdown(
            f"**{counted(len(found), 'word')}**{', commonest first' * words.knows_frequency}."
        )
        found["answer"] = found["word"].isin(words.answers)
        table(found, {"word": "Word", "answer": "Can be the answer"}, "words-found", width=360)

link_to("play", "Put it to use: play a game")
