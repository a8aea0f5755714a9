"""What the Helper says about a position: a hint first, and more for the asking."""

from functools import partial

import streamlit as st

from pages.sections.helper.suggestions import show_best, show_more, warn_of_traps
from pages.shared.address import chosen
from pages.shared.charts.basic import heatmap
from pages.shared.charts.display import chart
from pages.shared.coach.jobs import advice_for, judgement_of
from pages.shared.coach.why import explain, show_why
from pages.shared.navigation import link_to
from pages.shared.text import counted, plain
from wordle_core.analysis.letters import by_place, letters_table
from wordle_core.coach.advice import Advice
from wordle_core.coach.position import Board, Position
from wordle_core.coach.traps import tempting_guesses
from wordle_core.coach.used import in_full, used_dates
from wordle_core.coach.why import effect_of
from wordle_core.errors import InputError
from wordle_core.rules.hard_mode import ignored_clues
from wordle_core.rules.words import WordList

_WORDS_SHOWN = 8
# As the address spells each, and as the page does.
_LEVELS = {"Count": "Count", "A letter": "Hint", "Map": "Map", "Everything": "Best guess"}


def show_advice(position: Position) -> None:
    if isinstance(position, Board):
        _show_one_board(position)
    else:
        _show_boards(position)


def _show_one_board(position: Board) -> None:
    level = _choose_level() if position.rows else "Everything"  # an opener spoils nothing
    lead = _words_that_fit(position) if position.rows else ""
    summary = st.container(gap=None)
    advice = advice_for(position) if level == "Everything" else None
    if advice:
        with summary:
            show_best(lead, position, advice)
            if not position.rows:
                link_to("openers", "Why there is more than one best opener")
        if advice.limit_kept:
            warn_of_traps(position, tempting_guesses(position), "tempting")
    else:
        summary.markdown(lead + (_letter_hint(position) if level == "A letter" else ""))
    if level == "Map":
        _show_map(position)
    with st.container(gap="xsmall"):
        why = st.container()
        if advice and position.rows:
            show_more(position, advice)
    asked = _ask_about_word(position) if position.rows else None
    if advice and advice.suggestions:
        with why:
            _offer_why(position, advice, asked)


def _words_that_fit(position: Board) -> str:
    count = len(position.candidates)
    fit = f"{counted(count, 'word')} {'fits' if count == 1 else 'fit'}"
    widened = ", though none of this list's answers does" if position.widened else ""
    return f"**{fit}**{widened}. "


def _show_boards(position: Position) -> None:
    if (advice := advice_for(position)) and advice.suggestions:
        show_best("", position, advice)
        st.markdown(plain(effect_of(position, advice.suggestions[0].word)))
    if not position.rows:
        return
    lines = []
    for number, board in enumerate(position.boards, 1):
        count = len(board.candidates)
        some = plain(", ".join(map(board.words.masked, board.candidates[:_WORDS_SHOWN])))
        if count > _WORDS_SHOWN:
            some += ", …"
        state = "certain" if count == 1 else counted(count, "word")
        if board.solved:
            state = "solved"
        lines.append(f"**Board {number}, {state}:** {some}")
    st.markdown("  \n".join(lines))


def _choose_level() -> str:
    widget = partial(st.segmented_control, "Show me", list(_LEVELS), format_func=_LEVELS.get)
    widget = partial(widget, required=True, label_visibility="collapsed")
    return chosen("hints", {level: level for level in _LEVELS}, default="A letter", widget=widget)


def _letter_hint(position: Board) -> str:
    tried = {letter for row in position.rows for letter in row.word}
    chances: dict[str, float] = {}
    for word, chance in position.chances.items():
        for letter in sorted(set(word) - tried):
            chances[letter] = chances.get(letter, 0) + chance
    if not chances:
        return "You have already tried every letter that you need."
    letter = max(chances, key=chances.__getitem__)
    shown = plain(position.words.capitals(letter))
    return f"Of the letters not yet tried, **{shown}** is likeliest: {chances[letter]:.0%}."


def _show_map(position: Position) -> None:
    places = by_place(letters_table(WordList.of("left", position.candidates)))
    figure = heatmap(places, x="Letter", y="Position", hover="%{x} in position %{y}: %{z:,} words")
    chart(figure, "Letters of the remaining words, by position")


def _offer_why(position: Board, advice: Advice, asked: str | None) -> None:
    """Set the best guess against the player's own idea, or else against the tempting one."""
    best, *runners_up = (suggestion.word for suggestion in advice.suggestions)
    likeliest = position.words.inoffensive(position.candidates[:5]) if position.rows else []
    others = [word for word in (asked, *likeliest, *runners_up) if word and word != best]
    if others and len(position.candidates) > 1:
        with st.expander("Why?", key="why", on_change="rerun") as why:
            # The judge knows only the usual aim, so under another the groups alone are shown.
            if why.open and (position.aim.within or position.conditions.limit):
                show_why(position, best, others[0])
            elif why.open and (judged := judgement_of(position, others[0])):
                explain(judged)


def _ask_about_word(position: Board) -> str | None:
    """Answer a question about a word, and return the word if it could be played."""
    label = "Ask about a word of your own"
    typed = st.text_input(label, placeholder=label, max_chars=30, label_visibility="collapsed")
    if not typed.strip():
        return None
    try:
        word = position.words.checked(typed)
    except InputError as error:
        st.markdown(plain(str(error)))
        return None
    shown = f"**{plain(position.words.capitals(word))}**"
    if against := next(position.clues_against(word), None):
        row, clue = against
        st.markdown(f"Row {row + 1} rules out {shown}: {clue.as_fact()}.")
    elif word in position.candidates:
        used = used_dates(position).get(word)
        before = f" It was on {in_full(used)}, and repeats are rare." if used else ""
        st.markdown(f"{shown} could be the answer.{before}")
    else:
        st.markdown(f"{shown} fits the colours, but is not one of this list's answers.")
    if broken := next(ignored_clues(word, position.rows, position.conditions.difficulty), None):
        st.markdown(f"Hard mode would refuse it. {broken.as_rule()}.")
        return None
    if position.conditions.difficulty.is_hard:
        warn_of_traps(position, [word], "asked")
    return word
