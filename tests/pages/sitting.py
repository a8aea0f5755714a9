"""A player at a page, without a browser. Components' messages are put straight in their inboxes."""

import json
import secrets

from streamlit.testing.v1 import AppTest

from tests.programs import ROOT, wait_for
from wordle_core.accounts.identity import player_id
from wordle_core.storage.database import open_database
from wordle_core.storage.history import reading, writing

# Beside pages/, AppTest takes every run for a cold deep link, whose rerun would swallow a click.
_ENTRY = "from pages.shared.navigation import run_chosen_page; run_chosen_page()"


class Sitter:
    def __init__(self):
        self.key, self.tab = secrets.token_hex(16), None
        self.app = AppTest.from_string(_ENTRY, default_timeout=60)

    def reloaded(self):
        """The same player in a new session."""
        again = Sitter()
        again.key = self.key
        return again

    def changing(self):
        return writing(open_database(), player_id(self.key))

    def records(self):
        with reading(open_database(), player_id(self.key)) as history:
            return history.all_records()

    def open(self, page="play", **query):
        if "visit" not in self.app.session_state:
            self.app.query_params.update(query if page == "play" else {})
            self.run()
            self.send(
                "sync_handshake",
                type="hello",
                visit=self.data("sync_handshake")["visit"],
                key=self.key,
            )
            if page == "play":
                return self
        self.app.switch_page(str(ROOT / "pages" / f"{page}.py"))
        self.app.query_params, self.tab = dict(query), query.get("tab")
        return self.run()

    def run(self):
        if tab := self.tab:  # a browser would send it with each run
            self.app.session_state["tab"] = tab
        assert not self.app.run().exception
        return self

    def send(self, component="board", **message):
        self.app.session_state[f"{component}_inbox"] = {**message, "id": secrets.token_hex(4)}
        return self.run()

    def data(self, component="board"):
        drawn = (one.proto for one in self.app.get("bidi_component"))
        (found,) = (one for one in drawn if one.component_name == f"wordle_{component}")
        return json.loads(json.loads(found.json)["json"])

    @property
    def game(self):
        return self.data()["game"]

    def guess(self, word):
        return self.send(
            type="guess", game=self.game["id"], turn=len(self.game["guesses"]), word=word
        )

    def win(self):
        (record,) = (record for record in self.records() if record.id == self.game["id"])
        for answer in record.game.answers:
            self.guess(answer)
        return self

    def give_up(self):
        return self.send(type="give_up", game=self.game["id"])

    def details(self):
        return self.send(type="details").data()["details"]

    def all_details(self):
        return wait_for(lambda: "pending" not in (details := self.details()) and details, 180)

    def metrics(self):
        return {metric.label: metric.value for metric in self.app.metric}

    def text(self):
        kinds = ("markdown", "caption", "subheader", "info", "error", "toast")
        return " ".join(str(one.value) for kind in kinds for one in self.app.get(kind))

    def click(self, label):
        next(button for button in self.app.button if button.label == label).click()
        return self.run()
