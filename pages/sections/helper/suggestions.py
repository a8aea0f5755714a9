"""The best guess, its rivals, and the traps that wait in hard mode."""

import pandas as pd
import streamlit as st

from pages.shared.charts.display import Column, downloads, table
from pages.shared.coach.jobs import traps_among
from pages.shared.text import counted, plain
from wordle_core.coach.advice import Advice
from wordle_core.coach.position import Position
from wordle_core.rules.game import MAX_GUESSES
from wordle_core.rules.share import squares

_WORDS_SHOWN, _TRAPS_SHOWN = 120, 6


def show_best(lead: str, position: Position, advice: Advice) -> None:
    if not advice.suggestions:
        st.markdown(f"{lead}We have no word to suggest here.")
        return
    best, capitals = advice.suggestions[0], position.words.capitals
    if best.in_time is not None:
        outlook = f"for a {best.in_time:.0%} chance to win in {_deadline(position)}"
    else:
        outlook = f"and expect {best.expected:.2f} guesses from here"
    if len(position.candidates) == 1:
        st.markdown(f"{lead}Play **{plain(capitals(best.word))}**.")
        return
    st.markdown(f"{lead}Play **{plain(capitals(best.word))}**, {outlook}.")
    among = "everyday word" if position.aim.everyday else "word"
    notes = [f"No {among} is better: that is proven." if advice.exact else "That is an estimate."]
    if not advice.limit_kept and (best.in_time is None or position.aim.within):
        notes.append(f"We found no sure way to finish in {position.aim.max_guesses}.")
    if gain := advice.obscure:
        by_chance = best.in_time is not None and gain.chance > 0
        benefit = f"add {gain.chance:.1%}" if by_chance else f"save {gain.guesses:.2f} guesses"
        notes.append(f"The obscure {plain(capitals(gain.word))} would {benefit}.")
    st.caption(" ".join(notes))


def show_more(position: Position, advice: Advice) -> None:
    with st.expander(
        "Other guesses, and the words that fit", key="more", on_change="rerun"
    ) as more:
        if more.open:
            if advice.suggestions:
                _show_table(position, advice)
            _show_words(position)


def warn_of_traps(position: Position, guesses: list[str], slot: str) -> None:
    if not guesses or not (search := traps_among(position, guesses, slot)):
        return
    if not search.traps:
        if not search.settled:
            st.caption("No trap found so far, but the search did not finish.")
        return
    first, capitals = search.traps[0], position.words.capitals
    named = ", ".join(capitals(trap.guess) for trap in search.traps[:_TRAPS_SHOWN])
    more = " and more" if len(search.traps) > _TRAPS_SHOWN or not search.settled else ""
    left = ", ".join(position.words.inoffensive(first.words)[:8])
    st.warning(
        f"If {capitals(first.guess)} gets {squares(first.pattern)}, {len(first.words)} words "
        f"remain ({left}), and hard mode cannot be sure to tell them apart in "
        f"{counted(position.guesses_left - 1, 'guess', 'guesses')}.",
        title=f"Possible trap: {named}{more}",
        icon=":material/warning:",
    )


def _deadline(position: Position) -> int:
    """An aim that the rows have already outrun gives way to the end of the game."""
    aims = (position.aim.within, position.aim.max_guesses, MAX_GUESSES)
    return next(guesses for guesses in aims if guesses and guesses > len(position.rows))


def _show_table(position: Position, advice: Advice) -> None:
    frame, best = pd.DataFrame(advice.suggestions), advice.suggestions[0]
    columns: dict[str, Column] = {"word": "Guess", "expected": ("Expected guesses", "%.2f")}
    if best.in_time is not None:
        columns["in_time"] = (f"Wins in {_deadline(position)}", "percent")
    if best.most_guesses is not None:
        columns["most_guesses"] = "At worst"
    columns |= {"win_chance": ("Wins now", "percent"), "worst_bucket": "Most words left"}
    table(frame.assign(word=frame["word"].map(position.words.capitals)), columns, "suggestions")


def _show_words(position: Position) -> None:
    polite = position.words.inoffensive(position.candidates)
    more = f" and {len(polite) - _WORDS_SHOWN:,} more" if len(polite) > _WORDS_SHOWN else ""
    order = "Likeliest first: " if position.words.knows_frequency else ""
    st.markdown(f"{order}{', '.join(polite[:_WORDS_SHOWN]) or 'none'}{more}.")
    if hidden := len(position.candidates) - len(polite):
        st.caption(f"Not shown: {counted(hidden, 'offensive word')}.")
    downloads(pd.DataFrame({"word": polite}), "words-that-fit")
