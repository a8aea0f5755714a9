"""My stats > Coaching: skill apart from luck over a player's games, and what to practise."""

from collections.abc import Sequence
from concurrent.futures import Future
from functools import partial

import pandas as pd
import streamlit as st

from pages.sections.my_stats.charts import skill_and_luck
from pages.shared.background import ask_for
from pages.shared.charts.display import chart, metrics, section
from pages.shared.coach.record import coached_games
from pages.shared.links import open_review
from pages.shared.navigation import script_of
from pages.shared.sync.player import Player
from pages.shared.text import plain
from wordle_core import i18n
from wordle_core.analysis.progress import FEWEST_GAMES, Change, change
from wordle_core.coach.habits import costly_habits, habit_label
from wordle_core.coach.judgement import DRILLED_HABITS
from wordle_core.coach.played import Played
from wordle_core.coach.summaries import Mistake, Reviewed, summaries, summarise
from wordle_core.errors import WordleError
from wordle_core.i18n import _, ngettext
from wordle_core.results.jobs import HISTORIES
from wordle_core.results.warmup import Kernels
from wordle_core.rules.game import Game, Rules
from wordle_core.rules.records import Record
from wordle_core.solver.stopping import Stop
from wordle_core.storage.table_files import cache_dir

_EXAMPLES = 3
_WINDOW = 7  # games in a moving mean, at the least
_LEAST_WON_BACK = 0.05  # guesses: less would read as 0.0
_FIRST_BATCH = 10  # games reviewed before the page is first drawn again
_LARGEST_BATCH = 300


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
            _review_the_rest(games, shown=len(reviewed))


def _review_the_rest(games: Sequence[Played], shown: int) -> None:
    """Start on the games that have no summary, the newest first. It goes on if the tab closes."""
    newest_first = tuple(reversed(games))
    needs = Kernels(max(game.words.length for game in games))
    work = partial(_summarise_all, newest_first)
    try:
        job = ask_for((cache_dir(), newest_first), work, needs, queue=HISTORIES)
    except WordleError as error:
        st.warning(plain(str(error)))
        return
    _watch(job, games, shown, i18n.speaking.get())


def _summarise_all(games: Sequence[Played], stop: Stop) -> None:
    summarise(games, stop)


@st.fragment(run_every=1)
def _watch(job: Future[None], games: Sequence[Played], shown: int, language: str) -> None:
    """Show progress, and draw the page again whenever it would have twice as many games."""
    i18n.speaking.set(language)
    done = len(summaries(games))
    batch = min(max(shown, _FIRST_BATCH), _LARGEST_BATCH)
    if done >= min(shown + batch, len(games)) or (job.done() and done > shown):
        st.rerun()
    if job.done():
        st.caption(_("{count:,} games could not be reviewed now.", count=len(games) - done))
        return
    label = _(
        "Reviewed {done:,} of {count:,} games. This goes on if you leave.",
        done=done,
        count=len(games),
    )
    st.progress(done / len(games), label)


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
        {
            "game": number,
            "answer": game.answers[0],
            "opener": game.guesses[0],
            "opener_cost": summary.opener_cost,
            "cost": summary.cost,
            "skill": summary.skill,
            "typical_skill": summary.typical_skill,
            "luck": summary.luck,
        }
        for number, (game, summary) in enumerate(reviewed, 1)
    )
    games = costs[["game", "answer", "skill", "luck"]]
    typical = costs["typical_skill"].dropna()
    section(*progress_in_words(change(games["skill"].tolist())))
    figure = skill_and_luck(games, max(_WINDOW, len(games) // 30))
    chart(figure, _("Skill and luck"), export=False)
    usual = costs[costs["opener"] == costs["opener"].mode().iloc[0]]
    opener = _("Cost of {word}", word=usual["opener"].iloc[0].upper())
    means = costs.mean(numeric_only=True)
    given_away = _("Guesses given away against perfect play.")
    figures = {
        _("Skill"): (f"{means['skill']:.0f}", _("Perfect play scores 99.")),
        _("Luck"): (f"{means['luck']:.0f}", _("50 is even, and more is kinder.")),
        _("Cost"): (f"{means['cost']:z.2f}", given_away),
        opener: (f"{usual['opener_cost'].mean():z.2f}", _("Your usual opener.")),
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
    capitals = game.words.capitals
    text = _(
        "{answer}, turn {turn}: {guess} cost {cost:.2f} against {best}",
        answer=capitals(game.answers[0]),
        turn=mistake.turn,
        guess=capitals(game.guesses[mistake.turn - 1]),
        cost=mistake.cost,
        best=capitals(mistake.best or "–"),
    )
    if st.button(text, key, type="tertiary", icon=":material/rate_review:", wrap=True):
        rules = Rules(game.words, game.conditions.difficulty)
        query = {"open": str(mistake.turn)}
        if day := game.conditions.day:
            query["day"] = str(day.puzzle)
        open_review(Game(rules, game.answers, game.guesses), **query)
