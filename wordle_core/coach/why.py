"""Two guesses side by side: the groups that each leaves, and a sentence on the difference."""

from dataclasses import dataclass

from wordle_core.coach.position import Position
from wordle_core.rules.clues import buckets
from wordle_core.rules.feedback import Row

_SAME = 0.005  # a difference that two decimals would not show


@dataclass(frozen=True)
class Split:
    """What a guess does to the words that fit."""

    guess: str
    groups: dict[str, list[str]]  # by pattern, largest first; the win is a group too
    win_chance: float
    left: float  # words still to choose from, on average

    @property
    def largest(self) -> int:
        """The most words that could be left."""
        misses = (w for pattern, w in self.groups.items() if not Row(self.guess, pattern).solved)
        return max(map(len, misses), default=0)


def split_by(position: Position, guess: str) -> Split:
    groups = buckets(guess, position.candidates)
    chances = position.chances
    left = sum(
        len(words) * chances[word] for words in groups.values() for word in words if word != guess
    )
    in_order = dict(sorted(groups.items(), key=lambda group: -len(group[1])))
    return Split(guess, in_order, chances.get(guess, 0.0), left)


def difference(better: Split, other: Split) -> str:
    """Say what `better` has over `other`, claiming only what the groups show."""
    one, two = better.guess.upper(), other.guess.upper()
    count = sum(map(len, better.groups.values()))
    more_groups = len(better.groups) - len(other.groups)
    wins_more = better.win_chance - other.win_chance > _SAME
    if count == 1:
        (word,) = next(iter(better.groups.values()))
        return f"Only {word.upper()} fits, so any other guess just puts off the win."
    if more_groups > 0:
        split = (
            f"tells all {count:,} words apart"
            if len(better.groups) == count
            else f"splits the {count:,} words into {len(better.groups)} groups"
        )
        if better.largest < other.largest:
            return (
                f"{one} {split} and leaves at most {better.largest:,}, "
                f"while {two} can leave {other.largest:,}."
            )
        return f"{one} {split}, while {two} makes only {len(other.groups)}."
    if wins_more:
        rival = f"{other.win_chance:.0%} for {two}" if other.win_chance else f"none for {two}"
        chance = f"{better.win_chance:.0%}" if better.win_chance >= 0.01 else "small"
        return f"{one} has a {chance} chance to win at once, against {rival}."
    if other.left - better.left > _SAME:
        return f"{one} leaves {better.left:.2f} words on average, and {two} {other.left:.2f}."
    sizes = [[len(words) for words in split.groups.values()] for split in (better, other)]
    if sizes[0] == sizes[1]:
        return f"{one} and {two} split the words into groups of the same sizes."
    return f"{one} leaves no fewer words than {two}: what counts is how easily they are told apart."


def reason(position: Position, guess: str) -> str:
    """Say in a sentence what a guess does for several boards, or against the adversary."""
    shown = position.words.masked(guess).upper()
    chance = position.chances.get(guess, 0)
    if position.conditions.adversary:
        return f"{shown} leaves the adversary {split_by(position, guess).largest:,}."
    for number, board in enumerate(position.boards, 1):
        if board.candidates == (guess,) and not board.solved:
            return f"{shown} is certain on board {number}, so its colours elsewhere come free."
    count = sum(len(board.candidates) for board in position.unsolved)
    left = sum(split_by(board, guess).left for board in position.unsolved)
    odds = f"has a {chance:.0%} chance to" if chance >= 0.01 else "might" if chance else "cannot"
    return f"{shown} {odds} solve a board, and cuts {count:,} words to about {left:,.0f}."
