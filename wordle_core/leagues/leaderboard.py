"""The leaderboard: the league of all who opt in, on this server's own daily puzzles."""

from dataclasses import dataclass

from wordle_core.leagues.scoreboard import Scoreboard, distinct_names, finished_here
from wordle_core.rules.game import Rules
from wordle_core.storage.history import History
from wordle_core.storage.leagues import daily_results, keenest_listed, listed_players

MOST_RANKED = 100
KEEN_DAYS = 30  # the standings are of those who played most in this many days


@dataclass(frozen=True)
class Leaderboard:
    scoreboard: Scoreboard  # of those who opted in
    everyone: list[int]  # the day's scores with no names, opted in or not


def leaderboard(history: History, rules: Rules, puzzle: int, today: int) -> Leaderboard:
    """Read it for this history's player, on one puzzle's day. Only games played here count."""
    connection, viewer = history.connection, history.player_id
    listed = listed_players(connection)
    keenest = keenest_listed(connection, rules, since=today - KEEN_DAYS, most=MOST_RANKED)
    ranked = listed.keys() & {*keenest, viewer}
    of_the_day = daily_results(connection, rules, puzzle=puzzle, verified_only=True)
    results = of_the_day | daily_results(connection, rules, of=ranked, verified_only=True)

    names = dict(zip(listed, distinct_names(listed.values()), strict=True))
    shown = [player for player in listed if player in results]
    scoreboard = Scoreboard(
        "lab",
        rules,
        puzzle,
        results={names[player]: results[player] for player in shown},
        viewer=names.get(viewer),
        own_result=finished_here(history, rules, puzzle),
        unranked=frozenset(names[player] for player in shown if player not in ranked),
    )
    everyone = [own[puzzle].guesses or scoreboard.loss for own in of_the_day.values()]
    return Leaderboard(scoreboard, everyone)
