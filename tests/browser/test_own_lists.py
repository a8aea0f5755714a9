import shutil

from playwright.sync_api import expect

from tests.browser.driver import PHONE
from tests.programs import App, wait_for


def add_list(teacher, file, text):
    file.write_bytes(text.encode("cp1252"))
    box = teacher.page.get_by_test_id("stFileUploader").filter(has_text="The answers")
    box.locator("input").set_input_files(file)
    teacher.click("Use this list")
    expect(teacher.page.get_by_role("heading", name=file.stem)).to_be_visible()
    link = teacher.page.locator("code").inner_text()
    wait_for(lambda: any(link[-16:] in key for key in teacher.storage()))
    return link


def test_a_teacher_shares_lists_that_outlive_the_server(visit, tmp_path):
    with App(tmp_path / "class") as app:
        teacher, pupil = visit(at=app).open("own_list"), visit(PHONE, at=app)
        week = "Word;Hint\r\nCAFÉ;drink\r\nfrog;pond\r\nfrog;again\r\nhen;bird\r\nox;short\r\n"
        link = add_list(teacher, tmp_path / "Week 3.csv", week)
        teacher.sees("3 words")

        app.kill()
        shutil.rmtree(app.home)
        app.start()
        teacher.page.reload()
        teacher.sees("CAFÉ, FROG")

        pupil.page.goto(link)
        pupil.sees("· Week 3")
        pupil.win(*{3: ["emu"], 4: ["milk"]}[len(pupil.answer())])
        pupil.page.keyboard.press("Escape")
        pupil.click("See the list")
        pupil.sees("CAFÉ, FROG")
        pupil.open_game()
        assert len(pupil.answer()) == 5  # their own daily is still the usual one

        teacher.click("Add another list")
        add_list(teacher, tmp_path / "Week 4.txt", "otter\ntiger\n")
        teacher.page.get_by_text("Explore its letters").click()
        teacher.sees("Counted over 2 answers. Week 4 list.")
