"""The best way to play every answer, found line by line on threads."""

import threading
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

import numpy as np

from wordle_core.errors import InputError
from wordle_core.rules.certainty import Certainty
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.solver.catalogue import Playbook
from wordle_core.solver.exact.contest import taken_in_turn
from wordle_core.solver.exact.deadline import DeadlineSearch
from wordle_core.solver.exact.engine import EVERY_GUESS, FULL_TABLE, NO_LIMIT, Branch, Engine, Trial
from wordle_core.solver.exact.ranking import ESTIMATE_BREADTH
from wordle_core.solver.kernels.compiling import Array
from wordle_core.solver.kernels.state import IMPOSSIBLE
from wordle_core.solver.lines import Line, spelt
from wordle_core.solver.stopping import Stop

LOOKAHEAD_BREADTH = 10
_WIDER = 8  # times the breadth, when a narrow search walks into a trap
_SMALL = 12  # answers in a line that is solved in microseconds
_SIZE_TO_SHARE = 200  # such a line can be most of the work, so idle threads help with it
_ULTRA_SIZE_TO_SHARE = 600  # a smaller one takes milliseconds, and sharing would double that
_SIZE_TO_TAKE_IN_PARTS = 1500  # even on one thread, so that a search cut short has much to show


def best_playbook(
    engine: Engine,
    openers: Sequence[str],
    max_guesses: int,
    *,
    breadth: int = EVERY_GUESS,
    threads: int = 1,
    seconds: float | None = None,
    stop: Stop | None = None,
    within: int | None = None,
) -> Playbook:
    """The least total that always finishes in time, or else the least with no limit.

    With `within`, the most answers found in that many guesses: see `DeadlineSearch`.
    A `breadth` tries only that many guesses at each position. When `seconds` run out or the
    search is cancelled, the result is the best strategy found so far, with a lower bound.
    """
    stop = stop or Stop()
    lines, won = engine.lines_after(openers)
    limit_kept: bool | None = True
    with stop.within(seconds) as clock:
        if within:
            by_deadline = DeadlineSearch(
                engine, within, max_guesses, breadth, clock=clock, caller=stop, games=won
            )
            return _most_wins(by_deadline, lines, threads)
        for limit in (min(max_guesses, NO_LIMIT), NO_LIMIT):
            with clock.within(None) as attempt:
                search = _Search(engine, limit, breadth, attempt, stop)
                search.run(lines, threads)
            if not search.trapped and max(map(len, won.values()), default=0) <= limit:
                break
            limit_kept = None if clock.stopped else False
        else:
            raise InputError(f"Some answers of this list need more than {NO_LIMIT} guesses.")
    games = dict(sorted((spelt(engine.matrix, won) | search.games).items()))
    if breadth != EVERY_GUESS:
        return Playbook(games, limit_kept=limit_kept)
    total = sum(map(len, games.values()))
    doubt = sum(search.doubts)
    return Playbook(
        games,
        Certainty.of_search(finished=doubt == 0 and limit_kept is not None),
        lower_bound=None if engine.aim.weights else total - doubt,
        limit_kept=limit_kept,
    )


def _most_wins(search: DeadlineSearch, lines: list[Line], threads: int) -> Playbook:
    engine = search.engine
    finishing = (can_finish(engine, line, search.max_guesses, search.clock) for line in lines[::-1])
    if engine.firm_limit and not all(finishing):  # a limit is kept in every line, or lifted in all
        search.engine = Engine(engine.matrix, engine.difficulty, aim=engine.aim)
    search.run(lines, threads)
    games = dict(sorted(spelt(engine.matrix, search.games).items()))
    certainty = Certainty.of_search(finished=not search.clock.stopped)
    if search.breadth != EVERY_GUESS:
        certainty = Certainty.ESTIMATE
    if max(map(len, games.values())) <= search.max_guesses:
        return Playbook(games, certainty)
    return Playbook(games, certainty, limit_kept=None if search.clock.stopped else False)


def can_finish(engine: Engine, line: Line, max_guesses: int, stop: Stop) -> bool:
    """Whether some play is sure to finish in time. True too if stopped before it knew."""
    branch = engine.branch_of(line, max_guesses)
    return len(line.answers) <= branch.left or any(
        engine.least(branch, breadth, stop)[0] < IMPOSSIBLE or stop.stopped
        for breadth in (LOOKAHEAD_BREADTH, EVERY_GUESS)
    )


def trapped_line(engine: Engine, guess: str, max_guesses: int, stop: Stop) -> list[int]:
    """Answers that this guess may leave, and that cannot all be reached in time.

    A stop raises CancelledError: a search that was cut short has not shown that there are none.
    """
    for line in reversed(engine.lines_after([guess])[0]):
        if not can_finish(engine, line, max_guesses, stop):
            return line.answers
        stop.check()
    return []


@dataclass
class _SharedProof:
    """The rival guesses of one large line, dealt out in chunks to any thread that asks."""

    line: Line
    branch: Branch
    dealt: threading.Event = field(default_factory=threading.Event)
    chunks: deque[Trial] = field(default_factory=deque)
    rivals: Trial | None = None
    leader: Array = field(default_factory=lambda: np.full(1, IMPOSSIBLE))  # the least total so far


