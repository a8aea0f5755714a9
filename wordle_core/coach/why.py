"""Two guesses side by side: the groups that each leaves, and a sentence on the difference."""

from dataclasses import dataclass

from wordle_core.coach.position import Position
from wordle_core.rules.clues import groups_by_pattern

_SAME = 0.005  # a difference that two decimals would not show
_LEAST_PERCENTAGE = 0.01


@dataclass(frozen=True)
class Split:
    """What a guess does to the words that fit."""

    guess: str
    groups: dict[str, list[str]]  # by pattern, largest first; the win is a group too
    win_chance: float
    left: float  # words still to choose from, on average

    @property
    def sizes(self) -> list[int]:
        return [len(words) for words in self.groups.values()]

    @property
    def largest(self) -> int:
        """The most words that could be left."""
        misses = (words for words in self.groups.values() if words != [self.guess])
        return max(map(len, misses), default=0)


def split_by(position: Position, guess: str) -> Split:
    groups = groups_by_pattern(guess, position.candidates)
    chances = position.chances
    left = sum(
        len(words) * chances[word] for words in groups.values() for word in words if word != guess
    )
    largest_first = dict(sorted(groups.items(), key=lambda group: -len(group[1])))
    return Split(guess, largest_first, win_chance=chances.get(guess, 0.0), left=left)


def difference(better: Split, other: Split) -> str:
    """Say what `better` has over `other`, claiming only what their groups show."""
    one = better.guess.upper()
    two = other.guess.upper()
    if better.sizes == [1]:
        ((word,),) = better.groups.values()
        return f"Only {word.upper()} fits, so any other guess just puts off the win."
    if len(better.groups) > len(other.groups):
        return _more_groups(better, other)
    if better.win_chance - other.win_chance > _SAME:
        chance = f"{better.win_chance:.0%}" if better.win_chance >= _LEAST_PERCENTAGE else "small"
        rivals_chance = f"{other.win_chance:.0%}" if other.win_chance else "none"
        return f"{one} has a {chance} chance to win at once, against {rivals_chance} for {two}."
    if other.left - better.left > _SAME:
        return f"{one} leaves {better.left:.2f} words on average, and {two} {other.left:.2f}."
    if better.sizes == other.sizes:
        return f"{one} and {two} split the words into groups of the same sizes."
    return f"{one} leaves no fewer words than {two}: what counts is how easily they are told apart."


def _more_groups(better: Split, other: Split) -> str:
    one = better.guess.upper()
    two = other.guess.upper()
    count = sum(better.sizes)
    if len(better.groups) == count:
        split = f"{one} tells all {count:,} words apart"
    else:
        split = f"{one} splits the {count:,} words into {len(better.groups)} groups"
    if better.largest < other.largest:
        at_most = f"leaves at most {better.largest:,}"
        return f"{split} and {at_most}, while {two} can leave {other.largest:,}."
    return f"{split}, while {two} makes only {len(other.groups)}."


def effect_of(position: Position, guess: str) -> str:
    """Say in a sentence what a guess does for several boards, or against the adversary."""
    shown = position.words.masked(guess).upper()
    if position.conditions.adversary:
        return f"{shown} leaves the adversary {split_by(position, guess).largest:,}."
    for number, board in enumerate(position.boards, 1):
        if board.candidates == (guess,) and not board.solved:
            return f"{shown} is certain on board {number}, so its colours elsewhere come free."
    count = sum(len(board.candidates) for board in position.unsolved)
    left = sum(split_by(board, guess).left for board in position.unsolved)
    chance = position.chances.get(guess, 0)
    if chance >= _LEAST_PERCENTAGE:
        odds = f"has a {chance:.0%} chance to"
    else:
        odds = "might" if chance else "cannot"
    return f"{shown} {odds} solve a board, and cuts {count:,} words to about {left:,.0f}."
