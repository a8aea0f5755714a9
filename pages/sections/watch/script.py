"""The whole race as plain data for the browser, which draws it and works nothing out."""

from typing import Any

from pages.sections.watch.narration import Narrator
from pages.sections.watch.notes import rule_of, shown
from pages.shared.text import counted
from wordle_core.frontends.charts import COLOURS, HUMAN
from wordle_core.rules.feedback import score
from wordle_core.rules.hard_mode import ordinal
from wordle_core.solver.catalogue import NAMES
from wordle_core.watch.measures import MEASURES, PERFECT_PLAY, Measure, measure_of
from wordle_core.watch.race import SHORTLIST, Place, Race, Reasoning, Reasons
from wordle_core.watch.trying import PLACES_BY_PERFECT_PLAY, Attempt, Standing
from wordle_core.watch.turns import Split


def race_script(race: Race, reasons: Reasons) -> dict[str, Any]:
    """Describe the race. A dot is the index of a word in `words`."""
    words = race.conditions.words
    steps = Narrator(race, reasons).steps()
    return {
        "words": [shown(race, word) for word in words.answers],
        "answer": words.answers.index(race.answer),
        "rightToLeft": words.right_to_left,
        "lanes": [_lane(race, reasons, lane) for lane in range(len(race.lanes))],
        "steps": [{"name": step.name, **step._asdict()} for step in steps],
    }


def attempt_script(race: Race, attempt: Attempt) -> dict[str, Any]:
    """Describe a word that the visitor tried: its groups, and a table of its standings."""
    split = attempt.split
    word = race.conditions.words.capitals(split.guess)
    pattern = score(split.guess, race.answer)
    left = counted(len(split.groups[pattern]), "word")
    ending = "win" if split.guess == race.answer else f"leave {left}"
    summary = (
        f"{word} sorts the {len(split.candidates):,} words into "
        f"{counted(len(split.groups), 'group')}. With this answer, it would {ending}."
    )
    if not attempt.standings:
        summary = f"Every word left would colour {word} alike, so it would tell you nothing."
    return {
        "guess": word,
        "pattern": pattern,
        "summary": summary,
        "groups": _groups(race, split),
        "standings": [_standing(race, standing) for standing in attempt.standings],
    }


def _lane(race: Race, reasons: Reasons, number: int) -> dict[str, Any]:
    lane = race.lanes[number]
    measure = measure_of(lane.kind)
    turns = [
        {
            "guess": shown(race, turn.guess),
            "pattern": turn.pattern,
            "groups": _groups(race, turn.split),
            "shortlist": _shortlist(race, reasons.get(Place(number, index)), measure, turn.guess),
        }
        for index, turn in enumerate(race.turns[number])
    ]
    answers = race.conditions.words.answers
    return {
        "name": lane.name,
        "rule": rule_of(lane),
        "colour": COLOURS.get(lane.kind, HUMAN),
        "measure": _heading(measure),
        "turns": turns,
        "taken": [lane.taken[word] for word in answers] if lane.taken else None,
        "wins": number in race.winners,
    }


def _heading(measure: Measure) -> str:
    """Name a measure over its bars, and say which way is better."""
    if measure is MEASURES["random"]:
        return measure.name
    return f"{measure.name} ({'more' if measure.more_is_better else 'less'} is better)"


def _groups(race: Race, split: Split) -> list[dict[str, Any]]:
    dots = {word: dot for dot, word in enumerate(race.conditions.words.answers)}
    return [
        {"pattern": pattern, "dots": [dots[word] for word in words]}
        for pattern, words in split.groups.items()
    ]


def _shortlist(
    race: Race, reasoning: Reasoning | None, measure: Measure, guess: str
) -> list[dict[str, Any]]:
    """List the ranked guesses, each with the length of its bar, from 0 to 1."""
    if reasoning is None or not reasoning.figures:
        return []
    largest = max(reasoning.figures.values())
    about = "≈" if not reasoning.certainty.is_final else ""
    return [
        {
            "word": shown(race, word),
            "figure": about + measure.number(figure),
            "bar": figure / largest if largest > 0 else 0,
            "played": word == guess,
            "outside": rank >= SHORTLIST,
        }
        for rank, (word, figure) in enumerate(reasoning.figures.items())
    ]


def _standing(race: Race, standing: Standing) -> dict[str, str]:
    """Make a row of the table. It names the solver whose measure it is, if that one is racing."""
    measure = MEASURES[standing.strategy]
    is_racing = any(lane.kind == standing.strategy for lane in race.lanes)
    is_named = is_racing or standing.strategy == PERFECT_PLAY
    about = "" if standing.certainty.is_proven else "about "
    place = f"not in the top {PLACES_BY_PERFECT_PLAY}" if standing.among else ""
    if standing.place is not None:
        place = f"{ordinal(standing.place)} best guess"
    best, best_figure = "Not known", ""
    if standing.best is not None and standing.best_figure is not None:
        best = shown(race, standing.best)
        best_figure = measure.number(standing.best_figure)
    return {
        "measure": measure.name,
        "solver": NAMES[standing.strategy] if is_named else "",
        "figure": about + measure.number(standing.figure),
        "place": "the best" if standing.place == 1 else place,
        "best": best,
        "bestFigure": best_figure,
    }
