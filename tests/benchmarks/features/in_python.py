"""The functions of `wordle_core.__all__`."""

from functools import partial

import wordle_core as wordle


def on_the_list(function, sample, *arguments, **options):
    return partial(function, *arguments, words=sample.game_list, **options)


def most_letters(position):
    return max(position.candidates, key=lambda word: len(set(word)))


def own_games(sample):
    return wordle.simulate(most_letters, sample.opener, words=sample.game_list)


def play(sample):
    def whole_game():
        game = wordle.play(sample.answer, words=sample.game_list)
        for guess in sample.guesses:
            game.guess(guess)

    return whole_game


def review_boards(sample):
    game = sample.game_of_boards
    return on_the_list(wordle.review, sample, game.answers, game.guesses)


FEATURES = {
    "score": lambda one: partial(wordle.score, one.opener, one.answer),
    "word_list": lambda one: partial(wordle.word_list, one.own_answers),
    "play": play,
    "suggest": lambda one: on_the_list(wordle.suggest, one, [one.first_row]),
    "suggest, within three": lambda one: on_the_list(
        wordle.suggest, one, [one.first_row], within=3
    ),
    "suggest, boards": lambda one: on_the_list(wordle.suggest, one, [one.first_row_of_boards]),
    "review": lambda one: on_the_list(wordle.review, one, one.answer, one.guesses),
    "review, boards": review_boards,
    "simulate": lambda one: on_the_list(wordle.simulate, one, "entropy", one.opener),
    "simulate, people": lambda one: on_the_list(wordle.simulate, one, "human", one.opener),
    "simulate, an own strategy": lambda one: partial(own_games, one),
    "losses": lambda one: partial(wordle.losses, own_games(one)),
    "chart": lambda one: partial(wordle.chart, own_games(one)),
    "trace": lambda one: on_the_list(wordle.trace, one, one.answer, "entropy", one.opener),
}
