"""Browser tabs, wiped and used again: a new one takes twice as long to load Streamlit."""

from collections import defaultdict
from urllib.parse import urlsplit

_LASTING = {
    "page": ("add_init_script", "route", "route_web_socket"),
    "context": ("add_init_script", "route", "route_web_socket", "new_cdp_session"),
    "clock": ("install", "set_fixed_time", "set_system_time"),
}


class Tab:
    def __init__(self, browser, **options):
        self.context = browser.new_context(**options)
        self.page = self.context.new_page()
        self.clock, self.reusable, self.origins = self.context.clock, True, set()
        self._devtools = self.context.new_cdp_session(self.page)
        self.page.on("framenavigated", self._note_origin)
        for owner, methods in _LASTING.items():
            for method in methods:
                self._spoil_on(getattr(self, owner), method)

    def wipe(self):
        for other in self.context.pages:
            if other is not self.page:
                other.close()
        # To an empty page of the same site, which keeps the process and its compiled scripts.
        origin = next(iter(self.origins))
        type(self.page).route(self.page, "**/blank", lambda route: route.fulfill(body=""), times=1)
        self.page.goto(f"{origin}/blank")
        for origin in self.origins:
            asked = {"origin": origin, "storageTypes": "cookies,local_storage"}
            self._devtools.send("Storage.clearDataForOrigin", asked)
        self.page.evaluate("sessionStorage.clear()")
        self.context.clear_permissions()
        self.context.set_offline(False)

    def _note_origin(self, frame):
        if (address := urlsplit(frame.url)).scheme == "http":
            self.origins.add(f"http://{address.netloc}")

    def _spoil_on(self, owner, name):
        method = getattr(owner, name)

        def spoiling(*arguments, **options):
            self.reusable = False
            return method(*arguments, **options)

        setattr(owner, name, spoiling)


class Tabs:
    def __init__(self, browser):
        self.browser, self._spare, self._lent = browser, defaultdict(list), []

    def lend(self, viewport, color_scheme="light", reduced_motion="reduce", permissions=(), **kind):
        spare = self._spare[str(kind)]
        tab = spare.pop() if spare else Tab(self.browser, viewport=viewport, **kind)
        tab.page.set_viewport_size(viewport)
        tab.page.emulate_media(
            media="null", color_scheme=color_scheme, reduced_motion=reduced_motion
        )
        if permissions:
            tab.context.grant_permissions(permissions)
        self._lent.append((tab, spare))
        return tab

    def take_back(self):
        while self._lent:
            tab, spare = self._lent.pop()
            if tab.reusable and tab.origins and not tab.page.is_closed():
                tab.wipe()
                spare.append(tab)
            else:
                tab.context.close()
