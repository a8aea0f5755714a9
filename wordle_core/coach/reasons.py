"""Why a better word was better, in Wordle's own terms. Each reason claims only what it counted."""

from collections.abc import Callable
from typing import NamedTuple

from wordle_core.coach.families import BLANK, family_among
from wordle_core.coach.judgement import Comparison, Judgement
from wordle_core.coach.odds import times_in
from wordle_core.coach.position import Position
from wordle_core.coach.why import split_by
from wordle_core.i18n import _, ngettext
from wordle_core.rules.clues import groups_by_pattern

_FEW_WORDS = 12  # with no more left, a chance to win at once matters
_MUCH_LIKELIER = 2  # times
_MUCH_MORE = 1.3  # times
_FEWEST_TESTED = 3  # of a family, for that to be worth telling


class _Pair(NamedTuple):
    judged: Judgement
    comparison: Comparison

    @property
    def position(self) -> Position:
        """The position whose words the player is shown."""
        return self.judged.position

    @property
    def guess(self) -> str:
        return self.judged.guess

    @property
    def better(self) -> str:
        return self.comparison.advised.guess

    @property
    def names(self) -> dict[str, str]:
        """The two words as a sentence shows them."""
        words = self.position.words
        return {"guess": words.capitals(self.guess), "better": words.capitals(self.better)}


def why_better(judged: Judgement, comparison: Comparison) -> str:
    """Say in a sentence or two what the advised word of `comparison` has over the guess."""
    pair = _Pair(judged, comparison)
    reasons: list[Callable[[_Pair], str | None]]
    if judged.position.conditions.boards > 1:
        reasons = [_certain_on_a_board, _leaves_fewer_on_all_boards]
    else:
        reasons = [
            _only_word,
            _tests_a_family,
            _ruled_out,
            _tells_all_apart,
            _could_have_won,
            _likelier,
            _tries_more_letters,
            _tries_better_letters,
            _leaves_fewer,
        ]
    found = next(filter(None, (reason(pair) for reason in reasons)), None)
    return found or _("{better} would have set up an easier finish than {guess}.", **pair.names)


def risk_taken(comparison: Comparison) -> str:
    """Word the chance to win that a guess gave up, as a sentence."""
    position = comparison.position
    played = comparison.played
    advised = comparison.advised
    facts = {"guess": position.words.capitals(played.guess), "odds": times_in(played.risk)}
    is_sampled = position.conditions.boards > 1 and not comparison.certainty.is_proven
    if is_sampled:
        return _("After {guess}, the game is lost about {odds}.", **facts)
    if not advised.risk:
        return _("{guess} gave up a sure win: after it, the game is lost {odds}.", **facts)
    best_odds = times_in(advised.risk)
    if facts["odds"] == best_odds:
        return _("After {guess}, the game is lost a little more often.", **facts)
    return _(
        "After {guess}, the game is lost {odds}, instead of {best_odds}.",
        best_odds=best_odds,
        **facts,
    )


def _only_word(pair: _Pair) -> str | None:
    if pair.position.candidates != (pair.better,):
        return None
    if clues := pair.judged.clues_set_aside:
        return _(
            "Only {better} still fitted. {guess} could not be right, as {fact}.",
            fact=clues[0].as_fact(),
            **pair.names,
        )
    return _("{better} was the only likely word left, and would have won.", **pair.names)


def _tests_a_family(pair: _Pair) -> str | None:
    family = family_among(pair.position.candidates)
    if family is None:
        return None

    def singled_out(word: str) -> list[str]:
        return [
            group[0] for group in groups_by_pattern(word, family.words).values() if len(group) == 1
        ]

    tested = singled_out(pair.better)
    if len(tested) < _FEWEST_TESTED or len(tested) <= len(singled_out(pair.guess)):
        return None
    capitals = pair.position.words.capitals
    start = _family_sentence(capitals(family.shape), _spelt_out(len(family.words)).capitalize())
    if len(tested) == len(family.words):
        return f"{start} " + _("{better} would have told them all apart.", **pair.names)
    blanks = [place for place, letter in enumerate(family.shape) if letter == BLANK]
    differing = {word[place] for word in tested for place in blanks}
    letters = [capitals(letter) for letter in dict.fromkeys(pair.better) if letter in differing]
    rest = _(
        "{better} would have tested {count} of them at once, with its {letters}.",
        count=_spelt_out(len(tested)),
        letters=_all_of(letters),
        **pair.names,
    )
    return f"{start} {rest}"


def _family_sentence(shape: str, count: str) -> str:
    letters = shape.strip(BLANK)
    if BLANK not in letters and shape.endswith(letters):
        return _("{count} words ended in {letters}.", count=count, letters=letters)
    if BLANK not in letters and shape.startswith(letters):
        return _("{count} words began with {letters}.", count=count, letters=letters)
    return _("{count} words fitted {shape}.", count=count, shape=shape)


def _spelt_out(count: int) -> str:
    names = (_("three"), _("four"), _("five"), _("six"), _("seven"), _("eight"), _("nine"))
    return dict(enumerate(names, start=3)).get(count, str(count))


def _ruled_out(pair: _Pair) -> str | None:
    clues = pair.judged.overlooked
    if not clues or pair.better not in pair.position.candidates:
        return None
    return _(
        "{guess} could not be right, as {fact}. {better} kept every clue.",
        fact=clues[0].as_fact(),
        **pair.names,
    )


