"""The steps of a race, each with what is said of the race as a whole."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Literal, NamedTuple

from pages.sections.watch import notes
from pages.shared.text import counted
from wordle_core.watch.partings import Choice, choices_at, deciding_choices
from wordle_core.watch.race import PLAYER, Place, Race, Reasons

Phase = Literal["start", "choose", "split", "judge", "reveal", "finish", "all"]

_BITS_APART = 0.01  # closer figures look the same on the page


class Step(NamedTuple):
    phase: Phase
    turn: int  # from 0
    headline: str
    detail: str
    notes: list[str]  # one for each lane

    @property
    def name(self) -> str:
        """What the address calls it, as in "2-split" or "finish"."""
        if self.phase in ("start", "finish", "all"):
            return self.phase
        return f"{self.turn + 1}-{self.phase}"


@dataclass(frozen=True)
class Narrator:
    race: Race
    reasons: Reasons

    def steps(self) -> list[Step]:
        steps = [self._start()]
        for turn in range(self.race.length):
            choices = choices_at(self.race, self.reasons, turn)
            if any(self.race.at(place).before > 1 for place in self.race.running(turn)):
                steps += [self._choose(turn, choices), self._split(turn, choices)]
            if choices:
                steps.append(self._judge(turn, choices))
            steps.append(self._reveal(turn, choices))
        return [*steps, self._finish(), self._pull_back()]

    def _start(self) -> Step:
        race = self.race
        answer = notes.shown(race, race.answer)
        headline = f"The answer is {answer}. Who finds it first?"
        detail = (
            f"The solvers see only colours. Each dot is one of the "
            f"{len(race.conditions.words.answers):,} possible answers, and the ring marks {answer}."
        )
        return Step("start", 0, headline, detail, [*map(notes.rule_of, race.lanes)])

    def _choose(self, turn: int, choices: Sequence[Choice]) -> Step:
        race, places = self.race, self.race.running(turn)
        first = race.at(places[0])
        detail = "Each solver scores the guesses in its own way, and plays the top of its list."
        if len(places) == 1:
            headline = f"{self._do([places[0].lane], 'face')} {first.before:,} words"
            detail = "The bars show the best guesses from here."
        elif len({race.at(place).guess for place in places}) == 1:
            headline = f"they all play {notes.shown(race, first.guess)}"
        elif choices:
            in_lane_order = sorted(choices, key=lambda choice: choice.place)
            headline = f"{_joined(self._words(in_lane_order), 'or')}?"
            same = f"With the same {choices[0].turn.before:,} words left"
            detail = f"{same}, they part ways. Each plays the top of its own list."
        else:
            headline = "each has its own words left"
        if all(map(race.was_given, places)):
            detail = "One opener for all keeps the race fair. After it, each chooses for itself."
        elif any(map(race.was_given, places)):
            detail = "A lane with no bars was given its opener, and chooses for itself after that."
        said = {place: notes.why_chosen(race, self.reasons, place) for place in places}
        return Step(
            "choose", turn, f"Guess {turn + 1}: {headline}", detail, self._notes(turn, said)
        )

    def _split(self, turn: int, choices: Sequence[Choice]) -> Step:
        headline = "A guess sorts the words left into groups"
        detail = "Each group is the words that would give it the same colours. Tap one to see them."
        if choices:
            headline = "Different guesses make different groups"
            detail = self._trade_off(choices) or detail
        said = {place: notes.groups_made(self.race, place) for place in self.race.running(turn)}
        return Step("split", turn, headline, detail, self._notes(turn, said))

    def _trade_off(self, choices: Sequence[Choice]) -> str | None:
        """Contrast the guess that tells most with the safest, if they are not the same."""
        telling = max(choices, key=lambda choice: choice.turn.split.expected_bits)
        safest = min(choices, key=lambda choice: choice.turn.split.largest)
        one, other = telling.turn.split, safest.turn.split
        if one.largest == other.largest or one.expected_bits - other.expected_bits < _BITS_APART:
            return None
        return (
            f"{self._word(telling)} tells more on average. {self._word(safest)} is safer: "
            f"its largest group has {other.largest:,} words, against {one.largest:,}."
        )

    def _judge(self, turn: int, choices: Sequence[Choice]) -> Step:
        """Say which choice was the better bet, before any luck."""
        best = self._words(choice for choice in choices if not choices[0].beats(choice))
        if len(best) > 1:
            headline = f"{_joined(best)} are equally good bets"
            detail = f"We tried each on all {choices[0].turn.before:,} words that are left."
        else:
            is_proven = all(choice.price.certainty.is_proven for choice in choices)
            rank = "best" if len(self._words(choices)) > 2 else "better"
            verb = "is" if is_proven else "looks"
            headline = f"Before luck, {best[0]} {verb} the {rank} bet"
            detail = self._why_best(choices)
        said = {place: notes.groups_made(self.race, place) for place in self.race.running(turn)}
        said |= {choice.place: notes.price_of(self.race, choice) for choice in choices}
        return Step("judge", turn, headline, detail, self._notes(turn, said))

    def _why_best(self, choices: Sequence[Choice]) -> str:
        """Name what the best choice has that the others lack."""
        best = choices[0]
        others = [choice for choice in choices if best.beats(choice)]
        if not any(choice.price.sure_to_finish for choice in others) and best.price.sure_to_finish:
            return "It is the only one that is sure to finish in time, whatever the answer."
        telling = max(others, key=lambda choice: choice.turn.split.expected_bits)
        if best.turn.split.expected_bits >= telling.turn.split.expected_bits + _BITS_APART:
            return "It narrows the words down most, and that saves guesses later."
        if best.could_win and not telling.could_win:
            return f"Unlike {self._word(telling)}, it could be the answer, and win at once."
        return (
            f"It tells no more than {self._word(telling)} now, but the words in its groups are "
            "easier to tell apart with the next guesses."
        )

    def _reveal(self, turn: int, choices: Sequence[Choice]) -> Step:
        places = self.race.running(turn)
        headline = "The colours come in, and one group fits"
        detail = "The answer is in the lit group. All the other words are ruled out."
        if finders := [place.lane for place in places if self.race.at(place).row.solved]:
            headline = f"{self._do(finders, 'find')} it"
            detail = "The race is over." if turn + 1 == self.race.length else "The race goes on."
        said = {place: notes.outcome(self.race, place) for place in places}
        return Step(
            "reveal", turn, headline, self._luck(choices) or detail, self._notes(turn, said)
        )

    def _luck(self, choices: Sequence[Choice]) -> str | None:
        """Say whether a worse guess happened to leave fewer words than the best one."""
        worse = [choice for choice in choices if choices[0].beats(choice)]
        if not worse:
            return None
        best = choices[0]
        luckiest = min(worse, key=lambda choice: choice.still_to_find)
        better = self._word(best)
        other = self._word(luckiest)
        if luckiest.still_to_find < best.still_to_find:
            return f"{other} was a weaker bet than {better}, but it got lucky with this answer."
        if luckiest.still_to_find == best.still_to_find:
            return f"{other} was a weaker bet than {better}, but with this answer it did as well."
        return f"{better} was the better bet, and with this answer it paid off."

    def _finish(self) -> Step:
        race, winners = self.race, self.race.winners
        guesses = counted(len(race.turns[winners[0]]), "guess", "guesses")
        if len(race.lanes) == 1:
            headline = f"{self._do(winners, 'take')} {guesses}"
        elif len(winners) == len(race.lanes):
            headline = f"A tie: they all take {guesses}"
        else:
            headline = f"{self._do(winners, 'win')}, in {guesses}"
        detail = "One word proves nothing, so next we try them all."
        if deciding := deciding_choices(race, self.reasons):
            winner, loser = map(self._word, deciding)
            if deciding[0].beats(deciding[1]):
                detail = f"{winner} was a better bet than {loser}. {detail}"
            else:
                detail = f"{winner} was a weak bet that got lucky. {detail}"
        return Step("finish", race.length - 1, headline, detail, self._notes(race.length, {}))

    def _pull_back(self) -> Step:
        race = self.race
        solvers = {number: lane.taken for number, lane in enumerate(race.lanes) if lane.taken}
        means = {number: round(fmean(taken.values()), 3) for number, taken in solvers.items()}
        least = min(means.values())
        best = [number for number, mean in means.items() if mean == least]
        needs = f"{least:.3f} guesses a game" if len(best) == len(means) else "the fewest guesses"
        answers = len(race.conditions.words.answers)
        headline = f"On all {answers:,} answers, {self._do(best, 'need')} {needs}"
        detail = "Each answer lands on the number of guesses that it takes. Tap a pile to see them."
        said = [notes.record(race, lane) for lane in range(len(race.lanes))]
        return Step("all", race.length - 1, headline, detail, said)

    def _notes(self, turn: int, said: Mapping[Place, str]) -> list[str]:
        """Give each running lane what is `said` of it, and each finished one its result."""
        lanes = range(len(self.race.lanes))
        return [said.get(Place(lane, turn)) or notes.result(self.race, lane) for lane in lanes]

    def _do(self, lanes: Sequence[int], verb: str) -> str:
        """Make lanes the subject of a verb, as in "Safest guess wins" or "You win"."""
        subjects = [self.race.lanes[lane] for lane in lanes]
        is_plural = len(subjects) > 1 or subjects[0].kind in (PLAYER, "human")
        return f"{_joined(lane.name for lane in subjects)} {verb}{'' if is_plural else 's'}"

    def _word(self, choice: Choice) -> str:
        return notes.shown(self.race, choice.turn.guess)

    def _words(self, choices: Iterable[Choice]) -> list[str]:
        """List the choices' guesses, each once."""
        return [*map(self._word, {choice.turn.guess: choice for choice in choices}.values())]


def _joined(names: Iterable[str], conjunction: str = "and") -> str:
    *first, last = names
    return f"{', '.join(first)} {conjunction} {last}" if first else last
