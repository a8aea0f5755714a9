"""Importing as many games as the limit allows, in Chromium: python -m tests.benchmarks.importing"""

import tempfile
from pathlib import Path

import psutil
from playwright.sync_api import expect, sync_playwright

from tests.accounts.own_files import export
from tests.benchmarks.timing import peak_megabytes, row, timed
from tests.browser.driver import DESKTOP, Visitor
from tests.programs import App, launch_chromium
from wordle_core.accounts.export_reading import MAX_GAMES
from wordle_core.accounts.exports import FileFormat


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        App(Path(folder) / "home") as app,
        sync_playwright() as playwright,
    ):
        (file := Path(folder) / "games.json").write_bytes(export(FileFormat.JSON, MAX_GAMES))
        player = Visitor(launch_chromium(playwright).new_context(**DESKTOP), app)
        player.open("my_stats?tab=Your+data").settle()
        player.page.locator("input[type=file]").set_input_files(file)
        server, played = psutil.Process(app.process.pid), expect(player.metric("Played"))
        before = server.cpu_times().user
        with_totals = f"{MAX_GAMES + 150:,}"  # the file has NYT totals too
        seconds = timed(lambda: played.to_have_text(with_totals, timeout=300_000))
        row(
            f"{MAX_GAMES:,} games, {file.stat().st_size / 1e6:.1f} MB",
            f"{seconds:.0f} s",
            f"{server.cpu_times().user - before:.0f} s of the server's CPU",
            f"peak {peak_megabytes(server.pid):.0f} MB",
        )


if __name__ == "__main__":
    main()
