"""karma serve"""

from contextlib import suppress
from typing import Annotated

from typer import Option, echo, launch

from karma.cli.options import reads_text
from karma.options import Options

WARM_UP = "The economy stumbled."


@reads_text()
def serve(
    port: Annotated[int, Option(min=0, max=65535, metavar="N", help="0 takes any free port.")] = 8000,
    host: Annotated[
        str, Option(metavar="ADDRESS", help="Anyone who can reach it can use the server.")
    ] = "127.0.0.1",
    show: Annotated[bool, Option("--open", help="Open the page in your browser.")] = False,
    *,
    options: Options,
) -> None:
    """Watch a story being understood, in a browser. Also serves a JSON API."""
    from karma.web.server import address, listen, server_for

    with listen(host, port) as listener, suppress(KeyboardInterrupt):
        # Loaded once the port is ours, so that a busy one is reported at once.
        from karma.reader import Reader
        from karma.web.app import create_app

        reader = Reader(options)
        reader.analyze(WARM_UP)
        url = address(listener)
        echo(f"KARMA is at {url} and its API at {url}/docs. Ctrl+C stops it.")
        if show:
            launch(url)
        server_for(create_app(reader, host)).run([listener])
