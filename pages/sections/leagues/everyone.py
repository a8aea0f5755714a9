"""What the Leaderboard has and a league has not: a choice of game, and the unnamed players."""

import streamlit as st

from pages.sections.leagues.charts import show_figure
from pages.shared.charts.basic import score_distribution
from pages.shared.charts.display import controls
from pages.shared.lists import choose_list
from pages.shared.sync.player import Player
from pages.shared.sync.preferences import preferences
from wordle_core.analysis.history import score_counts
from wordle_core.i18n import _, ngettext
from wordle_core.leagues.leaderboard import Leaderboard, leaderboard
from wordle_core.rules.game import Rules, Variant
from wordle_core.storage.history import History


def choose_rules() -> Rules:
    """Draw the choice of list and variant. It opens on those that the player plays."""
    labels = {variant: variant.label for variant in Variant if variant is not Variant.ADVERSARY}
    usual = preferences().variant
    with controls():
        words = choose_list(key="daily")
        variant = st.selectbox(
            _("Boards"),
            list(labels),
            index=list(labels).index(usual) if usual in labels else 0,
            format_func=labels.__getitem__,
            width=160,
            key="boards",
            bind="query-params",
        )
    return Rules(words, variant=variant)


def read_leaderboard(player: Player, rules: Rules, puzzle: int, today: int) -> Leaderboard:
    def read(history: History) -> Leaderboard:
        return leaderboard(history, rules, puzzle, today)

    return player.read(read)


def show_everyone(scores: list[int], rules: Rules) -> None:
    """Count the day's scores of all players, whether they opted in or not."""
    if not scores:
        st.markdown(_("Nobody has finished it yet. You could be the first."))
        return
    finished = ngettext(
        "{count} player finished so far, named or not.",
        "{count} players finished so far, named or not.",
        len(scores),
    )
    st.markdown(finished)
    counts = score_counts({_("Everyone"): scores}, rules.max_guesses)
    show_figure(score_distribution(counts).update_layout(height=200), _("Games by guesses taken"))
