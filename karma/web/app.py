"""The application: the page, the API and its documentation, all from local files."""

from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from fastapi_offline import FastAPIOffline

from karma.errors import KarmaError
from karma.reader import Reader
from karma.web.api import api
from karma.web.guard import Guard, refusal

STATIC = Path(__file__).with_name("static")


class Assets(StaticFiles):
    """Revalidated on each visit, so that an upgrade never mixes old scripts with new."""

    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers["Cache-Control"] = "no-cache"
        return response


def create_app(reader: Reader, host: str = "127.0.0.1") -> FastAPI:
    """`host` is the address listened on. Requests addressed to another, loopback aside, are refused."""
    app = FastAPIOffline(
        title="KARMA",
        summary="What the metaphors of economic news imply, how surely, and why.",
        description="Offsets count Unicode code points.",
        version=reader.versions.program,
        redoc_url=None,
        swagger_ui_parameters={"validatorUrl": None},  # Its default is a web service.
    )
    app.add_middleware(Guard, host=host)
    app.include_router(api(reader))
    assets = Assets(directory=STATIC)
    app.mount("/static", assets)

    @app.get("/", include_in_schema=False)
    async def page(request: Request) -> Response:
        return await assets.get_response("index.html", request.scope)

    @app.exception_handler(KarmaError)
    async def cannot_answer(_: Request, error: KarmaError) -> Response:
        return refusal(422, str(error))

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> Response:
        fault = error.errors()[0]
        field = ".".join(map(str, fault["loc"][1:]))
        if not field or fault["type"] == "json_invalid":
            return refusal(422, 'the body is not a JSON object; send {"text": "..."} as application/json')
        return refusal(422, f"{field}: {fault['msg'].removeprefix('Value error, ')}")

    return app
