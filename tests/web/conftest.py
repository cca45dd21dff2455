import httpx
import pytest

from karma.web.app import create_app
from karma.web.server import in_background


@pytest.fixture(scope="session")
def url(reader):
    with in_background(create_app(reader)) as address:
        yield address


@pytest.fixture(scope="session")
def client(url):
    with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
        yield client
