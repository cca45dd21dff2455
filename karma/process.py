"""Settings for a process that is ours alone. The library leaves its host's as they are."""

import atexit
import gc


def collect_rarely() -> None:
    """Models are millions of long-lived objects, which the collector would otherwise keep walking."""
    gc.set_threshold(100_000, 20, 20)
    atexit.register(gc.freeze)  # Nor need it walk them on the way out.
