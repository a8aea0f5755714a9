"""Win as many games as can be won in a number of guesses, and then play on for the least total."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from wordle_core.errors import InputError
from wordle_core.solver.exact.engine import NO_LIMIT, Engine
from wordle_core.solver.exact.ranking import ESTIMATE_BREADTH, fewest_misses
from wordle_core.solver.lines import Games, Line
from wordle_core.solver.stopping import Stop


@dataclass
class DeadlineSearch:
    """Plays each line for the first of three deadlines that has not passed.

    They are `within`, `max_guesses` and none. Where every answer can meet the deadline, that is
    an ordinary search with a guess limit. Elsewhere one guess is chosen, by the fewest misses.
    """

    engine: Engine
    within: int
    max_guesses: int
    breadth: int
    clock: Stop  # raised by the caller or by the time limit
    caller: Stop  # is told of progress
    games: Games = field(default_factory=dict)

    def run(self, lines: list[Line], threads: int) -> None:
        with ThreadPoolExecutor(threads) as pool:
            try:
                list(pool.map(self._play, lines))
            except BaseException:  # Ctrl-C must not wait for the kernels to finish
                self.clock.cancel()
                raise

    def _deadline(self, played: int) -> int:
        """Return the turn by which a line with this many guesses played should aim to finish."""
        ahead = [turn for turn in (self.within, self.max_guesses) if turn > played]
        if not ahead:
            return NO_LIMIT
        return min(ahead) if self.engine.firm_limit else ahead[0]

    def _play(self, line: Line) -> None:
        engine = self.engine
        if len(line.answers) <= 2:
            self.games.update(line.guessed_in_turn())
            return
        deadline = self._deadline(len(line.played))
        sure = engine.branch_of(line, deadline)
        paths = engine.plan(sure, self.breadth, self.clock) if sure.left > 1 else []
        if not paths and self.clock.stopped:
            paths = engine.plan(sure, ESTIMATE_BREADTH, Stop())
        if paths:
            self.games.update({path[-1]: (*line.played, *path) for path in paths})
            self.caller.progress = len(self.games) / engine.matrix.answer_count
            return
        if deadline == NO_LIMIT:
            raise InputError(f"Some answers of this list need more than {NO_LIMIT} guesses.")
        branch = engine.branch_of(line, self.max_guesses)
        _, totals, _ = fewest_misses(engine, branch, sure.left, 1, self.clock, self.breadth)
        guess = min(totals, key=lambda guess: (guess not in line.answers, guess))
        if guess in line.answers:
            self.games[guess] = (*line.played, guess)
        for following in line.after(engine.matrix, guess):
            self._play(following)
