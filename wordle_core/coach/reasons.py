"""Why a better word was better, in Wordle's own terms. Each reason claims only what it counted."""

from collections.abc import Callable
from typing import NamedTuple

from wordle_core.coach.families import BLANK, family_among
from wordle_core.coach.judgement import Comparison, Judgement
from wordle_core.coach.odds import times_in
from wordle_core.coach.position import Position
from wordle_core.coach.why import split_by
from wordle_core.i18n import _, ngettext
from wordle_core.rules.clues import buckets

_FEW_WORDS = 12  # with no more left, a chance to win at once matters
_MUCH_LIKELIER = 2  # times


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
            _leaves_fewer,
        ]
    found = next(filter(None, (reason(pair) for reason in reasons)), None)
    return found or _("{better} would have set up an easier finish than {guess}.", **pair.names)


def risk_taken(comparison: Comparison) -> str:
    """Word the chance to win that a guess gave up, as a sentence."""
    position, played, advised = comparison.position, comparison.played, comparison.advised
    guess = position.words.capitals(played.guess)
    odds = times_in(played.risk)
    is_sampled = position.conditions.boards > 1 and not comparison.certainty.is_proven
    if is_sampled:
        return _("After {guess}, the game is lost an estimated {odds}.", guess=guess, odds=odds)
    if not advised.risk:
        return _("{guess} gave up a sure win: it loses {odds}.", guess=guess, odds=odds)
    if odds == times_in(advised.risk):
        return _("{guess} loses a little more often.", guess=guess)
    return _(
        "{guess} loses {odds}, instead of {best_odds}.",
        guess=guess,
        odds=odds,
        best_odds=times_in(advised.risk),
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

    def singled_out(word: str) -> int:
        return sum(len(group) == 1 for group in buckets(word, family.words).values())

    tested, count = singled_out(pair.better), len(family.words)
    if tested < 2 or tested <= singled_out(pair.guess):
        return None
    shape = pair.position.words.capitals(family.shape)
    start = _family_sentence(shape, count)
    if tested == count:
        return f"{start} " + _("{better} would have told them all apart.", **pair.names)
    rest = _("{better} would have tested {count} of them at once.", count=tested, **pair.names)
    return f"{start} {rest}"


def _family_sentence(shape: str, count: int) -> str:
    letters = shape.strip(BLANK)
    if BLANK not in letters and shape.endswith(letters):
        return _("{count} words ended in {letters}.", count=count, letters=letters)
    if BLANK not in letters and shape.startswith(letters):
        return _("{count} words began with {letters}.", count=count, letters=letters)
    return _("{count} words fitted {shape}.", count=count, shape=shape)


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
    better, played = split_by(pair.position, pair.better), split_by(pair.position, pair.guess)
    if better.largest > 1 or played.largest <= 1:
        return None
    return _(
        "{better} would have told all {count} words apart, while {guess} could leave {most}.",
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
    tried = {letter for row in pair.position.rows for letter in row.word}
    in_guess, in_better = len(set(pair.guess) - tried), len(set(pair.better) - tried)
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


def _leaves_fewer(pair: _Pair) -> str | None:
    better, played = split_by(pair.position, pair.better), split_by(pair.position, pair.guess)
    count = len(pair.position.candidates)
    if 0 < better.largest < played.largest:
        return _(
            "{better} would have left at most {fewer:,} of the {count:,} words, "
            "where {guess} could leave {more:,}.",
            fewer=better.largest,
            more=played.largest,
            count=count,
            **pair.names,
        )
    if len(better.groups) > len(played.groups):
        return _(
            "{better} would have split the {count:,} words into {more} groups by its colours, "
            "and {guess} made {fewer}.",
            more=len(better.groups),
            fewer=len(played.groups),
            count=count,
            **pair.names,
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
