import pytest

from tests.frontends.drivers import Desktop, daily_word
from tests.programs import wait_for
from wordle_core.frontends.desktop.theme import COLOURS, KEY

pytestmark = pytest.mark.slow  # each starts a program


def test_a_game_clicked_in_russian_ends_in_a_dialog_that_offers_another(display):
    word = daily_word("ru-5").upper()
    with Desktop(display, "--daily --list ru-5") as window:
        window.type("q")
        wait_for(lambda: window.texts(".message") == ["Q is not on this keyboard"])
        window.click(".keyboard", "Ъ", "⌫", *word, "Enter")
        assert word in wait_for(lambda: window.texts(".ending"))
        keys = {key["text"]: key["colour"] for key in window.widgets(".keyboard").values()}
        assert {text for text in keys if keys[text] == COLOURS["G"][0]} == set(word)

        window.press("Escape")
        wait_for(lambda: window.texts(".message") == ["Enter: See result"])
        window.press("Return")
        wait_for(lambda: window.texts(".ending"))
        window.click(".ending", "Play again")
        wait_for(lambda: set(window.texts(".grid")) == {""})
        assert {key["colour"] for key in window.widgets(".keyboard").values()} == {KEY}
        assert (window.interrupt(), window.process.stderr.read()) == (0, "")
