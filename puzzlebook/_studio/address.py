"""Where the studio listens. It is quick to import, so that the browser can start at once."""

import socket
from secrets import token_urlsafe

from puzzlebook.errors import BuildError


class Address:
    """The secret starts every path. In a cookie, it would go to every other port as well."""

    def __init__(self, port: int = 0) -> None:
        try:
            self.socket = socket.create_server(("127.0.0.1", port))
        except OSError as error:
            cause = str(error.strerror).partition(" (")[0].lower()
            raise BuildError(
                f"Cannot listen on port {port}: {cause}. Leave out --port to take a free one."
            ) from None
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.host, self.secret = "{}:{}".format(*self.socket.getsockname()), token_urlsafe(18)

    def __str__(self) -> str:
        return f"http://{self.host}/{self.secret}/"
