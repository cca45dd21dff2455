"""Refusing requests that are too large, or that were addressed to someone else."""

import json
from ipaddress import ip_address
from socket import gethostname

from fastapi import HTTPException, Response
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_BYTES = 2_000_000  # Holds the longest text allowed, even with every character escaped.


def refusal(status: int, cause: str) -> Response:
    # ASCII, because the cause may quote half a surrogate pair from the request.
    return Response(json.dumps({"detail": cause}), status, media_type="application/json")


class Guard:
    """Checking Host stops another site's page from reaching this server through a name of its own."""

    def __init__(self, app: ASGIApp, host: str) -> None:
        self._app = app
        self._everywhere = host in ("0.0.0.0", "::")
        self._names = {"localhost", (gethostname() if self._everywhere else host).lower()}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        size = 0

        async def receive_within_limit() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            if size > MAX_BYTES:
                raise HTTPException(413, f"the request is over {MAX_BYTES // 10**6} MB; use `karma batch`")
            return message

        if scope["type"] == "http" and not self._is_ours(host := Headers(scope=scope).get("host", "")):
            cause = f"the Host '{host}' is not this server; use the address that `karma serve` printed"
            await refusal(400, cause)(scope, receive, send)
        else:
            await self._app(scope, receive_within_limit, send)

    def _is_ours(self, host: str) -> bool:
        name, _, port = host.rpartition(":")
        name = (name if port.isdecimal() else host).strip("[]").lower()
        try:
            return name in self._names or ip_address(name).is_loopback or self._everywhere
        except ValueError:
            return False
