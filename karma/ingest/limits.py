"""How much is read at once."""

from karma.errors import KarmaError

MAX_CHARACTERS = 2_000_000  # In one article.
MAX_BYTES = 100_000_000  # In a file that must be read whole, packed or unpacked, or in one row of a stream.
MAX_NESTING = 3  # Archives within archives.


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise KarmaError(
            f"is over the limit of {MAX_BYTES // 10**6} MB for what must be read whole; "
            "split it, or use JSON Lines or CSV with an article a row"
        )
