"""The verdict, and a card of it that spoils nothing."""

from html import escape

import streamlit as st

from pages.shared.board.tiles import rows_html
from pages.shared.coach.why import explain
from pages.shared.components import asset
from pages.shared.links import app_link, review_token
from pages.shared.sync.preferences import preferences
from pages.shared.text import plain
from wordle_core.coach.review import Review, Turn
from wordle_core.coach.verdict import TOP_SCORE, Verdict, better_word, typical_skill
from wordle_core.rules.game import Game
from wordle_core.rules.share import squares

_STYLE = """<style>
.wl-sentence { margin: 0 0 14px; font-size: 1.2rem; font-weight: 600; line-height: 1.3; }
.wl-verdict { display: flex; flex-wrap: wrap; gap: 12px 22px; align-items: start; }
.wl-verdict .wl-board { --tile: clamp(26px, 8vw, 42px); gap: 3px; }
.wl-verdict dl { flex: 1 1 120px; margin: 0; }
.wl-verdict dt { font-size: 0.875rem; }
.wl-verdict dd { margin: 0 0 6px; font-size: 0.875rem; line-height: 1.1; }
.wl-verdict dd b { font-size: 1.9rem; }
</style>"""


def show_verdict(review: Review, verdict: Verdict) -> None:
    about, typical = "" if verdict.settled else "≈ ", typical_skill(review)
    yardstick = f"<br>Typical simulated player: {typical}" if typical else ""
    scores = "".join(
        f"<dt>{name}</dt><dd><b>{about}{score}</b> of {TOP_SCORE}{note}</dd>"
        for name, score, note in (("Skill", verdict.skill, yardstick), ("Luck", verdict.luck, ""))
    )
    board = rows_html((turn.row for turn in review.turns), words=review.words)
    answer = (
        "" if review.won else f" The answer was {review.game.answer.upper().replace(',', ', ')}."
    )
    st.html(
        f'{_STYLE}<p class="wl-sentence">{escape(verdict.headline + answer)}</p>'
        f'<div class="wl-verdict">{board}<dl>{scores}</dl></div>'
    )


def offer_better_word(turn: Turn) -> None:
    with st.popover("What was better?", key="better", on_change="rerun") as better:
        if better.open:
            st.markdown(f"The better guess was **{plain(better_word(turn))}**.")
            explain(turn)


def offer_card(game: Game, review: Review, verdict: Verdict) -> None:
    """Offer a button that copies the card. Its link warns of spoilers before it shows the game."""
    day = review.game.day
    title = f"Wordle {day.puzzle:,}" if day else "Wordle Lab review"
    query = {"day": str(day.puzzle)} if day else {}
    limit = review.turns[0].position.guesses_left
    contrast = preferences().high_contrast
    card = [
        f"{title} {verdict.guesses or 'X'}/{limit}{'*' if game.rules.hard else ''}",
        "",
        *(
            " ".join(squares(own, high_contrast=contrast) for own in turn.pattern.split("/"))
            for turn in review.turns
        ),
        "",
        f"Skill {verdict.skill} · Luck {verdict.luck}",
        app_link(
            "review", game=review_token(game.rules, review.game.answer, game.guesses), **query
        ),
    ]
    text = escape("\n".join(card))
    button = f'<details class="wl-share"><summary>Share</summary><pre>{text}</pre></details>'
    st.html(button + asset("share.html"), width="content", unsafe_allow_javascript=True)
