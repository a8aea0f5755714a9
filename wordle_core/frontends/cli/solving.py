"""`wordle simulate`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wordle_core.errors import InputError
from wordle_core.frontends.cli import options
from wordle_core.frontends.cli.options import print_histogram, print_json
from wordle_core.frontends.cli.progress import watched
from wordle_core.readers.text import read_bytes
from wordle_core.rules.aims import PLAIN, Aim
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.hard_mode import Difficulty, ordinal
from wordle_core.rules.words import DEFAULT_LIST
from wordle_core.solver.catalogue import STRATEGIES, Setup, checked_openers

if TYPE_CHECKING:
    from wordle_core.solver.stopping import Stop

_SECONDS_FOR_A_REPLY = 30  # from a bot
_SECONDS_FOR_A_RIVAL = 20  # to search, where no table has its games

Games = Mapping[str, Sequence[str]]


@dataclass(frozen=True)
class Report:
    """The games of one strategy, and what to print around their figures."""

    games: Games
    heading: str
    facts: dict[str, object]  # for JSON
    proven: bool = False
    remarks: list[str] = field(default_factory=list)  # left out with JSON
    warning: str | None = None


def simulate(
    *,
    strategy: Annotated[str, typer.Option(help=f"One of {', '.join(STRATEGIES)}.")] = "",
    opener: Annotated[str, typer.Option(help="A first guess, or two with a comma between.")] = "",
    tree: Annotated[Path | None, typer.Option(help="Check a strategy file instead.")] = None,
    command: Annotated[
        str, typer.Option(help="Run your own solver instead. It reads rows, and prints a guess.")
    ] = "",
    save: Annotated[Path | None, typer.Option(help="Write the games as a strategy file.")] = None,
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
        float | None,
        typer.Option(min=0, max=1e6, help="Time limit for optimal, or for each reply of a bot."),
    ] = None,
    recompute: Annotated[bool, typer.Option("--recompute", help="Ignore stored results.")] = False,
    as_json: options.Json = False,
) -> None:
    """Play every answer with one strategy, or seeded games of several boards."""
    if boards == 1 and [bool(strategy), bool(tree), bool(command)].count(True) != 1:
        raise InputError("Give one of --strategy NAME, --tree FILE and --command COMMAND.")
    words = options.chosen_list(
        list_name, answers, guesses, default=DEFAULT_LIST, length=length, accents=accents
    )
    conditions = options.chosen_conditions(
        words,
        hard=hard,
        ultra=ultra,
        within=within,
        limit=limit,
        weights=weights,
        everyday=everyday,
    )
    if boards != 1:
        if tree or command or save or conditions != Conditions(words):
            raise InputError("Several boards take only a list, --strategy, --opener and --seed.")
        several = replace(conditions, boards=boards)
        _play_boards(several, strategy or "lookahead", opener, game_count, seed, as_json=as_json)
        return

    if save and (save.is_dir() or not save.parent.is_dir()):  # before the games take their time
        raise InputError(f"Cannot write {save}: give a file in a folder that exists.")
    if tree:
        report = _check_tree(tree, conditions, opener)
    elif command:
        report = _play_bot(command, conditions, opener, seconds or _SECONDS_FOR_A_REPLY)
    else:
        setup = Setup.checked(conditions, strategy, opener, seed=seed)
        report = _play_ours(setup, threads=threads, seconds=seconds, recompute=recompute)
    if save:
        _save(report.games, save)
    if command:
        report = _with_rank(report, conditions, threads)
    _print_report(report, conditions, as_json=as_json)


def _play_ours(
    setup: Setup, *, threads: int | None, seconds: float | None, recompute: bool
) -> Report:
    from wordle_core.results.simulations import run_simulation, simulation_of

    play = run_simulation if recompute else simulation_of
    run = watched(
        "Simulating", lambda stop: play(setup, threads=threads, seconds=seconds, stop=stop)
    )
    words = setup.conditions.words
    remarks = []
    if setup.strategy == "optimal" and not run.certainty.is_proven:
        floor = f"; no strategy totals under {run.lower_bound:,}" if run.lower_bound else ""
        remarks.append(f"Not proven in time{floor}.")
    hard = setup.conditions.difficulty.is_hard
    return Report(
        run.games(),
        f"{run.setup.label} on {words.label}, {len(words.answers):,} answers, {run.seconds:.2f} s",
        facts={"strategy": setup.strategy, "hard": hard, **run.table().notes},
        proven=run.certainty.is_proven,
        remarks=remarks,
        warning=run.limit_warning,
    )


def _check_tree(path: Path, conditions: Conditions, opener: str) -> Report:
    from wordle_core.readers.strategies.reading import MAX_BYTES, read_strategy

    if opener or _restricts_the_solver(conditions):
        raise InputError(
            "A tree has made its choices: drop --opener, --limit, --ultra and --everyday."
        )
    data = read_bytes(path, MAX_BYTES)
    tree = read_strategy(data, conditions.words, hard=conditions.difficulty.is_hard)
    options.note_unused(tree.unused)
    return _report_on("The tree", tree.games)


def _play_bot(command: str, conditions: Conditions, opener: str, seconds: float) -> Report:
    from wordle_core.frontends.cli.bot import running_bot
    from wordle_core.results.own_strategy import play_every_answer

    if _restricts_the_solver(conditions):
        raise InputError("A bot makes its own choices: drop --limit, --ultra and --everyday.")
    openers = checked_openers(conditions.words, opener)

    def play(stop: "Stop") -> Games:
        with running_bot(command, conditions.words, seconds, stop) as bot:
            return play_every_answer(conditions, bot, openers, stop)

    return _report_on("The bot", watched("Asking the bot", play))


def _restricts_the_solver(conditions: Conditions) -> bool:
    """Whether there is a condition that only our own strategies know how to follow."""
    return (
        bool(conditions.limit) or conditions.everyday or conditions.difficulty is Difficulty.ULTRA
    )


def _report_on(player: str, games: Games) -> Report:
    from wordle_core.analysis.turns import keeps_hard_mode

    hard = keeps_hard_mode(games)
    keeps = "keeps" if hard else "does not keep"
    heading = f"{player} finds all {len(games):,} answers, and {keeps} to hard mode."
    return Report(games, heading, facts={"hard": hard})


def _with_rank(report: Report, conditions: Conditions, threads: int | None) -> Report:
    """Add a solver's place by total among the strategies that the app ranks, and its gap."""
    from wordle_core.results.shipped import every_strategy
    from wordle_core.results.simulations import Simulation, simulation_of

    plain = replace(conditions, aim=PLAIN)
    rivals = {setup.strategy: setup for setup in every_strategy(plain)}
    rivals["optimal"] = Setup("optimal", plain)  # from whichever opener is best

    def play_rivals(stop: "Stop") -> dict[str, Simulation]:
        return {
            name: simulation_of(setup, threads=threads, seconds=_SECONDS_FOR_A_RIVAL, stop=stop)
            for name, setup in rivals.items()
        }

    ours = watched("Playing our strategies", play_rivals)
    totals = {name: len(run.turns_table.columns) for name, run in ours.items()}
    total = sum(map(len, report.games.values()))
    rank = 1 + sum(rival < total for rival in totals.values())
    gap = total - totals["optimal"]
    best = "perfect play" if ours["optimal"].certainty.is_proven else "the best play found"
    remarks = [
        f"It ranks {ordinal(rank)} of {len(totals) + 1}, counting our {len(totals)} strategies.",
        f"Gap from {best} ({totals['optimal']:,}): {gap:+,} guesses, or "
        f"{gap / len(report.games):+z.4f} a game.",
    ]
    facts = {**report.facts, "rank": rank, "gap": gap, "rivals": totals}
    return replace(report, facts=facts, remarks=remarks)


def _save(games: Games, path: Path) -> None:
    from wordle_core.analysis.turns import as_lines

    try:
        path.write_text(as_lines(games), encoding="utf-8")
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror or error}.") from error


def _print_report(report: Report, conditions: Conditions, *, as_json: bool) -> None:
    if as_json:
        figures = _figures(report.games, conditions.aim)
        print_json(
            {"list": conditions.words.name, **report.facts, **figures, "games": report.games}
        )
        if report.warning:
            options.note(report.warning)
        return
    print(report.heading)
    _print_games(report.games, conditions.aim, proven=report.proven)
    for line in filter(None, [*report.remarks, report.warning]):
        print(line)


def _figures(games: Games, aim: Aim) -> dict[str, float]:
    total = sum(map(len, games.values()))
    return {"total": total, "mean": total / len(games), **aim.figures(games)}


def _print_games(games: Games, aim: Aim, *, proven: bool) -> None:
    """Print the figure that the aim is for, then the plain total, then a histogram."""
    figures = _figures(games, aim)
    all_weight = sum(map(aim.weight, games))
    lines = []
    if aim.within:
        share = figures["won_within"] / all_weight
        lines.append(f"Won within {aim.within}: {figures['won_within']:,} ({share:.1%})")
    if aim.weights:
        mean = figures["weighted_total"] / all_weight
        lines.append(f"Weighted total {figures['weighted_total']:,}, mean {mean:.4f}")
    lines.append(f"Total {figures['total']:,}, mean {figures['mean']:.4f}")
    if proven:
        lines[0] += ", proven optimal"
    print(*lines, sep="\n")
    lengths = Counter(map(len, games.values()))
    print_histogram({length: lengths[length] for length in range(1, max(lengths) + 1)})


def _play_boards(
    conditions: Conditions, strategy: str, opener: str, count: int, seed: int, *, as_json: bool
) -> None:
    from wordle_core.solver.boards.games import play_games, seeded_answers
    from wordle_core.solver.matrix import matrix_for

    words, boards = conditions.words, conditions.boards
    answers = seeded_answers(words, boards, count, seed)
    openers = [words.checked(word) for word in opener.replace(",", " ").split()]
    matrix = matrix_for(conditions)
    played = watched(
        "Simulating", lambda stop: play_games(matrix, answers, strategy, openers, stop)
    )
    lengths = [len(game.guesses) for game in played]
    total = sum(lengths)
    lost = sum(game.lost for game in played)
    if as_json:
        facts = {"list": words.name, "strategy": strategy, "boards": boards, "seed": seed}
        figures = {"total": total, "mean": total / count, "lost": lost}
        print_json({**facts, **figures, "games": [game._asdict() for game in played]})
        return
    print(f"{strategy} on {words.label}, {boards} boards, {count:,} games from seed {seed}")
    print(
        f"Total {total:,}, mean {total / count:.4f}, {lost:,} not won in {conditions.max_guesses}"
    )
    print_histogram({n: lengths.count(n) for n in range(min(lengths), max(lengths) + 1)})
