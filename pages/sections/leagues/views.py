"""Leagues: the three views of one series of puzzles."""

from collections.abc import Sequence

import pandas as pd
import streamlit as st

from pages.sections.leagues.charts import form_lines, strengths
from pages.shared.charts.basic import score_shares, shares
from pages.shared.charts.caption import Caption
from pages.shared.charts.display import Column, chart, section, table
from pages.shared.links import review_token
from pages.shared.navigation import link_to
from pages.shared.text import counted, plain
from wordle_core.analysis import standings as analysis
from wordle_core.analysis.history import score_counts
from wordle_core.analysis.strength import Fit
from wordle_core.frontends.charts import BLUE, GREY, PEOPLE, RED
from wordle_core.readers.chats.posts import Result
from wordle_core.rules.game import Rules
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import DEFAULT_LIST, load_list

_PLAYERS_CHARTED = 25
_MEANS: dict[str, Column] = {"adjusted": ("Adjusted", "%.2f"), "mean": ("Plain mean", "%.2f")}
_INTERVAL: dict[str, Column] = {"low": ("95% from", "%.2f"), "high": ("95% to", "%.2f")}


def show_standings(standings: pd.DataFrame, series_name: str) -> None:
    leaders = standings[standings["rank"].eq(1).fillna(False)]
    who = f"**{plain(standings['player'].iloc[0])}** leads"
    if len(leaders) > 1:
        who = f"**{len(leaders):,} players** share the lead"
    section(
        f"{series_name} standings",
        f"{who} with **{leaders['adjusted'].iloc[0]:.2f}** guesses. The adjusted mean is what "
        "a player would score had they played every puzzle. A loss counts 7.",
    )
    chart(
        strengths(standings.head(_PLAYERS_CHARTED)),
        f"{series_name}: each player's adjusted and plain mean",
        caption=Caption(
            "A loss counts 7. Lines are 95% intervals: where they overlap, the order is open."
        ),
    )
    columns: dict[str, Column] = {
        "rank": "Rank",
        "player": "Player",
        **_MEANS,
        **_INTERVAL,
        "plain_rank": "Plain rank",
        "games": "Games",
        "win_percent": ("Won", "%.0f%%"),
    }
    shown = standings.assign(win_percent=100 * standings["win_rate"])
    table(shown, columns, "standings", placeholder="–")
    if standings["rank"].isna().any():
        st.caption("Players with only a few games have no rank yet.")


def show_months_and_streaks(scores: pd.DataFrame, fitted: Fit) -> None:
    left, right = st.columns([3, 2], gap="medium")
    with left:
        section(
            "Monthly winners",
            "The best adjusted mean, with at least half the games of the keenest player.",
        )
        columns: dict[str, Column] = {
            "month": "Month",
            "player": "Winner",
            **_MEANS,
            "games": "Games",
        }
        table(analysis.monthly_winners(scores, fitted), columns, "monthly-winners")
    with right:
        section("Streaks", "Wins on consecutive days, up to the chat's end.")
        columns = {"player": "Player", "current": "Current", "best": "Best"}
        table(analysis.streaks(scores), columns, "streaks")


def show_hardest_days(scores: pd.DataFrame, fitted: Fit) -> None:
    hardest = analysis.hardest_days(scores, fitted)
    worst = hardest.iloc[0]
    section(
        "Hardest days",
        f"Puzzle **{worst['puzzle']:,}**, on {worst['day'].day} {worst['day']:%B %Y}, was the "
        "hardest, allowing for who played it.",
    )
    columns: dict[str, Column] = {"day": "Day", "puzzle": "Puzzle", **_MEANS, **_INTERVAL}
    columns |= {"players": "Players", "losses": "Losses"}
    table(hardest.assign(day=hardest["day"].dt.date), columns, "hardest-days")


def show_form(scores: pd.DataFrame, fitted: Fit, players: list[str]) -> None:
    form = analysis.form(scores, fitted)
    section(
        "Form",
        f"Each player's mean over their last {analysis.FORM_WINDOW} games, allowing for how "
        "hard those puzzles were.",
    )
    chosen = st.multiselect("Players", players, players[:3], max_selections=len(PEOPLE))
    chart(form_lines(form, chosen), "Form over time", form, "form")


def show_games(scores: pd.DataFrame, results: Sequence[Result]) -> None:
    section("Games", f"{counted(len(scores), 'result')}, newest first. A loss counts 7.")
    columns: dict[str, Column] = {
        "day": "Day",
        "puzzle": "Puzzle",
        "player": "Player",
        "score": "Guesses",
    }
    columns |= {"hard": "Hard mode", "archive": "Played later"}
    table(scores.assign(day=scores["day"].dt.date).iloc[::-1], columns, "games")
    if worded := [result for result in reversed(results) if result.words and result.guesses]:
        game = st.selectbox(
            "Games shared with their words",
            worded,
            format_func=lambda result: f"{result.player}, puzzle {result.puzzle:,}",
            width=320,
        )
        level = Difficulty.HARD if game.hard else Difficulty.NORMAL
        token = review_token(Rules(load_list(DEFAULT_LIST), level), game.words[-1], game.words)
        day = {"day": str(game.puzzle)} if game.series == "nyt" else {}
        link_to("review", "Review this game", game=token, **day)


def show_head_to_head(scores: pd.DataFrame, players: list[str]) -> None:
    player = st.selectbox("Player", players, width=260)
    record = analysis.head_to_head(scores, player)
    if record.empty:
        section("Head to head", f"Nobody else has played a puzzle that {plain(player)} did.")
        return
    ahead = (record["wins"] > record["losses"]).sum()
    lead = f"is ahead of {ahead:,} of {counted(len(record), 'rival')}"
    section("Head to head", f"**{plain(player)}** {lead}. Fewer guesses wins the day.")
    counts = record.head(_PLAYERS_CHARTED).set_index("rival")[["wins", "draws", "losses"]]
    figure = shares(counts, "Puzzles that both played", (BLUE, GREY, RED))
    chart(figure, f"{player}'s wins, draws and losses against each rival", record, "head-to-head")


def show_scores(scores: pd.DataFrame, players: list[str]) -> None:
    by_player = scores.groupby("player")["score"].agg(list)
    counts = score_counts({player: by_player[player] for player in players})
    commonest = counts.groupby("guesses")["games"].sum().idxmax()
    section("Scores", f"The group's commonest score is **{commonest}/6**.")
    figure = score_shares(counts[counts["who"].isin(players[:_PLAYERS_CHARTED])])
    chart(figure, "Each player's share of each score", counts, "scores")
