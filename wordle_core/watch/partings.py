"""Where lanes part ways: which choice was better, and which was merely lucky."""

from dataclasses import dataclass

from wordle_core.watch.race import Place, Price, Race, Reasons
from wordle_core.watch.turns import Turn

TIE = 0.0005  # guesses: prices closer than this look the same to three decimals


@dataclass(frozen=True)
class Choice:
    """One lane's guess, in a position where another lane guessed differently."""

    place: Place
    turn: Turn
    price: Price

    def beats(self, other: "Choice") -> bool:
        """Whether this is the better guess, whatever the answer turns out to be."""
        if self.price.sure_to_finish != other.price.sure_to_finish:
            return self.price.sure_to_finish
        return other.price.guesses - self.price.guesses > TIE

    @property
    def could_win(self) -> bool:
        return self.turn.guess in self.turn.split.candidates

    @property
    def still_to_find(self) -> int:
        """The words left after the guess, or 0 if it won."""
        return 0 if self.turn.row.solved else self.turn.after


def choices_at(race: Race, reasons: Reasons, turn: int) -> list[Choice]:
    """List the choice of each lane that parts at this turn, the best first.

    Lanes that play the same word are given one price: the surest of theirs.
    """
    places = race.parting(turn)
    priced = [(race.at(place).guess, reasons[place].price) for place in places]
    known = [(guess, price) for guess, price in priced if price]
    prices = dict(sorted(known, key=lambda pair: pair[1].certainty))
    choices = [Choice(place, race.at(place), prices[race.at(place).guess]) for place in places]
    return sorted(choices, key=lambda one: (not one.price.sure_to_finish, one.price.guesses))


def deciding_choices(race: Race, reasons: Reasons) -> tuple[Choice, Choice] | None:
    """Find the first turn at which a winner and a lane that it beat made unequal choices.

    Return the winner's choice and the other's. A pair in which the winner chose worse comes first.
    """
    for turn in range(race.length):
        choices = choices_at(race, reasons, turn)
        ahead = [choice for choice in choices if choice.place.lane in race.winners]
        behind = [choice for choice in choices if choice.place.lane not in race.winners]
        pairs = [(winner, loser) for winner in ahead for loser in behind]
        lucky = [(winner, loser) for winner, loser in pairs if loser.beats(winner)]
        earned = [(winner, loser) for winner, loser in pairs if winner.beats(loser)]
        if lucky or earned:
            return (lucky or earned)[0]
    return None
