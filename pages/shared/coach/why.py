"""Why one guess beats another: a sentence, and the groups that each leaves."""

from html import escape

import streamlit as st

from pages.shared.board.tiles import rows_html
from pages.shared.text import counted, plain
from wordle_core.coach.judgement import Judgement
from wordle_core.coach.position import Position
from wordle_core.coach.reasons import risk_taken
from wordle_core.coach.used import with_dates
from wordle_core.coach.why import Split, difference, effect_of, split_by
from wordle_core.rules.feedback import Row

_GROUPS_SHOWN = 8
_WORDS_SHOWN = 12


def explain(judged: Judgement) -> None:
    """Set a judged guess beside the advised one, with the better of the two first."""
    if judged.added_risk:
        st.markdown(plain(risk_taken(judged.fair)))
    advised = judged.fair.advised.guess
    if advised == judged.guess or advised in judged.position.words.offensive:
        return
    if judged.cost < 0:
        show_why(judged.position, better=judged.guess, other=advised)
    else:
        show_why(judged.position, better=advised, other=judged.guess)


def show_why(position: Position, better: str, other: str) -> None:
    """Show the groups that each word leaves. This needs no search."""
    if not position.conditions.is_classic:
        both = plain(f"{effect_of(position, better)} {effect_of(position, other)}")
        st.markdown(f"{both} What counts is how easily the words left are told apart.")
        return
    splits = split_by(position, better), split_by(position, other)
    st.markdown(plain(difference(*splits)))
    sides = "".join(_side(position, split) for split in splits)
    st.html(f'<div class="wl-why">{sides}</div>')


def _side(position: Position, split: Split) -> str:
    groups = [_group(position, Row(split.guess, p), words) for p, words in split.groups.items()]
    shown = "".join(groups[:_GROUPS_SHOWN])
    if rest := groups[_GROUPS_SHOWN:]:
        shown += f"<details><summary>{len(rest)} more</summary>{''.join(rest)}</details>"
    heading = f"<b>{escape(split.guess.upper())}</b> · {counted(len(groups), 'group')}"
    return f"<div><p>{heading}</p>{shown}</div>"


def _group(position: Position, row: Row, words: list[str]) -> str:
    named = with_dates(position, words[:_WORDS_SHOWN])
    more = [f"{len(words) - len(named):,} more"] if len(named) < len(words) else []
    text = escape(", ".join([*named, *more]))
    return f'{rows_html([row], small=True)}<p translate="no">{text}</p>'
