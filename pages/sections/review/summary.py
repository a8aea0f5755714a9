"""The verdict in words, its two scores, and a card of it that spoils nothing."""

from functools import partial
from html import escape

import streamlit as st

from pages.shared.components import asset
from pages.shared.links import app_link, review_token
from pages.shared.sync.preferences import preferences
from wordle_core.coach.verdict import TOP_SCORE, Verdict
from wordle_core.rules.game import Game, Rules
from wordle_core.rules.share import squares

_EVEN_LUCK = 50


def show_verdict(verdict: Verdict) -> None:
    """Show the result against people, the best moment, and the one lesson if there is one."""
    notes = []
    if verdict.moment:
        heading = f"Best moment, at turn {verdict.moment.turn.number}"
        notes.append(_note("moment", heading, verdict.moment.sentence))
    if lesson := verdict.review.lesson:
        notes.append(
            _note("lesson", f"One to learn, at turn {lesson.judged.number}", verdict.lesson)
        )
    else:
        notes.append(_note("clean", "", verdict.lesson))
    result = escape(verdict.result)
    against_people = escape(verdict.against_people)
    st.html(f'<p class="wl-headline"><b>{result}</b> {against_people}</p>{"".join(notes)}')


def _note(kind: str, heading: str, text: str) -> str:
    lead = f"<b>{heading}.</b> " if heading else ""
    return f'<p class="wl-note wl-{kind}">{lead}{escape(text)}</p>'


def show_scores(verdict: Verdict) -> None:
    about = "" if verdict.review.certainty.is_final else "≈ "
    typical = verdict.typical_skill
    yardstick = f"Typical simulated player: {typical}" if typical else "Perfect play scores 99"
    skill = _score("Skill", about, verdict.skill, yardstick, mark=typical)
    luck = _score("Luck", about, verdict.luck, f"{_EVEN_LUCK} is even", mark=_EVEN_LUCK)
    tip = (
        _note("tip", "Tip", f"{verdict.tip} This does not count against you.")
        if verdict.tip
        else ""
    )
    st.html(f'<div class="wl-scores">{skill}{luck}</div>{tip}')


def _score(name: str, about: str, score: int, yardstick: str, mark: int | None) -> str:
    """Draw a score as a figure and a bar, with a `mark` on the bar at its yardstick."""
    tick = f'<i style="left: {mark / TOP_SCORE:.0%}"></i>' if mark else ""
    bar = f'<span class="wl-bar"><span style="width: {score / TOP_SCORE:.0%}"></span>{tick}</span>'
    figure = f"<b>{about}{score}</b> of {TOP_SCORE}"
    return f"<p><strong>{name}</strong><br>{figure}{bar}<small>{yardstick}</small></p>"


def offer_card(rules: Rules, verdict: Verdict) -> None:
    """Offer a button that copies the card. Its link warns of spoilers before it shows the game."""
    review = verdict.review
    game, conditions = review.game, review.conditions
    title = f"Wordle {conditions.day.puzzle:,}" if conditions.day else "Wordle Lab review"
    score = f"{len(game.guesses) if review.won else 'X'}/{conditions.max_guesses}"
    star = "*" if conditions.difficulty.is_hard else ""
    coloured = partial(squares, high_contrast=preferences().high_contrast)
    grid = (" ".join(map(coloured, row.pattern.split("/"))) for row in game.rows)
    query = {"day": str(conditions.day.puzzle)} if conditions.day else {}
    token = review_token(Game(rules, game.answers, game.guesses))
    card = [
        f"{title} {score}{star}",
        "\n".join(grid),
        f"Skill {verdict.skill} · Luck {verdict.luck}\n{app_link('review', game=token, **query)}",
    ]
    text = escape("\n\n".join(card))
    button = f'<details class="wl-share"><summary>Share</summary><pre>{text}</pre></details>'
    st.html(button + asset("share.html"), width="content", unsafe_allow_javascript=True)
