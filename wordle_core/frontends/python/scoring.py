"""Scoring from Python. A bot imports this alone, so it must not load the database."""

from wordle_core.rules import feedback


def score(guess: str, answer: str) -> str:
    """The colours of a guess, such as "YY-G-": G is green, Y yellow and - grey."""
    return feedback.score_typed(guess, answer)
