"""Files to articles. `karma.ingest.files` finds the files, and `karma.ingest.formats` reads them."""

from karma.ingest.decoding import decode
from karma.ingest.english import is_english
from karma.ingest.limits import MAX_CHARACTERS

__all__ = ["MAX_CHARACTERS", "decode", "is_english"]
