"""What an invitation link opens: what the others will see, and a box for a name."""

import streamlit as st

from pages.sections.leagues.access import changing, go_to
from pages.shared.failures import plain_failures
from pages.shared.navigation import link_to, show_title
from pages.shared.sync.player import Player, fresh_or_last
from pages.shared.text import counted, plain
from wordle_core.errors import InputError
from wordle_core.leagues.joining import Invitation, invited_to, join
from wordle_core.leagues.ledger import Ledger
from wordle_core.storage.database import open_database
from wordle_core.storage.history import reading
from wordle_core.storage.league_items import Charter

LONGEST_TYPED_NAME = 40
GAMES = {"nyt": "the NYT's Wordle", "lab": "Wordle Lab's own daily puzzle"}
_SOURCES = {
    "nyt": "the results that you paste and the reviews that you save",
    "lab": "the daily games that you play here and the results that you paste",
}


def show_invitation(player: Player, invitation: Invitation) -> None:
    def read() -> tuple[Charter, int, list[str]]:
        with reading(open_database(), player.id) as history:
            ledger = Ledger(history, invitation.league)
            charter = invited_to(ledger, invitation)
            people = len(ledger.members + ledger.absent + ledger.guests)
            return charter, people, sorted((one.name for one in ledger.guests), key=str.casefold)

    try:
        charter, people, guests = fresh_or_last(f"invitation {invitation.token}", read)
    except InputError as error:
        show_title("Leagues", "")
        st.warning(plain(str(error)))
        link_to("leagues", "Go to your leagues, or start one")
        return
    st.title(f"Join {plain(charter.title)}", anchor=False)
    st.markdown(
        f"A league for {GAMES[charter.series]}, with {counted(people, 'person', 'people')} so far."
    )
    st.info(what_others_see(charter.series), title="What the others will see")
    with st.form("joining", border=False, width=420):
        name, listed_as = ask_name(guests, player.profile().name)
        if st.form_submit_button("Join", type="primary", width="stretch"):
            with plain_failures():
                with changing(player) as history:
                    join(Ledger(history, invitation.league), invitation, name, listed_as=listed_as)
                go_to(invitation.league)
                st.rerun()


def what_others_see(series: str) -> str:
    return (
        f"Your name, and your scores and grids from {_SOURCES[series]}, past ones included. They "
        "see your words only once they have finished that puzzle. Leaving takes it all out."
    )


def ask_name(listed: list[str], usual: str) -> tuple[str, str]:
    """Ask for a name, and which of the `listed` names is the visitor's, if any."""
    name = st.text_input("Your name", usual, max_chars=LONGEST_TYPED_NAME)
    listed_as = None
    if listed:
        listed_as = st.selectbox(
            "Already in the table? This is me:",
            listed,
            index=None,
            placeholder="None of these",
            help="Those results become yours, here and in My stats.",
        )
    return name, listed_as or ""
