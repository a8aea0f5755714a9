"""Choosing what each column of a table of games means: by its heading, its cells and agreement."""

import re
from collections.abc import Callable, Sequence

from wordle_core.errors import InputError
from wordle_core.readers.cells import mostly
from wordle_core.readers.checks.day_columns import DAY_HEADINGS, choose_day_columns
from wordle_core.readers.checks.outcomes import (
    ContradictionError,
    Evidence,
    checked_score,
    habits_of,
)
from wordle_core.readers.checks.record import DatedAnswers
from wordle_core.readers.columns import ORDINALS, Columns
from wordle_core.readers.games.cells import (
    evidence_in,
    is_absent,
    lists_words,
    named_verdict,
    read_colours,
    read_score,
    read_truth,
    read_words,
)
from wordle_core.readers.meanings import Meaning
from wordle_core.rules.game import LOSS

OUTCOME_MEANINGS = (Meaning.SCORE, Meaning.PERSON, Meaning.GUESS, Meaning.COLOURS)

_GUESS = "(guess|try|attempt|word|row|turn)"
_TURNS = {
    f"guess {n}": f"{_GUESS}({n}|{nth})|({n}(st|nd|rd|th)?|{nth}){_GUESS}|g{n}"
    for n, nth in enumerate(ORDINALS, 1)
}
_TURNS["guess 1"] += " opener|start(er|ing)?word"
HEADINGS = {
    **DAY_HEADINGS,
    **_TURNS,
    Meaning.PLAYER: "(nick|real|display|sender|author|player|person|your)name from name "
    "sender|player|person|who (user|screen)(name)?|handle|author",
    "player's id": "(player|user|author|sender|person)id",
    Meaning.SCORE: "(my)?score (my)?result "
    "(my|total|n)?(guesses|tries|attempts)(taken|used)?|(guess|attempt)count boardstate",
    Meaning.WON: "(is|has|did|game)?(won|win|solved|success|result|outcome|status) "
    "wl|win(loss|lose)",
    Meaning.LOST: "(is|has|did)?(lost|loss|fail|failed)",
    Meaning.COLOURS: r".*(colou?rs?|pattern|feedback|grid|hints?|clues?)\d?",
}
_NOBODY = re.compile(
    r"(?:(?:daily|group|family|our)\W)?(?:average|avg|mean|median|total|sum|count|best|worst|par"
    r"|rank|streak|week|month|year|winner|players|notes?|comments?|difficulty|diff|hard)\b"
    r"|.*[\W_](?:points|pts|average|avg|total|streak|rank)$",
    re.IGNORECASE,
)
_EXTREME = re.compile(r"\b(?:max|min)(?:imum)?\b", re.IGNORECASE)
_NEARLY_ALL = 0.9


def choose_columns(columns: Columns, record: DatedAnswers) -> list[str]:
    """Gives a meaning to each column that has none and seems to have one. Returns notes."""
    _choose_player(columns)
    if Meaning.PERSON not in columns.chosen:
        _choose_headed_outcomes(columns)
    last_guesses = ["".join(game.guesses[-1:]) for game in _sampled_games(columns)]
    notes = choose_day_columns(columns, record, last_guesses)
    if not columns.having(*OUTCOME_MEANINGS):
        _choose_people(columns)
    people = columns.having(Meaning.PERSON)
    if not people:
        _choose_further_evidence(columns)
        _drop_an_outvoted_score(columns)
    elif len(people) == 1 and Meaning.PERSON not in columns.chosen:
        # Beside results or colours, a lone heading is no name, but "Score" in another language.
        columns.meanings[people[0]] = Meaning.SCORE
        _choose_further_evidence(columns)
        if not columns.having(Meaning.WON, Meaning.LOST, Meaning.COLOURS):
            columns.meanings[people[0]] = Meaning.PERSON
    return notes


