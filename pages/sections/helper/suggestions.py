"""The best guess, its rivals, and the traps that wait in hard mode."""

from collections.abc import Iterator

import pandas as pd
import streamlit as st

from pages.shared import estimates
from pages.shared.charts.display import Column, downloads, table
from pages.shared.coach.jobs import traps_among
from pages.shared.text import counted, plain
from wordle_core.coach.advice import Advice, Suggestion
from wordle_core.coach.position import Board, Position
from wordle_core.coach.used import used_dates, with_dates
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.game import MAX_GUESSES
from wordle_core.rules.share import squares
from wordle_core.rules.words import DEFAULT_LIST, load_list

_WORDS_SHOWN = 120
_TRAPS_SHOWN = 6
_LEAST_CHANCE_SHOWN = 0.005  # less would read as 0%


def show_best(lead: str, position: Position, advice: Advice) -> None:
    """Name the word to play, after the `lead`, and say how sure that is."""
    best = advice.suggestions[0]
    word = plain(position.words.capitals(position.words.masked(best.word)))
    if position.is_hopeless:
        boards = counted(len(position.unsolved), "board")
        guesses = counted(position.guesses_left, "guess", "guesses")
        st.markdown(
            f"This game can no longer be won: it has {boards} to solve and {guesses} left. "
            f"To get as far as you can, play **{word}**."
        )
    elif len(position.candidates) == 1:
        st.markdown(f"{lead}Play **{word}**.")
    else:
        st.markdown(f"{lead}Play **{word}**, {_prospect(position, best)}.")
        st.caption(" ".join(_notes(position, advice)))
    if best.word in position.words.offensive:
        with st.popover("This word can offend. Show it", type="tertiary", key="offensive"):
            st.markdown(plain(position.words.capitals(best.word)))


def _prospect(position: Position, best: Suggestion) -> str:
    if best.in_time is None:
        if position.rows:
            return f"and expect {best.expected:.2f} guesses from here, counting this one"
        return f"after which perfect play averages {best.expected:.2f} guesses a game"
    chance = "slim" if best.in_time < _LEAST_CHANCE_SHOWN else f"{min(best.in_time, 0.99):.0%}"
    return f"for a {chance} chance to win in {_deadline(position)}"


def _notes(position: Position, advice: Advice) -> Iterator[str]:
    conditions = position.conditions
    best = advice.suggestions[0]
    if advice.certainty.is_proven:
        yield f"No {'everyday word' if conditions.everyday else 'word'} is better: that is proven."
    else:
        yield "That is an estimate."
    if not position.rows and conditions.day:
        yield "We treat the NYT's past answers as unlikely, which leaves fewer words to try."
    if not position.rows and conditions.is_classic:
        yield from _against_people(conditions, best)
    if advice.limit_kept is False and (best.in_time is None or conditions.aim.within):
        yield f"We found no sure way to finish in {conditions.max_guesses}."
    if gain := advice.obscure:
        by_chance = best.in_time is not None and gain.chance > 0
        benefit = f"add {gain.chance:.1%}" if by_chance else f"save {gain.guesses:.2f} guesses"
        yield f"The obscure {plain(position.words.capitals(gain.word))} would {benefit}."


def _against_people(conditions: Conditions, best: Suggestion) -> Iterator[str]:
    # The NYT's own list is nearer to its puzzles than the wider one that the advice allows for.
    words = load_list(DEFAULT_LIST) if conditions.day else conditions.words
    people = estimates.stored(Conditions(words, conditions.difficulty))
    if people is not None and best.in_time is None:
        yield f"People average an estimated {people['mean'].mean():.1f} guesses."


def show_more(position: Position, advice: Advice) -> None:
    with st.expander(
        "Other guesses, and the words that fit", key="more", on_change="rerun"
    ) as more:
        if more.open:
            if advice.suggestions:
                _show_table(position, advice)
            _show_words(position)


def warn_of_traps(position: Board, guesses: list[str], slot: str) -> None:
    if not guesses or not (search := traps_among(position, guesses, slot)):
        return
    if not search.traps:
        if not search.certainty.is_final:
            st.caption("No trap found so far, but the search did not finish.")
        return
    first = search.traps[0]
    capitals = position.words.capitals
    named = ", ".join(capitals(trap.guess) for trap in search.traps[:_TRAPS_SHOWN])
    more = " and more" if len(search.traps) > _TRAPS_SHOWN or not search.certainty.is_final else ""
    left = ", ".join(position.words.inoffensive(first.words)[:8])
    st.warning(
        f"If {capitals(first.guess)} gets {squares(first.pattern)}, {len(first.words)} words "
        f"remain ({left}), and hard mode cannot be sure to tell them apart in "
        f"{counted(position.guesses_left - 1, 'guess', 'guesses')}.",
        title=f"Possible trap: {named}{more}",
        icon=":material/warning:",
    )


def _deadline(position: Position) -> int:
    """Return the guesses to win in. An aim that the rows have outrun gives way to the game's."""
    aims = (position.conditions.aim.within, position.conditions.max_guesses, MAX_GUESSES)
    return next(guesses for guesses in aims if guesses and guesses > len(position.rows))


def _show_table(position: Position, advice: Advice) -> None:
    frame = pd.DataFrame(advice.suggestions)
    best = advice.suggestions[0]
    columns: dict[str, Column] = {"word": "Guess", "expected": ("Expected guesses", "%.2f")}
    if best.in_time is not None:
        columns["in_time"] = (f"Wins in {_deadline(position)}", "percent")
    if best.most_guesses is not None:
        columns["most_guesses"] = "At worst"
    columns |= {"win_chance": ("Wins now", "percent"), "worst_bucket": "Most words left"}
    shown = frame["word"].map(position.words.masked).map(position.words.capitals)
    table(frame.assign(word=shown), columns, "suggestions", conditions=position.conditions.caption)


def _show_words(position: Position) -> None:
    polite = position.words.inoffensive(position.candidates)
    more = f" and {len(polite) - _WORDS_SHOWN:,} more" if len(polite) > _WORDS_SHOWN else ""
    order = "Likeliest first: " if position.words.knows_frequency else ""
    st.markdown(f"{order}{', '.join(with_dates(position, polite[:_WORDS_SHOWN])) or 'none'}{more}.")
    if hidden := len(position.candidates) - len(polite):
        st.caption(f"Not shown: {counted(hidden, 'offensive word')}.")
    listed = pd.DataFrame({"word": polite})
    if dates := used_dates(position):
        listed["used"] = listed["word"].map(dates)
    downloads(listed, "words-that-fit", position.conditions.caption)
