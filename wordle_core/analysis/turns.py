"""A strategy's games as a table with a row for each guess, and what one such table shows.

A position is named by its rows, as in "salet:--Y-- courd:-Y---". The start has an empty name.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from wordle_core.rules.feedback import Row, rows_for
from wordle_core.rules.hard_mode import Difficulty, broken_rules

if TYPE_CHECKING:
    import pandas as pd

    from wordle_core.storage.parquet_tables import Table

Games = Mapping[str, Sequence[str]]  # the guesses for each answer


class Turn(NamedTuple):
    """A row of the table."""

    answer: str
    turn: int  # from 1
    guess: str
    pattern: str
    before: int  # the number of words that fit
    after: int


def turns_of(games: Games) -> list[Turn]:
    """List each guess of these games, with its pattern and the words that fit before and after."""
    played = {answer: rows_for(guesses, answer) for answer, guesses in games.items()}
    # The words that fit some rows are the answers whose games began with them.
    fitting = Counter(rows[:turn] for rows in played.values() for turn in range(len(rows) + 1))
    return [
        Turn(answer, turn + 1, *row, fitting[rows[:turn]], fitting[rows[: turn + 1]])
        for answer, rows in played.items()
        for turn, row in enumerate(rows)
    ]


def rows_of(turns: "pd.DataFrame") -> dict[str, list[Row]]:
    """Return the coloured rows of each answer's game."""
    rows: dict[str, list[Row]] = {}
    columns = (turns[name].tolist() for name in ("answer", "guess", "pattern"))
    for answer, guess, pattern in zip(*columns, strict=True):
        rows.setdefault(answer, []).append(Row(guess, pattern))
    return rows


def games_of(turns: "Table") -> dict[str, list[str]]:
    """Return the guesses of each answer's game, from the table as it is stored."""
    games: dict[str, list[str]] = {}
    for answer, guess in turns.rows("answer", "guess"):
        games.setdefault(answer, []).append(guess)
    return games


def guesses_taken(turns: "pd.DataFrame") -> "pd.Series[int]":
    """Count the guesses of each answer's game."""
    return turns.groupby("answer")["turn"].max()


def as_lines(games: Games) -> str:
    """Write a strategy file: one line of comma-separated guesses for each answer."""
    return "".join(",".join(guesses) + "\n" for guesses in games.values())


def keeps_hard_mode(games: Games) -> bool:
    """Whether hard mode would have allowed every guess of these games."""
    choices: set[tuple[str, tuple[Row, ...]]] = set()
    for answer, guesses in games.items():
        rows = rows_for(guesses, answer)
        choices.update((guess, rows[:turn]) for turn, guess in enumerate(guesses))
    return not any(any(broken_rules(guess, rows, Difficulty.HARD)) for guess, rows in choices)


def fixed_openers(games: Games, file_name: str) -> tuple[str, ...]:
    """Return a tree's first guess, and its second too if the two were fixed as a pair.

    They were if the second is played whatever colours the first gets. In hard mode a pair's
    second word is skipped where it is illegal, so the games cannot tell it from a free choice:
    there, the file's name must hold the pair, as "optimal-adieu-story-hard.txt" does.
    """
    first = next(iter(games.values()))[0]
    replies = {
        rows_for([first], answer): guesses[1]
        for answer, guesses in games.items()
        if answer != first
    }
    for second in dict.fromkeys(replies.values()):
        skipped_after = [rows for rows, reply in replies.items() if reply != second]
        if not skipped_after and len(replies) > 1:
            return first, second
        if f"{first}-{second}" in file_name.lower() and all(
            any(broken_rules(second, rows, Difficulty.HARD)) for rows in skipped_after
        ):
            return first, second
    return (first,)


def position_name(rows: Sequence[Row]) -> str:
    return " ".join(f"{row.word}:{row.pattern}" for row in rows)


def position_names(turns: "pd.DataFrame") -> dict[tuple[str, int], str]:
    """Name the position before each (answer, turn)."""
    return {
        (answer, turn + 1): position_name(rows[:turn])
        for answer, rows in rows_of(turns).items()
        for turn in range(len(rows))
    }


def branches_after(turns: "pd.DataFrame", position: str) -> "pd.DataFrame":
    """List the positions that a strategy's guess leads to from this one, the largest first.

    Each has its name, the `pattern` that leads to it, the next `guess` and its number of `words`.
    """
    import pandas as pd

    played = len(position.split())
    counts: Counter[tuple[str, str, str]] = Counter()
    for rows in rows_of(turns).values():
        goes_on = len(rows) > played + 1
        if goes_on and position_name(rows[:played]) == position:
            branch = position_name(rows[: played + 1])
            counts[branch, rows[played].pattern, rows[played + 1].word] += 1
    branches = [(*branch, words) for branch, words in counts.most_common()]
    return pd.DataFrame(branches, columns=["position", "pattern", "guess", "words"])


def with_losses(branches: "pd.DataFrame", losses: "pd.DataFrame") -> "pd.DataFrame":
    """Add the guesses `lost` in each branch, at its own position and all that follow from it."""
    lost_at = dict(zip(losses["position"], losses["lost"].tolist(), strict=True))

    def lost_in(branch: str) -> int:
        return sum(lost for position, lost in lost_at.items() if position.startswith(branch))

    return branches.assign(lost=[lost_in(branch) for branch in branches["position"]])
