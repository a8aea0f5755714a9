"""A player's finished game as a lane, behind a warning of spoilers."""

from dataclasses import replace

from pages.shared.links import game_in, warn_of_spoilers
from wordle_core.errors import InputError
from wordle_core.rules.game import Game, Variant
from wordle_core.rules.words import HELPER_LIST, OFFICIAL_LISTS, load_list


def game_to_race(token: str) -> Game:
    """Read the game in a link. The page ends at a warning, until the visitor asks to go on."""
    game = _on_a_list_with_its_answer(game_in(token))
    warn_of_spoilers(token, shown_in="race")
    return game


def _on_a_list_with_its_answer(game: Game) -> Game:
    """Solvers find only a list's answers, and the NYT sometimes picks a word from outside ours."""
    words = game.rules.words
    if game.rules.variant is not Variant.CLASSIC or len(game.answers) > 1:
        raise InputError("Only a game on one board, with one fixed answer, can be raced.")
    if not game.guesses:
        raise InputError("This game has no guesses to race.")
    wider = [load_list(HELPER_LIST)] if words.name in OFFICIAL_LISTS else []
    for candidate in (words, *wider):
        if game.answers[0] in candidate.answers:
            return replace(game, rules=replace(game.rules, words=candidate))
    raise InputError("This game's answer is not on the solvers' list, so they cannot race on it.")
