"""One scripted daily game, in hard mode, gives the same colours and refusals everywhere."""

import re

import pytest

from tests.frontends.drivers import Desktop, Terminal, api_daily_word, daily_word
from tests.programs import wait_for
from wordle_core.frontends.desktop.theme import COLOURS
from wordle_core.rules.feedback import score

pytestmark = pytest.mark.slow  # each starts a program


@pytest.fixture
def script(nyt):
    return script_for(nyt, daily_word())


def script_for(nyt, answer):
    """Each word, and its colours or the reason why it is refused."""
    near = next(w for w in nyt.guesses if re.fullmatch("G(?=.*Y)(?=.*-).*", score(w, answer)))
    careless = next(word for word in nyt.answers if word[0] != answer[0])
    return [
        ("cat", "Not enough letters"),
        ("zzzzz", "Not in word list"),
        (near.upper(), score(near, answer)),
        (careless, f"1st letter must be {answer[0].upper()}"),
        (answer, "GGGGG"),
    ]


@pytest.mark.tour
def test_in_the_terminal(script):
    marks = {"28": "G", "178": "Y", "238": "-"}
    with Terminal("--daily --hard") as terminal:
        for word, expected in script:
            shown = terminal.type(word + "\n")
            rows = [re.findall(r"48;5;(\d+)m", line) for line in shown.split("\n")[2:8]]
            patterns = ["".join(map(marks.get, row)) for row in rows if row]
            assert (patterns[-1] if patterns else shown.split("\n")[1]) == expected


@pytest.mark.tour
def test_in_the_window(script, display):
    marks, played = {paper: mark for mark, (paper, _) in COLOURS.items()}, 0
    with Desktop(display, "--daily --hard") as window:

        def response():
            pattern = "".join(marks.get(tile["colour"], "") for tile in window.row(played))
            return pattern or window.texts(".message")[0]

        for word, expected in script:
            window.type(word)
            window.press("Return")
            assert wait_for(response) == expected
            if set(expected) <= set("GY-"):
                played += 1
            else:
                window.press(*["BackSpace"] * len(word))
                wait_for(lambda: not response())


@pytest.mark.tour
def test_over_http(nyt, api):
    game = api.new_game(mode="daily", hard=True)
    for word, expected in script_for(nyt, api_daily_word()):
        reply = api.guess(game, word)
        assert reply["feedback" if reply["valid"] else "message"] == expected
    assert (reply["status"], reply["turn"]) == ("won", 2)
