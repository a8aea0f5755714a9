"""Programs and links made for a release keep working. tests/surface.py writes the pins."""

import json
import sys

import pytest

from tests import surface
from tests.making import SECRET
from tests.pages.sitting import Sitter
from tests.programs import ROOT

WITHDRAWN = {  # each has an upgrade step in CHANGELOG.md
    "page group",
    "python suggest(words) keyword 'likely'",
    "python suggest(everyday) keyword False",
    "python review(words) keyword 'nyt'",
}
RELEASED = {
    fact
    for file in (ROOT / "tests/fixtures/surface").iterdir()
    for fact in file.read_text(encoding="utf-8").splitlines()
} - WITHDRAWN
RETURNED = {fact for fact in RELEASED if fact.startswith(("result", "json"))}
LINKS = json.loads((ROOT / "tests/fixtures/v1/links.json").read_bytes())


def test_every_released_name_argument_flag_route_and_page_is_still_there():
    assert RELEASED - RETURNED - set(surface.declared()) == set()


@pytest.mark.slow
def test_every_released_field_and_json_key_is_still_returned(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "argv", [])
    assert RETURNED - set(surface.returned(tmp_path)) == set()


@pytest.mark.slow
def test_the_first_release_s_addresses_open_what_they_name(monkeypatch):
    monkeypatch.setenv("WORDLE_SECRET", SECRET.decode())
    player = Sitter().open(challenge=LINKS["challenge"])
    assert player.guess("gawky").game["ending"]["won"]
    player.open("helper", rows="crane:-Y--G", using="Original")
    assert player.data("rows_editor")["rows"] == [["crane", "-Y--G"]]
    assert player.app.query_params["using"] in ("Original", ["Original"])
    assert not player.open("review", game=LINKS["review"]).app.error
    assert player.open("rooms", room=LINKS["room"]).app.text_input[1].value == LINKS["room"]
