"""The shipped nginx configuration, before two processes that share one PostgreSQL."""

import os
import re
import shutil
import subprocess

from playwright.sync_api import expect

from tests.browser.test_own_lists import add_list
from tests.browser.test_rooms import enter, open_room
from tests.programs import ROOT, App, required, wait_for

_MAIN = """
daemon off; master_process off; pid nginx.pid; error_log stderr crit;
events {{}}
http {{
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    {site}
}}
"""


class Nginx(App):
    """Stands in for the app, with the shipped file's ports changed to free ones on loopback."""

    def __init__(self, home, first, second):
        super().__init__(home, **first.settings)
        site = (ROOT / "docs" / "nginx.conf").read_text(encoding="utf-8")
        ours = {"8501": first.port, "8502": second.port, "80": f"127.0.0.1:{self.port}"}
        site = re.sub(r"\b(8501|8502|80)\b", lambda port: str(ours[port[0]]), site)
        self.home.mkdir()
        (self.home / "nginx.conf").write_text(_MAIN.format(site=site), encoding="utf-8")

    def start(self):
        path = os.pathsep.join([os.environ["PATH"], "/usr/sbin"])
        nginx = required(shutil.which("nginx", path=path), "nginx")
        self.process = subprocess.Popen(
            [nginx, "-p", self.home, "-c", "nginx.conf", "-e", "stderr"]
        )
        wait_for(self._is_up)


def port_of(visitor):
    cookies = {cookie["name"]: cookie["value"] for cookie in visitor.context.cookies()}
    return int(cookies.get("wordle_process", 0))


def test_a_room_and_an_upload_outlast_the_restart_of_one_process(visit, postgres, tmp_path):
    shared = {"WORDLE_DATABASE_URL": postgres.new_database()}
    with (
        App(tmp_path / "first", **shared) as first,
        App(tmp_path / "second", **shared) as second,
        Nginx(tmp_path / "nginx", first, second) as site,
    ):
        ada, bob, teacher = visit(at=site), visit(at=site), visit(at=site)
        link = open_room(ada)
        enter(bob.open(link), "Bob", "Join")
        assert {port_of(ada), port_of(bob)} == {first.port, second.port}
        teacher.open("own_list").settle()
        restarted, other = (first, second) if port_of(teacher) == first.port else (second, first)

        ada.sees("Bob")
        ada.click("Start round 1")
        for player in (ada, bob):
            expect(player.page.locator(".caption")).to_have_text("Round 1 of 2")
        ada.rig("gawky", games=2)
        for player in (ada, bob):
            player.guess("vixen")

        restarted.kill()
        for visitor in (ada, bob, teacher):
            wait_for(lambda visitor=visitor: port_of(visitor) == other.port)
        restarted.start()

        add_list(teacher.settle(), tmp_path / "Week 3.txt", "otter\ntiger\n")
        for player in (ada, bob):
            player.guess("gawky")
            assert [word for word, _ in player.rows()] == ["vixen", "gawky"]
        for player in (ada, bob):
            expect(player.page.locator("#result")).to_be_visible()
            player.click("See everyone")
            player.sees("The word was GAWKY")
