import random

from wordle_core.analysis.progress import change


def test_too_few_games_say_nothing_and_an_odd_one_out_is_the_oldest():
    assert change([80] * 9) is None
    steady = change([0] + [80] * 10)
    assert (steady.games, steady.before, steady.after, steady.beyond_noise) == (5, 80, 80, False)


def test_noise_is_seldom_called_a_change_and_a_real_gain_mostly_is():
    chance = random.Random(0)

    def called_changed(gain):
        scores = [99 - chance.expovariate(1 / 12) + gain * (game >= 20) for game in range(40)]
        return change(scores).beyond_noise

    assert sum(called_changed(0) for _ in range(100)) <= 10
    assert sum(called_changed(15) for _ in range(40)) >= 34
