"""A table is shown as it was read, and its owner corrects that before anything is stored."""

from playwright.sync_api import expect

from tests.browser.driver import PHONE

YOUR_DATA = "my_stats?tab=Your+data"


def upload(visitor, text):
    file = {"name": "games.csv", "mimeType": "text/csv", "buffer": text.encode()}
    visitor.settle().page.locator("input[type=file]").set_input_files(file)


def choose(visitor, column, meaning):
    visitor.settle().page.get_by_role("combobox", name=column).tap()
    visitor.page.get_by_role("option", name=meaning, exact=True).tap()


def test_logs_with_no_headings_and_with_finnish_ones_are_imported_on_a_phone(visit):
    player = visit(PHONE).open(YOUR_DATA)
    upload(player, "9001,2025-01-15,4,**a**\n9002,2025-01-16,X,b\n9003,2025-01-17,9,c\n")
    player.sees("no column is known to hold each game's score")
    player.sees("**a**, b, c")
    choose(player, "column 3", "Score")
    player.sees("2 results were read.")
    player.sees("Left out (row 3)")
    assert player.page.evaluate("document.documentElement.scrollWidth") <= 360
    assert "1306" not in str(player.storage())
    player.settle().page.get_by_text("2 results were").evaluate(
        "e => e.scrollIntoView({block: 'center'})"
    )
    player.page.wait_for_timeout(1500)
    player.page.get_by_text("What each column").evaluate("e => e.scrollIntoView({block: 'center'})")
    player.click("Add these to my stats")
    player.sees("Games in the file: 2. New: 2.")

    upload(player, "Päivä;Aino;Eino\n18.1.2025;3;5\n19.1.2025;4;2\n20.1.2025;6;X\n")
    player.sees("If one column holds only your own scores")
    choose(player, "Aino", "Score")
    player.sees("3 results were read.")
    player.click("Add these to my stats")
    player.sees("Games in the file: 3. New: 3.")
    expect(player.metric("Played")).to_have_text("5")


def test_a_score_sheet_with_finnish_headings_starts_a_league_on_a_phone(visit):
    organiser = visit(PHONE).open("leagues").settle()
    organiser.page.get_by_text("Import a chat", exact=True).tap()
    upload(organiser, "Päivä;Pelaaja;Tulos\n15.1.2025;Aino;4\n15.1.2025;Eino;X\n16.1.2025;Aino;3\n")
    organiser.sees("“Pelaaja” tells them apart")
    choose(organiser, "Pelaaja", "Player")
    organiser.sees("3 results were read.")
    expect(organiser.page.get_by_role("combobox", name="Tulos")).to_have_value("Score")
    organiser.click("Use these results")
    organiser.sees("3 results by 2 people")
    organiser.settle().page.get_by_label("League name").fill("Perhe")
    choose(organiser, "This is me", "Aino")
    organiser.click("Start the league")
    expect(organiser.page.locator("h1")).to_contain_text("Perhe")
