"""A relay on loopback that counts round trips to PostgreSQL, and can make each one slow."""

import socket
import socketserver
import threading
import time
from contextlib import suppress

import sqlalchemy as sa


class FarAway(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, database_url, seconds=0.0):
        super().__init__(("127.0.0.1", 0), None)
        near = sa.make_url(database_url)
        self.url = near.set(port=self.server_address[1]).render_as_string()
        self.port, self.seconds, self.round_trips = near.port, seconds, 0

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def finish_request(self, client, _address):
        answered = threading.Event()
        answered.set()
        with socket.create_connection(("127.0.0.1", self.port)) as server, suppress(OSError):
            for side in (client, server):
                side.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            threading.Thread(target=_reply, args=(server, client, answered), daemon=True).start()
            while data := client.recv(1 << 16):
                if answered.is_set():
                    answered.clear()
                    self.round_trips += 1
                    time.sleep(self.seconds)
                server.sendall(data)


def _reply(server, client, answered):
    with suppress(OSError):
        while data := server.recv(1 << 16):
            answered.set()
            client.sendall(data)
        client.shutdown(socket.SHUT_RDWR)
