"""Tiny problems that run every kernel once, so that it is compiled or loaded."""

from collections.abc import Callable
from itertools import product

from wordle_core.rules.game import MAX_GUESSES, guess_limit
from wordle_core.solver.boards.search import BoardSearch
from wordle_core.solver.exact.engine import Engine
from wordle_core.solver.heuristics import Node, entropy
from wordle_core.solver.matrix import PatternMatrix
from wordle_core.solver.stopping import Stop


def sample_matrix(length: int) -> PatternMatrix:
    words = ["".join(letters).ljust(length, "z") for letters in product("abc", repeat=3)]
    return PatternMatrix(words, words)


def _search(matrix: PatternMatrix) -> None:
    engine = Engine(matrix)
    engine.least(engine.root(MAX_GUESSES), breadth=1, stop=Stop())


def _heuristics(matrix: PatternMatrix) -> None:
    position = Node(matrix, matrix.all_answers(), legal=None, seed=0)
    entropy(position)
    position.measures()
    board = tuple(range(matrix.answer_count))
    BoardSearch(matrix).best((board, board), left=guess_limit(boards=2))


SAMPLE_WORK: dict[str, Callable[[PatternMatrix], None]] = {
    "search": _search,
    "heuristics": _heuristics,
}