def x_is_tick(columns: Columns) -> bool:
    """Says whether the columns of wins or losses hold nothing but an X here and there."""
    places = columns.having(Meaning.WON, Meaning.LOST)
    return {cell.lower() for at in places for cell in columns.table.values(at)} <= {"x", ""}


def _holding(columns: Columns, places: Sequence[int], test: Callable[[str], object]) -> list[int]:
    """Keeps the columns in which at least half of the cells that say anything pass the test."""
    return [
        at
        for at in places
        if mostly(test, [cell for cell in columns.sample(at) if not is_absent(cell)])
    ]


def _choose_player(columns: Columns) -> None:
    named = [at for at in columns.headed(Meaning.PLAYER) if any(columns.table.values(at))]
    ids = [at for at in columns.headed("player's id") if len(set(columns.table.values(at))) > 1]
    columns.give(Meaning.PLAYER, named + ids)


def _choose_headed_outcomes(columns: Columns) -> None:
    """Gives meanings to the columns whose headings suggest a verdict, guesses or a score.

    Headings such as Result and Guesses have several uses, so the cells decide among them.
    """
    for meaning in (Meaning.WON, Meaning.LOST):
        places = columns.headed(meaning)
        columns.give(meaning, [at for at in places if _holds_verdicts(columns, at)])
    listed = _holding(columns, columns.headed(Meaning.SCORE), lists_words)
    turns = [_holding(columns, columns.headed(turn), _is_a_guess)[:1] for turn in _TURNS]
    by_turn = [at for places in turns for at in places]
    if listed and len(by_turn) <= 1:  # a list of all the guesses says more than an opener alone
        columns.give(Meaning.GUESS, listed[:1])
    else:
        columns.give(Meaning.GUESS, by_turn)
    headed = columns.headed(Meaning.SCORE)
    scores = [at for at in headed if _holds_scores(columns, at)]
    if not scores and not columns.having(Meaning.GUESS):  # so that each bad cell is named
        scores = [at for at in headed if any(map(read_score, columns.table.values(at)))][:1]
    columns.give(Meaning.SCORE, scores)


def _is_a_guess(cell: str) -> bool:
    """Says whether it is a word, however misspelt, and not the guess's colours."""
    return bool(read_words(cell)) and not read_colours(cell)


def _holds_verdicts(columns: Columns, at: int) -> bool:
    cells = list(filter(None, columns.sample(at)))
    scores = {score.taken for score in map(read_score, cells) if score}
    if scores - {1, LOSS}:
        return False
    if scores and at in columns.headed(Meaning.SCORE) and all(map(read_score, cells)):
        # Result holds only 1 or X. Beside another score, a 1 is a yes.
        return LOSS not in scores and len(columns.headed(Meaning.SCORE)) > 1
    return mostly(lambda cell: named_verdict(cell) or read_truth(cell) is not None, cells)


def _holds_scores(columns: Columns, at: int) -> bool:
    """Says whether the column's figures are mostly scores. A word such as "away" is no figure."""
    cells = columns.table.values(at)
    return mostly(
        read_score, [cell for cell in cells if read_score(cell) or re.search("[1-9]", cell)]
    )


def _choose_people(columns: Columns) -> None:
    """Finds the columns of scores whose headings are names."""
    table = columns.table
    people = [
        at
        for at in columns.free()
        if any(table.heading[at : at + 1])
        and at not in columns.headed(Meaning.PUZZLE)
        and not _NOBODY.match(table.labels[at])
        and not read_score(table.labels[at])
        and _holds_scores(columns, at)
        and set(table.values(at)) - {""} != {"0", "1"}
    ]
    others = [at for at in people if not _EXTREME.search(table.labels[at])]
    people = [at for at in people if at in others or not _summarises(columns, at, others)]
    if not columns.having(Meaning.PLAYER):
        columns.give(Meaning.PERSON, people)
    elif len(people) == 1:
        columns.give(Meaning.SCORE, people)
    elif Meaning.PLAYER not in columns.chosen and _has_a_row_a_day(columns):
        del columns.meanings[columns.having(Meaning.PLAYER)[0]]  # such as the name of the day
        columns.give(Meaning.PERSON, people)


