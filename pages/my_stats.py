"""My stats: one player's history."""

from datetime import timedelta

import streamlit as st

from pages.shared import results
from pages.shared.charts import player as charts
from pages.shared.coaching import show_coaching
from pages.shared.display import Column, chart, controls, metrics, section, table, tabs
from pages.shared.example import example_history
from pages.shared.links import open_review
from pages.shared.navigation import link_to, open_page
from pages.shared.own_data import show_own_data
from pages.shared.player import require_player, today
from pages.shared.text import LIST_LABELS, counted
from pages.shared.tiles import show_board
from wordle_core.analysis import history
from wordle_core.daily import FIRST_DAY, puzzle_number
from wordle_core.records import Mode
from wordle_core.words import DEFAULT_LIST, load_list

_WINDOW, _WEEKS, _ALL = 20, 26, "All"

open_page("My stats", "Every game that you finish is kept, on the server and in this browser.")
player = require_player()
own = player.records()
records = [record for record in own if record.game.over]
is_example = not records
if is_example:
    st.info("This is an example, from a simulated player. Finish a game to see your own.")
    records = results.cached(
        "example", load_list(DEFAULT_LIST), today(), lambda: example_history(today())
    )

with controls():
    modes, lists = [_ALL, *(mode.title() for mode in Mode)], {_ALL: _ALL, **LIST_LABELS}
    choice = {"default": _ALL, "required": True, "bind": "query-params"}
    mode = st.segmented_control("Mode", modes, key="games", **choice)  # type: ignore[call-overload]
    list_name = st.segmented_control(
        "Word list", list(lists), format_func=lists.get, key="on", **choice
    )  # type: ignore[call-overload]
of_list = history.games_table(records)
if list_name != _ALL:
    of_list = of_list[of_list["list"] == list_name]
games = of_list if mode == _ALL else of_list[of_list["mode"] == mode.lower()]
by_id = {record.id: record for record in records}

summary = history.summarise(games, puzzle_number(today()), streaks_from=of_list)
metrics(
    {
        "Played": f"{summary.played:,}",
        "Won": f"{summary.wins / summary.played:.0%}" if summary.played else "–",
        "Mean": (f"{summary.mean:.2f}" if summary.mean else "–", "Guesses in a won game."),
        "Streak": (f"{summary.streak:,}", "Daily wins on consecutive days."),
        "Best streak": f"{summary.best_streak:,}",
        "Unbeaten": (
            f"{summary.unbeaten:,}",
            "Daily wins since your last loss. Missed days do not end it.",
        ),
    }
)
overview, every_game, coaching, own_data = tabs(
    ["Overview", "Games", "Coaching", "Your data"], "tab"
)
if own_data.open:
    with own_data:
        show_own_data(player, own)
elif games.empty:
    st.info("No finished game matches these filters.")

elif overview.open:
    with overview:
        left, right = st.columns(2, gap="medium")
        with left:
            scores = {"You": games["score"].tolist()}
            if solver := results.solver_scores(games):
                scores["Solver"] = solver
            section("Guesses", "Beside a perfect solver, opening with SALET, on the same words.")
            counts = history.score_counts(scores)
            chart(charts.score_distribution(counts), "Games by guesses taken", counts, "my-guesses")
        with right:
            section("Form", "Lower is better. A loss counts as 7.")
            form = history.rolling_mean(games, _WINDOW)
            chart(charts.rolling_mean(form, _WINDOW), "Rolling mean of guesses", form, "my-form")

        days = history.by_day(games)
        section("Calendar", f"You have played on {counted(len(days), 'day')}.")
        chart(charts.calendar(days, today(), _WEEKS), "Mean guesses on each day", days, "my-days")
        with controls():
            last = today() - timedelta(days=1)
            day = st.date_input("Missed a day?", last, FIRST_DAY, last, width=160) or last
            link_to(
                "play", "Play it from the archive", mode="archive", puzzle=str(puzzle_number(day))
            )

        section("Your openers", "How your games went after each first guess.")
        figures: dict[str, Column] = {
            "win_rate": ("Won", "percent"),
            "mean": ("Mean guesses", "%.2f"),
        }
        table(
            history.by_opener(games),
            {"opener": "Opener", "games": "Games", **figures},
            "my-openers",
        )

elif every_game.open:
    with every_game:
        newest = games[::-1].assign(day=games["day"].dt.date, result=games["score"].astype(str))
        newest["result"] = newest["result"].where(newest["won"], "X")
        left, right = st.columns([2.5, 1], gap="medium")
        with left:
            names = {"day": "Day", "answer": "Answer", "result": "Guesses", "mode": "Mode"}
            selection = table(
                newest,
                {**names, "difficulty": "Difficulty", "list": "List"},
                "my-games",
                on_select="rerun",
                selection_mode="single-row-required",
                key=f"games-{mode}-{list_name}-{len(newest)}",
            ).selection
        with right:
            game = by_id[newest["id"].iloc[next(iter(selection.rows), 0)]].game
            st.subheader(game.answer.upper(), anchor=False)
            show_board(game.rows)
            if game.guesses and st.button("Review this game", icon=":material/rate_review:"):
                open_review(game.rules, game.answer, game.guesses)

elif coaching.open:
    with coaching:
        show_coaching([by_id[game_id] for game_id in games["id"]])

link_to("leaderboard", "See how everyone did today")
