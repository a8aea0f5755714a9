"""My stats > Coaching: what a player's recent reviews have in common."""

from collections.abc import Sequence

import streamlit as st

from pages.sections.my_stats.charts import cost_and_luck as cost_and_luck_chart
from pages.shared.background import in_background
from pages.shared.display import chart, metrics, section
from pages.shared.links import open_review
from pages.shared.lists import solvable
from wordle_core.coach.habits import cost_and_luck, costly_turns, review_many
from wordle_core.coach.review import Played, Review
from wordle_core.i18n import _, ngettext
from wordle_core.rules.game import Game, Variant
from wordle_core.rules.records import Record

RECENT_GAMES = 40
_EXAMPLES = 3


def show_coaching(records: Sequence[Record]) -> None:
    games = [record.game for record in records if record.game.guesses]
    recent = [game for game in games if game.rules.variant is Variant.CLASSIC][-RECENT_GAMES:]
    if not recent:
        st.info(_("Finish a classic game, and the coach will have something to say."))
        return
    played = tuple(map(_to_review, recent))
    length = max(game.words.length for game in played)
    reviews = in_background(
        "coaching",
        played,
        lambda stop: review_many(played, stop),
        _("Reviewing your games"),
        length,
    )
    if reviews:
        _show_cost_and_luck(reviews)
        _show_habits(reviews, recent[-len(reviews) :])


def _to_review(game: Game) -> Played:
    return Played(solvable(game.rules.words), game.answers[0], game.guesses, game.rules.hard)


def _show_cost_and_luck(reviews: Sequence[Review]) -> None:
    games = cost_and_luck(reviews)
    usual = games[games["opener"] == games["opener"].mode().iloc[0]]
    opener = _("Cost of {word}", word=usual["opener"].iloc[0].upper())
    span = ngettext(
        "In your last game, in guesses.",
        "Over your last {count} games, in guesses a game.",
        len(games),
    )
    section(_("Cost and luck"), span)
    metrics(
        {
            _("Cost"): (
                f"{games['cost'].mean():.2f}",
                _("Guesses given away against perfect play."),
            ),
            _("Luck"): (f"{games['luck'].mean():+.2f}", _("Guesses saved by kind colours.")),
            opener: (f"{usual['opener_cost'].mean():.2f}", _("Your usual opener.")),
        }
    )
    if not games["exact"].all():
        st.caption(_("Some of these figures are estimates."))
    chart(cost_and_luck_chart(games), _("Cost and luck"), games, "cost-and-luck")


def _show_habits(reviews: Sequence[Review], games: Sequence[Game]) -> None:
    names = {
        "ignoring": _("Ignored clues"),
        "trapped": _("Guessing inside a trap"),
        "repeating": _("Repeated letters too early"),
    }
    turns = costly_turns(reviews)
    section(
        _("Habits"), _("Costliest first.") if len(turns) else _("No bad habit cost you anything.")
    )
    for habit, lost in turns.groupby("habit")["cost"].sum().sort_values(ascending=False).items():
        with st.container(border=True):
            st.markdown(
                _("**{habit}** cost {lost:.2f} guesses in all.", habit=names[str(habit)], lost=lost)
            )
            for turn in turns[turns["habit"] == habit].head(_EXAMPLES).to_dict("records"):
                words = {name: str(turn[name]).upper() for name in ("answer", "guess", "best")}
                text = _(
                    "{answer}, turn {turn}: {guess} cost {cost:.2f} against {best}",
                    **words,
                    turn=turn["turn"],
                    cost=turn["cost"],
                )
                key = f"example-{turn['game']}-{turn['turn']}"
                if st.button(text, key, type="tertiary", icon=":material/rate_review:", wrap=True):
                    game = games[turn["game"]]
                    open_review(game.rules, game.answers[0], game.guesses)
