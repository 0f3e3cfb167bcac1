"""Reads the bodies of requests, within limits on their size, their time and their memory."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.requests import ClientDisconnect, Request

from playmat.service.bodies import too_large
from playmat.service.limits import too_many
from playmat.tables.refusals import Refusal

MAX_HELD_BYTES = 100 * 2**20
# So much of each body isn't counted, so that uploads can never crowd out a move.
UNCOUNTED_BYTES = 2**16


class BodyReader:
    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._held = 0

    @asynccontextmanager
    async def read(self, request: Request, limit: int) -> AsyncIterator[bytes]:
        """Give the body, which counts as held from its first byte until the block ends."""
        declared = request.headers.get("content-length", "")
        if declared.isdecimal() and int(declared) > limit:
            raise too_large(limit)
        buffer = bytearray()
        counted = 0
        try:
            async with asyncio.timeout(self._seconds) as deadline:
                async for chunk in request.stream():
                    buffer += chunk
                    if len(buffer) > limit:
                        raise too_large(limit)
                    more = max(0, len(buffer) - UNCOUNTED_BYTES) - counted
                    if self._held + more > MAX_HELD_BYTES:
                        raise too_many("uploads", 10)
                    counted += more
                    self._held += more
                deadline.reschedule(None)
                body = bytes(buffer)
                buffer.clear()
                yield body
        except TimeoutError:
            raise Refusal("too-slow") from None
        except ClientDisconnect:
            raise Refusal("bad-request", "The request was cut off.") from None
        finally:
            buffer.clear()  # An error's traceback may keep the buffer for a while.
            self._held -= counted
