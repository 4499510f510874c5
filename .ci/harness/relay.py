"""A proxy on this computer, before a server that is on it too."""

import select
import socket
import socketserver
import threading
from contextlib import suppress


class Relay(socketserver.ThreadingTCPServer):
    """Passes each connection on to a port of this computer, and counts the bytes both ways."""

    daemon_threads = True

    def __init__(self, port: int) -> None:
        super().__init__(("127.0.0.1", 0), socketserver.BaseRequestHandler)
        self.port, self.sizes = port, list[int]()
        self.origin = f"http://127.0.0.1:{self.server_address[1]}"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def server_close(self) -> None:
        self.shutdown()
        super().server_close()

    def finish_request(self, tablet: socket.socket, _address: object) -> None:
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)) as server:
            other = {tablet: server, server: tablet}
            for end in other:
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while True:
                for end in select.select(list(other), [], [])[0]:
                    data = end.recv(65536)
                    if not data:
                        return
                    self.sizes.append(len(data))
                    other[end].sendall(data)
