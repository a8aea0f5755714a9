"""A strategy's games as a table with a row for each guess, and what one such table shows."""

from collections import Counter
from collections.abc import Mapping, Sequence

import pandas as pd

from wordle_core.rules.feedback import Row, rows_for

Games = Mapping[str, Sequence[str]]


def turns_table(games: Games) -> pd.DataFrame:
    """Make a row for each guess, with its pattern and the words that fit before and after."""
    played = {answer: rows_for(guesses, answer) for answer, guesses in games.items()}
    fitting = Counter(rows[:turn] for rows in played.values() for turn in range(len(rows) + 1))
    return pd.DataFrame(
        [
            (answer, turn + 1, *row, fitting[rows[:turn]], fitting[rows[: turn + 1]])
            for answer, rows in played.items()
            for turn, row in enumerate(rows)
        ],
        columns=["answer", "turn", "guess", "pattern", "before", "after"],
    )


def rows_of(turns: pd.DataFrame) -> dict[str, list[Row]]:
    rows: dict[str, list[Row]] = {}
    columns = (turns[name].tolist() for name in ("answer", "guess", "pattern"))
    for answer, guess, pattern in zip(*columns, strict=True):
        rows.setdefault(answer, []).append(Row(guess, pattern))
    return rows


def games_of(turns: pd.DataFrame) -> dict[str, list[str]]:
    return {answer: [row.word for row in rows] for answer, rows in rows_of(turns).items()}


def guesses_taken(turns: pd.DataFrame) -> "pd.Series[int]":
    """Count the guesses of each answer's game."""
    return turns.groupby("answer")["turn"].max()


def as_lines(turns: pd.DataFrame) -> str:
    """Write one line of comma-separated guesses for each answer."""
    return "".join(",".join(guesses) + "\n" for guesses in games_of(turns).values())


def position_name(rows: Sequence[Row]) -> str:
    return " ".join(f"{row.word}:{row.pattern}" for row in rows)


def position_names(turns: pd.DataFrame) -> dict[tuple[str, int], str]:
    """Name the position before each (answer, turn)."""
    return {
        (answer, turn + 1): position_name(rows[:turn])
        for answer, rows in rows_of(turns).items()
        for turn in range(len(rows))
    }


def branches_after(turns: pd.DataFrame, position: str) -> pd.DataFrame:
    """List the positions that a strategy's guess leads to, each with its guess and its words."""
    turn = len(position.split()) + 1
    counts = Counter(
        (position_name(rows[:turn]), rows[turn - 1].pattern, rows[turn].word)
        for rows in rows_of(turns).values()
        if len(rows) > turn and position_name(rows[: turn - 1]) == position
    )
    branches = [(*branch, words) for branch, words in counts.most_common()]
    return pd.DataFrame(branches, columns=["position", "pattern", "guess", "words"])


def with_losses(branches: pd.DataFrame, losses: pd.DataFrame) -> pd.DataFrame:
    """Add the guesses `lost` in each branch, at its own position and all that follow from it."""
    places = list(zip(losses["position"], losses["lost"].tolist(), strict=True))
    lost = [sum(n for at, n in places if at.startswith(name)) for name in branches["position"]]
    return branches.assign(lost=lost)
