"""A visitor without a browser: it speaks Streamlit's websocket protocol, so hundreds can run."""

import asyncio
import json
import secrets
from urllib.parse import urlencode

import requests
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import connect


class UnacknowledgedError(Exception):
    pass


class Client:
    def __init__(self, app):
        self.app, self.key = app, secrets.token_hex(16)
        self.components, self.elements, self.ticks = {}, [], {}
        self.page, self.query, self.page_hash = "", "", ""
        self.chosen = []  # widgets' values, which a browser sends with every run

    async def __aenter__(self):
        self.socket = await connect(
            f"ws://127.0.0.1:{self.app.port}/_stcore/stream",
            subprotocols=["streamlit"],
            origin=self.app.url,
            max_size=None,
            proxy=None,
            open_timeout=60,
        )
        return self

    async def __aexit__(self, *_):
        await self.socket.close()

    async def open(self, page="", **query):
        """Draw a page, and introduce ourselves if it asks who we are."""
        self.page, self.query, self.page_hash = page, urlencode(query), ""
        self.components, self.chosen = {}, []
        await self._run()
        if "sync_handshake" in self.components and not self.data("sync_handshake")["key"]:
            visit = self.data("sync_handshake")["visit"]
            await self.send("sync_handshake", type="hello", visit=visit, key=self.key, stamps={})
        return self

    async def wait_for_searches(self, until=lambda: False):
        """Keep ticking, as a browser does, until no progress bar is left."""
        while self.drawn("progress") and not until():
            await asyncio.sleep(0.5)
            await self._run(next(reversed(self.ticks)))

    async def send(self, name, **message):
        """Returns the component's data once it has acknowledged the message."""
        component, fragment = self.components[name]
        message.setdefault("id", secrets.token_hex(4))
        trigger = json.dumps([{"event": "message", "value": message}])
        events = f"$$STREAMLIT_INTERNAL_KEY_{component.id}__events"
        await self._run(fragment, [WidgetState(id=events, json_trigger_value=trigger)])
        if self.data(name)["ack"] != message["id"]:
            raise UnacknowledgedError(self.data(name).get("problem"))
        return self.data(name)

    async def click(self, label):
        (button,) = (button for button in self.drawn("button") if button.label == label)
        await self._run(states=[WidgetState(id=button.id, trigger_value=True)])

    async def choose(self, option):
        """Pick an option in a row of pills or segments."""
        groups = self.drawn("button_group")
        (group,) = (one for one in groups if option in [each.content for each in one.options])
        self.chosen = [WidgetState(id=group.id, string_array_value={"data": [option]})]
        await self._run()

    async def upload(self, data, name="upload", box=0):
        """Give a file to one of the page's upload boxes."""
        request = BackMsg()
        request.file_urls_request.request_id = "1"
        request.file_urls_request.session_id = self.session
        request.file_urls_request.file_names.append(name)
        uploader = self.drawn("file_uploader")[box]
        (urls,) = (await self._ask(request, "file_urls_response")).file_urls
        with requests.Session() as http:
            http.trust_env = False
            token = http.get(f"{self.app.url}/_stcore/health").cookies["_streamlit_xsrf"]
            address, proof = self.app.url + urls.upload_url, {"X-Xsrftoken": token}
            http.put(address, files={name: (name, data)}, headers=proof).raise_for_status()
        state = WidgetState(id=uploader.id)
        state.file_uploader_state_value.uploaded_file_info.add(
            name=name, size=len(data), file_id=urls.file_id, file_urls=urls
        )
        self.chosen.append(state)
        await self._run()

    async def download_address(self, label):
        """Have a button's file made. A browser then fetches it from this address."""
        (button,) = (button for button in self.drawn("download_button") if button.label == label)
        request = BackMsg()
        request.backend_operation_request.session_id = self.session
        request.backend_operation_request.deferred_file.file_id = button.deferred_file_id
        return (await self._ask(request, "backend_operation_response")).deferred_file.url

    def data(self, name):
        return json.loads(json.loads(self.components[name][0].json)["json"])

    def drawn(self, kind):
        return [getattr(element, kind) for element in self.elements if element.HasField(kind)]

    async def _ask(self, request, kind):
        await self.socket.send(request.SerializeToString())
        reply = ForwardMsg()
        while not reply.HasField(kind):
            reply = ForwardMsg.FromString(await self.socket.recv())
        return getattr(reply, kind)

    async def _run(self, fragment="", states=()):
        request = BackMsg()
        state = request.rerun_script
        state.page_name, state.page_script_hash = self.page, self.page_hash
        state.query_string, state.fragment_id = self.query, fragment
        state.widget_states.widgets.extend([*self.chosen, *states])
        await self.socket.send(request.SerializeToString())
        self.elements = []
        while self._take(ForwardMsg.FromString(await self.socket.recv())):
            pass
        assert not self.drawn("exception"), f"{self.page} failed"

    def _take(self, reply):
        """Whether the run goes on."""
        match reply.WhichOneof("type"):
            case "new_session":
                self.session = reply.new_session.initialize.session_id
                self.elements = []
            case "navigation":
                self.page_hash = reply.navigation.page_script_hash
            case "page_info_changed":
                self.query = reply.page_info_changed.query_string
            case "auto_rerun":
                self.ticks.pop(reply.auto_rerun.fragment_id, None)  # the newest goes last
                self.ticks[reply.auto_rerun.fragment_id] = reply.auto_rerun.interval
            case "delta" if reply.delta.HasField("new_element"):
                self.elements.append(element := reply.delta.new_element)
                if element.HasField("bidi_component"):
                    name = element.bidi_component.component_name.removeprefix("wordle_")
                    self.components[name] = element.bidi_component, reply.delta.fragment_id
            case "script_finished":
                return reply.script_finished == ForwardMsg.FINISHED_EARLY_FOR_RERUN
        return True
