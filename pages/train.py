"""Train: positions where one everyday guess is clearly better than the tempting one."""

from datetime import UTC, datetime
from functools import partial

import streamlit as st

from pages.sections.train.deck import current_deal, players_own
from pages.sections.train.drill import show_drill
from pages.shared.address import chosen
from pages.shared.charts.display import controls
from pages.shared.navigation import open_page
from pages.shared.sync.player import require_player
from pages.shared.text import counted
from wordle_core.coach.habits import habit_label
from wordle_core.coach.judgement import DRILLED_HABITS
from wordle_core.coach.training import due_times
from wordle_core.storage.history import History

open_page(
    "Train",
    "Practise the turns where people go wrong. Find the guess that finishes the game soonest on "
    "average, or one nearly as good. It need not be one of the words that fit.",
)
player = require_player()
tries = player.read(History.drill_tries)
records = player.records()

page = st.container(width=640)
drill_area = page.container()
settings = page.container()
with settings:
    with controls():
        picker = partial(
            st.selectbox,
            "Kind of mistake to practise",
            ["", *DRILLED_HABITS],
            format_func=lambda habit: habit_label(habit) if habit else "All kinds",
            width=260,
        )
        habit = chosen(
            "habit", {habit: habit for habit in ("", *DRILLED_HABITS)}, default="", widget=picker
        )
        # The drills' mode says nothing of the player's games, so no other page follows it.
        switch = partial(st.toggle, "Hard mode")
        hard = chosen("hard", {False: "false", True: "true"}, default=False, widget=switch)
    if tries:
        right = sum(one.right for one in tries)
        now = datetime.now(UTC)
        due = sum(time <= now for time in due_times(tries).values())
        st.caption(
            f"{right:,} right of {counted(len(tries), 'try', 'tries')}; "
            f"{due:,} due again. "
            "A miss comes back soon, and each success makes it wait longer."
        )
    own = players_own(player, records, tries)

with drill_area:
    if (deal := current_deal(own, tries, player.id, habit, hard=hard)) is None:
        st.info("There is no drill of this kind. Choose another.")
    else:
        show_drill(deal, player, [record.game for record in records])
