"""Finding the spaCy pipeline, and fetching it once if it is not installed."""

import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from karma.errors import KarmaError
from karma.paths import cache_root

VERSION = "3.8.0"
SHA256 = {
    "en_core_web_md": "7f17980c348cfb26040533a7f94aa228740375c5645256b1861a52a546f14a6c",
    "en_core_web_sm": "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121",
}


def ensure_model(name: str) -> str:
    """What to give `spacy.load` for this pipeline."""
    if Path(name, "config.cfg").is_file() or (name.isidentifier() and find_spec(name)):
        return name
    if name not in SHA256:
        raise KarmaError(
            f"the spaCy pipeline '{name}' is not installed; install it, or use one of: {', '.join(SHA256)}"
        )
    folder = cache_root() / f"{name}-{VERSION}"
    if not folder.is_dir():
        _fetch(name, folder)
    return str(folder)


def _fetch(name: str, folder: Path) -> None:
    from filelock import FileLock

    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.parent / f"{name}.lock"), TemporaryDirectory(dir=folder.parent) as scratch:
        if folder.is_dir():  # Another first run fetched it while this one waited.
            return
        print(f"karma: fetching {name} {VERSION} from conda-forge into {folder} (once)", file=sys.stderr)
        remedy = f"or install it with `python -m spacy download {name}`"
        try:
            with ThreadPoolExecutor(1) as thread:  # A notebook already runs an event loop on this one.
                digest = thread.submit(asyncio.run, _download(name, Path(scratch))).result()
        except Exception as error:  # rattler's errors share no base class.
            cause = str(error).partition("\n")[0]
            raise KarmaError(f"cannot fetch {name} ({cause}); check the network, {remedy}") from error
        if digest != SHA256[name]:
            raise KarmaError(f"the download of {name} has the wrong checksum; try again, {remedy}")
        Path(scratch, "site-packages", name, folder.name).rename(folder)


async def _download(name: str, destination: Path) -> str:
    from rattler import Client, Gateway
    from rattler.package_streaming import download_and_extract

    spec = f"spacy-model-{name} =={VERSION}"
    [records] = await Gateway().query(["conda-forge"], ["noarch"], [spec], recursive=False)
    record = next(r for r in records if r.sha256 and r.sha256.hex() == SHA256[name])
    digest, _ = await download_and_extract(Client(), str(record.url), destination)
    return digest.hex()
