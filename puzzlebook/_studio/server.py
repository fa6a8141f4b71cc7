"""The studio's web server, and the guards that keep it its owner's alone."""

import asyncio
import json
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from importlib.resources import files
from inspect import signature
from pathlib import Path
from typing import Any

import uvicorn
from pydantic import ConfigDict, TypeAdapter
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.types import Receive, Scope, Send

from puzzlebook import _limits as limits
from puzzlebook._runtime.context import Cancelled
from puzzlebook._studio.address import Address
from puzzlebook._studio.calls import KEEP, Content, all_calls
from puzzlebook._studio.describing import problem_state
from puzzlebook._studio.session import Session
from puzzlebook._studio.spec_file.conflicts import Conflict
from puzzlebook._studio.worker import Rank
from puzzlebook.errors import InputError, PuzzlebookError

_PAGE = Path(__file__).parent / "page"
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".ttf": "font/ttf"}
_FONTS = (
    ("text.ttf", "fontpkg_source_sans_3", "SourceSans3[wght].ttf"),
    ("code.ttf", "fontpkg_source_code_pro", "SourceCodePro[wght].ttf"),
)
_LONGEST_WAIT_SECONDS = 25
_CALL_BYTES = 8 * limits.SPEC_BYTES
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob: data:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'self'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Studio(uvicorn.Server):
    def __init__(self, address: Address, spec: Path, jobs: int | None = None) -> None:
        self._address = address
        self._calls, self._news = all_calls(), asyncio.Event()
        self._files = {path.relative_to(_PAGE).as_posix(): path for path in _PAGE.rglob("*.*")}
        self._files[""] = _PAGE / "index.html"
        self._files |= {name: Path(str(files(at) / "files" / file)) for name, at, file in _FONTS}
        quiet: dict[str, Any] = {"log_level": "error", "access_log": False, "server_header": False}
        plain: dict[str, Any] = {"lifespan": "off", "ws": "none", "proxy_headers": False}
        super().__init__(uvicorn.Config(self._answer, interface="asgi3", **quiet, **plain))
        self.session = Session(spec, jobs)

    def open(self) -> None:
        """Until Ctrl+C, or until `should_exit` is set."""
        try:
            self.run([self._address.socket])
        finally:
            self.session.close()
            self._address.socket.close()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        self.session.on_news = partial(asyncio.get_running_loop().call_soon_threadsafe, self._tell)
        await super().startup(sockets)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Requests that wait for work or for news must end before the server can.
        await asyncio.to_thread(self.session.close)
        self.session.on_news = lambda: None
        self._tell()
        await super().shutdown(sockets)

    def _tell(self) -> None:
        news, self._news = self._news, asyncio.Event()
        news.set()

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        secret, _, name = scope["path"].removeprefix("/").partition("/")
        origin = f"http://{self._address.host}"
        is_own = request.headers.getlist("host") == [self._address.host]
        is_own = is_own and request.headers.get("origin", origin) == origin
        if is_own and self._address.takes_ticket(secret):
            response = Response(status_code=303, headers={"Location": str(self._address)})
        elif not (is_own and self._address.is_secret(secret)):
            advice = "Open the address that `puzzlebook studio` printed. Each run has a new one."
            response = PlainTextResponse(advice, 403)
        else:
            try:
                response = await self._route(request, name)
            except PuzzlebookError as error:
                problems = [problem_state(each, self.session.path) for each in error.problems]
                status = 409 if isinstance(error, Conflict) else 422
                response = JSONResponse({"problems": problems}, status)
            except (Cancelled, ClientDisconnect):
                response = Response(status_code=204)
        for header, value in _HEADERS.items():
            response.headers.setdefault(header, value)
        await response(scope, receive, send)

    async def _route(self, request: Request, name: str) -> Response:
        if request.method == "GET" and name in self._files:
            path = self._files[name]
            return Response(path.read_bytes(), 200, KEEP, _TYPES.get(path.suffix))
        if request.method == "GET" and name == "state":
            return await self._state(request.query_params.get("after", ""))
        if request.method == "POST" and name == "upload":
            folder, file = self.session.folder, request.query_params.get("name", "")
            content = await _body(request, folder.most_bytes(file), file)
            return _response(await run_in_threadpool(folder.add, file, content))
        if (request.method, name) not in self._calls:
            return PlainTextResponse("There is no such page.", 404)
        function, rank = self._calls[request.method, name]
        text = await _body(request, _CALL_BYTES, "the text") if request.method == "POST" else None
        try:
            arguments = json.loads(text or request.query_params.get("with", "{}"))
            signature(function).bind(self.session, **arguments)
            arguments = {key: _reader(function, key)(value) for key, value in arguments.items()}
        except (ValueError, TypeError, RecursionError) as error:
            raise InputError(f"The request was not understood: {error}") from None
        call = partial(function, self.session, **arguments)
        if rank == Rank.WRITE:
            call = partial(self.session.finish, call)
        elif rank is not None:
            lane = f"{name} {arguments['tab']}" if "tab" in arguments else ""
            call = partial(self.session.work, call, rank, lane)
        return _response(await run_in_threadpool(call))

    async def _state(self, after: str) -> Response:
        """It answers once there is a later state than that."""
        if after == str(self.session.state["serial"]) and not self.should_exit:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), _LONGEST_WAIT_SECONDS)
        return _response(self.session.state)


@cache
def _reader(call: Callable[..., Any], argument: str) -> Callable[[object], Any]:
    """It holds a value to the argument's annotation."""
    wanted = signature(call).parameters[argument].annotation
    return TypeAdapter(wanted, config=ConfigDict(allow_inf_nan=False)).validate_python


async def _body(request: Request, most: int, name: str) -> bytes:
    content = bytearray()
    is_too_long = int(request.headers.get("content-length", 0)) > most
    if not is_too_long:
        async for chunk in request.stream():
            content += chunk
            if is_too_long := len(content) > most:
                break
    if is_too_long:
        size = f"{most:,} bytes" if most % limits.MIB else f"{most // limits.MIB} MiB"
        raise InputError(f"{name} is over the limit of {size}")
    return bytes(content)


def _response(result: object) -> Response:
    if isinstance(result, Content):
        return Response(result.data, media_type=result.media_type, headers=result.headers)
    return Response(json.dumps(result), media_type="application/json")