def _tells_all_apart(pair: _Pair) -> str | None:
    count = len(pair.position.candidates)
    better = split_by(pair.position, pair.better)
    played = split_by(pair.position, pair.guess)
    if count <= 2 or better.largest > 1 or played.largest <= 1:
        return None
    return _(
        "{better} would have told all {count} words apart, "
        "while {guess} could leave {most} to choose from.",
        count=count,
        most=played.largest,
        **pair.names,
    )


def _could_have_won(pair: _Pair) -> str | None:
    words = pair.position.candidates
    if len(words) > _FEW_WORDS or pair.better not in words or pair.guess in words:
        return None
    return _(
        "With {count} words left, {better} could have won at once. {guess} was not one of them.",
        count=len(words),
        **pair.names,
    )


def _likelier(pair: _Pair) -> str | None:
    """It goes by the position that the player is held to, which may know no past answers."""
    position = pair.comparison.position
    chance = position.chances.get(pair.better, 0)
    is_likelier = chance > _MUCH_LIKELIER * position.chances.get(pair.guess, 0)
    if len(position.candidates) > _FEW_WORDS or not is_likelier or pair.judged.clues_set_aside:
        return None
    return _("{guess} fitted, but {better} was a much likelier answer.", **pair.names)


def _tries_more_letters(pair: _Pair) -> str | None:
    in_guess = len(_new_letters(pair.position, pair.guess))
    in_better = len(_new_letters(pair.position, pair.better))
    if in_better <= in_guess or not (fewer := _leaves_fewer(pair)):
        return None
    if in_guess == 0:
        return _("{guess} tried no new letter.", **pair.names) + f" {fewer}"
    letters = ngettext(
        "{guess} tried only {count} new letter.",
        "{guess} tried only {count} new letters.",
        in_guess,
        **pair.names,
    )
    return f"{letters} {fewer}"


def _tries_better_letters(pair: _Pair) -> str | None:
    """Name the letters that only the better word tried, if they are in more of the words left."""
    words = pair.position.candidates
    in_better = _new_letters(pair.position, pair.better)
    in_guess = _new_letters(pair.position, pair.guess)
    only_better = [letter for letter in in_better if letter not in in_guess]
    only_guess = [letter for letter in in_guess if letter not in in_better]

    def words_with(letters: list[str]) -> int:
        return sum(any(letter in word for letter in letters) for word in words)

    is_clear = only_guess and words_with(only_better) >= _MUCH_MORE * words_with(only_guess)
    if not is_clear or not words_with(only_better) or not (fewer := _leaves_fewer(pair)):
        return None
    capitals = pair.position.words.capitals
    letters = _(
        "More of the words left had {common} than {rare}.",
        common=_any_of([capitals(letter) for letter in only_better]),
        rare=_any_of([capitals(letter) for letter in only_guess]),
    )
    return f"{letters} {fewer}"


def _new_letters(position: Position, word: str) -> list[str]:
    tried = {letter for row in position.rows for letter in row.word}
    return [letter for letter in dict.fromkeys(word) if letter not in tried]


def _all_of(letters: list[str]) -> str:
    *first, last = letters
    return _("{first} and {last}", first=", ".join(first), last=last) if first else last


def _any_of(letters: list[str]) -> str:
    *first, last = letters
    return _("{first} or {last}", first=", ".join(first), last=last) if first else last


def _leaves_fewer(pair: _Pair) -> str | None:
    better = split_by(pair.position, pair.better)
    played = split_by(pair.position, pair.guess)
    facts = {"count": len(pair.position.candidates), **pair.names}
    if 0 < _MUCH_MORE * better.largest <= played.largest:
        return _(
            "{better} would have left at most {fewer:,} of the {count:,} words, "
            "where {guess} could leave {more:,}.",
            fewer=better.largest,
            more=played.largest,
            **facts,
        )
    if 0 < round(better.left) < round(played.left):
        return _(
            "{better} leaves about {fewer:,} of the {count:,} words on average, "
            "and {guess} about {more:,}.",
            fewer=round(better.left),
            more=round(played.left),
            **facts,
        )
    if len(better.groups) > len(played.groups):
        return _(
            "The colours of {better} sort the {count:,} words into {more} groups, "
            "and those of {guess} into only {fewer}.",
            more=len(better.groups),
            fewer=len(played.groups),
            **facts,
        )
    return None


def _certain_on_a_board(pair: _Pair) -> str | None:
    for number, board in enumerate(pair.position.boards, 1):
        if board.candidates == (pair.better,) and not board.solved:
            return _(
                "{better} was certain on board {number}. Played first, it gives free clues.",
                number=number,
                **pair.names,
            )
    return None


def _leaves_fewer_on_all_boards(pair: _Pair) -> str | None:
    position = pair.position

    def words_left(word: str) -> int:
        return round(sum(split_by(board, word).left for board in position.unsolved))

    chance = position.chances.get(pair.better, 0)
    if chance >= 1 / _FEW_WORDS and pair.guess not in position.candidates:
        return _(
            "{better} would have solved a board {odds}, and {guess} fitted none.",
            odds=times_in(chance),
            **pair.names,
        )
    if words_left(pair.better) >= words_left(pair.guess):
        return None
    return _(
        "{better} would have left about {fewer:,} words on the boards, and {guess} about {more:,}.",
        fewer=words_left(pair.better),
        more=words_left(pair.guess),
        **pair.names,
    )
