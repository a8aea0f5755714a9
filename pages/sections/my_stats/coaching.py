"""My stats > Coaching: skill apart from luck over a player's games, and what to practise."""

from collections.abc import Sequence
from functools import partial

import pandas as pd
import streamlit as st

from pages.sections.my_stats.charts import skill_and_luck
from pages.shared.background import in_background
from pages.shared.charts.display import chart, metrics, section
from pages.shared.coach.record import coached_games
from pages.shared.links import open_review
from pages.shared.navigation import script_of
from pages.shared.sync.player import Player
from wordle_core.analysis.progress import FEWEST_GAMES, Change, change
from wordle_core.coach.habits import (
    Mistake,
    Summary,
    costly_habits,
    habit_label,
    summaries,
    summarise,
)
from wordle_core.coach.judgement import DRILLED_HABITS
from wordle_core.coach.played import Played
from wordle_core.i18n import _, ngettext
from wordle_core.results.jobs import COACH
from wordle_core.results.warmup import Kernels
from wordle_core.rules.game import Rules
from wordle_core.rules.records import Record

_EXAMPLES = 3
_WINDOW = 7  # games in a moving mean, at the least
_LEAST_WON_BACK = 0.05  # guesses: less would read as 0.0
_SMALLEST_BATCH, _LARGEST_BATCH = 10, 100  # games reviewed between two drawings of the page

Reviewed = Sequence[tuple[Played, Summary]]


def show_coaching(player: Player, records: Sequence[Record]) -> None:
    games = coached_games(player, records)
    if not games:
        st.info(_("Finish a classic game, and the coach will have something to say."))
        return
    reviewed = summaries(games)
    progress = st.container()
    if reviewed:
        left, right = st.columns([1.3, 1], gap="large")
        with left:
            _show_progress(reviewed)
        with right:
            _show_habits(reviewed)
    if len(reviewed) < len(games):
        with progress:
            _review_more(games, reviewed)


def _review_more(games: Sequence[Played], reviewed: Reviewed) -> None:
    """Review the newest games that are left, and then draw the page again."""
    done, size = dict(reviewed), min(max(len(reviewed), _SMALLEST_BATCH), _LARGEST_BATCH)
    batch = tuple(game for game in reversed(games) if game not in done)[:size]
    label = _("Reviewed {done:,} of {count:,} games", done=len(reviewed), count=len(games))
    needs = Kernels(max(game.words.length for game in batch))
    if in_background("coaching", batch, partial(summarise, batch), label, needs, COACH):
        st.rerun()


def progress_in_words(skill: Change | None) -> tuple[str, str]:
    """Return a headline, and the figures behind it."""
    if skill is None:
        wait = _("After {count} games, we can tell a change from noise.", count=FEWEST_GAMES)
        return _("Skill and luck"), wait
    figures = _(
        "It was {after:.0f} in your last {count} games, and {before:.0f} in the {count} before.",
        after=skill.after,
        before=skill.before,
        count=skill.games,
    )
    if not skill.beyond_noise:
        return _("No clear change in your skill"), f"{figures} {_('That is within noise.')}"
    headline = (
        _("Your skill is rising") if skill.after > skill.before else _("Your skill has dipped")
    )
    return headline, f"{figures} {_('That is more than noise.')}"


def _show_progress(reviewed: Reviewed) -> None:
    costs = pd.DataFrame(
        {"game": number, "answer": game.answers[0], "opener": game.guesses[0], **vars(summary)}
        for number, (game, summary) in enumerate(reviewed, 1)
    )
    games, typical = costs[["game", "answer", "skill", "luck"]], costs["typical_skill"].dropna()
    section(*progress_in_words(change(games["skill"].tolist())))
    figure = skill_and_luck(games, max(_WINDOW, len(games) // 30))
    chart(figure, _("Skill and luck"), games, "skill-and-luck")
    usual = costs[costs["opener"] == costs["opener"].mode().iloc[0]]
    opener = _("Cost of {word}", word=usual["opener"].iloc[0].upper())
    means, given_away = costs.mean(numeric_only=True), _("Guesses given away against perfect play.")
    figures = {
        _("Skill"): (f"{means['skill']:.0f}", _("Perfect play scores 99.")),
        _("Luck"): (f"{means['luck']:.0f}", _("50 is even, and more is kinder.")),
        _("Cost"): (f"{means['cost']:.2f}", given_away),
        opener: (f"{usual['opener_cost'].mean():.2f}", _("Your usual opener.")),
    }
    metrics(figures)
    if len(typical):
        st.caption(_("A typical simulated player's skill is {skill:.0f}.", skill=typical.mean()))
    if not all(summary.certainty.is_final for _game, summary in reviewed):
        st.caption(_("Some of these figures are estimates."))


def _show_habits(reviewed: Reviewed) -> None:
    habits = costly_habits(reviewed)
    if not habits:
        section(_("Habits"), _("No bad habit cost you anything."))
        return
    costliest = habits[0]
    finding = ngettext(
        "**{habit}** cost you {lost:.1f} of the {total:.1f} guesses given away in your last game.",
        "**{habit}** cost you {lost:.1f} of the {total:.1f} guesses given away in {count} games.",
        len(reviewed),
        habit=habit_label(costliest.name),
        lost=costliest.cost,
        total=sum(habit.cost for habit in habits),
    )
    section(_("Your costliest habit"), finding)
    drilled = next((habit.name for habit in habits if habit.name in DRILLED_HABITS), None)
    if drilled:
        label = _("Practise: {habit}", habit=habit_label(drilled))
        if st.button(label, type="primary", icon=":material/fitness_center:"):
            st.switch_page(script_of("train"), query_params={"habit": drilled})
    for habit in habits:
        title = _("{habit}: {lost:.2f} guesses", habit=habit_label(habit.name), lost=habit.cost)
        with st.expander(title, expanded=habit is costliest):
            for place, (game, mistake) in enumerate(habit.examples[:_EXAMPLES]):
                _show_example(game, mistake, key=f"example-{habit.name}-{place}")
    won_back = sum(habit.cost for habit in habits) - sum(
        summary.cost for _game, summary in reviewed
    )
    if won_back >= _LEAST_WON_BACK:
        st.caption(_("Rare words that beat the everyday ones won back {won:.1f}.", won=won_back))


def _show_example(game: Played, mistake: Mistake, key: str) -> None:
    words = {"answer": game.answers[0], "guess": mistake.guess, "best": mistake.best or "–"}
    text = _(
        "{answer}, turn {turn}: {guess} cost {cost:.2f} against {best}",
        **mistake._asdict() | {name: game.words.capitals(word) for name, word in words.items()},
    )
    if st.button(text, key, type="tertiary", icon=":material/rate_review:", wrap=True):
        rules = Rules(game.words, game.conditions.difficulty)
        open_review(rules, game.answers[0], game.guesses)
