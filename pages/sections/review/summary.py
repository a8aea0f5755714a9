"""The verdict, and a card of it that spoils nothing."""

from html import escape

import streamlit as st

from pages.shared.board.tiles import rows_html
from pages.shared.links import app_link, review_token
from pages.shared.sync.preferences import preferences
from wordle_core.coach.review import Review
from wordle_core.coach.verdict import TOP_SCORE, Verdict
from wordle_core.rules.game import MAX_GUESSES, Game
from wordle_core.rules.share import squares

_STYLE = """<style>
.wl-sentence { margin: 0 0 14px; font-size: 1.2rem; font-weight: 600; line-height: 1.3; }
.wl-verdict { display: flex; flex-wrap: wrap; gap: 12px 22px; align-items: start; }
.wl-verdict .wl-board { --tile: clamp(26px, 8vw, 42px); gap: 3px; }
.wl-verdict dl { margin: 0; }
.wl-verdict dt { font-size: 0.875rem; }
.wl-verdict dd { margin: 0 0 6px; font-size: 0.875rem; line-height: 1.1; }
.wl-verdict dd b { font-size: 1.9rem; }
</style>"""


def show_verdict(review: Review, verdict: Verdict) -> None:
    about = "" if verdict.exact else "≈ "
    scores = "".join(
        f"<dt>{name}</dt><dd><b>{about}{score}</b> of {TOP_SCORE}</dd>"
        for name, score in (("Skill", verdict.skill), ("Luck", verdict.luck))
    )
    board = rows_html((turn.row for turn in review.turns), words=review.words)
    answer = "" if review.won else f" The answer was {review.answer.upper()}."
    st.html(
        f'{_STYLE}<p class="wl-sentence">{escape(verdict.sentence + answer)}</p>'
        f'<div class="wl-verdict">{board}<dl>{scores}</dl></div>'
    )


def offer_card(game: Game, review: Review, verdict: Verdict, puzzle: int | None) -> None:
    title = "Wordle Lab review" if puzzle is None else f"Wordle {puzzle:,}"
    contrast = preferences().high_contrast
    card = [
        f"{title} {verdict.guesses or 'X'}/{MAX_GUESSES}{'*' if review.hard else ''}",
        "",
        *(squares(turn.row.pattern, high_contrast=contrast) for turn in review.turns),
        "",
        f"Skill {verdict.skill} · Luck {verdict.luck}",
        app_link("review"),
    ]
    with st.popover("Share", icon=":material/share:"):
        st.code("\n".join(card), language=None)
        token = review_token(game.rules, review.answer, game.guesses)
        link = app_link("review", game=token)
        st.caption(f"This spoils nothing. A [link to the review]({link}) warns of spoilers first.")
