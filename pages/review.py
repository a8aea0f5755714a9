"""Review: the verdict on a finished game, its story, and what each guess cost."""

from contextlib import suppress

import streamlit as st

from pages.sections.review.details import show_details
from pages.sections.review.entry import take_a_game
from pages.sections.review.friend import compare_with_friend
from pages.sections.review.keeping import offer_to_keep, puzzle_of, record_of
from pages.sections.review.retry import retry_button, show_retry
from pages.sections.review.story import show_story
from pages.sections.review.summary import offer_card, show_scores, show_verdict
from pages.sections.review.turns import show_turns
from pages.shared import estimates
from pages.shared.board.tiles import show_board
from pages.shared.coach.helper_game import make_way_after
from pages.shared.coach.jobs import review_of
from pages.shared.coach.record import known_answers
from pages.shared.components import asset
from pages.shared.links import game_in, open_review, warn_of_spoilers
from pages.shared.navigation import link_to, open_page
from pages.shared.page_end import end_page
from pages.shared.sync.player import optional_player
from wordle_core.coach.played import Played
from wordle_core.coach.verdict import Verdict
from wordle_core.errors import StorageError
from wordle_core.rules.game import Game, Rules
from wordle_core.rules.words import DEFAULT_LIST, load_list

_EXAMPLE_GUESSES = ("slate", "round", "pound", "mound", "wound")
_EXAMPLE = Game(Rules(load_list(DEFAULT_LIST)), ("wound",), _EXAMPLE_GUESSES)

token = st.query_params.get("game")
open_page("Review", "" if token else "See how well you played, and learn one thing from it.")
st.html(f"<style>{asset('review.css')}</style>")
player = optional_player()
records = []
with suppress(StorageError):
    # Finished games alone, or made-up links could test guesses at a running game's answer.
    records = [record for record in player.records() if record.game.over] if player else []
answers = known_answers(player)

if token:
    game = game_in(token)
else:
    take_a_game(answers)
    if finished := [record.game for record in records if record.game.guesses]:
        if st.button("Review your last game", icon=":material/history:", type="tertiary"):
            open_review(finished[-1])
        end_page()
    game = _EXAMPLE
    st.caption("This is an example:")

record = record_of(game, records)
if token and not record:
    warn_of_spoilers(token, shown_in="review")

body = st.container(key="review")  # above any search's progress, so that nothing moves when it ends
if token:
    make_way_after(game.guesses)
puzzle = puzzle_of(game, record) if token else None
played = Played.of(game, None if puzzle is None else answers.day(puzzle)).check()
review = review_of(played)
if review is None:
    with body:
        show_board(played.rows, played.words)
    end_page()

turns = {str(turn.number): turn for turn in review.turns}
if turn := turns.get(st.query_params.get("turn", "")):
    with body:
        show_retry(turn)
    end_page()

is_classic = played.conditions.is_classic
people = estimates.estimate(played.conditions, played.answers[0]) if is_classic else None
verdict = Verdict(review, people)
left, right = body.columns([1, 1.1], gap="large")
with left.container(gap="xsmall"):
    show_verdict(verdict)
    show_turns(verdict)
    if player and puzzle is not None:
        offer_to_keep(game, player, record, puzzle, answers)
    with st.container(horizontal=True, gap="xsmall"):
        if review.lesson:
            retry_button(review.lesson.judged.number)
        offer_card(game.rules, verdict)
with right:
    show_scores(verdict)
    show_story(verdict)
with body:
    if token and (game.over or record):
        compare_with_friend(review, record)
    show_details(game, review)
if token:
    link_to("review", "Review another game")