@dataclass
class _Search:
    """One attempt to solve every line within `max_guesses`. It ends early at a trap."""

    engine: Engine
    max_guesses: int
    breadth: int
    clock: Stop  # raised by the caller, the time limit or a trap
    caller: Stop
    games: dict[str, tuple[str, ...]] = field(default_factory=dict)
    doubts: list[int] = field(default_factory=list)  # totals less their lower bounds
    trapped: bool = False  # some line was not finished within the guess limit

    def run(self, lines: list[Line], threads: int) -> None:
        queue = deque(lines)
        large = self._size_to_share(threads)
        shared = {
            id(line): _SharedProof(line, self._branch(line))
            for line in lines
            if self.breadth == EVERY_GUESS and len(line.answers) >= large
        }

        def work(take: Callable[[], Line]) -> None:
            for line in taken_in_turn(take):
                if proof := shared.get(id(line)):
                    self._lead(proof)
                elif not self.trapped:
                    self._solve(line)
                self.caller.progress = len(self.games) / self.engine.matrix.answer_count
            for proof in shared.values():
                proof.dealt.wait()
                if proof.chunks:
                    self._try_chunks(proof, self.engine.focus(proof.branch))

        def take_small_first() -> Line:
            return queue.pop() if len(queue[-1].answers) <= _SMALL else queue.popleft()

        # Small lines are mostly Python. One thread clears them while the others are in kernels,
        # so that threads seldom wait for the GIL.
        takers = [take_small_first if thread == 1 else queue.popleft for thread in range(threads)]
        with ThreadPoolExecutor(threads) as pool:
            try:
                list(pool.map(work, takers))
            except BaseException:  # Ctrl-C must not wait for the kernels to finish
                self.clock.cancel()
                raise
        for proof in shared.values():
            self._conclude(proof)

    def _size_to_share(self, threads: int) -> int:
        """Return the size from which a line's rival guesses are dealt out in chunks."""
        is_ultra = self.engine.difficulty is Difficulty.ULTRA
        size = _ULTRA_SIZE_TO_SHARE if is_ultra else _SIZE_TO_SHARE
        if threads == 1:
            size = _SIZE_TO_TAKE_IN_PARTS
        # A search for the first guess has one line, and only its chunks can show progress.
        return min(size, max(self.engine.matrix.answer_count, _SIZE_TO_SHARE))

    def _solve(self, line: Line) -> None:
        """Record the best games of a line that one thread solves alone."""
        branch = self._branch(line)
        if len(line.answers) <= min(2, branch.left):
            self.games.update(spelt(self.engine.matrix, line.guessed_in_turn()))
        elif self.breadth != EVERY_GUESS:
            self._find_route(line, self.breadth)
        elif paths := self.engine.plan(branch, EVERY_GUESS, self.clock):
            self._record(line, paths)
        elif self.clock.stopped:
            # At best the heaviest answer takes one guess, and every other takes two.
            heaviest = self.engine.weight_of(line.answers[:1])
            floor = 2 * self.engine.weight_of(line.answers) - heaviest
            self.doubts.append(self._find_route(line, ESTIMATE_BREADTH) - floor)
        else:
            self._give_up()

    def _find_route(self, line: Line, breadth: int) -> int:
        """Record a narrow search's route and return its total. Only widening is on the clock."""
        tries = [(breadth, Stop()), (breadth * _WIDER, self.clock), (EVERY_GUESS, self.clock)]
        for wide, stop in tries:
            if paths := self.engine.plan(self._branch(line), wide, stop):
                return self._record(line, paths)
        self._give_up()
        return IMPOSSIBLE

    def _lead(self, proof: _SharedProof) -> None:
        """Find a good route for a large line, deal out its rivals, and start to refute them."""
        table = FULL_TABLE
        try:
            if not self.trapped:
                proof.leader[0] = self._find_route(proof.line, ESTIMATE_BREADTH)
            if not self.trapped:
                table = self.engine.focus(proof.branch)
                proof.rivals = self.engine.rivals(proof.branch, proof.leader[0], table)
                proof.chunks.extend(proof.rivals.chunks())
        finally:
            proof.dealt.set()
        self._try_chunks(proof, table)

    def _try_chunks(self, proof: _SharedProof, table: int) -> None:
        """Test rivals against the best total so far, until none is left to take."""
        for chunk in taken_in_turn(proof.chunks.popleft):
            if self.clock.stopped:
                return
            self.engine.trial(proof.branch, chunk, proof.leader, self.clock, table)
            if len(proof.line.answers) == self.engine.matrix.answer_count:
                assert proof.rivals
                waiting = sum(len(later.guesses) for later in tuple(proof.chunks))
                self.caller.progress = 1 - waiting / len(proof.rivals.guesses)

    def _conclude(self, proof: _SharedProof) -> None:
        """Record the route of any rival that won, and how far the line is from being proven."""
        if self.trapped or proof.rivals is None:
            return
        if better := proof.rivals.settled():
            guess = min(better, key=lambda guess: (better[guess], guess))
            # Not on the clock: the memo holds this route, and it would be a pity to lose it.
            paths = self.engine.plan(proof.branch, EVERY_GUESS, Stop(), guess=guess)
            self._record(proof.line, paths)
        total = min(better.values(), default=int(proof.leader[0]))
        self.doubts.append(total - int(proof.rivals.costs.min(initial=total)))

    def _record(self, line: Line, paths: list[list[int]]) -> int:
        """Keep the line's games as words, and return their total."""
        spell = self.engine.matrix.words.__getitem__
        opening = tuple(map(spell, line.played))
        self.games.update({spell(path[-1]): (*opening, *map(spell, path)) for path in paths})
        return int(self.engine.scale.units[line.answers] @ [*map(len, paths)])

    def _give_up(self) -> None:
        self.trapped = True
        self.clock.cancel()

    def _branch(self, line: Line) -> Branch:
        return self.engine.branch_of(line, self.max_guesses)
