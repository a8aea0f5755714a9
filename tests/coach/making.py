"""Positions and finished games, from the few words that a test needs."""

from dataclasses import replace

from wordle_core.coach.defaults import with_defaults
from wordle_core.coach.played import Played
from wordle_core.coach.position import position_after
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.feedback import boards_of, parse_row


def conditions(words, *, day=None, past=(), everyday=None, **options):
    """The textbook problem of a list, or with a `day` the real game."""
    asked = replace(Conditions.checked(words, **options), day=day, past=tuple(past))
    return with_defaults(asked, textbook=True, everyday=everyday)


def position(words, rows=(), **options):
    rows = [*map(parse_row, rows.split())] if isinstance(rows, str) else rows
    return position_after(conditions(words, boards=len(boards_of(rows)), **options), rows)


def played(words, guesses, answers=None, **options):
    """A game whose answer is its last guess, unless `answers` are given."""
    guesses = guesses.split()
    answers = answers.split() if answers else guesses[-1:]
    return Played.checked(conditions(words, boards=len(answers), **options), answers, guesses)
