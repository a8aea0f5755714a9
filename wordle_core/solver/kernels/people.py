"""Simulated people play one answer.

No game is cut short by a lucky draw. Each turn records the chance of winning there, and goes on
with the guess made otherwise, which takes much of the noise out of an average.
"""

from math import exp, log
from typing import NamedTuple

from wordle_core.rules.game import MAX_GUESSES
from wordle_core.solver.kernels.compiling import Array, inlined, kernel, routine
from wordle_core.solver.kernels.habits import Habits
from wordle_core.solver.kernels.recall import (
    NO_WORD,
    NOISE_SPAN,
    Lexicon,
    Mind,
    bring_to_mind,
    compare,
    draw,
    forget,
    gather,
    learn,
    probe,
    rule_out,
)

_PROBES_CONSIDERED = 56


class Players(NamedTuple):
    openers: Array  # [player, turn]: the guesses fixed beforehand
    skill: Array  # [player], in standard deviations
    boldness: Array  # [player]: the liking for probes, likewise
    dice: Array  # [player, turn, 3]: random integers below NOISE_SPAN
    weights: Array  # [stage, word]: how readily each word comes to mind
    liking: Array  # [letter]: the appeal of testing it
    grasp: Array  # read from a player's own offset: how well they know each word
    luck: Array  # read from a turn's own offset: one over an exponential variate


@inlined
def _leanings(mind: Mind, habits: Habits, turn: int, total: float) -> tuple[float, float]:
    """An average player's log odds of a probe, and of thinking of no word that fits."""
    in_place = found = 0.0
    for green in mind.green:
        in_place += green
    for copies in mind.least:
        found += copies
    # Scaled to a word of five letters, and counted from a usual position.
    greens = in_place * 5 / len(mind.green) - 2
    yellows = (found - in_place) * 5 / len(mind.green) - 1
    probing = habits.probe_greens * greens + habits.probe_yellows * yellows
    if turn == 1:
        probing += habits.probe_second
    else:
        probing += habits.probe_third + habits.probe_later * (turn - 2)
    stuck = (
        habits.stuck
        + habits.stuck_second * (turn == 1)
        + habits.stuck_last * (turn == MAX_GUESSES - 1)
        + habits.stuck_greens * greens
        + habits.stuck_yellows * yellows
        + habits.stuck_first_letter * mind.green[0]
        + habits.stuck_choice * log(total)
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
    weights = players.weights[min(turn, len(players.weights)) - 1]
    grasp, luck = players.grasp[players.dice[player, 0, 0] :], players.luck[dice[0] :]
    count = gather(lexicon, mind, mind.fitting, weights, grasp)
    # Not read by the answer's number, which depends on what other words were asked for.
    answer_grasp = players.grasp[players.dice[player, 0, 1]]
    bring_to_mind(lexicon, mind, count, answer, weights[answer] * answer_grasp)
    total = compare(lexicon, mind, count + 1, habits.splitting, habits.same_start)
    rival, rivals = draw(mind, count, luck)
    right = mind.weight[count] / (mind.weight[count] + rivals)
    if turn >= MAX_GUESSES:  # the game is lost: the player just works through what fits
        return right, rival

    to_probe, to_stick = _leanings(mind, habits, turn, total)
    probing = _chance(to_probe + habits.probe_spread * players.boldness[player])
    if hard or turn == MAX_GUESSES - 1:
        probing = 0.0
    stuck = (1 - probing) * _chance(to_stick + habits.stuck_skill * players.skill[player])
    chance = (1 - probing - stuck) * right
    roll = (dice[1] + 0.5) / NOISE_SPAN * (1 - chance)
    if roll >= probing + stuck and rival != NO_WORD:
        return chance, rival

    guess = NO_WORD
    if hard or roll >= probing + stuck * _chance(habits.stuck_probes):
        _toggle_fitting(mind)
        guess, _ = draw(mind, gather(lexicon, mind, mind.nearly, weights, grasp), luck)
        _toggle_fitting(mind)
    if guess == NO_WORD and not hard:
        tries = lexicon.stock[dice[2] :][:_PROBES_CONSIDERED]
        guess = probe(lexicon, mind, tries, players.liking, exp(habits.probe_focus))
    if guess == NO_WORD:  # with nothing else to play, the player thinks again
        return 1 - (1 - chance) * (1 - right), rival
    return (1.0 if guess == answer else chance), guess


@inlined
def _chance(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


@inlined
def _toggle_fitting(mind: Mind) -> None:
    """Take the fitting words out of those that nearly fit, or put them back."""
    for block in range(len(mind.fitting)):
        mind.nearly[block] ^= mind.fitting[block]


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
