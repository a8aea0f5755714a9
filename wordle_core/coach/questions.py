"""A program's question to the coach, as the command line, Python and HTTP all read it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime

from wordle_core.coach.defaults import with_defaults
from wordle_core.coach.past import answer_record, day_named, likeliest_day, mention_update
from wordle_core.coach.played import Played
from wordle_core.coach.position import Position, position_after
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.feedback import boards_of, parse_row


@dataclass(frozen=True, kw_only=True)
class Question:
    """What a program gave, before any default is filled in."""

    conditions: Conditions  # its list, mode, limit and aim
    list_named: bool
    everyday: bool | None = None
    day: int | str | date | None = None  # a puzzle's number, its date, or "today"
    past: tuple[tuple[str, int | None], ...] = ()  # earlier answers, each with any puzzle number
    zone_unknown: bool = False  # the asker is elsewhere, and may still be on our yesterday

    def position(self, rows: Iterable[str]) -> Position:
        """Find the words left after rows such as "crane:-Y--G"."""
        played = [parse_row(text, self.conditions.words.spell) for text in rows]
        return position_after(self._complete(boards=len(boards_of(played))), played)

    def game(self, answers: Sequence[str], guesses: Sequence[str]) -> Played:
        """Check a finished game, which has an answer for each board."""
        answers = answers or [""]  # which is refused as a word with no letters
        first_answer = self.conditions.words.spell(answers[0])
        conditions = self._complete(boards=len(answers), answer=first_answer)
        words = conditions.words.of_length(len(first_answer))
        return Played.checked(replace(conditions, words=words), answers, guesses)

    def _complete(self, *, boards: int, answer: str | None = None) -> Conditions:
        today = datetime.now().astimezone().date()
        record = answer_record(today, zone_unknown=self.zone_unknown)
        record_with_past = answer_record(today, self.past, zone_unknown=self.zone_unknown)
        asked = replace(
            self.conditions,
            boards=boards,
            day=day_named(self.conditions.words, self.day, today, record_with_past),
            past=tuple(word for word, _puzzle in self.past),
        )
        usual_day = None if self.list_named else likeliest_day(record, today, answer)
        complete = with_defaults(
            asked, textbook=self.list_named, everyday=self.everyday, usual_day=usual_day
        )
        mention_update(complete.day)
        return complete
