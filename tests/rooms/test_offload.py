import asyncio
import os
import time

import psutil
import pytest

from app.engine.core.refusals import Malformed
from app.rooms.errors import Unavailable
from app.rooms.offload import Lane
from app.stage.photos import clean_photo


@pytest.fixture
def lane():
    lane = Lane(patience=60, idle_seconds=60)
    yield lane
    lane.stop()


def test_jobs_share_one_other_process_which_gives_way(lane):
    first, second = asyncio.run(lane.run(os.getpid)), asyncio.run(lane.run(os.getpid))
    assert first == second != os.getpid()
    assert psutil.Process(first).nice() != psutil.Process().nice()


def test_a_refusal_comes_back_whole(lane):
    with pytest.raises(Malformed, match="could not be read") as refusal:
        asyncio.run(lane.run(clean_photo, b"no photo"))
    assert refusal.value.code == "not_a_photo"
    assert "could not be read" in refusal.value.detail()


def test_a_bug_comes_back_with_its_traceback(lane):
    with pytest.raises(ZeroDivisionError) as bug:
        asyncio.run(lane.run(divmod, 1, 0))
    assert "Traceback" in bug.value.__notes__[0]


@pytest.mark.parametrize("job", [(os._exit, 1), (bytearray, 2**60)], ids=["dies", "has no memory"])
def test_a_job_that_ruins_its_process_is_refused_and_the_next_is_done(lane, job):
    with pytest.raises(Unavailable) as refusal:
        asyncio.run(lane.run(*job))
    assert refusal.value.code == "out_of_resources"
    assert asyncio.run(lane.run(abs, -1)) == 1


def test_a_job_whose_turn_does_not_come_is_refused():
    lane = Lane(patience=0.01, idle_seconds=60)

    async def two_jobs():
        return await asyncio.gather(lane.run(time.sleep, 0.5), lane.run(abs, -1), return_exceptions=True)

    second = asyncio.run(two_jobs())[1]
    lane.stop()
    assert second.code == "server_busy"


def test_an_idle_process_ends():
    async def one_job_and_a_rest():
        worker = psutil.Process(await Lane(patience=60, idle_seconds=0.2).run(os.getpid))
        async with asyncio.timeout(30):
            while worker.is_running():  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        return worker

    assert not asyncio.run(one_job_and_a_rest()).is_running()
