"""What a host meets: a push under the running server, our patches, and mistyped settings."""

import asyncio
import shutil
import sys
import time
from types import ModuleType

import pytest
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.runtime import Runtime, RuntimeConfig
from streamlit.runtime.forward_msg_queue import ForwardMsgQueue
from streamlit.runtime.media_file_manager import MediaFileManager
from streamlit.runtime.memory_media_file_storage import MemoryMediaFileStorage
from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager

from pages.shared.server.host_warnings import misspelt
from pages.shared.server.streamlit_patches import (
    apply_patches,
    forget_compiled_pages,
    wait_for_server,
)
from tests.benchmarks.client import Client
from tests.programs import ROOT, App

STREAMLIT = [sys.executable, "-m", "streamlit"]


class Checkout(App):
    """As on Community Cloud: `streamlit run` in a folder whose files may change."""

    def __init__(self, folder, **settings):
        super().__init__(folder / "home", STREAMLIT, PYTHONPATH=str(folder), **settings)
        for name in ("pages", "wordle_core", ".streamlit"):
            shutil.copytree(ROOT / name, folder / name)
        shutil.copy(ROOT / "streamlit_app.py", folder)
        (folder / "data").symlink_to(ROOT / "data")

    def arguments(self):
        return super().arguments().replace("app", "run streamlit_app.py", 1)


@pytest.mark.slow
def test_a_push_under_the_running_server_and_a_mistyped_secret(tmp_path):
    def append(name, text):
        with (tmp_path / name).open("a", encoding="utf-8") as file:
            file.write(text)

    async def play_across_a_push(app):
        async with Client(app) as player:
            game = (await player.open()).data("board")["game"]
            await player.send("board", type="guess", game=game["id"], turn=0, word="fuzzy")
            append("wordle_core/errors.py", "\nNEWS = 'pushed'\n")
            append("pages/play.py", "\nfrom wordle_core.errors import NEWS\nst.text(NEWS)\n")
            time.sleep(0.3)  # the server looks at its files four times a second at most
            async with Client(app) as newcomer:
                await (await newcomer.open()).open()  # the first ends in a run of the board alone
                assert [text.body for text in newcomer.drawn("text")] == ["pushed"]
                (warning,) = newcomer.drawn("alert")
                assert "name it WORDLE_SECRET" in warning.body.replace("\\", "")
            assert (await player.open()).data("board")["game"]["guesses"] == ["fuzzy"]

    app = Checkout(tmp_path, WORDLE_SECRET="")
    (tmp_path / ".streamlit" / "secrets.toml").write_text('WORDLE_SECERT = "typed in haste"')
    with app:
        asyncio.run(play_across_a_push(app))


@pytest.mark.slow
def test_a_download_outlasts_the_runs_of_other_visitors(home):
    async def make_export(app):
        async with Client(app) as player, Client(app) as other:
            await player.open("my_stats", tab="Your data")
            address = await player.download_address("JSON")
            await (await other.open()).open()
            return address

    with App(home) as app:
        assert app.status(asyncio.run(make_export(app))) == 200


@pytest.mark.parametrize("kind", ["backend_operation_response", "file_urls_response"])
def test_a_new_run_keeps_the_reply_that_a_download_or_an_upload_awaits(kind):
    apply_patches()
    queue, reply = ForwardMsgQueue(), ForwardMsg(**{kind: {}})
    queue.enqueue(reply)
    queue.clear(retain_lifecycle_msgs=True)
    assert queue.flush() == [reply]


@pytest.mark.parametrize(
    "name", ["wordle_secret", "WORDLE_SECRETS", "WORDLE-SECRET", "general.WORDLE_SECRET"]
)
def test_a_name_that_is_nearly_a_setting_is_pointed_out(name, monkeypatch):
    (problem,) = misspelt([name, "PATH", "WORDLE_CODE", "WORDLE_HOME", "WORDLE_API_RATE"])
    assert problem.startswith(f"{name} is ignored: name it WORDLE_SECRET")
    monkeypatch.setenv("WORDLE_SECRET", "set after all")
    assert list(misspelt([name])) == []


def test_a_missing_name_costs_its_patch_and_a_line_in_the_log(monkeypatch, caplog):
    for name in [name for name in sys.modules if name.startswith("streamlit.")]:
        monkeypatch.setitem(sys.modules, name, ModuleType(name))
    apply_patches.__wrapped__()
    forget_compiled_pages()
    assert ["is skipped" in line for line in caplog.messages] == [True] * 3


def test_every_patch_fits_the_pinned_streamlit(monkeypatch, caplog):
    monkeypatch.setattr(Runtime, "_instance", None)
    storage, uploads = MemoryMediaFileStorage("/media"), MemoryUploadedFileManager("/upload")
    Runtime(RuntimeConfig(str(ROOT / "streamlit_app.py"), storage, uploads))
    monkeypatch.setattr(
        MediaFileManager, "remove_orphaned_files", MediaFileManager.remove_orphaned_files
    )
    apply_patches.__wrapped__()
    forget_compiled_pages()
    assert wait_for_server()
    assert [line for line in caplog.messages if "is skipped" in line] == []
