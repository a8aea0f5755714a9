"""Every page and tab, from a visitor's tap until its last search has ended. No browser draws it."""

import base64
import threading
import time
from functools import partial

from pages.shared.links import review_token
from tests.leagues.members import Member
from tests.making import play_as
from tests.pages.sitting import Sitter
from wordle_core.accounts.exports import FileFormat, export_history
from wordle_core.accounts.identity import player_id
from wordle_core.leagues.entering import add_import
from wordle_core.rooms.hosting import Rooms
from wordle_core.rules.words import WordList
from wordle_core.storage.database import open_database
from wordle_core.storage.history import reading
from wordle_core.storage.rooms import Terms

MOST_IN_A_ROOM = 8


def newcomer():
    """Return a visitor who has only been to Play."""
    return Sitter().open()


def regular(sample):
    player = newcomer()
    with player.changing() as history:
        history.save(sample.history)
    return player


def settle(visitor):
    """Draw the page again whenever its jobs have ended, until it starts no more."""
    while visitor.app.get("progress"):
        time.sleep(0.1)
        for thread in threading.enumerate():
            if thread.name == "job":
                thread.join()
        visitor.run()
    assert not visitor.app.error, visitor.app.error[0].value


def visit(visitor, page, **query):
    return lambda: settle(visitor.open(page, **query))


def analysis(page, sample, **query):
    """Open a page on the sample's whole list. The query may name its fields, as "{0.any_word}"."""
    query = {key: text.format(sample) for key, text in query.items()}
    return visit(newcomer(), page, **{"list": sample.whole_list, **query})


def on_own_list(page, sample, **query):
    visitor, words = newcomer(), WordList.own(sample.own_answers)
    with visitor.changing() as history:
        history.keep_list(words)
    return visit(visitor, page, list=words.name, **query)


def own_games(page, sample, **query):
    return visit(regular(sample), page, **query)


def upload(page, file, sample, then=None, **query):
    """Give one of the sample's files to a page, and `then` press a button if it is offered."""
    query = {key: text.format(sample) for key, text in query.items()}
    visitor = newcomer().open(page, **query)
    settle(visitor)
    visitor.app.file_uploader[0].upload(file, sample.file(file))

    def send():
        visitor.run()
        if any(button.label == then for button in visitor.app.button):
            visitor.click(then)
        settle(visitor)

    return send


def guess(sample):
    player = regular(sample).open(mode="practice", words=sample.game_list, play=sample.variant)
    return partial(player.guess, sample.opener)


def guess_against_adversary(sample):
    player = newcomer().open(words=sample.game_list, play="adversary")
    return partial(player.guess, sample.opener)


def ending(sample):
    """Win a game, and wait for all that its dialog says about it."""
    player = regular(sample).open(mode="practice", words=sample.game_list).guess(sample.opener)
    return lambda: player.win().all_details()


def helper(sample, row, **query):
    query |= {"rows": row, "using": sample.game_list, "hints": "Everything"}
    return visit(newcomer(), "helper", **query)


def screenshot(sample):
    visitor = newcomer().open("helper")
    picture = base64.b64encode(sample.file("screenshot.png")).decode()

    def read():
        assert visitor.send("rows_editor", type="picture", data=picture).data("rows_editor")["rows"]

    return read


def review(game):
    visitor = newcomer().open("review", game=review_token(game))
    return lambda: settle(visitor.click("Show the review"))


def download(sample):
    """Make the file of an export button, which AppTest cannot press."""
    player = regular(sample)

    def make():
        with reading(open_database(), player_id(player.key)) as history:
            export_history(history, FileFormat.JSON)

    return make


def league(sample, **query):
    organiser = Member(open_database()).start("Organiser")
    organiser.do(add_import, sample.results)
    player = Sitter()
    player.key = organiser.key
    return visit(player.open(), "leagues", **query)


def room(sample):
    """Enter a round that has begun, and play a guess."""
    player = newcomer()
    rivals = [f"Rival {number}" for number in range(min(sample.players, MOST_IN_A_ROOM) - 1)]
    host, *guests = (Rooms(play_as(open_database(), name)) for name in rivals)
    code = host.create(rivals[0], Terms(sample.game.rules, rounds=3, seconds=None))
    for name, guest in zip(rivals[1:], guests, strict=True):
        guest.join(code, name)
    Rooms(play_as(open_database(), player_id(player.key))).join(code, "Player")
    host.start_round(code, after=0)
    return lambda: player.open("rooms", room=code).guess(sample.opener)


