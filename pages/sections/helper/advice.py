"""What the Helper says about a position."""

from collections.abc import Sequence

import pandas as pd
import streamlit as st

from pages.shared.charts.basic import heatmap
from pages.shared.coach_jobs import advice_for, traps_among
from pages.shared.display import Column, chart, downloads, section, table
from pages.shared.row_editor import set_rows
from pages.shared.text import counted, plain
from wordle_core.analysis.letters import by_place, letters_table
from wordle_core.coach.advice import Advice, Trap, tempting_guesses
from wordle_core.coach.position import Fix, Position
from wordle_core.errors import InputError
from wordle_core.rules.feedback import GREEN, GREY, YELLOW, Row
from wordle_core.rules.hard_mode import Difficulty, broken_rules
from wordle_core.rules.share import squares
from wordle_core.rules.words import WordList

HINT_LEVELS = ["Count", "A letter", "Map", "Everything"]
_COLOUR_NAMES = {GREEN: "green", YELLOW: "yellow", GREY: "grey"}
_FIXES_SHOWN, _WORDS_SHOWN, _TRAPS_SHOWN = 4, 120, 6


def offer_fixes(rows: Sequence[Row], worded: Sequence[int], fixes: Sequence[Fix]) -> None:
    st.warning("No word fits these colours. Was a tile mistyped?", icon=":material/warning:")
    for fix in fixes[:_FIXES_SHOWN]:
        mended = list(rows)
        for row, pattern in fix.patterns.items():
            mended[worded[row]] = mended[worded[row]]._replace(pattern=pattern)
        changes = " and ".join(
            f"{rows[worded[row]].word[place].upper()} (row {worded[row] + 1}, tile {place + 1}) "
            f"{_COLOUR_NAMES[fix.patterns[row][place]]}"
            for row, place in fix.tiles
        )
        kind = "primary" if fix is fixes[0] else "secondary"
        st.button(plain(f"Make {changes}"), type=kind, wrap=True, on_click=set_rows, args=(mended,))  # type: ignore[arg-type]


def show_advice(position: Position, level: int) -> None:
    """`level` is an index into HINT_LEVELS; each adds to the one before."""
    count = len(position.candidates)
    st.subheader(f"{counted(count, 'word')} {'fits' if count == 1 else 'fit'}", anchor=False)
    if position.widened:
        st.info("None of this list's answers fits, so the search has widened to every valid word.")
    if level == 1:
        st.markdown(_letter_hint(position))
    if level == 3:
        if advice := advice_for(position):
            _show_suggestions(position, advice)
        if position.rows:
            _show_words(position)
    if level >= 2:
        places = by_place(letters_table(WordList.of("left", position.candidates)))
        section("Letter map", "Where each letter stands in the words that fit.")
        figure = heatmap(
            places, x="Letter", y="Position", hover="%{x} in position %{y}: %{z:,} words"
        )
        chart(figure, "Letters of the remaining words, by position")


def ask_about_word(position: Position) -> None:
    typed = st.text_input(
        "Ask about a word", placeholder="Why not…? Is it safe?", max_chars=30, width=320
    )
    if not typed.strip():
        return
    try:
        word = position.words.checked(typed)
    except InputError as error:
        st.markdown(plain(str(error)))
        return
    if reason := position.ruled_out_by(word):
        row, clue = reason
        clue = clue.replace("Guess", "The answer")
        st.markdown(f"Row {row + 1} rules out **{word.upper()}**. {clue}.")
    elif word in position.candidates:
        st.markdown(f"**{word.upper()}** could be the answer.")
    else:
        st.markdown(f"**{word.upper()}** fits the colours, but is not one of this list's answers.")
    if position.hard:
        if broken := next(broken_rules(word, position.rows, Difficulty.HARD), None):
            st.markdown(f"Hard mode would refuse it. {broken}.")
        elif traps := traps_among(position, [word], "asked"):
            _warn_of(traps, position)


def _letter_hint(position: Position) -> str:
    known = {letter for row in position.rows for letter in row.word}
    counts = pd.Series(
        [letter for word in position.candidates for letter in sorted(set(word) - known)]
    )
    if counts.empty:
        return "You have already tried every letter that you need."
    letter = counts.mode().iloc[0]
    share = (counts == letter).sum() / len(position.candidates)
    return (
        f"Of the letters that you have not tried, **{letter.upper()}** is likeliest: {share:.0%}."
    )


def _show_suggestions(position: Position, advice: Advice) -> None:
    polite = position.words.inoffensive(position.candidates)
    if position.guesses_left == 1 and len(position.candidates) > 1 and polite:
        st.warning(
            f"This is your last guess, so play a word that fits. Try **{polite[0].upper()}**."
        )
    elif not advice.limit_kept and position.guesses_left > 0:
        st.warning(
            "We found no way to be sure of finishing in six. These finish soonest on average."
        )
    if not advice.suggestions:
        st.markdown("We have no word to suggest here.")
        return
    best = advice.suggestions[0]
    proof = "That is proven to be the least." if advice.exact else "That is an estimate."
    st.markdown(
        f"Play **{best.word.upper()}**, and expect {best.expected:.2f} guesses from here. {proof}"
    )
    if advice.limit_kept and (
        traps := traps_among(position, tempting_guesses(position), "tempting")
    ):
        _warn_of(traps, position)
    frame = pd.DataFrame(advice.suggestions)
    columns: dict[str, Column] = {
        "word": "Guess",
        "expected": ("Expected guesses", "%.3f"),
        "most_guesses": "At worst",
        "win_chance": ("Wins now", "percent"),
        "worst_bucket": "Most words left",
    }
    if best.most_guesses is None:
        del columns["most_guesses"]
    table(frame.assign(word=frame["word"].str.upper()), columns, "suggestions")


def _warn_of(traps: Sequence[Trap], position: Position) -> None:
    first, words = traps[0], ", ".join(trap.guess.upper() for trap in traps[:_TRAPS_SHOWN])
    left = ", ".join(position.words.inoffensive(first.words)[:8])
    st.warning(
        f"If {first.guess.upper()} gets {squares(first.pattern)}, {len(first.words)} words remain "
        f"({left}), and hard mode cannot be sure to tell them apart in "
        f"{counted(position.guesses_left - 1, 'guess', 'guesses')}.",
        title=f"Possible trap: {words}{' and more' * (len(traps) > _TRAPS_SHOWN)}",
        icon=":material/warning:",
    )


def _show_words(position: Position) -> None:
    polite = position.words.inoffensive(position.candidates)
    more = f" and {len(polite) - _WORDS_SHOWN:,} more" * (len(polite) > _WORDS_SHOWN)
    order = "Commonest first: " * position.words.knows_frequency
    hidden = len(position.candidates) - len(polite)
    section("Words that fit", f"{order}{', '.join(polite[:_WORDS_SHOWN]) or 'none'}{more}.")
    if hidden:
        st.caption(f"Not shown: {counted(hidden, 'offensive word')}.")
    downloads(pd.DataFrame({"word": polite}), "words-that-fit")
