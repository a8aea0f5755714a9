from playwright.sync_api import expect

from tests.browser.driver import DESKTOP, MISSES, PHONE


def assert_it_fits(player):
    boxes = player.page.locator(".key, .grid .tile:visible").evaluate_all(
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
    player.open_game().choose(variant="four").sees("Empat papan")
    assert player.page.locator(".caption").evaluate("one => one.scrollWidth <= one.clientWidth")
    assert_it_fits(player)
    player.choose(language="en", variant="classic").sees("Daily")
    player.open("my_stats").sees("Best streak")


def test_other_alphabets_and_lengths_on_a_phone(visit):
    player = visit(PHONE).open_game().choose(list_name="es-5")
    for key in ("Dead", "n", "Dead", "ñ", "n\u0303", "Dead", "a", "É"):
        player.press(key)
    assert player.rows() == [("ñññae", "")]

    player.choose(list_name="ru-5").sees("Русский 5")
    assert_it_fits(player.rig("актер"))
    player.guess("чайка", touch=True)
    player.guess("АКТЁР")
    assert player.rows() == [("чайка", "-Y-Y-"), ("актер", "GGGGG")]
    player.click("Close")

    player.choose(list_name="en-8").sees("English 8")
    assert_it_fits(player.rig("mountain"))
    player.win("fountain")
    assert player.rows()[0] == ("fountain", "-GGGGGGG")


def test_four_boards_fit_a_phone_in_play_and_on_the_leaderboard(visit):
    player = visit(PHONE).open_game().choose(variant="four")
    player.sees("· Four boards")
    assert player.page.locator(".grid .tile").first.bounding_box()["height"] >= 28
    assert_it_fits(player)
    player.choose(list_name="en-8").sees("English 8 ·")
    assert_it_fits(player)
    first, *others = ["mountain", "aardvark", "zucchini", "flamingo"]
    player.rig(" ".join([first, *others])).guess(first)
    expect(player.page.locator(".board.solved")).to_have_count(1)
    expect(player.page.locator(f"[data-key={first[0]}]")).to_have_attribute("data-split", "4")
    assert not any(word.encode() in frame for frame in player.traffic for word in others)
    for word in others:
        player.guess(word)
    player.sees("Solved in 4 guesses.")

    player.open("leaderboard").page.get_by_label("Display name").fill("Four")
    player.page.get_by_text("Show me on the daily leaderboard").click()
    player.click("Save")
    expect(player.page.locator(".wl-board")).to_have_count(4)
    for tile in player.page.locator(".wl-board div:first-child span:last-child").all():
        assert tile.evaluate("tile => tile.getBoundingClientRect().right") <= 360


def test_four_boards_scroll_on_a_phone_before_their_tiles_get_small(visit):
    player = visit(PHONE).open_game().choose(variant="four")
    player.sees("· Four boards")
    player.rig("crane sound nymph gawky")
    for word in ("crane", "sound", *MISSES[:6]):
        player.guess(word)
    player.page.locator("[data-key=n]").tap()
    typed = player.page.locator(".grid [data-state=typed]").first
    expect(typed).to_be_in_viewport(ratio=0.9)
    assert typed.evaluate("tile => Math.min(tile.offsetWidth, tile.offsetHeight)") >= 26


def test_a_challenge_link(visit):
    setter, friend = (
        visit(device, permissions=["clipboard-read", "clipboard-write"])
        for device in (DESKTOP, PHONE)
    )
    setter.open_game()
    setter.click("Settings")
    setter.click("Set a challenge")
    setter.page.get_by_label("Your word").press_sequentially("crrcc\n")
    setter.sees("is not in the NYT word list")
    copy = setter.page.locator("[data-copies=made]")
    for word in ("crane", "Gawky"):
        setter.page.get_by_label("Your word").fill(word)
        setter.click("Make link")
        expect(copy).to_have_text("Copy")
        copy.click()
        expect(copy).to_have_text("Copied")
    link = setter.page.evaluate("navigator.clipboard.readText()").removeprefix(setter.app.url + "/")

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
