import gc

import pytest

# As the command does. At the usual rate, much of the suite's time goes on collecting garbage.
gc.set_threshold(200_000)


@pytest.fixture(scope="session", autouse=True)
def _private_cache(tmp_path_factory):
    """No test reads or fills the user's own cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PUZZLEBOOK_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield
