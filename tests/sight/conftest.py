import pytest

from app.settings import Settings
from app.sight.eyes import installed, open_eyes
from harness.programs import missing, only_in_the_full_run


@pytest.fixture(scope="session")
def extra():
    only_in_the_full_run("the extra `sight`")
    if not installed():
        missing("the extra `sight`")


@pytest.fixture(scope="session")
def model(extra):
    """The folder of the real one, which is downloaded if need be."""
    return open_eyes(Settings.model_fields["sight_model"].default, print).folder
