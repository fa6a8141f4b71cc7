"""Where the studio listens. It is quick to import, so that the browser can start at once."""

import socket
from secrets import compare_digest, token_urlsafe
from time import monotonic

from puzzlebook.errors import BuildError

_TICKET_SECONDS = 120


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
        self._ticket, self._valid_until = "", 0.0

    def with_ticket(self) -> str:
        """For a browser's command line, where other users could read the secret.

        The ticket works once, and soon. Whoever uses it is sent on to the true address.
        """
        self._ticket, self._valid_until = token_urlsafe(18), monotonic() + _TICKET_SECONDS
        return f"http://{self.host}/{self._ticket}/"

    def is_secret(self, word: str) -> bool:
        return _is_same(word, self.secret)

    def takes_ticket(self, word: str) -> bool:
        """True if that was the ticket, which is then used up."""
        if is_valid := monotonic() < self._valid_until and _is_same(word, self._ticket):
            self._valid_until = 0.0
        return is_valid

    def __str__(self) -> str:
        return f"http://{self.host}/{self.secret}/"


def _is_same(sent: str, own: str) -> bool:
    return compare_digest(sent.encode(errors="replace"), own.encode())
