"""A guess as the questions that it asks.

It asks two for each of its letters: whether the answer has that letter in that place, and whether
it has that many copies of it. The pattern tells exactly the replies.
"""

from wordle_core.solver.kernels.compiling import Array, inlined, plain_int, routine
from wordle_core.solver.kernels.state import Problem, Workspace


@inlined
def place_question(length: int, letter: int, place: int) -> int:
    """Number the question whether the answer has this letter in this place."""
    return 2 * length * letter + place


@inlined
def copy_question(length: int, letter: int, earlier: int) -> int:
    """Number the question whether the answer has more than `earlier` copies of this letter."""
    return 2 * length * letter + length + earlier


@inlined
def read_questions(problem: Problem, guess: int, questions: Array) -> None:
    """Number the guess's questions: first those about places, then those about copies."""
    length, spelling = problem.length, problem.cells[guess:]
    for place in range(length):
        letter, earlier = plain_int(spelling[place * problem.width]), 0
        for other in range(place):
            earlier += spelling[other * problem.width] == letter
        questions[place] = place_question(length, letter, place)
        questions[length + place] = copy_question(length, letter, earlier)


@routine
def count_yeses(problem: Problem, work: Workspace, members: Array) -> None:
    """Fill in `yes_counts`. A word answers yes to just the questions that it asks itself."""
    work.yes_counts[:] = 0
    for answer in members:
        read_questions(problem, answer, work.questions)
        for question in work.questions:
            work.yes_counts[question] += 1
