import pytest

import wordle_core as wordle
from tests.coach import making
from wordle_core.coach.advice import advise
from wordle_core.coach.review import review
from wordle_core.errors import InputError
from wordle_core.rules.clues import fitting
from wordle_core.rules.feedback import parse_row
from wordle_core.rules.usage import everyday_words
from wordle_core.rules.words import WordList
from wordle_core.solver.stopping import Stop

IGHT = [f"{letter}ight:-GGGG" for letter in "flmnr"]
TWINS = WordList.of(
    "twins",
    ["shade", "shake", "shame", "shape", "share", "spade", "spare", "stake", "stare", "state"],
    ["depth", "karma", "tramp", "strap"],
)


def test_on_the_last_guess_only_words_that_can_win_are_suggested():
    best = wordle.suggest(IGHT, words="likely", top=20)
    left = best.attrs["candidates"]
    assert (sorted(best["word"]), best.attrs["limit_kept"]) == (sorted(left), False)
    assert list(best["in_time"]) == pytest.approx([1 / len(left)] * len(left))


@pytest.mark.slow
def test_where_nothing_always_finishes_the_best_chance_comes_first(nyt):
    rows = ["fight:-GGGG", "light:-GGGG", "fuzzy:-----", "vivid:-G---"]
    best = wordle.suggest(rows, words="nyt")
    left = best.attrs["candidates"]
    most = max(len({wordle.score(guess, answer) for answer in left}) for guess in nyt.guesses)
    assert best["in_time"][0] == pytest.approx(most / len(left))
    assert not best.attrs["limit_kept"]


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize(
    "aim",
    [{"within": 2}, {"limit": 4}, {"weights": {"state": 9, "shade": 0.5}}, {"ultra": True}],
    ids=str,
)
def test_suggest_and_simulate_agree_on_each_aim(aim, hard):
    best = wordle.suggest(words=TWINS, hard=hard, **aim)
    games = wordle.simulate("optimal", best["word"][0], words=TWINS, hard=hard, **aim)
    assert best["total"][0] == games["turns"].sum()
    for figure in ("won_within", "weighted_total"):
        assert best.attrs.get(figure) == games.attrs.get(figure)
    assert ("won_within" in best, "weighted_total" in best) == ("within" in aim, "weights" in aim)


def test_within_counts_the_rows_already_played():
    last_chance = wordle.suggest("strap:G--Y-", words=TWINS, within=2, weights={"shame": 3})
    assert last_chance["word"][0] in last_chance.attrs["candidates"]
    assert last_chance.attrs["won_within"] == 3
    assert wordle.suggest("strap:G--Y-", words=TWINS, within=1).attrs["won_within"] == 0


def test_everyday_advice_says_what_the_obscure_best_would_gain(nyt):
    rows = [parse_row("crane:--YYY")]
    plain = advise(making.position(nyt, rows), Stop()).suggestions[0]
    advice = advise(making.position(nyt, rows, everyday=True), Stop())
    assert {one.word for one in advice.suggestions} <= everyday_words(nyt)
    assert advice.obscure.word == plain.word
    assert advice.obscure.guesses == pytest.approx(advice.suggestions[0].expected - plain.expected)


def test_an_ultra_game_is_reviewed_under_ultra():
    with pytest.raises(InputError, match="breaks hard mode"):
        making.played(TWINS, "shade share stare", ultra=True)
    game = making.played(TWINS, "shade stare state", ultra=True)
    result = review(game, Stop())
    assert result.certainty.is_proven
    ultra = wordle.simulate("optimal", words=TWINS, ultra=True, limit=20)["turns"]
    assert result.par == pytest.approx(ultra.mean())
    for turn in result.turns:
        assert turn.best in fitting(TWINS.guesses, turn.position.rows)
