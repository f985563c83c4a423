"""The way out to one phone. Posting never waits: a phone that falls behind is cut off."""

import asyncio
import contextlib

from aiohttp import WSCloseCode, web

from voicehost.web import views

LARGEST_BACKLOG = 256 * 1024  # characters waiting for one phone
BEAT_SECONDS = 3.0


class SendQueue:
    def __init__(self, link: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self._link = link
        self.transport = transport
        self._outbox: asyncio.Queue[str] = asyncio.Queue()
        self._backlog = 0

    def post(self, text: str) -> None:
        self._backlog += len(text)
        if self._backlog > LARGEST_BACKLOG:
            self.transport.abort()
        else:
            self._outbox.put_nowait(text)

    async def deliver(self) -> None:
        with contextlib.suppress(OSError):
            while True:
                text = await self._outbox.get()
                await self._link.send_str(text)
                self._backlog -= len(text)
                self._outbox.task_done()

    async def beat(self) -> None:
        with contextlib.suppress(OSError):
            while True:
                await asyncio.sleep(BEAT_SECONDS)
                self.post(views.encode(views.Beat()))
                await self._link.ping()

    async def finish(self) -> None:
        await self._outbox.join()
        await self._link.close(code=WSCloseCode.GOING_AWAY)
