import pytest
from hypothesis import settings

import karma

settings.register_profile("quick", derandomize=True, max_examples=30, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def reader():
    return karma.load()
