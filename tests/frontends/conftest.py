import pytest

from tests.frontends.drivers import virtual_display
from tests.programs import Api


@pytest.fixture(scope="session")
def display():
    with virtual_display() as name:
        yield name


@pytest.fixture(scope="session")
def api(tmp_path_factory):
    with Api(tmp_path_factory.mktemp("api")) as server:
        yield server
