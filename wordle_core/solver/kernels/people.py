"""Simulated people play one answer.

No game is cut short by a lucky draw. Each turn records the chance of winning there, and goes on
with the guess made otherwise, which takes much of the noise out of an average.
"""

from math import exp, log
from typing import NamedTuple

from wordle_core.game import MAX_GUESSES
from wordle_core.solver.kernels.compiling import Array, inlined, kernel, routine
from wordle_core.solver.kernels.recall import (
    NO_WORD,
    NOISE_SPAN,
    Lexicon,
    Mind,
    forget,
    learn,
    probe,
    recall,
    rule_out,
)
from wordle_core.solver.population.parameters import Habits


class Players(NamedTuple):
    openers: Array  # [player, turn]: the guesses fixed beforehand
    skill: Array  # [player], in standard deviations
    boldness: Array  # [player]: the liking for probes, likewise
    dice: Array  # [player, turn, 3]: random integers below NOISE_SPAN
    weights: Array  # [player's level, stage, word]: how readily each word comes to mind
    level: Array  # [player]
    grasp: Array  # read from a player's own offset: how well they know each word
    luck: Array  # read from a turn's own offset: one over an exponential variate


@inlined
def _odds(
    lexicon: Lexicon, mind: Mind, habits: Habits, answer: int, turn: int, skill: float, total: float
) -> tuple[float, float]:
    """The log odds of a probe, and the log weight of thinking of no word that fits."""
    greens, found, surprise = 0, 0, 0.0
    for place, letter in enumerate(lexicon.letters[answer]):
        greens += mind.green[place]
        surprise += mind.green[place] * lexicon.surprise[place, letter]
    for copies in mind.least:
        found += copies
    known = 5 / len(mind.green)
    greens_known, yellows = greens * known, (found - greens) * known
    probing = (
        (habits.probe_second if turn == 1 else habits.probe_later + habits.probe_turn * (turn - 2))
        + habits.probe_greens * (greens_known - 2)
        + habits.probe_yellows * (yellows - 1)
        + (turn > 1) * (habits.probe_crowded * log(total) + habits.probe_skill * skill)
    )
    stuck = (
        habits.stuck
        + habits.stuck_turn * (turn - 2)
        + habits.stuck_last * (turn == MAX_GUESSES - 1)
        + habits.stuck_greens * (greens_known - 2)
        + habits.stuck_yellows * (yellows - 1)
        + habits.stuck_first_letter * mind.green[0]
        + habits.stuck_last_letter * mind.green[-1]
        + habits.stuck_odd_greens * surprise
        + habits.stuck_skill * skill
        + habits.stuck_crowded * log(total)
    )
    return probing, stuck


@routine
def _turn(
    lexicon: Lexicon,
    mind: Mind,
    habits: Habits,
    players: Players,
    player: int,
    answer: int,
    turn: int,
    hard: bool,
) -> tuple[float, int]:
    """The chance of winning on this turn, and the guess made otherwise."""
    dice = players.dice[player, turn % players.dice.shape[1]]
    weights = players.weights[players.level[player], min(turn, players.weights.shape[1]) - 1]
    grasp, luck = players.grasp[players.dice[player, 0, 0] :], players.luck[dice[0] :]
    rival, rivals = recall(lexicon, mind, mind.fitting, weights, grasp, luck)
    right = weights[answer] * grasp[answer] * mind.reuse[lexicon.repeated[answer]]
    total = rivals + right
    if turn >= MAX_GUESSES:  # the game is lost: the player just works through what fits
        return right / total, rival

    odds, blank = _odds(lexicon, mind, habits, answer, turn, players.skill[player], total)
    odds += habits.probe_spread * players.boldness[player]
    probing = 0.0 if hard or turn == MAX_GUESSES - 1 else 1 / (1 + exp(-odds))
    stuck = (1 - probing) * exp(blank) / (exp(blank) + total)
    chance = (1 - probing - stuck) * right / total
    roll = (dice[1] + 0.5) / NOISE_SPAN * (1 - chance)
    if roll >= probing + stuck and rival != NO_WORD:
        return chance, rival

    guess = NO_WORD
    if hard or roll >= probing + stuck / (1 + exp(-habits.stuck_probes)):
        for block in range(len(mind.fitting)):
            mind.nearly[block] ^= mind.fitting[block]
        guess, _ = recall(lexicon, mind, mind.nearly, weights, grasp, luck)
        for block in range(len(mind.fitting)):
            mind.nearly[block] ^= mind.fitting[block]
    if guess == NO_WORD and not hard:
        tries = lexicon.stock[dice[2] : dice[2] + int(exp(habits.probe_effort)) + 1]
        guess = probe(lexicon, mind, weights, total, tries, exp(habits.probe_focus))
    if guess == NO_WORD:
        return right / total, rival
    return (1.0 if guess == answer else chance), guess


@inlined
def _keeps_clues(lexicon: Lexicon, mind: Mind, guess: int, answer: int) -> bool:
    for place, letter in enumerate(lexicon.letters[answer]):
        copies = 0
        for other in lexicon.letters[guess]:
            copies += other == letter
        moved = mind.green[place] and lexicon.letters[guess, place] != letter
        if moved or copies < mind.least[letter]:
            return False
    return True


@kernel
def play_answer(
    lexicon: Lexicon,
    mind: Mind,
    habits: Habits,
    players: Players,
    answer: int,
    hard: bool,
    chances: Array,
    guesses: Array,
) -> None:
    """Fill in both [player, turn] arrays, up to the turn on which a win is certain."""
    reuse = exp(habits.reuse)
    for player in range(len(chances)):
        forget(lexicon, mind)
        rule_out(mind, answer)
        for turn in range(chances.shape[1]):
            guess = players.openers[player, turn] if turn < players.openers.shape[1] else NO_WORD
            if guess == NO_WORD or (hard and not _keeps_clues(lexicon, mind, guess, answer)):
                chance, guess = _turn(lexicon, mind, habits, players, player, answer, turn, hard)
            else:
                chance = 1.0 if guess == answer else 0.0
            chances[player, turn], guesses[player, turn] = chance, guess
            if chance == 1 or guess == NO_WORD:
                chances[player, turn] = 1
                break
            if turn + 1 < chances.shape[1]:
                learn(lexicon, mind, guess, answer, reuse, hard)
