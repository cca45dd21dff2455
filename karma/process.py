"""Models are millions of long-lived objects, which the garbage collector would keep walking."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collecting_later() -> Iterator[None]:
    """A text's words then die young, and never bring on a full collection. The host's setting is restored."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


def collect_rarely() -> None:
    """Only for a process that is ours alone."""
    gc.set_threshold(100_000, 20, 20)
    atexit.register(gc.freeze)  # Nor need it walk them on the way out.
