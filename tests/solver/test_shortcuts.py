"""The exact search's shortcuts on large sets change no total."""

import random

import numpy as np
import pytest

from wordle_core.rules.aims import Aim
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.solver.exact.engine import EVERY_GUESS, NO_LIMIT, Engine
from wordle_core.solver.kernels.shelves import DEEP_TRAPS, SHALLOW_TRAPS
from wordle_core.solver.kernels.state import IMPOSSIBLE
from wordle_core.solver.matrix import PatternMatrix
from wordle_core.solver.stopping import Stop


def sample(words, seed, answers, guesses):
    """Answers that lack some letters, as a clue leaves them."""
    chance = random.Random(seed)
    absent = set(chance.sample("aeiorstln", 3))
    left = [word for word in words.answers if not absent & set(word)]
    return PatternMatrix(chance.sample(left, answers), chance.sample(words.guesses, guesses))


@pytest.mark.parametrize("seed", range(4))
def test_every_guess_that_a_focus_drops_is_refined_by_one_that_it_keeps(original, seed):
    matrix = sample(original, seed, 30, 700)
    engine = Engine(matrix)
    root = engine.root(6)
    kept = engine.rivals(root, IMPOSSIBLE, engine.focus(root)).guesses
    assert set(range(30)) <= set(kept)
    assert len(kept) < 0.9 * len(matrix.words)
    alike = matrix.patterns[:, None] == matrix.patterns[None]  # [answer, answer, guess]
    for guess in np.setdiff1d(range(len(matrix.words)), kept):
        assert not alike[~alike[:, :, guess]][:, kept].any(axis=0).all()


@pytest.mark.slow
@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("seed", range(4))
def test_a_proof_equals_a_search_that_is_as_wide_but_takes_no_shortcut(original, seed, hard):
    matrix = sample(original, seed, 200, 300)
    quick, plain = (
        Engine(matrix, Difficulty.of(hard=hard)),
        Engine(matrix, Difficulty.of(hard=hard)),
    )
    for limit in (4, NO_LIMIT):
        proof = quick.least(quick.root(limit), EVERY_GUESS, Stop())[0]
        assert proof == plain.least(plain.root(limit), matrix.width, Stop())[0]


@pytest.mark.slow
@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("seed", range(3))
def test_so_does_a_proof_with_weights(original, seed, hard):
    matrix = sample(original, seed, 200, 300)
    chance = random.Random(seed)
    aim = Aim(weights=tuple((word, chance.lognormvariate(0, 1.5)) for word in matrix.words[:200]))
    quick, plain = (Engine(matrix, Difficulty.of(hard=hard), aim=aim) for _ in range(2))
    proof = quick.least(quick.root(5), EVERY_GUESS, Stop())[0]
    assert proof == plain.least(plain.root(5), matrix.width, Stop())[0]


# Patterns of 8, 16 and 32 bits are packed by different machine code.
@pytest.mark.parametrize("length", [5, 7, pytest.param(11, marks=pytest.mark.slow)])
@pytest.mark.parametrize("difficulty", [Difficulty.HARD, Difficulty.ULTRA])
def test_packed_blocks_give_every_legal_guess_its_own_merit(original, length, difficulty):
    words = [word.ljust(length, "z") for word in original.guesses]
    matrix = PatternMatrix([word.ljust(length, "z") for word in original.answers], words)
    opener = "crane".ljust(length, "z")
    engine = Engine(matrix, difficulty)
    lines = [line for line in engine.lines_after([opener])[0] if len(line.answers) >= 12]
    assert lines
    for line in lines[::3]:
        answers = np.array(line.answers)
        merits = matrix.parts(answers).astype(int)
        merits[answers] += 1
        useful = np.flatnonzero(line.legal(matrix, difficulty) & (merits > 1))
        rivals = engine.rivals(engine.branch_of(line, NO_LIMIT), IMPOSSIBLE)
        floors = dict(zip(rivals.guesses, rivals.costs, strict=True))
        assert floors == {guess: 3 * len(answers) - merits[guess] for guess in useful}


def random_words(chance, count, length, alphabet):
    """Words whose letters are as uneven as a language's, with many repeats."""
    odds = [1 / rank for rank in range(1, len(alphabet) + 1)]
    drawn = ("".join(chance.choices(alphabet, odds, k=length)) for _ in range(count))
    return list(dict.fromkeys(drawn))


def merits_by_definition(matrix, answers, units):
    """Weigh each group's heaviest word, and the guess if it may win. Answers are heaviest first."""
    merits = np.zeros(len(matrix.words), int)
    merits[answers] = units[answers]
    patterns = matrix.patterns[answers, : len(matrix.words)]
    for row, answer in enumerate(answers):
        merits += units[answer] * (patterns[:row] != patterns[row]).all(axis=0)
    return merits


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize("size", [15, 60, 200])
@pytest.mark.parametrize(
    ("length", "letters"),
    [(3, 26), (5, 6), (5, 32), (5, 40), (7, 26), pytest.param(11, 12, marks=pytest.mark.slow)],
)
def test_the_sieve_drops_no_guess_that_could_beat_the_limit(length, letters, size, weighted):
    chance = random.Random(f"{length} {letters} {size}")
    alphabet = "abcdefghijklmnopqrstuvwxyzàáâãäåçèéêëìíî"[:letters]
    words = random_words(chance, 6000, length, alphabet)
    matrix = PatternMatrix(words[:size], words)
    weights = tuple((word, chance.lognormvariate(0, 1)) for word in words[:size])
    engine = Engine(matrix, aim=Aim(weights=weights) if weighted else Aim())
    root = engine.root(NO_LIMIT)
    merits = merits_by_definition(matrix, root.answers, engine.scale.units)
    floors = 3 * engine.weight_of(root.answers) - merits
    for place in (0, 10, 300):
        limit = np.sort(floors)[place] + 1
        rivals = engine.rivals(root, limit)
        expected = {guess: floors[guess] for guess in np.flatnonzero(floors < limit)}
        assert dict(zip(rivals.guesses, rivals.costs, strict=True)) == expected


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("seed", range(4))
def test_known_traps_change_no_total_and_no_count_of_misses(original, seed, hard):
    chance = random.Random(seed)
    rhymes = [word for word in original.guesses if word[2:] in ("lls", "ght", "cks", "res")]
    matrix = PatternMatrix(chance.sample(rhymes, 60), chance.sample(original.guesses, 100))
    quick, plain = (Engine(matrix, Difficulty.of(hard=hard)) for _ in range(2))
    branches = [quick.root(limit) for limit in (3, 4, 5)]
    branches += [quick.root(NO_LIMIT)._replace(due=due) for due in (3, 4)]
    proofs = [quick.least(branch, EVERY_GUESS, Stop())[0] for branch in branches]
    assert proofs == [plain.least(branch, matrix.width, Stop())[0] for branch in branches]
    assert quick._workspace().shelved[[SHALLOW_TRAPS, DEEP_TRAPS]].any()
