"""The game's rows. A tap on one opens that turn beneath it."""

from html import escape

import streamlit as st

from pages.sections.review.charts import outcomes, signed
from pages.sections.review.retry import retry_button
from pages.shared.address import set_parameter
from pages.shared.board.tiles import rows_html
from pages.shared.charts.caption import Caption
from pages.shared.charts.display import chart
from pages.shared.coach.why import explain
from pages.shared.text import counted, plain
from wordle_core.coach.lesson import Lesson
from wordle_core.coach.position import Board
from wordle_core.coach.remarks import remark
from wordle_core.coach.review import Turn
from wordle_core.coach.used import with_dates
from wordle_core.coach.verdict import Verdict

_WORDS_SHOWN = 12


def show_turns(verdict: Verdict) -> None:
    review = verdict.review
    tags = {}
    if verdict.moment:
        tags[verdict.moment.turn.number] = '<em class="wl-moment">Best</em>'
    if review.lesson:
        tags[review.lesson.judged.number] = '<em class="wl-lesson">Lesson</em>'
    if review.conditions.boards > 1:
        st.html(rows_html(review.game.rows, words=review.conditions.words))
    with st.container(gap=None):
        for turn in review.turns:
            is_open = st.query_params.get("open") == str(turn.number)
            _show_row(turn, tags.get(turn.number, ""), is_open=is_open)
            if is_open:
                with st.container(gap="xsmall", key="open-turn"):
                    _show_turn(turn, review.lesson)


def _show_row(turn: Turn, tag: str, *, is_open: bool) -> None:
    """Draw a row under a button that cannot be seen, so that all of it can be tapped."""
    words = turn.position.words
    word = words.capitals(turn.guess)
    if isinstance(turn.position, Board):
        shown = rows_html([turn.row], words=words)
    else:
        shown = f'<b translate="no">{turn.number}. {escape(word)}</b>'
    kind = "wl-turn wl-open" if is_open else "wl-turn"
    with st.container(gap=None, key=f"turn-{turn.number}"):
        st.html(f'<div class="{kind}">{shown}<span>{_outcome(turn)}</span>{tag}</div>')
        st.button(
            plain(f"{'Close' if is_open else 'Open'} turn {turn.number}, {word}"),
            key=f"toggle-turn-{turn.number}",
            on_click=set_parameter,
            args=("open", None if is_open else str(turn.number)),
            width="stretch",
        )


def _outcome(turn: Turn) -> str:
    if turn.row.solved:
        return "Solved"
    counts = (f"{len(board.candidates):,}" for board in turn.following.unsolved)
    return f"{' + '.join(counts)} left"


def _show_turn(turn: Turn, lesson: Lesson | None) -> None:
    said = remark(turn, lesson)
    if turn.overlooked and (fact := turn.overlooked[0].as_fact()) not in said:
        said += f" The rows above showed that {fact}."
    st.markdown(plain(said))
    if turn.position.conditions.adversary:
        st.markdown(f"Everyday words could win in {turn.informed.advised.expected:.0f} from here.")
    _show_words_left(turn)
    _show_figures(turn)
    with st.container(horizontal=True, gap="xsmall"):
        if not turn.fair.is_sound and len(turn.before) > 1:
            retry_button(turn.number, key="retry-open-turn")
        if len(turn.informed.played.outcomes) > 1 or turn.cost > 0:
            _offer_why(turn)


def _show_words_left(turn: Turn) -> None:
    """List the words that fitted before the guess, board by board."""
    boards = turn.position.boards
    lines = []
    for number, board in enumerate(boards, 1):
        if board.solved:
            continue
        lead = f"Board {number}" if len(boards) > 1 else "Before it"
        line = f"{lead}: {counted(len(board.candidates), 'word')}"
        if board.rows:
            more = ", …" if len(board.candidates) > _WORDS_SHOWN else ""
            line += f" – {', '.join(with_dates(board, board.candidates[:_WORDS_SHOWN]))}{more}"
        lines.append(plain(line))
    st.caption("  \n".join(lines))


def _show_figures(turn: Turn) -> None:
    about = "" if turn.certainty.is_proven else "about "
    rival = ""
    if turn.cost > 0 and turn.best:
        rival = f", against {plain(turn.position.words.capitals(turn.best))}"
    figures = [f"The choice cost {about}**{turn.cost:z.2f}** guesses on average{rival}."]
    if not turn.is_hopeless and not turn.position.conditions.adversary:
        figures.append(f"Luck was worth **{signed(turn.luck)}**.")
    if round(turn.memory, 2):
        figures.append(f"Knowing past answers would have saved {turn.memory:.2f}.")
    st.caption(" ".join(figures))


def _offer_why(turn: Turn) -> None:
    with st.popover("Why?", key=f"why-turn-{turn.number}", on_change="rerun") as why:
        if why.open:
            explain(turn)
        if why.open and len(turn.informed.played.outcomes) > 1:
            caption = Caption("Each bar is one set of colours, as wide as it was likely.")
            title = f"Possible outcomes of guess {turn.number}"
            chart(outcomes(turn), title, caption=caption, export=False)
