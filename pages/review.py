"""Review: what each guess of a finished game cost, and how lucky it was."""

import streamlit as st

from pages.sections.review.charts import outcomes, waterfall
from pages.shared import estimates
from pages.shared.coach_jobs import review_of
from pages.shared.display import chart, metrics, section
from pages.shared.links import allow_spoilers, read_token, review_token, spoilers_allowed
from pages.shared.lists import offered_lists, word_list
from pages.shared.navigation import link_to, open_page
from pages.shared.page_end import end_page
from pages.shared.player import require_player
from pages.shared.preferences import speak_preferred
from pages.shared.text import counted, plain
from pages.shared.tiles import show_board, show_boards
from wordle_core.coach.habits import remark
from wordle_core.coach.review import Played
from wordle_core.errors import InputError
from wordle_core.i18n import _
from wordle_core.rules.feedback import rows_for
from wordle_core.rules.game import LOSS, Rules, Variant
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import DEFAULT_LIST, list_label, load_list

_EXAMPLE = review_token(
    Rules(load_list(DEFAULT_LIST)), "sound", ["adieu", "round", "pound", "sound"]
)
_WORDS_SHOWN = 10

open_page(
    "Review", "What each guess cost against perfect play, and how lucky it was, counted in guesses."
)

with st.expander("Type in a game played elsewhere"), st.form("typed", border=False):
    guesses = st.text_input(
        "Your guesses, in order", placeholder="adieu story crane", max_chars=200
    )
    answer = st.text_input("The answer, if you did not find it", max_chars=30, width=260)
    list_name = st.selectbox("Word list", offered_lists(), format_func=list_label, width=260)
    hard = st.checkbox("It was in hard mode")
    if st.form_submit_button("Review it", type="primary"):
        played = guesses.replace(",", " ").split()
        try:
            game = Played.checked(
                word_list(list_name), answer.strip() or "".join(played[-1:]), played, hard=hard
            )
        except InputError as error:
            st.error(plain(str(error)))
        else:
            rules = Rules(game.words, Difficulty.HARD if hard else Difficulty.NORMAL)
            st.query_params["game"] = review_token(rules, game.answer, game.guesses)
            allow_spoilers(st.query_params["game"])

if not (token := st.query_params.get("game")):
    games = (record.game for record in require_player().records() if record.game.guesses)
    finished = [game for game in games if game.over and game.rules.variant is Variant.CLASSIC]
    if finished:
        token = st.query_params["game"] = review_token(
            finished[-1].rules, finished[-1].answers[0], finished[-1].guesses
        )
    else:
        token = _EXAMPLE
        st.info("This is an example. Finish a game, or type one in, to see your own.")
    allow_spoilers(token)
list_name, hard, answer, played = read_token(token)
game = Played.checked(word_list(list_name), answer, played, hard=hard)
answer = game.answer

if not spoilers_allowed(token):
    st.warning(
        "This review shows the answer. If it is today's puzzle, play it first.",
        title="Spoilers ahead",
    )
    st.button("Show the review", type="primary", on_click=allow_spoilers, args=(token,))
    link_to("play", "Play first")
    end_page()
rows = rows_for(game.guesses, answer)
yours = ("You", counted(len(rows), "guess", "guesses"), rows)
if (review := review_of(game)) is None:
    show_boards([yours])
    end_page()

if review.widened:
    st.info(
        f"{answer.upper()} is not on the {list_label(list_name)} list, "
        f"so we widened it to {len(review.words.answers):,} words."
    )
about = "" if review.exact else "≈ "
metrics(
    {
        "Par": (f"{about}{review.par:.2f}", "The guesses that perfect play needs on average."),
        "Cost": (f"{about}{review.cost:.2f}", "What your guesses gave away against perfect play."),
        "Luck": (
            f"{about}{review.luck:+.2f}",
            "Guesses saved by kind colours, or lost to unkind ones.",
        ),
        "Guesses": str(len(review.turns)) if review.won else "X",
    }
)
left, right = st.columns([1, 1.3], gap="medium")
with left:
    section("The two games", f"The answer was **{answer.upper()}**.")
    show_boards(
        [
            yours,
            (
                "Optimal solver",
                counted(len(review.solver_rows), "guess", "guesses"),
                review.solver_rows,
            ),
        ]
    )
with right:
    section("Par + cost − luck", "Red adds guesses, and blue takes them away.")
    chart(waterfall(review), "From par to the guesses taken")

if known := estimates.estimate(game.words, answer, hard):
    score = min(len(review.turns), LOSS) if review.won else LOSS
    section(f"How hard is {answer.upper()}?", plain(estimates.verdict(known, score)))
    estimates.show_label(game.words, hard)

st.subheader("Turn by turn", anchor=False)
for number, turn in enumerate(review.turns, 1):
    with st.container(border=True):
        left, right = st.columns([1.2, 1], gap="medium")
        with left:
            show_board([turn.row])
            st.markdown(remark(turn))
            about = "" if turn.exact else " (estimate)"
            after = "solved" if turn.row.solved else f"{turn.after:,}"
            st.markdown(
                f"Words left: **{len(turn.before):,} → {after}** · "
                f"Best guess: **{(turn.best or '–').upper()}**  \n"
                f"Cost: **{turn.cost:.2f}** · Luck: **{round(turn.luck, 2) + 0.0:+.2f}**{about}"
            )
            if 1 < len(turn.before) <= _WORDS_SHOWN:
                st.caption(
                    f"It could have been {', '.join(review.words.inoffensive(turn.before))}."
                )
            if turn.ignored_clues:
                clues = "; ".join(turn.ignored_clues).replace("Guess", "the answer")
                purpose = "Clues set aside, to good purpose" if turn.cost == 0 else "Clues ignored"
                st.caption(f"{purpose}: {clues}.")
        if len(turn.outcomes) > 1:
            with right:
                chart(outcomes(turn), f"Possible outcomes of guess {number}")

st.caption("This page's address is a link to the review. It warns others of spoilers.")
opener = review.turns[0].row.word
about_it = {"opener": opener, "list": list_label(list_name), "hard": str(hard).lower()}
link_to(
    "distributions",
    f"What makes {answer.upper()} easy or hard?",
    topic="Look up a word",
    word=answer,
    **about_it,
)
link_to("openers", f"How good an opener is {opener.upper()}?", show="Your opener", **about_it)
speak_preferred()  # the tab is named in the player's language
link_to("my_stats", "Your habits over many games", tab=_("Coaching"))
