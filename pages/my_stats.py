"""My stats: one player's history."""

from datetime import timedelta

import streamlit as st

from pages.sections.my_stats import charts
from pages.sections.my_stats.adjusted import show_adjusted
from pages.sections.my_stats.claimed import show_claims, show_summary
from pages.sections.my_stats.coaching import show_coaching
from pages.sections.my_stats.example import example_history
from pages.sections.my_stats.own_data import show_own_data
from pages.shared import results
from pages.shared.charts.scores import score_distribution
from pages.shared.display import Column, chart, controls, section, table, tabs
from pages.shared.links import open_review
from pages.shared.navigation import link_to, open_page
from pages.shared.player import require_player, today
from pages.shared.preferences import speak_preferred
from pages.shared.tiles import show_boards
from wordle_core.analysis import history
from wordle_core.i18n import _, ngettext
from wordle_core.rules.daily import FIRST_DAY, puzzle_number
from wordle_core.rules.game import Variant
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.records import Mode
from wordle_core.rules.words import DEFAULT_LIST, list_label, load_list

_WINDOW, _WEEKS = 20, 26

speak_preferred()
open_page(
    _("My stats"),
    _("Every game that you finish is kept, on the server and in this browser."),
    translated=True,
)
player = require_player()
own = player.records()
records = [record for record in own if record.game.over]
if not records:
    st.info(_("This is an example, from a simulated player. Finish a game to see your own."))
    records = results.cached(
        "example", load_list(DEFAULT_LIST), today(), lambda: example_history(today())
    )
by_id = {record.id: record for record in records}
series = history.games_table(records)

with controls():
    modes, lists = {mode.value: mode.label for mode in Mode}, sorted(set(series["list"]))
    mode = st.selectbox(
        _("Mode"),
        list(modes),
        None,
        modes.__getitem__,
        placeholder=_("All"),
        width=150,
        key="games",
        bind="query-params",
    )
    list_name = st.selectbox(
        _("Word list"),
        lists,
        None,
        list_label,
        placeholder=_("All"),
        width=160,
        key="on",
        bind="query-params",
    )
    variants = [variant for variant in Variant if variant in set(series["variant"])]
    variant = variants[0]
    if len(variants) > 1:  # their games have different lengths, so they are never mixed
        labels = {variant: variant.label for variant in variants}
        variant = st.selectbox(
            _("Variant"),
            variants,
            0,
            labels.__getitem__,
            width=160,
            key="variant",
            bind="query-params",
        )
series = series[
    (series["variant"] == variant) & series["list"].isin([list_name] if list_name else lists)
]
games = series[series["mode"] == mode] if mode else series

show_summary(history.summarise(games, puzzle_number(today()), streaks_from=series))
overview, every_game, coaching, claimed, own_data = tabs(
    [_("Overview"), _("Games"), _("Coaching"), _("From chats"), _("Your data")], "tab"
)
if own_data.open:
    with own_data:
        show_own_data(player, own)
elif claimed.open:
    with claimed:
        show_claims(player.claims())
elif games.empty:
    st.info(_("No finished game matches these filters."))

elif overview.open:
    with overview:
        left, right = st.columns(2, gap="medium")
        with left:
            scores = {_("You"): games["score"].tolist()}
            if variant is Variant.CLASSIC:
                scores |= {_("Solver"): results.solver_scores(games, by_id)}
            section(_("Guesses"), _("In classic games, beside a solver on the same words."))
            counts = history.score_counts(
                {who: some for who, some in scores.items() if some}, variant.max_guesses
            )
            chart(score_distribution(counts), _("Games by guesses taken"), counts, "my-guesses")
        with right:
            section(
                _("Form"),
                _("Lower is better. A loss counts as {loss}.", loss=variant.max_guesses + 1),
            )
            form = history.rolling_mean(games, _WINDOW)
            chart(charts.rolling_mean(form, _WINDOW), _("Rolling mean of guesses"), form, "my-form")

        if variant is Variant.CLASSIC:
            show_adjusted(games, by_id)

        days = history.by_day(games)
        section(
            _("Calendar"),
            ngettext(
                "You have played on {count} day.", "You have played on {count} days.", len(days)
            ),
        )
        chart(
            charts.calendar(days, today(), _WEEKS), _("Mean guesses on each day"), days, "my-days"
        )
        with controls():
            last = today() - timedelta(days=1)
            day = st.date_input(_("Missed a day?"), last, FIRST_DAY, last, width=160) or last
            link_to(
                "play",
                _("Play it from the archive"),
                mode="archive",
                puzzle=str(puzzle_number(day)),
            )

        section(_("Your openers"), _("How your games went after each first guess."))
        columns: dict[str, Column] = {
            "opener": _("Opener"),
            "games": _("Games"),
            "win_rate": (_("Won"), "percent"),
            "mean": (_("Mean guesses"), "%.2f"),
        }
        table(history.by_opener(games), columns, "my-openers")

elif every_game.open:
    with every_game:
        newest = games.assign(
            day=games["day"].dt.date,
            result=games["score"].astype(str).where(games["won"], "X"),
            mode=games["mode"].map(modes),
            difficulty=games["difficulty"].map({level.value: level.label for level in Difficulty}),
            list=games["list"].map(list_label),
        )[::-1]
        left, right = st.columns([2.2, 1], gap="medium")
        with left:
            names = {
                "day": _("Day"),
                "answer": _("Answer"),
                "result": _("Guesses"),
                "mode": _("Mode"),
            }
            selection = table(
                newest,
                {**names, "difficulty": _("Difficulty"), "list": _("Word list")},
                "my-games",
                on_select="rerun",
                selection_mode="single-row-required",
                key=f"games-{mode}-{list_name}-{variant}-{len(newest)}",
            ).selection
        with right:
            game = by_id[newest["id"].iloc[next(iter(selection.rows), 0)]].game
            boards = [
                (answer.upper(), "", rows)
                for answer, rows in zip(game.answers, game.boards, strict=True)
            ]
            show_boards(boards, small=len(boards) > 1)
            reviewable = game.guesses and variant is Variant.CLASSIC
            if reviewable and st.button(_("Review this game"), icon=":material/rate_review:"):
                open_review(game.rules, game.answers[0], game.guesses)

elif coaching.open:
    with coaching:
        show_coaching([by_id[game_id] for game_id in games["id"]])

link_to("leaderboard", _("See how everyone did today"))
