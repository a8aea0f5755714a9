"""How many guesses people need for a word. Numba is loaded only when one has to be simulated."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
import pandas as pd

from wordle_core.human_model.calibration import GUESSES, Calibration
from wordle_core.human_model.parameters import (
    MODEL_VERSION,
    fit_checksum,
    fitted,
    fitted_population,
)
from wordle_core.human_model.traits import word_traits
from wordle_core.human_model.vocabulary import Vocabulary, english_vocabulary
from wordle_core.rules.words import HELPER_LIST, OFFICIAL_LISTS, WordList, load_list
from wordle_core.solver.stopping import Stop
from wordle_core.storage.parquet_tables import Table, TableKey, keep_table, read_table

SHARES = ["p1", "p2", "p3", "p4", "p5", "p6", "p7"]  # p7 is failing
CALIBRATED_LISTS = (*OFFICIAL_LISTS, "en-5")
PLAYERS = 4000  # for each word of those lists
# Another list must end well within the time that the app allows a job, even on a busy server.
_GAMES_FOR_A_LIST, _FEWEST_PLAYERS, _MOST_PLAYERS = 150_000, 20, 2000
_ENDS_REFINED, _PLAYERS_AT_THE_ENDS = 40, 600


@dataclass(frozen=True)
class MeasuredError:
    """The model's error on real days that the measured fit never saw."""

    r: float  # between predicted and real mean guesses
    mean_error: float  # the mean absolute error of those means, in guesses
    distribution_error: float  # the share of players put in the wrong column, on average
    days: int


def measured_error(hard: bool) -> MeasuredError:
    return MeasuredError(**fitted(hard)["errors"]["test"])


def is_calibrated(words: WordList) -> bool:
    return words.name in CALIBRATED_LISTS


def predictions_key(words: WordList, *, hard: bool) -> TableKey:
    """Name the table. Calibrated lists share one, since people do not know the list in use."""
    mode = "hard" if hard else "normal"
    owner = load_list(HELPER_LIST) if is_calibrated(words) else words
    return TableKey(owner, f"people-{mode}", f"{mode}, fit {fit_checksum(hard)}", MODEL_VERSION)


def stored_predictions(words: WordList, *, hard: bool) -> pd.DataFrame | None:
    """Read each answer's `word`, its `mean` with a loss counting seven, and the SHARES."""
    stored = stored_rows(words, hard)
    answers = stored[stored["word"].isin(words.answers)].reset_index(drop=True)
    return answers if len(answers) == len(words.answers) else None


def predict(
    words: WordList, answers: Sequence[str], *, hard: bool, stop: Stop | None = None
) -> pd.DataFrame:
    """Predict each of these valid words, in the order given."""
    asked = [words.checked(word) for word in answers]
    rows = stored_rows(words, hard)
    if missing := sorted(set(asked).difference(rows["word"].tolist())):
        rows = pd.concat([rows, simulate_predictions(words, missing, hard=hard, stop=stop)])
    return rows.set_index("word").loc[asked].reset_index()


def run_predictions(words: WordList, *, hard: bool, stop: Stop) -> pd.DataFrame:
    """Predict every answer, and keep the table."""
    if is_calibrated(words):
        if (stored := stored_predictions(words, hard=hard)) is not None:
            return stored
        answers = calibrated_answers()
    else:
        answers = list(words.answers)
    frame = simulate_predictions(words, answers, hard=hard, stop=stop)
    keep_table(predictions_key(words, hard=hard), Table(frame))
    return frame[frame["word"].isin(words.answers)].reset_index(drop=True)


def predict_from_opener(words: WordList, opener: str, stop: Stop, *, hard: bool) -> pd.DataFrame:
    """Predict every answer after one opener: roughly, and then with care at the two ends."""
    simulate = partial(simulate_predictions, words, hard=hard, stop=stop, opener=opener)
    few = _players_for(_vocabulary(words), words)
    rough = simulate(words.answers, players=few).sort_values("mean")
    ends = sorted({*rough["word"].head(_ENDS_REFINED), *rough["word"].tail(_ENDS_REFINED)})
    refined = simulate(ends, players=_PLAYERS_AT_THE_ENDS)
    return pd.concat([refined, rough]).drop_duplicates("word", ignore_index=True)


def calibrated_answers() -> list[str]:
    return sorted({word for name in CALIBRATED_LISTS for word in load_list(name).answers})


def simulate_predictions(
    words: WordList,
    answers: Sequence[str],
    *,
    hard: bool,
    stop: Stop | None = None,
    opener: str = "",
    players: int | None = None,
) -> pd.DataFrame:
    """Simulate each word from its own seed, so that its row does not depend on the others."""
    from wordle_core.human_model.crowd import Crowd

    stop, population = stop or Stop(), fitted_population(hard)
    vocabulary = _vocabulary(words)
    players = players or (PLAYERS if is_calibrated(words) else _players_for(vocabulary, words))
    crowd = Crowd(vocabulary, population, [*answers, opener] if opener else answers)
    shares = np.empty((len(answers), len(SHARES)))
    for done, answer in enumerate(answers):
        stop.check()
        shares[done] = crowd.shares(answer, players, opener=opener)
        stop.progress = (done + 1) / len(answers)
    if is_calibrated(words):
        calibration = Calibration(**fitted(hard)["calibration"])
        shares = calibration.apply(shares, word_traits(vocabulary, answers))
    return _table(answers, shares)


def _vocabulary(words: WordList) -> Vocabulary:
    if is_calibrated(words):
        return english_vocabulary()
    return Vocabulary(words.answers, words.guesses)


def _players_for(vocabulary: Vocabulary, words: WordList) -> int:
    """Choose how many play each word, so that the whole list is done within a job's time."""
    # A game takes longer as the vocabulary grows.
    games = _GAMES_FOR_A_LIST * min(1, 5000 / len(vocabulary.words))
    return int(np.clip(games / len(words.answers), _FEWEST_PLAYERS, _MOST_PLAYERS))


def stored_rows(words: WordList, hard: bool) -> pd.DataFrame:
    table = read_table(predictions_key(words, hard=hard))
    return table.frame if table else _table([], np.empty((0, len(SHARES))))


def _table(answers: Sequence[str], shares: np.ndarray) -> pd.DataFrame:
    # Rounding the running totals hides the last bits, which vary by machine, and keeps the sum.
    solved = np.cumsum(shares, axis=1).round(5)
    shares = np.diff(solved, axis=1, prepend=0).round(5).clip(0) + 0.0
    frame = pd.DataFrame(shares, columns=SHARES)
    frame.insert(0, "mean", (shares @ GUESSES).round(5))
    frame.insert(0, "word", pd.Series(answers, dtype="str"))
    return frame
