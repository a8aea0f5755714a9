"""Games of several boards, played to the end by a quick rule against sampled answers.

`table[guess, answer]` holds patterns. Its first guesses are the answers, in the same order; the
rest are probes. Board b has the answers `words[b, :sizes[b]]` left, and none once it is solved.
"""

from wordle_core.solver.kernels.compiling import Array, inlined, kernel, plain_int

_MOST_TRIED = 24  # of the words that could win, over all the boards


@inlined
def _merit(patterns: Array, words: Array, sizes: Array, seen: Array, hit: float) -> float:
    """Summed over the boards: groups for each word, and `hit` times the chance of solving it."""
    merit, stamp = 0.0, seen[-1]
    for board in range(len(sizes)):
        if sizes[board]:
            stamp += 1  # which saves clearing the last board's patterns
            parts = 0
            for word in words[board, : sizes[board]]:
                pattern = patterns[word]
                parts += seen[pattern] != stamp
                seen[pattern] = stamp
            merit += (parts + hit * (seen[-2] == stamp)) / sizes[board]  # all green is the last
    seen[-1] = stamp
    return merit


@inlined
def _quick_guess(table: Array, words: Array, sizes: Array, seen: Array, left: int) -> int:
    """A certain word if there is one, and otherwise the guess of most merit."""
    unsolved = 0
    for board in range(len(sizes)):
        if sizes[board] == 1:
            return plain_int(words[board, 0])
        unsolved += sizes[board] > 0
    # With no guess to spare only a hit will do, and with one for the last board only a split.
    hit = 100.0 if left == unsolved else 0.01 if unsolved == 1 and left == 2 else 1.0
    best, most = 0, 0.0
    for board in range(len(sizes)):
        for index in range(min(sizes[board], _MOST_TRIED // unsolved)):
            guess = plain_int(words[board, index])
            merit = _merit(table[guess], words, sizes, seen, hit)
            if merit > most:
                best, most = guess, merit
    for guess in range(table.shape[1], table.shape[0]):
        if most >= unsolved:
            break
        merit = _merit(table[guess], words, sizes, seen, hit)
        if merit > most:
            best, most = guess, merit
    return best


@kernel
def play_out(
    table: Array,
    start: Array,
    start_sizes: Array,
    games: Array,
    first: int,
    first_patterns: Array,
    left: int,
    words: Array,
    sizes: Array,
    seen: Array,
) -> tuple[int, float]:
    """The games won within `left` guesses, and the number of guesses that solve no board.

    A guess counts by its chance of solving none, and not by whether it did: the mean is the
    same, with far less noise. `first` is -1 for a probe.
    The last three arrays are scratch space.
    """
    won, missed = 0, 0.0
    for game in range(len(games)):
        guess, turns, unsolved = first, 0, len(sizes)
        patterns, source, source_sizes = first_patterns, start, start_sizes
        while unsolved:
            turns += 1
            missed += 1
            for board in range(len(sizes)):
                size, kept, answer = source_sizes[board], 0, games[game, board]
                shown = patterns[answer]
                for word in source[board, :size]:
                    words[board, kept] = word
                    kept += patterns[word] == shown
                    if word == guess:
                        missed -= 1 / size
                if size and answer == guess:
                    kept, unsolved = 0, unsolved - 1
                sizes[board] = kept
            source, source_sizes = words, sizes
            if unsolved:
                guess = _quick_guess(table, words, sizes, seen, left - turns)
                patterns = table[guess]
        won += turns <= left
    return won, missed
