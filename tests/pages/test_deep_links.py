import asyncio

import pytest

from pages.shared.navigation import menu
from tests.benchmarks.client import Client
from tests.programs import App

PAGES = [
    (page, title)
    for group in menu().values()
    for page, (title, _) in group.items()
    if page != "play"
]


class MenuReader(Client):
    def _take(self, reply):
        if reply.HasField("navigation"):
            self.menu = [page.page_name for page in reply.navigation.app_pages]
        return super()._take(reply)


@pytest.mark.slow
@pytest.mark.parametrize(("page", "title"), PAGES)
def test_a_page_opens_with_the_menu_as_a_cold_server_s_first_visit(page, title, home):
    async def visit(app):
        async with MenuReader(app) as client:
            return await client.open(page)

    with App(home) as app:
        client = asyncio.run(visit(app))
    assert client.menu[0] == "Play"  # the old sidebar starts with "streamlit app"
    assert client.drawn("heading")[0].body == title
    assert any(map(client.drawn, ("plotly_chart", "dataframe", "button", "file_uploader")))
