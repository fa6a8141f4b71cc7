import pytest


@pytest.fixture(scope="session", autouse=True)
def _private_cache(tmp_path_factory):
    """No test reads or fills the user's own cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PUZZLEBOOK_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield
