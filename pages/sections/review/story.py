"""The game in two pictures: how the words ran out, and the result among people's."""

from functools import partial

import streamlit as st

from pages.sections.review.charts import place_among_people, words_left
from pages.shared import estimates
from pages.shared.background import in_background
from pages.shared.charts.caption import Caption
from pages.shared.charts.display import chart
from pages.shared.coach.jobs import solvers_game
from wordle_core.coach.people import SAMPLED_PLAYERS, typical_words_left
from wordle_core.coach.played import Played
from wordle_core.coach.review import Review
from wordle_core.coach.verdict import Verdict
from wordle_core.human_model.percentiles import Estimate
from wordle_core.results.jobs import QUICK
from wordle_core.results.warmup import is_compiled
from wordle_core.rules.game import LOSS

_PATIENCE_SECONDS = 0.8
_FEW_PEOPLE = 0.25


def show_story(verdict: Verdict) -> None:
    review = verdict.review
    _show_words_left(review)
    if verdict.people:
        _show_place(review, verdict.people)


def _show_words_left(review: Review) -> None:
    game = review.game
    picture = st.container(gap=None)  # above the progress of the two lines that take a search
    lines = {"You": _counts(game, game.guesses)}
    if review.certainty.is_final and (rows := solvers_game(review)):
        lines["Perfect play"] = _counts(game, tuple(row.word for row in rows))
    if game.conditions.is_classic and (typical := _typical_people(game)):
        lines["Typical people"] = [*typical, 0]
    method = (
        "Perfect play is the Helper's advice, played on the same answer. Typical people are the "
        f"median of {SAMPLED_PLAYERS} simulated players on it. The scale is logarithmic."
    )
    on_boards = ", on all the boards" if game.conditions.boards > 1 else ""
    caption = Caption(f"Words that could still be the answer{on_boards}.", method=method)
    with picture:
        st.markdown("**Words left after each turn**")
        chart(words_left(lines), "Words left after each turn", caption=caption, export=False)


def _counts(game: Played, guesses: tuple[str, ...]) -> list[int]:
    """Count the words left at the start and after each guess. A solved board has none."""
    positions = (game.position_after(guesses[:played]) for played in range(len(guesses) + 1))
    return [sum(len(board.candidates) for board in one.unsolved) for one in positions]


def _typical_people(game: Played) -> list[int] | None:
    """Return their words left. Nobody waits for the compiler for this one line."""
    needs = estimates.people_kernels(game.conditions)
    if not is_compiled(needs.length, needs.part):
        return None
    return in_background(
        "typical",
        key=("typical", game.judged_under, game.answers),
        work=partial(typical_words_left, game),
        label="Simulating players",
        needs=needs,
        queue=QUICK,
        patience=_PATIENCE_SECONDS,
    )


def _place(people: Estimate, score: int) -> str:
    """Say whom the player beat or, if that is few people, whose company they are in."""
    if score != LOSS and people.beaten_by(score) < _FEW_PEOPLE:
        share = estimates.percent(people.beaten_by(score) + people.level_with(score))
        return f"An estimated {share} of players need {score} or more too."
    return estimates.place(people, score)


def _show_place(review: Review, people: Estimate) -> None:
    score = len(review.turns) if review.won else LOSS
    conditions = review.game.conditions
    caption = Caption(
        f"{estimates.label(conditions.words)} of the guesses that people take on this word.",
        method=estimates.error(conditions),
    )
    with st.container(gap=None):
        st.markdown(f"**{_place(people, score)}**")
        figure = place_among_people(people, score)
        chart(figure, "Your result among people's", caption=caption, export=False)
