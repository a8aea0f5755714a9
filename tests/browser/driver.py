"""A person at a browser."""

import json
import re

import sqlalchemy as sa
from playwright.sync_api import expect

from tests.programs import wait_for
from wordle_core.storage import schema
from wordle_core.storage.database import Database, sqlite_url

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 860}}
MISSES = ["fuzzy", "vivid", "mamma", "jiffy", "civic", "kayak", "queue"]
GAMES = schema.games
_MARKS = {"correct": "G", "present": "Y", "absent": "-"}

expect.set_options(timeout=30_000)


class Visitor:
    def __init__(self, context, app, page=None):
        self.context, self.app, self.page = context, app, page or context.new_page()
        self.traffic = []
        self.page.on("websocket", self.listen)

    def listen(self, socket):
        for direction in ("framereceived", "framesent"):
            socket.on(direction, lambda frame: self.traffic.append(frame))

    def open(self, path=""):
        self.page.goto(f"{self.app.url}/{path}")
        return self

    def open_game(self, path=""):
        self.open(path)
        return self.wait_for_game()

    def wait_for_game(self):
        expect(self.page.locator(".modes [aria-pressed=true]")).to_have_count(1)
        return self

    def settle(self):
        """Wait until the page has finished drawing, and check that it drew no error."""
        expect(self.page.locator("h1").first).to_be_visible()
        expect(self.page.locator("[data-test-script-state=notRunning]")).to_have_count(1)
        expect(self.page.get_by_test_id("stSkeleton")).to_have_count(0)
        expect(self.page.get_by_test_id("stException")).to_have_count(0)
        return self

    def type(self, word, *, touch=False):
        for key in [*word, "Enter"]:
            if touch:
                self.page.locator(f"[data-key={key}]").tap()
            elif key.isascii():
                self.page.keyboard.press(key)
            else:  # Playwright knows only the US layout
                self.press(key)

    def press(self, key):
        self.page.evaluate("key => dispatchEvent(new KeyboardEvent('keydown', {key}))", key)

    def choose(self, **settings):
        self.page.locator("[data-opens=settings]").click()
        for name, value in settings.items():
            self.page.locator(f"[name={name}]").select_option(value)
            chosen = re.compile(rf'{name}.{{0,80}}"{value}"')
            wait_for(lambda chosen=chosen: chosen.search(str(self.storage())))
        self.page.keyboard.press("Escape")
        return self

    def guess(self, word, *, touch=False):
        coloured = self.page.locator(
            ".grid .tile:is([data-state=correct], [data-state=present], [data-state=absent])"
        )
        before = coloured.count()
        self.type(word, touch=touch)
        expect(coloured).not_to_have_count(before)

    def win(self, *first):
        for word in (*first, *self.answer().split()):
            self.guess(word)
        expect(self.page.locator("#result")).to_be_visible()

    def rows(self):
        """(word, pattern) for each row with letters; the pattern is empty until it is coloured."""
        rows = self.page.locator(".grid .row").evaluate_all(
            "rows => rows.map(r => [r.textContent, [...r.children].map(t => t.dataset.state)])"
        )
        return [(word, "".join(_MARKS.get(s, "") for s in states)) for word, states in rows if word]

    def click(self, name):
        self.page.get_by_role("button", name=name).locator("visible=true").last.click()

    def sees(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()

    def metric(self, label):
        tile = self.page.get_by_test_id("stMetric").filter(
            has=self.page.get_by_text(label, exact=True)
        )
        return tile.get_by_test_id("stMetricValue")

    def storage(self):
        return json.loads(self.page.evaluate("JSON.stringify(localStorage)"))

    def answer(self):
        """Of the newest game, read from the server's database."""
        return self._execute(sa.select(GAMES.c.answer).order_by(GAMES.c.id.desc()).limit(1))

    def rig(self, answer, games=1):
        """Give the newest games an answer that the test can reason about."""
        newest = sa.select(GAMES.c.id).order_by(GAMES.c.id.desc()).limit(games)
        rigged = GAMES.update().where(GAMES.c.id.in_(newest)).values(answer=answer)
        self._execute(rigged.returning(GAMES.c.id))
        return self

    def _execute(self, statement):
        url = self.app.settings.get("WORDLE_DATABASE_URL")
        database = Database(url or sqlite_url(self.app.home / "wordle.sqlite"))
        with database.transaction(write=True) as connection:
            result = connection.scalar(statement)
        database.engine.dispose()
        return result
