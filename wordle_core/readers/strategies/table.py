"""A strategy as the Strategies page downloads it: Parquet with a row for each guess."""

from wordle_core.errors import InputError
from wordle_core.readers.parquet import from_parquet
from wordle_core.readers.strategies.branches import MOST_GUESSES, Branch, Step, check_turns
from wordle_core.rules.words import WordList

_COLUMNS = ["answer", "turn", "guess"]
_MOST_UNPACKED = 32 << 20
_LONGEST_CELL = 40


def branches_in_parquet(data: bytes, words: WordList) -> list[Branch]:
    def columns(names: list[str]) -> list[str]:
        if missing := [name for name in _COLUMNS if name not in names]:
            raise InputError(f"The table has no column named {missing[0]}.")
        return _COLUMNS

    games: dict[str, dict[int, Step]] = {}
    frame = from_parquet(data, columns, check_turns, _MOST_UNPACKED)
    for answer, turn, guess in zip(*(frame[name] for name in _COLUMNS), strict=True):
        game = games.setdefault(words.spell(str(answer)[:_LONGEST_CELL]), {})
        if turn not in range(1, MOST_GUESSES + 1) or turn in game:
            raise InputError(f"Each answer's turns must count from 1, up to {MOST_GUESSES}.")
        game[turn] = Step(words.spell(str(guess)[:_LONGEST_CELL]))
    return [
        Branch(f"the game of {answer}", tuple(game[turn] for turn in sorted(game)))
        for answer, game in games.items()
    ]
