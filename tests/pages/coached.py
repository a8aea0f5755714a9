"""Reading and driving Helper and Review, with no browser."""

import re

from pages.shared.navigation import script_of
from tests.pages.sitting import Sitter
from tests.programs import wait_for
from wordle_core.rules.feedback import rows_for_boards


def opened(page, **query):
    return settled(Sitter().open(page, **query).app)


def settled(app):
    wait_for(lambda: not app.run().get("progress"), 180)
    assert not app.exception
    return app


def by_the_menu(app, page):
    app.query_params.clear()
    return settled(app.switch_page(script_of(page)))


def text(app):
    parts = [*app.subheader, *app.markdown, *app.caption, *app.info, *app.success]
    words = [part.value for part in (*parts, *app.warning, *app.error)]
    html = [part.proto.body for part in app.main.get("html")]
    return re.sub(r"<(style|script)>.*?</\1>|\\", "", " ".join([*words, *html]), flags=re.DOTALL)


def press(app, label):
    next(button for button in app.button if button.label.replace("\\", "") == label).click()
    return settled(app)


def fill(app, label, value):
    next(box for box in app.text_input if label in box.label).input(value)
    return app


def address(app):
    return {key: "".join(value) for key, value in app.query_params.items()}


def spelt(guesses, answers):
    return " ".join(map(":".join, rows_for_boards(guesses.split(), answers.split())))
