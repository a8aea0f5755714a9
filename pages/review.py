"""Review: the verdict on a finished game, and what each guess cost."""

import streamlit as st

from pages.sections.review.details import show_details
from pages.sections.review.entry import take_a_game
from pages.sections.review.keeping import offer_to_keep, record_of
from pages.sections.review.retry import retry_button, show_retry, turn_to_retry
from pages.sections.review.summary import offer_card, show_verdict
from pages.shared.board.tiles import show_board
from pages.shared.coach.jobs import review_of
from pages.shared.links import allow_spoilers, game_in, spoilers_allowed
from pages.shared.navigation import link_to, open_page
from pages.shared.page_end import end_page
from pages.shared.sync.player import recognise, sync_browser
from wordle_core.coach.review import Played
from wordle_core.coach.verdict import verdict
from wordle_core.rules.game import Game, Rules, Variant
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import DEFAULT_LIST, load_list

_EXAMPLE = Game(Rules(load_list(DEFAULT_LIST)), ("sound",), ("adieu", "round", "pound", "sound"))

token = st.query_params.get("game")
open_page("Review", "" if token else "See how well you played, and keep the game.")
try:
    player = recognise()
finally:
    sync_browser()
# Finished games alone, or made-up links could test guesses at a running game's answer.
records = [record for record in player.records() if record.game.over] if player else []

if token:
    game = game_in(token)
else:
    take_a_game()
    games = (record.game for record in records if record.game.rules.variant is Variant.CLASSIC)
    finished = [game for game in games if game.guesses]
    game = finished[-1] if finished else _EXAMPLE
    st.caption("Your last game:" if finished else "This is an example:")

record = record_of(game, records)
if token and not record and not spoilers_allowed(token):
    st.warning(
        "This review shows the answer. If it is today's puzzle, play it first.",
        title="Spoilers ahead",
    )
    st.button("Show the review", type="primary", on_click=allow_spoilers, args=(token,))
    link_to("play", "Play first")
    end_page()

body = st.container()  # above the search's progress, so that nothing moves when that ends
rules, ultra = game.rules, game.rules.difficulty is Difficulty.ULTRA
review = review_of(
    Played.checked(rules.words, game.answers[0], game.guesses, hard=rules.hard, ultra=ultra)
)
if review and (turn := turn_to_retry(review)):
    with body:
        show_retry(turn)
    end_page()

left, right = body.columns([1, 1.2], gap="medium")
with left:
    if review:
        summary = verdict(review)
        show_verdict(review, summary)
    else:
        show_board(game.boards[0], rules.words)
    puzzle = offer_to_keep(game, player, record)
    if review:
        with st.container(horizontal=True, gap="xsmall"):
            if summary.turn and summary.cause == "cost":
                retry_button(game, summary.turn, "Try that turn again")
            offer_card(game, review, summary, puzzle)
if review:
    with right:
        show_details(game, review)
if token:
    link_to("review", "Review another game")
