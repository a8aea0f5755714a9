"""How many guesses people need for a word. Numba is loaded only when one has to be simulated.

A table of predictions has a row for each `word`, with its `mean` guesses (a loss counts seven)
and the SHARES of players who take each number. Only the word list and the difficulty of the
conditions matter here.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from wordle_core.human_model.calibration import GUESSES, Calibration
from wordle_core.human_model.parameters import (
    MODEL_VERSION,
    fit_checksum,
    fitted,
    fitted_population,
)
from wordle_core.human_model.traits import word_traits
from wordle_core.human_model.vocabulary import Vocabulary, english_vocabulary
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import HELPER_LIST, OFFICIAL_LISTS, WordList, load_list
from wordle_core.solver.stopping import Stop
from wordle_core.storage.parquet_tables import Table, TableKey, keep_table, read_table

if TYPE_CHECKING:
    import pandas as pd

SHARES = ["p1", "p2", "p3", "p4", "p5", "p6", "p7"]  # p7 is failing
CALIBRATED_LISTS = (*OFFICIAL_LISTS, "en-5")
PLAYERS = 4000  # for each word of those lists

# Another list must end well within the time that the app allows a job, even on a busy server.
_GAMES_FOR_A_LIST = 150_000
_USUAL_VOCABULARY = 5000  # words; a game takes longer in a larger one
_FEWEST_PLAYERS = 20
_MOST_PLAYERS = 2000

# After a chosen opener, this many of the hardest and of the easiest words get more players.
_ENDS_REFINED = 40
_PLAYERS_AT_THE_ENDS = 600


@dataclass(frozen=True)
class MeasuredError:
    """The model's error on real days that the measured fit never saw."""

    r: float  # between predicted and real mean guesses
    mean_error: float  # the mean absolute error of those means, in guesses
    distribution_error: float  # the share of players put in the wrong column, on average
    days: int


def measured_error(difficulty: Difficulty) -> MeasuredError:
    return MeasuredError(**fitted(difficulty)["errors"]["test"])


def is_calibrated(words: WordList) -> bool:
    """Whether the model was fitted to real games with words like these."""
    return words.name in CALIBRATED_LISTS


def modelled(conditions: Conditions) -> Conditions:
    """Keep only what the model knows of, so that equal questions share one result."""
    return Conditions(conditions.words, conditions.difficulty.base_mode)


def predictions_key(conditions: Conditions) -> TableKey:
    """Name the table. Calibrated lists share one, since people do not know the list in use."""
    mode = conditions.difficulty.base_mode
    owner = load_list(HELPER_LIST) if is_calibrated(conditions.words) else conditions.words
    rules = f"{mode}, fit {fit_checksum(mode)}"
    return TableKey(owner, f"people-{mode}", rules=rules, algorithm=MODEL_VERSION)


def stored_rows(conditions: Conditions) -> "pd.DataFrame":
    """Read every stored prediction, for words that are not answers of this list too."""
    table = read_table(predictions_key(conditions))
    return table.frame if table else _table([], np.empty((0, len(SHARES))))


def stored_predictions(conditions: Conditions) -> "pd.DataFrame | None":
    """Read the prediction of every answer, or return None if any is missing."""
    answers = _only_answers(stored_rows(conditions), conditions.words)
    return answers if len(answers) == len(conditions.words.answers) else None


def predict(
    conditions: Conditions, answers: Sequence[str], *, stop: Stop | None = None
) -> "pd.DataFrame":
    """Predict each of these valid words, in the order given."""
    import pandas as pd

    asked = [conditions.words.checked(word) for word in answers]
    rows = stored_rows(conditions)
    missing = sorted(set(asked).difference(rows["word"].tolist()))
    if missing:
        rows = pd.concat([rows, simulate_predictions(conditions, missing, stop=stop)])
    return rows.set_index("word").loc[asked].reset_index()


