from playwright.sync_api import expect

from tests.browser.driver import PHONE
from tests.readers.results import HEADING, as_workbook, changed

TAB = "distributions?topic=Over+time"


def upload(visitor, name, data):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    visitor.settle().page.locator("input[type=file]").set_input_files(file)


def test_a_workbook_is_read_and_its_text_stays_text(visit):
    visitor = visit(PHONE).open(TAB)
    visitor.sees("Add real players' results")
    upload(visitor, "old.xls", b"\xd0\xcf\x11\xe0" + bytes(600))
    visitor.sees("Save the one sheet as CSV")

    rows = changed(1, p4=59)
    rows[5][2] = "+<b>*a*</b>"
    upload(visitor, "*days*.csv", as_workbook(Data=[HEADING, *rows]))
    visitor.sees("Left out (row 3): The shares sum to 126%.")
    visitor.click("Chart these days")
    visitor.sees("From “*days*.csv”: 5 days in percentages")
    visitor.sees("Row 3. The shares sum to 126%. Left out.")
    visitor.sees("+<B>*A*</B> #1328 was the hardest day, at 4.4")
    expect(visitor.page.locator(".ytick").get_by_text("+<B>*A*</B> #1328")).to_have_count(1)
    visitor.sees("Over 4 days")
    visitor.page.locator(".st-key-export-hardest-days button:visible").click()
    with visitor.page.expect_download() as download:
        visitor.click("Data (CSV)")  # the upload box has a button that names CSV too
    assert "'+<b>*a*</b>,2025-02-06" in download.value.path().read_text()