solvers = partial(analysis, "strategies")
openers = partial(analysis, "openers")
statistics = partial(analysis, "distributions")
letters = partial(analysis, "letters", among="All valid words")

FEATURES = {
    "Play": partial(own_games, "play"),
    "Play, a guess on boards": guess,
    "Play, a guess against the adversary": guess_against_adversary,
    "Play, the ending": ending,
    "Rooms": room,
    "Helper": lambda one: helper(one, one.first_row),
    "Helper, hard": lambda one: helper(one, one.first_row, hard="true"),
    "Helper, boards": lambda one: helper(one, one.first_row_of_boards),
    "Helper, a screenshot": screenshot,
    "Review": lambda one: review(one.game),
    "Review, boards": lambda one: review(one.game_of_boards),
    "Review, the adversary": lambda one: review(one.game_against_adversary),
    "Train": partial(own_games, "train"),
    "My stats": partial(own_games, "my_stats"),
    "My stats > Games": partial(own_games, "my_stats", tab="Games"),
    "My stats > Coaching": partial(own_games, "my_stats", tab="Coaching"),
    "My stats, an export": download,
    "My stats, restoring an export": partial(
        upload, "my_stats", "export.json", then="Add these to my stats", tab="Your data"
    ),
    "My stats, an own log": partial(
        upload, "my_stats", "log.csv", then="Add these to my stats", tab="Your data"
    ),
    "Leaderboard": partial(own_games, "leaderboard"),
    "Leagues": partial(league, view="all"),
    "Leagues > More": partial(league, view="more"),
    "Leagues, a score sheet": partial(upload, "leagues", "sheet.csv", start="chat"),
    "Leagues, a chat": partial(upload, "leagues", "chat.txt", start="chat"),
    "Your own list": partial(upload, "own_list", "words.txt", then="Use this list"),
    "Watch": partial(analysis, "watch"),
    "Watch, hard": partial(analysis, "watch", hard="true"),
    "Watch, an own list": partial(on_own_list, "watch"),
    "Compare solvers": solvers,
    "Compare solvers, hard": partial(solvers, hard="true"),
    "Compare solvers, everyday words": partial(solvers, everyday="true"),
    "Compare solvers, win in three": partial(solvers, aim="three"),
    "Compare solvers, boards": partial(solvers, list="{0.game_list}", boards="{0.variant.boards}"),
    "Compare solvers, an own list": partial(on_own_list, "strategies"),
    "Compare solvers, boards on an own list": partial(on_own_list, "strategies", boards="2"),
    "Compare solvers > Trade-offs": partial(solvers, view="Trade-offs"),
    "Compare solvers > Head to head": partial(solvers, view="Head to head"),
    "Compare solvers > Where it loses": partial(solvers, view="Where it loses"),
    "Compare solvers > Your solver, a blend": partial(
        solvers, view="Your solver", blend="50-30-10-10"
    ),
    "Compare solvers > Your solver, a file": partial(
        upload, "strategies", "strategy.txt", view="Your solver", list="{0.game_list}"
    ),
    "Openers": openers,
    "Openers, a word": partial(openers, opener="{0.any_word}"),
    "Openers, a word in hard mode": partial(openers, opener="{0.any_word}", hard="true"),
    "Openers, an own list": partial(on_own_list, "openers"),
    "Openers > Best openers": partial(openers, show="Best openers"),
    "Openers > Best openers, pairs": partial(openers, show="Best openers", of="Pairs"),
    "Openers > Cheat sheet": partial(openers, show="Cheat sheet", opener="{0.any_word}"),
    "Explore statistics": statistics,
    "Explore statistics, hard": partial(statistics, hard="true"),
    "Explore statistics, after an opener": partial(statistics, opener="{0.any_word}"),
    "Explore statistics, an own list": partial(on_own_list, "distributions"),
    "Explore statistics > Look up a word": partial(
        statistics, topic="Look up a word", word="{0.any_word}"
    ),
    "Explore statistics > Over time, real results": partial(
        upload, "distributions", "results.csv", then="Chart these days", topic="Over time"
    ),
    "Letters": letters,
    "Letters > Spelling patterns": partial(letters, about="Spelling patterns"),
    "Letters > Word finder": partial(letters, about="Word finder"),
}
