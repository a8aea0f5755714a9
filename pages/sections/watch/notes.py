"""The sentence in each lane of a race: why it chose, what it expected, and what it got."""

from statistics import fmean

from pages.shared.text import counted
from wordle_core.rules.hard_mode import ordinal
from wordle_core.solver.catalogue import BLENDED, LOADED, STRATEGIES
from wordle_core.watch.measures import MEASURES, PERFECT_PLAY, measure_of
from wordle_core.watch.partings import TIE, Choice
from wordle_core.watch.race import PLAYER, SHORTLIST, Lane, Place, Race, Reasoning, Reasons
from wordle_core.watch.turns import Turn

_WORDS_OF_LUCK = 0.5  # a turn that leaves within this of the average was neither
_RULES = STRATEGIES | {
    "entropy": "Plays for the average: the guess that should narrow the words down most.",
    "minimax": "Plays for the worst case: the guess that leaves fewest words if unlucky.",
    "optimal": "Looks ahead to every ending, and plays for the fewest guesses on average.",
    "human": "A simulated person, from a model fitted to real games.",
    BLENDED: "Plays the guess with the best mix of the qualities that you weighed.",
    LOADED: "Plays the guesses in the file that you loaded.",
    PLAYER: "Your own game, measured against perfect play.",
}
_WHY = {
    "random": "{guess} was drawn at random from the {before} that fit.",
    "unique-letters": "{guess} has {number} different letters. No word that fits has more.",
    "letter-frequency": "Of the words that fit, {guess} has the commonest letters.",
    "minimax": "{guess} is safest: even the unluckiest colours leave at most {amount}.",
    "expected-size": "{guess} leaves the fewest words on average: {number}.",
    "most-parts": "{guess} can be coloured in {number} ways. No guess makes more groups.",
    "entropy": "{guess} tells most on average: {amount}. Each bit halves the words left.",
    "lookahead": "Of the guesses it played out, {guess} ends soonest: {amount} on average.",
    PERFECT_PLAY: "{guess} ends the game soonest: {amount} from here, on average.",
    BLENDED: "{guess} has the best mix of your qualities: {number} points out of 100.",
}


def shown(race: Race, word: str) -> str:
    """Write a word in capitals. An offensive one is masked, unless the visitor chose it."""
    words = race.conditions.words
    return words.capitals(word if word in race.given_words else words.masked(word))


def rule_of(lane: Lane) -> str:
    """Say how the lane chooses its guesses."""
    return _RULES[lane.kind]


def why_chosen(race: Race, reasons: Reasons, place: Place) -> str:
    """Say why the lane plays its guess or, of a given opener, how it will choose later."""
    kind, turn = race.lanes[place.lane].kind, race.at(place)
    guess = shown(race, turn.guess)
    if turn.before == 1:
        return "Only one word is left." if turn.row.solved else f"{guess} cannot be the answer."
    if kind not in MEASURES:
        return _against_perfect_play(race, reasons[place], turn.guess)
    if race.was_given(place):
        return _RULES[kind]
    if turn.before == 2 and turn.guess in turn.split.candidates:
        return f"Two words are left, so it is a coin toss. It tries {guess}."
    measure, figure = measure_of(kind), reasons[place].figures[turn.guess]
    return _WHY[kind].format(
        guess=guess,
        before=counted(turn.before, "word"),
        number=measure.number(figure),
        amount=measure.amount(figure),
    )


def _against_perfect_play(race: Race, reasoning: Reasoning, guess: str) -> str:
    figure = reasoning.figures[guess]
    best, least = next(iter(reasoning.figures.items()))
    about = "" if reasoning.certainty.is_proven else "about "
    needs = f"{shown(race, guess)} needs {about}{figure:.3f} guesses on average"
    if len(reasoning.figures) == 1:
        return f"{needs}, if play is perfect after it."
    if figure - least < TIE:
        return f"{needs}. None {'was found that ' if about else ''}needs fewer."
    rank = 1 + sum(figure - other >= TIE for other in reasoning.figures.values())
    comes = f", and comes {ordinal(rank)}" if rank <= SHORTLIST else ""
    return f"{needs}{comes}. {shown(race, best)} needs {least:.3f}."


def groups_made(race: Race, place: Place) -> str:
    """Describe a guess's groups. Lanes that part give the same figures, to be compared."""
    split, kind = race.at(place).split, race.lanes[place.lane].kind
    guess = shown(race, split.guess)
    if len(split.candidates) == 1:
        return "There is nothing left to sort."
    if split.largest == 1:
        return f"{guess} gives each word a group of its own."
    makes = f"{guess} makes {counted(len(split.groups), 'group')}."
    largest = f"The largest has {split.largest:,} words."
    bits = f"On average it tells {split.expected_bits:.2f} bits."
    if place in race.parting(place.turn):
        return f"{makes} {largest} {bits}"
    if kind == "entropy":
        return f"{makes} {bits} Each bit halves the words left."
    if kind == "minimax":
        return f"{makes} {largest} That is the worst case."
    return f"{makes} On average it leaves {split.expected_words:,.1f} words."


def price_of(race: Race, choice: Choice) -> str:
    price = choice.price
    about = "" if price.certainty.is_proven else "about "
    ending = "with perfect play after it" if price.sure_to_finish else "and risks losing the game"
    guess = shown(race, choice.turn.guess)
    return f"{guess} finishes in {about}{price.guesses:.3f} guesses on average, {ending}."


def outcome(race: Race, place: Place) -> str:
    """Set what the lane got beside what it expected: in words left, and then in its own units."""
    turn, kind = race.at(place), race.lanes[place.lane].kind
    if turn.row.solved:
        chance = f", on a 1 in {turn.before:,} chance" if turn.before > 1 else ""
        return f"Solved in {counted(place.turn + 1, 'guess', 'guesses')}{chance}."
    split = turn.split
    expected = f"{split.expected_words:,.{1 if split.expected_words < 10 else 0}f}"
    got = f"{_luck(turn)}: {counted(turn.after, 'word')} left, against {expected} on average."
    if kind == "entropy":
        return f"{got} It expected {split.expected_bits:.2f} bits, and got {turn.gained_bits:.2f}."
    if kind == "minimax":
        return f"{got} It was ready for {split.largest:,} at worst."
    return got


def _luck(turn: Turn) -> str:
    """Call a turn lucky or unlucky only if the words left and the bits gained agree on that."""
    spare_words = turn.split.expected_words - turn.after
    spare_bits = turn.gained_bits - turn.split.expected_bits
    if spare_words >= _WORDS_OF_LUCK and spare_bits > 0:
        return "Lucky"
    if spare_words <= -_WORDS_OF_LUCK and spare_bits < 0:
        return "Unlucky"
    return "No surprise"


def result(race: Race, lane: int) -> str:
    taken = len(race.lanes[lane].guesses)
    guesses = counted(taken, "guess", "guesses")
    if not race.solves(lane):
        return f"Not solved, after {guesses}."
    if taken > race.conditions.max_guesses:
        return f"Solved in {guesses}, which is too late in a real game."
    return f"Solved in {guesses}."


def record(race: Race, lane: int) -> str:
    """Sum up the lane's games on every answer."""
    taken = race.lanes[lane].taken.values()
    if not taken:
        return result(race, lane)
    longest = max(taken)
    games = counted(sum(guesses == longest for guesses in taken), "answer")
    return f"{fmean(taken):.3f} guesses on average. At worst {longest}, on {games}."