def run_predictions(conditions: Conditions, stop: Stop) -> "pd.DataFrame":
    """Predict every answer, and keep the table."""
    stored = stored_predictions(conditions)
    if stored is not None:
        return stored
    words = conditions.words
    answers = calibrated_answers() if is_calibrated(words) else list(words.answers)
    frame = simulate_predictions(conditions, answers, stop=stop)
    keep_table(predictions_key(conditions), Table(frame))
    return _only_answers(frame, words)


def predict_from_opener(conditions: Conditions, opener: str, stop: Stop) -> "pd.DataFrame":
    """Predict every answer after one opener: roughly, and then with care at the two ends."""
    import pandas as pd

    words = conditions.words
    simulate = partial(simulate_predictions, conditions, stop=stop, opener=opener)
    few_players = _players_for(_vocabulary(words), words)
    rough = simulate(words.answers, players=few_players).sort_values("mean")
    ends = sorted({*rough["word"].head(_ENDS_REFINED), *rough["word"].tail(_ENDS_REFINED)})
    refined = simulate(ends, players=_PLAYERS_AT_THE_ENDS)
    return pd.concat([refined, rough]).drop_duplicates("word", ignore_index=True)


def calibrated_answers() -> list[str]:
    return sorted({word for name in CALIBRATED_LISTS for word in load_list(name).answers})


def simulate_predictions(
    conditions: Conditions,
    answers: Sequence[str],
    *,
    stop: Stop | None = None,
    opener: str = "",
    players: int | None = None,
) -> "pd.DataFrame":
    """Simulate each word from its own seed, so that its row does not depend on the others."""
    from wordle_core.human_model.crowd import Crowd

    words = conditions.words
    stop = stop or Stop()
    vocabulary = _vocabulary(words)
    if players is None:
        players = PLAYERS if is_calibrated(words) else _players_for(vocabulary, words)
    played = [*answers, opener] if opener else answers
    crowd = Crowd(vocabulary, fitted_population(conditions.difficulty), extra=played)
    shares = np.empty((len(answers), len(SHARES)))
    for done, answer in enumerate(answers):
        stop.check()
        shares[done] = crowd.shares(answer, players, opener=opener)
        stop.progress = (done + 1) / len(answers)
    if is_calibrated(words):
        calibration = Calibration(**fitted(conditions.difficulty)["calibration"])
        shares = calibration.apply(shares, word_traits(vocabulary, answers))
    return _table(answers, shares)


def sample_games(conditions: Conditions, answer: str, players: int) -> list[tuple[str, ...]]:
    """Return the guesses of so many seeded players on one word, each played to its end."""
    from wordle_core.human_model.crowd import Crowd

    population = fitted_population(conditions.difficulty)
    crowd = Crowd(_vocabulary(conditions.words), population, extra=[answer])
    return [crowd.game(answer, openers=(), seed=seed) for seed in range(players)]


def _vocabulary(words: WordList) -> Vocabulary:
    if is_calibrated(words):
        return english_vocabulary()
    return Vocabulary(words.answers, words.guesses)


def _players_for(vocabulary: Vocabulary, words: WordList) -> int:
    """Choose how many play each word, so that the whole list is done within a job's time."""
    games = _GAMES_FOR_A_LIST * min(1, _USUAL_VOCABULARY / len(vocabulary.words))
    return int(np.clip(games / len(words.answers), _FEWEST_PLAYERS, _MOST_PLAYERS))


def _only_answers(predictions: "pd.DataFrame", words: WordList) -> "pd.DataFrame":
    return predictions[predictions["word"].isin(words.answers)].reset_index(drop=True)


def _table(answers: Sequence[str], shares: np.ndarray) -> "pd.DataFrame":
    import pandas as pd

    # Rounding the running totals hides the last bits, which vary by machine, and keeps the sum.
    solved = np.cumsum(shares, axis=1).round(5)
    shares = np.diff(solved, axis=1, prepend=0).round(5).clip(0)
    shares = np.abs(shares)  # rounding can leave a negative zero
    frame = pd.DataFrame(shares, columns=SHARES)
    frame.insert(0, "mean", (shares @ GUESSES).round(5))
    frame.insert(0, "word", pd.Series(answers, dtype="str"))
    return frame
