"""What a simulated player knows, and which words come to mind.

A set of words is a row of 64-bit blocks, with a bit for each word of the vocabulary.
"""

from math import exp
from typing import NamedTuple

from wordle_core.solver.kernels.compiling import Array, inlined, routine
from wordle_core.solver.kernels.lanes import LANES, first_lane

NO_WORD = -1
ALL_WORDS = -1  # as a block
NOISE_SPAN = 1 << 14  # noise tables are this much longer than the vocabulary


class Lexicon(NamedTuple):
    letters: Array  # [word, place]
    repeated: Array  # [word]: a letter that it has twice, or one past the alphabet
    placed: Array  # [place, letter, block]: the words with that letter there
    holding: Array  # [letter, n, block]: the words with more than n of that letter
    stock: Array  # words that make natural probes, the likelier ones several times over
    known: Array  # [block]: the words that can come to mind


class Mind(NamedTuple):
    """Scratch space for one game."""

    fitting: Array  # [block]: the words that fit every clue
    nearly: Array  # [block]: the words that break one clue at most
    green: Array  # [place]
    barred: Array  # [place, letter]
    least: Array  # [letter]: copies known to be in the answer
    capped: Array  # [letter]: there are known to be no more
    reuse: Array  # [letter]: scales the weight of words that have it twice
    worth: Array  # [letter]: how much a probe would gain by testing it
    split: Array  # [letter]: how evenly it divides the listed words, up to a quarter
    pull: Array  # [letter]: scales the weight of words that have it
    start_pull: Array  # [letter]: likewise, of words that start with it
    listed: Array  # the words under consideration
    weight: Array  # of each of those


@routine
def forget(lexicon: Lexicon, mind: Mind) -> None:
    for block, words in enumerate(lexicon.known):
        mind.fitting[block] = mind.nearly[block] = words
    mind.green[:] = 0
    mind.barred[:] = 0
    mind.least[:] = 0
    mind.capped[:] = 0
    mind.reuse[:] = 1


@inlined
def _narrow(mind: Mind, words: Array, flip: int, firm: bool) -> None:
    """Keep these words or, with `flip`, the others. A firm clue is never overlooked."""
    fitting, nearly = mind.fitting, mind.nearly
    forgiven = 0 if firm else ALL_WORDS
    for block in range(len(words)):
        kept = words[block] ^ flip
        nearly[block] = (nearly[block] & kept) | (fitting[block] & forgiven)
        fitting[block] &= kept


@routine
def rule_out(mind: Mind, word: int) -> None:
    others = ~(1 << (word % LANES))
    mind.fitting[word // LANES] &= others
    mind.nearly[word // LANES] &= others


@routine
def learn(lexicon: Lexicon, mind: Mind, guess: int, answer: int, reuse: float, hard: bool) -> None:
    """Take in a guess's colours. Each clue counts once, however often it is given."""
    guessed, wanted = lexicon.letters[guess], lexicon.letters[answer]
    for place, letter in enumerate(guessed):
        tried = present = 0
        for other in range(len(guessed)):
            tried += guessed[other] == letter
            present += wanted[other] == letter
        if wanted[place] == letter:
            if not mind.green[place]:
                mind.green[place] = 1
                _narrow(mind, lexicon.placed[place, letter], 0, True)
        elif present and not mind.barred[place, letter]:
            mind.barred[place, letter] = 1
            _narrow(mind, lexicon.placed[place, letter], ALL_WORDS, False)
        shown = min(tried, present)
        if shown > mind.least[letter]:
            mind.least[letter] = shown
            mind.reuse[letter] = reuse if shown == 1 else 1 / reuse
            _narrow(mind, lexicon.holding[letter, shown - 1], 0, hard)
        if tried > present and not mind.capped[letter]:
            mind.capped[letter] = 1
            _narrow(mind, lexicon.holding[letter, present], ALL_WORDS, False)
    rule_out(mind, guess)


@inlined
def bring_to_mind(lexicon: Lexicon, mind: Mind, index: int, word: int, weight: float) -> None:
    mind.listed[index] = word
    mind.weight[index] = weight * mind.reuse[lexicon.repeated[word]]


@routine
def gather(lexicon: Lexicon, mind: Mind, words: Array, weights: Array, grasp: Array) -> int:
    """List these words with their weights, and count them."""
    count = 0
    for block in range(len(words)):
        members = words[block]
        while members:
            word = block * LANES + first_lane(members)
            bring_to_mind(lexicon, mind, count, word, weights[word] * grasp[word])
            members &= members - 1
            count += 1
    return count


@routine
def compare(lexicon: Lexicon, mind: Mind, count: int, splitting: float, same_start: float) -> float:
    """Favour the listed words that split the rest, or start alike. Returns their weight before."""
    mind.split[:] = 0
    mind.start_pull[:] = 0
    total = 0.0
    for index in range(count):
        word, weight = mind.listed[index], mind.weight[index]
        total += weight
        for place in range(len(mind.green)):
            mind.split[lexicon.letters[word, place]] += weight
        mind.split[lexicon.repeated[word]] -= weight
        mind.start_pull[lexicon.letters[word, 0]] += weight
    for letter in range(len(mind.least)):
        share = min(mind.split[letter] / total, 1.0)
        mind.split[letter] = 0 if mind.least[letter] else share * (1 - share)
        mind.pull[letter] = exp(splitting * mind.split[letter]) if mind.split[letter] else 1
        if mind.start_pull[letter]:
            mind.start_pull[letter] **= same_start
    for index in range(count):
        word = mind.listed[index]
        pull = mind.start_pull[lexicon.letters[word, 0]]
        for place in range(len(mind.green)):
            pull *= mind.pull[lexicon.letters[word, place]]
        mind.weight[index] *= pull
    return total


@routine
def draw(mind: Mind, count: int, luck: Array) -> tuple[int, float]:
    """One of the listed words, drawn by weight, and the weight of them all.

    The draw is a race (the Gumbel-max trick), so a small change of weights changes few games.
    """
    chosen, lead, total = NO_WORD, 0.0, 0.0
    for index in range(count):
        word, weight = mind.listed[index], mind.weight[index]
        total += weight
        if weight * luck[word] > lead:
            chosen, lead = word, weight * luck[word]
    return chosen, total


@routine
def probe(lexicon: Lexicon, mind: Mind, tries: Array, liking: Array, focus: float) -> int:
    """The word among `tries` with the best untested letters, going by the last `compare`."""
    worth = mind.worth
    worth[:] = 0
    for letter in range(len(mind.least)):
        if not (mind.least[letter] or mind.capped[letter]):
            worth[letter] = focus * mind.split[letter] + liking[letter]
    chosen, lead = NO_WORD, 0.0
    for word in tries:
        gain = -worth[lexicon.repeated[word]]
        for place in range(len(mind.green)):
            gain += worth[lexicon.letters[word, place]]
        if gain > lead:
            chosen, lead = word, gain
    return chosen
