"""`wordle simulate`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated

import typer

from wordle_core.errors import InputError
from wordle_core.frontends.cli import options
from wordle_core.frontends.cli.options import chosen_list, print_histogram, print_json
from wordle_core.frontends.cli.progress import watched
from wordle_core.readers.text import read_bytes
from wordle_core.rules.game import guess_limit
from wordle_core.rules.words import DEFAULT_LIST, WordList
from wordle_core.solver.aims import PLAIN, Aim
from wordle_core.solver.catalogue import STRATEGIES, Setup


def simulate(
    strategy: Annotated[str, typer.Option(help=f"One of {', '.join(STRATEGIES)}.")] = "",
    opener: Annotated[str, typer.Option(help="A first guess, or two with a comma between.")] = "",
    tree: Annotated[Path | None, typer.Option(help="Check a strategy file instead.")] = None,
    list_name: options.ListName = None,
    answers: options.Answers = None,
    guesses: options.Guesses = None,
    length: options.Length = None,
    accents: options.Accents = None,
    hard: options.Hard = False,
    within: options.Within = None,
    limit: options.Limit = None,
    weights: options.Weights = None,
    ultra: options.Ultra = False,
    everyday: options.Everyday = False,
    seed: Annotated[int, typer.Option(help="For random, human and --boards.")] = 0,
    boards: Annotated[int, typer.Option(help="Play seeded games of 2, 4 or 8 boards.")] = 1,
    game_count: Annotated[int, typer.Option("--games", help="How many, with --boards.")] = 200,
    threads: options.Threads = None,
    seconds: Annotated[
        float | None, typer.Option(min=0, max=1e6, help="Time limit for optimal.")
    ] = None,
    recompute: Annotated[bool, typer.Option("--recompute", help="Ignore stored results.")] = False,
    as_json: options.Json = False,
) -> None:
    """Play every answer with one strategy, or seeded games of several boards."""
    if boards == 1 and bool(tree) == bool(strategy):
        raise InputError("Give either --strategy NAME or --tree FILE.")
    words = chosen_list(list_name, answers, guesses, DEFAULT_LIST, length, accents)
    aim = options.chosen_aim(words, within, limit, weights, ultra, everyday)
    if boards != 1:
        if tree or hard or aim != PLAIN:
            raise InputError("Several boards take only a list, --strategy, --opener and --seed.")
        _play_boards(words, boards, game_count, strategy or "lookahead", opener, seed, as_json)
        return
    if tree:
        if opener or limit or ultra or everyday:
            raise InputError(
                "A tree has made its choices: drop --opener, --limit, --ultra and --everyday."
            )
        _check_tree(tree, words, hard, aim, as_json)
        return
    setup = Setup.checked(words, strategy, opener, hard=hard, seed=seed, aim=aim)

    from wordle_core.analysis.turns import games_of
    from wordle_core.results import simulations

    result = None
    if not recompute:
        setup = simulations.with_proven_opener(words, setup)
        result = simulations.stored_simulation(words, setup)
    result = result or watched(
        "Simulating",
        lambda stop: simulations.run_simulation(
            words, setup, threads=threads, seconds=seconds, stop=stop
        ),
    )
    games = games_of(result.turns)
    if as_json:
        facts = {"list": words.name, "strategy": setup.strategy, "hard": setup.hard}
        print_json({**facts, **_figures(games, aim), **result.table().notes, "games": games})
    else:
        print(f"{setup.label} on {words.label}, {len(games):,} answers, {result.seconds:.2f} s")
        _print_games(games, aim, proven=result.exact)
        if setup.strategy == "optimal" and not result.exact:
            bound = result.lower_bound
            floor = f"; no strategy totals under {bound:,}" if bound else ""
            print(f"Not proven in time{floor}.")
    if warning := result.limit_warning:
        (options.note if as_json else print)(warning)


def _play_boards(
    words: WordList, boards: int, count: int, strategy: str, opener: str, seed: int, as_json: bool
) -> None:
    from wordle_core.solver.boards.games import play_games, seeded_answers
    from wordle_core.solver.matrix import PatternMatrix

    limit, answers = guess_limit(boards), seeded_answers(words, boards, count, seed)
    openers = [words.checked(word) for word in opener.replace(",", " ").split()]
    matrix = PatternMatrix(words.answers, words.guesses)
    played = watched(
        "Simulating", lambda stop: play_games(matrix, answers, strategy, openers, stop)
    )
    lengths, lost = [len(game.guesses) for game in played], sum(game.lost for game in played)
    if as_json:
        facts = {"list": words.name, "strategy": strategy, "boards": boards, "seed": seed}
        figures = {"total": sum(lengths), "mean": sum(lengths) / count, "lost": lost}
        print_json({**facts, **figures, "games": [game._asdict() for game in played]})
        return
    print(f"{strategy} on {words.label}, {boards} boards, {count:,} games from seed {seed}")
    print(f"Total {sum(lengths):,}, mean {sum(lengths) / count:.4f}, {lost:,} not won in {limit}")
    print_histogram({n: lengths.count(n) for n in range(min(lengths), max(lengths) + 1)})


def _check_tree(path: Path, words: WordList, hard: bool, aim: Aim, as_json: bool) -> None:
    from wordle_core.readers.strategies.reading import MAX_BYTES, read_strategy

    tree = read_strategy(read_bytes(path, MAX_BYTES), words, hard=hard)
    options.note_unused(tree.unused)
    if as_json:
        facts = {"list": words.name, "hard": tree.keeps_hard_mode}
        print_json({**facts, **_figures(tree.games, aim), "games": tree.games})
    else:
        mode = "keeps" if tree.keeps_hard_mode else "does not keep"
        print(f"The tree finds all {len(tree.games):,} answers, and {mode} to hard mode.")
        _print_games(tree.games, aim, proven=False)


def _figures(games: Mapping[str, Sequence[str]], aim: Aim) -> dict[str, float]:
    total = sum(map(len, games.values()))
    return {"total": total, "mean": total / len(games), **aim.figures(games)}


def _print_games(games: Mapping[str, Sequence[str]], aim: Aim, *, proven: bool) -> None:
    figures, lengths = _figures(games, aim), Counter(map(len, games.values()))
    lines = [f"Total {figures['total']:,}, mean {figures['mean']:.4f}"]
    if aim.weights:
        mean = figures["weighted_total"] / sum(map(aim.weight, games))
        lines.insert(0, f"Weighted total {figures['weighted_total']:,}, mean {mean:.4f}")
    if aim.within:
        share = figures["won_within"] / sum(map(aim.weight, games))
        lines.insert(0, f"Won within {aim.within}: {figures['won_within']:,} ({share:.1%})")
    if proven:
        lines[0] += ", proven optimal"
    print(*lines, sep="\n")
    print_histogram({length: lengths[length] for length in range(1, max(lengths) + 1)})
