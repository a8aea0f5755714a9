"""My stats > Coaching: skill apart from luck over a player's games, and what to practise."""

from collections.abc import Sequence
from functools import partial

import pandas as pd
import streamlit as st

from pages.sections.my_stats.charts import skill_and_luck
from pages.shared.background import in_background
from pages.shared.charts.display import chart, metrics, section
from pages.shared.coach.record import as_played, known_answers
from pages.shared.links import open_review
from pages.shared.lists import is_solvable
from pages.shared.navigation import script_of
from pages.shared.sync.player import Player
from wordle_core.analysis.progress import FEWEST_GAMES, Change, change
from wordle_core.coach.habits import Mistake, Summary, habit_label, summaries, summarise
from wordle_core.coach.review import Played
from wordle_core.i18n import _, ngettext
from wordle_core.results.jobs import COACH
from wordle_core.rules.game import Game, Rules, Variant
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.records import Record

_EXAMPLES, _WINDOW = 3, 7
_SMALLEST_BATCH, _LARGEST_BATCH = 10, 100  # games reviewed between two drawings of the page

Reviewed = Sequence[tuple[Played, Summary]]


def show_coaching(player: Player, records: Sequence[Record]) -> None:
    answers = known_answers(player)
    games = [as_played(record, answers) for record in records if _can_be_reviewed(record.game)]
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
    length = max(game.words.length for game in batch)
    if in_background("coaching", batch, partial(summarise, batch), label, length, COACH):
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


def _can_be_reviewed(game: Game) -> bool:
    classic = game.rules.variant is Variant.CLASSIC
    return classic and bool(game.guesses) and is_solvable(game.rules.words)


def _show_progress(reviewed: Reviewed) -> None:
    costs = pd.DataFrame(
        {"game": number, "answer": game.answer, "opener": game.guesses[0], **vars(summary)}
        for number, (game, summary) in enumerate(reviewed, 1)
    )
    games, typical = costs[["game", "answer", "skill", "luck"]], costs["typical_skill"].dropna()
    section(*progress_in_words(change(games["skill"].tolist())))
    chart(
        skill_and_luck(games, max(_WINDOW, len(games) // 30)),
        _("Skill and luck"),
        games,
        "skill-and-luck",
    )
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
    if len(typical):
        st.caption(_("A typical simulated player's skill is {skill:.0f}.", skill=typical.mean()))
    if not costs["settled"].all():
        st.caption(_("Some of these figures are estimates."))


def _show_habits(reviewed: Reviewed) -> None:
    turns = (
        pd.DataFrame(
            [
                (index, *one)
                for index, (_game, summary) in enumerate(reviewed)
                for one in summary.mistakes
            ],
            columns=["game", *Mistake._fields],
        )
        .fillna({"best": "–"})
        .sort_values("cost", ascending=False)
    )
    costs = turns.groupby("habit")["cost"].sum().sort_values(ascending=False)
    if costs.empty:
        section(_("Habits"), _("No bad habit cost you anything."))
        return
    worst = str(costs.index[0])
    finding = ngettext(
        "**{habit}** cost you {lost:.1f} guesses in your last game.",
        "**{habit}** cost you {lost:.1f} guesses in your last {count} games.",
        len(reviewed),
        habit=habit_label(worst),
        lost=costs.iloc[0],
    )
    section(_("Your costliest habit"), finding)
    if st.button(_("Drill it"), type="primary", icon=":material/fitness_center:"):
        st.switch_page(script_of("train"), query_params={"habit": worst})
    for habit, lost in costs.items():
        title = _("{habit}: {lost:.1f} guesses", habit=habit_label(str(habit)), lost=lost)
        with st.expander(title, expanded=habit == worst):
            _show_examples(turns[turns["habit"] == habit], reviewed)


def _show_examples(turns: pd.DataFrame, reviewed: Reviewed) -> None:
    for turn in turns.head(_EXAMPLES).to_dict("records"):
        game = reviewed[turn["game"]][0]
        capitals = game.words.capitals
        text = _(
            "{answer}, turn {turn}: {guess} cost {cost:.2f} against {best}",
            answer=capitals(game.answer),
            guess=capitals(turn["guess"]),
            best=capitals(turn["best"]),
            turn=turn["turn"],
            cost=turn["cost"],
        )
        key = f"example-{turn['game']}-{turn['turn']}"
        if st.button(text, key, type="tertiary", icon=":material/rate_review:", wrap=True):
            rules = Rules(game.words, Difficulty.of(hard=game.hard, ultra=game.aim.ultra))
            open_review(rules, game.answer, game.guesses)
