"""The verdict, and a card of it that spoils nothing."""

from functools import partial
from html import escape

import streamlit as st

from pages.shared.board.tiles import rows_html
from pages.shared.coach.why import explain
from pages.shared.components import asset
from pages.shared.links import app_link, review_token
from pages.shared.sync.preferences import preferences
from pages.shared.text import plain
from wordle_core.coach.review import Turn
from wordle_core.coach.verdict import TOP_SCORE, Verdict, better_word
from wordle_core.rules.game import Rules
from wordle_core.rules.share import squares


def show_verdict(verdict: Verdict) -> None:
    review, typical = verdict.review, verdict.typical_skill
    about = "" if review.certainty.is_final else "≈ "
    yardstick = f"<br>Typical simulated player: {typical}" if typical else ""
    scores = "".join(
        f"<dt>{name}</dt><dd><b>{about}{score}</b> of {TOP_SCORE}{note}</dd>"
        for name, score, note in (("Skill", verdict.skill, yardstick), ("Luck", verdict.luck, ""))
    )
    board = rows_html((turn.row for turn in review.turns), words=review.conditions.words)
    answers = [answer.upper() for answer in review.game.answers]
    lead_in = "The answers were" if answers[1:] else "The answer was"
    answer = "" if review.won else f" {lead_in} {', '.join(answers)}."
    st.html(
        f'<p class="wl-sentence">{escape(verdict.headline + answer)}</p>'
        f'<div class="wl-verdict">{board}<dl>{scores}</dl></div>'
    )


def offer_better_word(turn: Turn) -> None:
    with st.popover("What was better?", key="better", on_change="rerun") as better:
        if better.open:
            st.markdown(f"The better guess was **{plain(better_word(turn))}**.")
            explain(turn)


def offer_card(rules: Rules, verdict: Verdict) -> None:
    """Offer a button that copies the card. Its link warns of spoilers before it shows the game."""
    review, game, day = verdict.review, verdict.review.game, verdict.review.conditions.day
    title = f"Wordle {day.puzzle:,}" if day else "Wordle Lab review"
    score = f"{len(game.guesses) if review.won else 'X'}/{review.conditions.max_guesses}"
    coloured = partial(squares, high_contrast=preferences().high_contrast)
    grid = (" ".join(map(coloured, turn.row.pattern.split("/"))) for turn in review.turns)
    query = {"day": str(day.puzzle)} if day else {}
    link = app_link(
        "review", game=review_token(rules, ",".join(game.answers), game.guesses), **query
    )
    card = [
        f"{title} {score}{'*' if rules.difficulty.is_hard else ''}",
        "\n".join(grid),
        f"Skill {verdict.skill} · Luck {verdict.luck}\n{link}",
    ]
    text = escape("\n\n".join(card))
    button = f'<details class="wl-share"><summary>Share</summary><pre>{text}</pre></details>'
    st.html(button + asset("share.html"), width="content", unsafe_allow_javascript=True)
