import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE


def assert_it_fits(player):
    boxes = player.page.locator(".key, .grid .tile").evaluate_all(
        "parts => parts.map(part => part.getBoundingClientRect().toJSON())"
    )
    assert all(box["left"] >= 0 and box["right"] <= 360 and box["bottom"] <= 600 for box in boxes)
    assert min(min(box["width"], box["height"]) for box in boxes) >= 14


def test_indonesian_words_and_interface(visit):
    player = visit(PHONE, locale="id-ID").open_game().choose(list_name="id-5").rig("bunga")
    player.sees("Harian")
    player.type("zzzzz")
    player.sees("Tidak ada dalam daftar kata")
    player.page.reload()
    player.sees("Bahasa Indonesia 5")
    player.win("layar", "angka")
    player.sees("Selesai dalam 3 tebakan.")
    player.click("Statistikku")
    expect(player.metric("Dimainkan")).to_have_text("1")
    player.open_game().choose(language="en").sees("Daily")
    player.open("my_stats").sees("Best streak")


def test_russian_by_touch_and_by_keyboard(visit):
    player = visit(PHONE).open_game().choose(list_name="ru-5").rig("актер")
    assert_it_fits(player)
    player.guess("чайка", touch=True)
    player.guess("АКТЁР")
    assert player.rows() == [("чайка", "-Y-Y-"), ("актер", "GGGGG")]


def test_dead_keys_and_decomposed_letters(visit):
    player = visit().open_game().choose(list_name="es-5")
    for key in ("Dead", "n", "Dead", "ñ", "n\u0303", "Dead", "a", "É"):
        player.press(key)
    assert player.rows() == [("ñññae", "")]


def test_eight_letters(visit):
    player = visit(PHONE).open_game().choose(list_name="en-8").rig("mountain")
    assert_it_fits(player)
    player.win("fountain")
    assert player.rows()[0] == ("fountain", "-GGGGGGG")


@pytest.mark.parametrize("name", ["nyt", "en-8"])
def test_four_boards(visit, name):
    player = visit(PHONE).open_game().choose(list_name=name, variant="four")
    assert_it_fits(player)
    first, *others = player.answer().split()
    player.guess(first)
    expect(player.page.locator(".board.solved")).to_have_count(1)
    expect(player.page.locator(f"[data-key={first[0]}]")).to_have_attribute("data-split", "4")
    assert not any(
        word.encode() in frame for frame in player.traffic for word in others if name != "nyt"
    )
    for word in others:
        player.guess(word)
    player.sees("Solved in 4 guesses.")


def test_a_challenge_link(visit):
    setter, friend = (
        visit().open_game(),
        visit(PHONE, permissions=["clipboard-read", "clipboard-write"]),
    )
    setter.click("Settings")
    setter.click("Set a challenge")
    setter.page.get_by_label("Your word").press_sequentially("crrcc\n")
    setter.sees("is not in the nyt word list")
    setter.page.get_by_label("Your word").fill("Gawky")
    setter.click("Make link")
    expect(setter.page.locator("#challenge textarea")).to_be_visible()
    link = (
        setter.page.locator("#challenge textarea").input_value().removeprefix(setter.app.url + "/")
    )

    friend.open(link[:-6]).sees("challenge link is damaged")
    friend.open(link).sees("Wordle Lab challenge")
    friend.guess("wacky")
    assert not any(b"gawky" in frame for frame in friend.traffic)
    friend.guess("gawky")
    friend.click("Copy a link to this game")
    friend.sees("Copied")
    setter.page.goto(friend.page.evaluate("navigator.clipboard.readText()"))
    setter.sees("Wordle Lab challenge")
    setter.guess("gawky")
    setter.sees("Solved in 1 guess.")


def test_a_teachers_list_is_uploaded_shared_and_played(visit, tmp_path):
    (tmp_path / "week.csv").write_bytes(
        "Word;Hint\r\nCAFÉ;drink\r\nfrog;pond\r\nfrog;again\r\nox;short\r\n".encode("cp1252")
    )
    teacher, pupil = visit().open("own_list").settle(), visit(PHONE)
    teacher.page.locator("input[type=file]").first.set_input_files(tmp_path / "week.csv")
    expect(teacher.metric("Answers")).to_have_text("2")
    teacher.click("Use this list")
    pupil.page.goto(teacher.page.locator("code").inner_text())
    pupil.sees("· Own list")
    pupil.rig("café").win("frog")
    teacher.page.get_by_text("Explore its letters").click()
    teacher.sees("in these 2 words")
