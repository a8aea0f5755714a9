"""All that a review folds away. A part is worked out only when it is opened."""

import streamlit as st

from pages.sections.review.charts import outcomes, signed, waterfall
from pages.sections.review.retry import retry_button
from pages.shared import estimates
from pages.shared.board.tiles import show_board, show_boards
from pages.shared.charts.display import chart
from pages.shared.coach.jobs import solvers_game
from pages.shared.coach.why import explain
from pages.shared.navigation import link_to
from pages.shared.sync.preferences import apply_language
from pages.shared.text import counted, plain
from wordle_core.coach.habits import remark
from wordle_core.coach.review import Review, Turn
from wordle_core.coach.verdict import is_sound
from wordle_core.i18n import _
from wordle_core.rules.game import LOSS
from wordle_core.rules.words import list_label

_WORDS_SHOWN = 10


def show_details(review: Review) -> None:
    parts = {
        "Turn by turn": _turn_by_turn,
        "Against perfect play": _against_perfect_play,
        "Against other people": _against_people,
    }
    if not review.conditions.is_classic:
        del parts["Against other people"]
    with st.container(gap="xsmall"):
        for label, show in parts.items():
            with st.expander(label, key=label, on_change="rerun") as part:
                if part.open:
                    show(review)
    apply_language()  # the tab is named in the player's language
    link_to("my_stats", "Your habits over many games", tab=_("Coaching"))


def _turn_by_turn(review: Review) -> None:
    st.caption(
        "Cost is the guesses that a choice gives away on average, against the best everyday word. "
        "Luck is the guesses that its colours saved."
    )
    for turn in review.turns:
        with st.container(gap="xsmall"):
            _show_turn(turn)
            with st.container(horizontal=True, gap="xsmall"):
                if not is_sound(turn) and len(turn.before) > 1:
                    retry_button(turn, f"Try turn {turn.number} again")
                if len(turn.informed.played.outcomes) > 1 or turn.cost > 0:
                    _offer_why(turn)


def _show_turn(turn: Turn) -> None:
    show_board([turn.row], turn.position.words)
    after = "solved" if turn.row.solved else f"{turn.after:,}"
    about = "" if turn.certainty.is_proven else " (estimates)"
    st.markdown(
        f"{remark(turn)}  \n"
        f"Words: **{len(turn.before):,} → {after}** · "
        f"Cost: **{turn.cost:.2f}** · Luck: **{signed(turn.luck)}**{about}"
    )
    if turn.position.conditions.adversary:
        st.caption(f"Everyday words could win in {turn.informed.advised.expected:.0f} from here.")
    if 1 < len(turn.before) <= _WORDS_SHOWN:
        st.caption(f"It could have been {', '.join(turn.position.words.inoffensive(turn.before))}.")
    if turn.overlooked:
        st.caption(f"You knew that {'; '.join(clue.as_fact() for clue in turn.overlooked)}.")


def _offer_why(turn: Turn) -> None:
    with st.popover("Why?", key=f"why-turn-{turn.number}", on_change="rerun") as why:
        if why.open:
            explain(turn)
        if why.open and len(turn.informed.played.outcomes) > 1:
            chart(outcomes(turn), f"Possible outcomes of guess {turn.number}")


def _against_perfect_play(review: Review) -> None:
    rows = {"You": [turn.row for turn in review.turns], "The Helper": solvers_game(review) or ()}
    boards = [(who, counted(len(own), "guess", "guesses"), own) for who, own in rows.items() if own]
    show_boards(boards, words=review.conditions.words)
    about = "" if review.certainty.is_proven else "about "
    st.markdown(f"Perfect play needs {about}**{review.par:.2f}** guesses on average: that is par.")
    if day := review.conditions.day:
        st.caption(
            f"This is judged as the NYT's puzzle {day.puzzle:,}, given the answers before it. "
            f"Those of {counted(day.unknown_days, 'day')} are unknown."
        )
    if review.widened:
        lacks = f"The {plain(review.game.words.label)} list lacks an answer of this game"
        st.caption(f"{lacks}, so we widened it to {len(review.conditions.words.answers):,} words.")
    chart(waterfall(review), "Guesses saved against par")


def _against_people(review: Review) -> None:
    words, answer, hard = (
        review.game.words,
        review.game.answers[0],
        review.conditions.difficulty.is_hard,
    )
    if known := estimates.estimate(review.game.conditions, answer):
        st.markdown(plain(estimates.verdict(known, len(review.turns) if review.won else LOSS)))
        estimates.show_label(review.game.conditions)
    opener = review.game.guesses[0]
    about = {"opener": opener, "list": list_label(words.name), "hard": str(hard).lower()}
    question = f"What makes {answer.upper()} easy or hard?"
    link_to("distributions", question, topic="Look up a word", word=answer, **about)
    if review.conditions.day:
        about["real"] = "true"
    link_to("openers", f"How good an opener is {opener.upper()}?", **about)