def _has_a_row_a_day(columns: Columns) -> bool:
    days = [columns.sample(at) for at in columns.having(Meaning.DATE, Meaning.PUZZLE)]
    return any(len(set(cells)) >= _NEARLY_ALL * len(cells) for cells in days)


def _summarises(columns: Columns, at: int, others: Sequence[int]) -> bool:
    """Tells a column of each day's highest or lowest score from a player called Max or Min."""
    extreme = max if "max" in columns.table.labels[at].lower() else min
    fits = []
    for _, cells in columns.table.body:
        if own := read_score(cells[at]):
            day = {score.taken for other in others if (score := read_score(cells[other]))}
            wins = day - {LOSS}  # a spreadsheet's MAX passes over an X
            fits.append(own.taken in (extreme(day, default=0), extreme(wins, default=0)))
    return len(others) > 1 and sum(fits) >= _NEARLY_ALL * len(fits)


def _choose_further_evidence(columns: Columns) -> None:
    """Takes up columns of colours and of wins, whatever their headings, if the rows agree."""
    headed = columns.headed(Meaning.COLOURS)
    colours = [
        at
        for at in _holding(columns, columns.free(), read_colours)
        if at in headed or not any(cell.isdecimal() for cell in columns.sample(at))
    ]
    if set(colours) & set(headed) or not columns.having(*OUTCOME_MEANINGS):
        columns.give(Meaning.COLOURS, colours)
    else:
        _give_if_rows_agree(columns, Meaning.COLOURS, colours, share=0.5)
    if columns.having(Meaning.WON, Meaning.LOST):
        return
    for at in columns.free():
        cells = list(filter(None, columns.sample(at)))
        truths = set(map(read_truth, cells))
        is_hard_mode = "hard" in columns.table.labels[at].lower()
        if cells and all(map(named_verdict, cells)):
            _give_if_rows_agree(columns, Meaning.WON, [at], share=0.5)
        elif truths == {True, False} and not is_hard_mode:
            _give_if_rows_agree(columns, Meaning.WON, [at], share=_NEARLY_ALL)


def _give_if_rows_agree(
    columns: Columns, meaning: Meaning, places: Sequence[int], *, share: float
) -> None:
    if places:
        columns.give(meaning, places)
        if _agreement(columns) < share:
            for at in places:
                columns.meanings.pop(at, None)


def _drop_an_outvoted_score(columns: Columns) -> None:
    """Of columns of scores that disagree, keeps those that count the guesses, and not points."""
    scores = columns.having(Meaning.SCORE)
    if len(scores) < 2 or Meaning.SCORE in columns.chosen or _agreement(columns) >= 0.5:
        return
    lengths = [len(game.guesses or game.colours) for game in _sampled_games(columns)]

    def counts_the_guesses(at: int) -> bool:
        pairs = zip(map(read_score, columns.sample(at)), lengths, strict=True)
        matches = [score.taken == length for score, length in pairs if score and length]
        return sum(matches) > len(matches) / 2

    if confirmed := list(filter(counts_the_guesses, scores)):
        for at in set(scores) - set(confirmed):
            del columns.meanings[at]


def _sampled_games(columns: Columns) -> list[Evidence]:
    ticks = x_is_tick(columns)
    return [evidence_in(cells, x_is_tick=ticks) for cells in columns.sampled_rows()]


def _agreement(columns: Columns) -> float:
    """Gives the share of the sampled games that do not contradict themselves."""
    games = [game for game in _sampled_games(columns) if game.scores or game.guesses]
    habits = habits_of(games)
    contradictions = 0
    for game in games:
        try:
            checked_score(game, habits)
        except ContradictionError:
            contradictions += 1
        except InputError:
            continue  # a game that shows no end contradicts nothing
    return 1 - contradictions / max(len(games), 1)
