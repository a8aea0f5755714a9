"""My stats > Coaching: skill apart from luck over a player's recent games, and what to practise."""

from collections.abc import Sequence

import pandas as pd
import streamlit as st

from pages.sections.my_stats.charts import skill_and_luck
from pages.shared.background import in_background
from pages.shared.charts.display import chart, metrics, section
from pages.shared.links import open_review
from pages.shared.lists import is_solvable
from pages.shared.navigation import script_of
from wordle_core.analysis.progress import FEWEST_GAMES, Change, change
from wordle_core.coach.habits import cost_and_luck, costly_turns, habit_label, review_many
from wordle_core.coach.review import Played, Review
from wordle_core.coach.verdict import verdict
from wordle_core.i18n import _, ngettext
from wordle_core.results.jobs import COACH
from wordle_core.rules.game import Game, Variant

RECENT_GAMES = 40
_EXAMPLES, _WINDOW = 3, 7


def show_coaching(games: Sequence[Game]) -> None:
    recent = [game for game in games if _can_be_reviewed(game)][-RECENT_GAMES:]
    if not recent:
        st.info(_("Finish a classic game, and the coach will have something to say."))
        return
    played, label = tuple(map(Played.of, recent)), _("Reviewing your games")
    length = max(game.words.length for game in played)
    reviews = in_background(
        "coaching", played, lambda stop: review_many(played, stop), label, length, COACH
    )
    if reviews:
        left, right = st.columns([1.3, 1], gap="large")
        with left:
            _show_progress(reviews)
        with right:
            _show_habits(reviews, recent[-len(reviews) :])


def progress_in_words(skill: Change | None) -> tuple[str, str]:
    """A headline, and the figures behind it."""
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


def _can_be_reviewed(game: Game) -> bool:
    classic = game.rules.variant is Variant.CLASSIC
    return classic and bool(game.guesses) and is_solvable(game.rules.words)


def _show_progress(reviews: Sequence[Review]) -> None:
    costs, verdicts = cost_and_luck(reviews), [verdict(one) for one in reviews]
    games = costs[["game", "answer"]].assign(
        skill=[one.skill for one in verdicts], luck=[one.luck for one in verdicts]
    )
    section(*progress_in_words(change(games["skill"].tolist())))
    chart(skill_and_luck(games, _WINDOW), _("Skill and luck"), games, "skill-and-luck")
    usual = costs[costs["opener"] == costs["opener"].mode().iloc[0]]
    opener = _("Cost of {word}", word=usual["opener"].iloc[0].upper())
    metrics(
        {
            _("Skill"): (f"{games['skill'].mean():.0f}", _("Perfect play scores 99.")),
            _("Luck"): (f"{games['luck'].mean():.0f}", _("50 is even, and more is kinder.")),
            _("Cost"): (
                f"{costs['cost'].mean():.2f}",
                _("Guesses given away against perfect play."),
            ),
            opener: (f"{usual['opener_cost'].mean():.2f}", _("Your usual opener.")),
        }
    )
    if not costs["exact"].all():
        st.caption(_("Some of these figures are estimates."))


def _show_habits(reviews: Sequence[Review], games: Sequence[Game]) -> None:
    turns = costly_turns(reviews)
    costs = turns.groupby("habit")["cost"].sum().sort_values(ascending=False)
    if costs.empty:
        section(_("Habits"), _("No bad habit cost you anything."))
        return
    worst = str(costs.index[0])
    finding = ngettext(
        "**{habit}** cost you {lost:.1f} guesses in your last game.",
        "**{habit}** cost you {lost:.1f} guesses in your last {count} games.",
        len(reviews),
        habit=habit_label(worst),
        lost=costs.iloc[0],
    )
    section(_("Your costliest habit"), finding)
    if st.button(_("Drill it"), type="primary", icon=":material/fitness_center:"):
        st.switch_page(script_of("train"), query_params={"habit": worst})
    for habit, lost in costs.items():
        title = _("{habit}: {lost:.1f} guesses", habit=habit_label(str(habit)), lost=lost)
        with st.expander(title, expanded=habit == worst):
            _show_examples(turns[turns["habit"] == habit], games)


def _show_examples(turns: pd.DataFrame, games: Sequence[Game]) -> None:
    for turn in turns.head(_EXAMPLES).to_dict("records"):
        game = games[turn["game"]]
        capitals = game.rules.words.capitals
        text = _(
            "{answer}, turn {turn}: {guess} cost {cost:.2f} against {best}",
            **{name: capitals(turn[name]) for name in ("answer", "guess", "best")},
            turn=turn["turn"],
            cost=turn["cost"],
        )
        key = f"example-{turn['game']}-{turn['turn']}"
        if st.button(text, key, type="tertiary", icon=":material/rate_review:", wrap=True):
            open_review(game.rules, game.answers[0], game.guesses)
