"""Each fault ends in a plain message or a quiet recovery. See also test_keeping_games."""

import os
import shutil
from functools import partial
from urllib.parse import urlencode

from anyio.from_thread import start_blocking_portal
from playwright.sync_api import expect
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from tests.benchmarks.client import Client
from tests.making import daily, save
from tests.programs import WORDLE, App, required, unix_module
from wordle_core.storage.database import Database, sqlite_url

PARAMETERS = "mode puzzle challenge words room tab games on variant daily boards view game list"


def set_modes(folder, mode):
    for path in (folder, *folder.iterdir()):
        path.chmod(mode)


def test_play_goes_on_with_no_restart_when_the_data_folder_is_locked_filled_or_deleted(
    visit, tmp_path
):
    resource = unix_module("resource")
    home = tmp_path / "home"
    save(database := Database(sqlite_url(home / "wordle.sqlite")), daily(10))
    database.engine.dispose()
    set_modes(home, 0o555)
    command = WORDLE
    if os.geteuid() == 0:  # root can write anywhere, until it gives up that power
        setpriv = required(shutil.which("setpriv"), "setpriv")
        command = [setpriv, "--inh-caps=-all", "--bounding-set=-all", *WORDLE]
    with App(home, command) as app:
        player = visit(at=app).open("my_stats")
        player.sees("database cannot be reached")
        player.open("strategies?compare=entropy+·+CRANE").sees("Most information after CRANE")
        player.settle().sees("“Perfect play” needs")
        expect(player.page.get_by_text("Playing every answer")).to_have_count(0)
        player.open().sees("database cannot be reached")
        set_modes(home, 0o755)
        player.wait_for_game().rig("gawky").guess("fuzzy")

        resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
        player.type("wacky")
        player.sees("Your row is kept")
        assert player.rows() == [("fuzzy", "----G"), ("wacky", "")]
        newcomer = visit(at=app).open("strategies").settle()
        newcomer.sees("“Perfect play” needs")
        newcomer.open().sees("we will keep trying")
        resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        expect(player.page.locator(".grid [data-state=correct]")).to_have_count(4)
        newcomer.wait_for_game().guess("xylyl")

        shutil.rmtree(home)
        player.guess("hawks")
        player.guess("vivid")
        player.page.evaluate(
            "for (const name in localStorage) if (name.includes('game:')) delete localStorage[name]"
        )
        player.page.goto("about:blank")
        app.kill()  # with no browser's copy either, only the new file can hold the game
        app.start()
        assert [word for word, _ in player.open_game().rows()] == [
            "fuzzy",
            "wacky",
            "hawks",
            "vivid",
        ]


def test_the_board_never_rests_on_the_browsers_message_cache(visit):
    traffic = visit().open_game().traffic
    boards = [ForwardMsg.FromString(frame) for frame in traffic if b"wordle_board" in frame]
    assert {board.metadata.cacheable for board in boards} == {False}


def test_nonsense_in_the_address_never_breaks_a_players_page(visit):
    player = visit()
    junk = "<img src=x onerror=alert(1)>**x**\0²٣-" + "9" * 300
    query = urlencode(dict.fromkeys(PARAMETERS.split(), junk))
    for number in ("9" * 400, "²"):
        player.open_game(f"?mode=archive&puzzle={number}").sees("The archive has puzzles 0 to")
    for page in ("", "my_stats", "leaderboard", "rooms", "leagues"):
        player.open(f"{page}?{query}").settle()
        expect(player.page.locator("img[src=x]")).to_have_count(0)


def test_a_resend_with_the_old_address_undoes_nothing(app):
    async def sent_twice(page, component, **message):
        async with Client(app) as client:
            await client.open(page)
            for _ in range(2):
                client.query = ""
                data = await client.send(component, id="the same", **message)
            return data

    with start_blocking_portal() as portal:  # Playwright has a loop on this thread
        helper = portal.call(
            partial(sent_twice, "helper", "rows_editor", type="enter", text="juice")
        )
        board = portal.call(partial(sent_twice, "", "board", type="open", mode="practice"))
    assert (helper["rows"], board["game"]["mode"]) == ([["juice", "-----"]], "practice")
