"""The web server: the page's files, and one WebSocket for each phone.

The files hold nothing about the game. Everything else needs the room's code. A phone that goes
silent or breaks a limit is cut off, and its page connects again and is shown the present.
"""

import asyncio
import contextlib
import logging
import socket
import time
from collections.abc import Awaitable, Callable
from importlib import resources
from pathlib import PurePath

from aiohttp import WSMsgType, web

from voicehost.web import access
from voicehost.web.access import AccessCheck, Entry, RateLimit
from voicehost.web.connections import Connections, Phone
from voicehost.web.credentials import Keys
from voicehost.web.messages import LARGEST_MESSAGE, parse
from voicehost.web.qr import qr_svg
from voicehost.web.send_queue import SendQueue

MOST_PHONES = 64
MOST_CONNECTIONS = 128  # the game's own files need descriptors too, and macOS gives 256
SILENCE_SECONDS = 12.0  # with no answer to a ping
_SOCKET_BUFFER = 32 * 1024  # bytes; left alone, the system would hide megabytes of backlog
_COOKIE = "voicehost"
_COOKIE_SECONDS = 30 * 24 * 3600
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
_OWN_PAGE_ONLY = "Only the host's own page may connect."
_REFUSALS = {
    Entry.NO_CODE: (403, ""),
    Entry.WRONG_CODE: (403, "That is not the code. Check it and try again."),
    Entry.TOO_MANY: (429, "Too many wrong codes. Wait ten seconds, then try again."),
}


class Routes:
    def __init__(self, connections: Connections, keys: Keys, url: str, log: logging.Logger) -> None:
        self._connections = connections
        self._cookie = keys.stamp
        self._access = AccessCheck(keys.code, keys.stamp)
        self._qr = qr_svg(url)
        self._queues: set[SendQueue] = set()
        folder = resources.files("voicehost.web") / "static"
        self._files = {f.name: f.read_bytes() for f in folder.iterdir() if f.is_file()}
        app = web.Application(middlewares=[_check_host_and_origin], client_max_size=1024)
        app.on_response_prepare.append(_add_headers)
        app.router.add_get("/", self._page)
        app.router.add_get("/qr.svg", self._qr_code)
        app.router.add_get("/socket", self._socket)
        app.router.add_get("/static/{name}", self._file)
        self._runner = web.AppRunner(
            app, logger=log, access_log=None, keepalive_timeout=5, shutdown_timeout=0.1
        )

    async def serve(self, listener: socket.socket, closing: asyncio.Event) -> None:
        await self._runner.setup()
        server = await asyncio.get_running_loop().create_server(
            self._accept, sock=listener, backlog=32
        )
        while not closing.is_set():
            self._connections.refresh()
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(closing.wait(), 0.5)
        server.close()
        # The last screen has the final scores on it.
        flushed = asyncio.gather(*(queue.finish() for queue in self._queues))
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(flushed, 0.3)
        for queue in self._queues:
            queue.transport.abort()
        await self._runner.cleanup()

    def _accept(self) -> asyncio.Protocol:
        """Makes room by closing the oldest connections that are no phone's."""
        server = self._runner.server
        assert server is not None
        live = [each.transport for each in server.connections if each.transport]
        phones = {queue.transport for queue in self._queues}
        idle = [transport for transport in live if transport not in phones]
        for transport in idle[: max(0, len(live) + 1 - MOST_CONNECTIONS)]:
            transport.abort()
        return server()

    def _check(self, request: web.Request) -> Entry:
        code, cookie = request.query.get("code", ""), request.cookies.get(_COOKIE, "")
        return self._access.check(code, cookie, request.remote or "", time.monotonic())

    def _admit(self, request: web.Request) -> None:
        entry = self._check(request)
        if entry is Entry.TOO_MANY:
            raise web.HTTPTooManyRequests(text=_REFUSALS[entry][1])
        if entry is not Entry.ADMITTED:
            raise web.HTTPForbidden(text="This needs the room's code.")

    async def _page(self, request: web.Request) -> web.Response:
        entry = self._check(request)
        if entry is Entry.ADMITTED:
            page = _response(self._files["room.html"], "text/html")
            page.set_cookie(
                _COOKIE, self._cookie, max_age=_COOKIE_SECONDS, httponly=True, samesite="Lax"
            )
            return page
        status, why = _REFUSALS[entry]
        form = self._files["code.html"].replace(b"<!-- refusal -->", why.encode())
        return _response(form, "text/html", status if why else 200)

    async def _qr_code(self, request: web.Request) -> web.Response:
        self._admit(request)
        return _response(self._qr, _TYPES[".svg"])

    async def _file(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        kind = _TYPES.get(PurePath(name).suffix)
        if kind is None or name not in self._files:
            raise web.HTTPNotFound
        return _response(self._files[name], kind)

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        if "Origin" not in request.headers:
            raise web.HTTPForbidden(text=_OWN_PAGE_ONLY)
        self._admit(request)
        transport = request.transport
        if transport is None or len(self._queues) >= MOST_PHONES:
            raise web.HTTPServiceUnavailable(text="Too many phones are connected.")
        with contextlib.suppress(OSError):
            raw = transport.get_extra_info("socket")
            raw.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SOCKET_BUFFER)
        # Pings are answered here, not by the library, so that they count against the limit.
        link = web.WebSocketResponse(
            max_msg_size=LARGEST_MESSAGE, compress=False, autoping=False, timeout=1
        )
        await link.prepare(request)
        queue = SendQueue(link, transport)
        phone = Phone(request.remote or "", queue.post)
        self._queues.add(queue)
        tasks = [asyncio.create_task(queue.deliver()), asyncio.create_task(queue.beat())]
        try:
            with contextlib.suppress(OSError):  # which includes the silence running out
                await self._listen(link, phone)
        finally:
            self._queues.discard(queue)
            self._connections.part(phone)
            for task in tasks:
                task.cancel()
            transport.abort()
        return link

    async def _listen(self, link: web.WebSocketResponse, phone: Phone) -> None:
        limit = RateLimit(access.MESSAGES)
        while True:
            async with asyncio.timeout(SILENCE_SECONDS):
                frame = await link.receive()
                if not limit.spend(time.monotonic()):
                    return
                if frame.type is WSMsgType.TEXT and (message := parse(frame.data)) is not None:
                    self._connections.receive(phone, message)
                elif frame.type is WSMsgType.PING:
                    await link.pong(frame.data)
                elif frame.type is not WSMsgType.PONG:
                    return


def _response(body: bytes, kind: str, status: int = 200) -> web.Response:
    return web.Response(body=body, content_type=kind, charset="utf-8", status=status)


def _our_host(request: web.Request) -> str | None:
    header = request.headers.get("Host", "")
    own = request.get_extra_info("sockname")
    return header.lower() if own and access.is_our_host(header, own[0], own[1]) else None


@web.middleware
async def _check_host_and_origin(
    request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
) -> web.StreamResponse:
    host = _our_host(request)
    if host is None:
        raise web.HTTPForbidden(text="Use the address that the host shows.")
    if request.headers.get("Origin") not in (None, f"http://{host}"):
        raise web.HTTPForbidden(text=_OWN_PAGE_ONLY)
    return await handler(request)


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(access.HEADERS)
    policy = access.content_policy(_our_host(request) or "localhost")
    response.headers["Content-Security-Policy"] = policy
