import pytest

from tests.support.push_service import PushService
from tests.support.servers import Server


@pytest.fixture(scope="module")
def push_service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def pushing(tmp_path_factory, cache_dir, push_service):
    """A server that knows that service."""
    with Server(tmp_path_factory.mktemp("push"), cache_dir, push_origins=push_service.origin) as up:
        yield up
