"""What a review folds away, and where it leads. A part is worked out only when it is opened."""

import streamlit as st

from pages.sections.review.charts import waterfall
from pages.shared.board.tiles import show_boards
from pages.shared.charts.caption import Caption
from pages.shared.charts.display import chart
from pages.shared.coach.jobs import solvers_game
from pages.shared.conditions import link_parameters
from pages.shared.links import watch_query
from pages.shared.navigation import link_to
from pages.shared.sync.preferences import apply_language
from pages.shared.text import counted, plain
from wordle_core.coach.review import Review
from wordle_core.i18n import _
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.game import Game
from wordle_core.rules.words import DEFAULT_LIST, load_list


def show_details(game: Game, review: Review) -> None:
    label = "Against perfect play"
    with st.expander(label, key=label, on_change="rerun") as part:
        if part.open:
            _against_perfect_play(review)
    with st.container(horizontal=True, gap="small"):
        if review.conditions.is_classic:
            race = watch_query(game.rules, game.answers[0], game.guesses)
            link_to("watch", "Watch the solvers race you on this word", **race)
            _link_to_analysis(review)
        apply_language()  # the tab is named in the player's language
        link_to("my_stats", "Your habits over many games", tab=_("Coaching"))
    st.caption(plain(f"Judged as: {review.conditions.caption}"))


def _against_perfect_play(review: Review) -> None:
    games = {"You": review.game.rows, "The Helper": solvers_game(review)}
    boards = [
        (who, counted(len(rows), "guess", "guesses"), rows) for who, rows in games.items() if rows
    ]
    left, right = st.columns([1, 1.1], gap="large")
    with left:
        show_boards(boards, words=review.conditions.words)
        st.markdown(_the_sum(review))
        _explain_conditions(review)
    with right:
        caption = Caption("Bars to the right saved guesses, and bars to the left cost some.")
        chart(waterfall(review), "Guesses saved against par", caption=caption, export=False)


def _the_sum(review: Review) -> str:
    about = "" if review.certainty.is_proven else "about "
    sentences = [f"Perfect play needs {about}**{review.par:.2f}** guesses on average: that is par."]
    cost = round(review.cost, 2)
    luck = round(review.luck, 2)
    sentences.append(f"Your choices {'saved' if cost < 0 else 'added'} **{abs(cost):.2f}**.")
    if round(review.memory, 2):
        sentences.append(f"Not knowing the past answers added **{review.memory:.2f}**.")
    sentences.append(f"Luck {'added' if luck < 0 else 'saved'} **{abs(luck):.2f}**.")
    if not review.won and review.turns[-1].following.over:
        sentences.append(f"A loss counts as {review.conditions.max_guesses + 1} guesses.")
    return " ".join(sentences)


def _explain_conditions(review: Review) -> None:
    if day := review.conditions.day:
        note = f"This is judged as the NYT's puzzle {day.puzzle:,}, given the answers before it."
        if day.unknown_days:
            note += f" Those of {counted(day.unknown_days, 'day')} are unknown."
        st.caption(note)
    if review.widened:
        lacks = f"The {plain(review.game.words.full_label)} lacks an answer of this game"
        st.caption(f"{lacks}, so we widened it to {len(review.conditions.words.answers):,} words.")


def _link_to_analysis(review: Review) -> None:
    game = review.game
    day = game.conditions.day
    words = load_list(DEFAULT_LIST) if day else game.words  # the real game is filed under the NYT's
    query = link_parameters(Conditions(words, game.conditions.difficulty, day=day))
    query["opener"] = game.guesses[0]
    question = f"What makes {words.capitals(game.answers[0])} easy or hard?"
    link_to("distributions", plain(question), topic="Look up a word", word=game.answers[0], **query)
    link_to("openers", plain(f"How good an opener is {words.capitals(game.guesses[0])}?"), **query)
