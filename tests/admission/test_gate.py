import asyncio
from contextlib import AsyncExitStack

import pytest

from tests.support.loops import run_async
from yachtclub.admission import Caller, Gate, gate
from yachtclub.refusals import Refusal

FOR_EVER = 3600


@pytest.fixture(autouse=True)
def no_timeouts(monkeypatch):
    monkeypatch.setattr(gate, "LEASE_SECONDS", FOR_EVER)
    monkeypatch.setattr(gate, "MAX_WAIT_SECONDS", FOR_EVER)


class Visits:
    """Callers who stay inside until they are let go."""

    def __init__(self, permits, behind=None):
        self.gate = Gate(permits, behind)
        self.entered, self.refused, self.tasks = [], [], []
        self.over = asyncio.Event()

    def come(self, client, times=1, line="others", session=""):
        caller = Caller(line, client, session)
        self.tasks += [asyncio.create_task(self._visit(caller)) for _ in range(times)]

    async def _visit(self, caller):
        try:
            async with self.gate.permit(caller):
                self.entered.append(caller.client)
                await self.over.wait()
        except Refusal as refusal:
            self.refused.append(refusal.to_json()["error"])

    async def settle(self, entered):
        while len(self.entered) < entered:  # noqa: ASYNC110
            await asyncio.sleep(0)
        for _ in range(50):
            await asyncio.sleep(0)

    async def finish(self):
        self.over.set()
        await asyncio.gather(*self.tasks, return_exceptions=True)


def run(scenario, permits):
    async def main():
        async with asyncio.timeout(60):
            visits = Visits(permits, behind=Gate(1))
            await scenario(visits)
            await visits.finish()
            return visits

    return run_async(main())


def test_a_greedy_client_leaves_permits_for_the_others():
    async def scenario(visits):
        visits.come("greedy", times=100)
        await visits.settle(2)
        visits.come("stranger")
        await visits.settle(3)
        assert visits.entered == ["greedy", "greedy", "stranger"]

    assert len(run(scenario, permits=6).entered) == 101


def test_a_table_does_not_wait_behind_a_crowd():
    async def scenario(visits):
        for number in range(50):
            visits.come(f"visitor {number}")
        await visits.settle(1)
        visits.come("player", line="tables")
        await visits.settle(1)

    assert run(scenario, permits=1).entered.index("player") <= 2


@pytest.mark.parametrize(
    ("waiting", "has_time", "enters"),
    [(2, False, True), (2 * gate.CROWD, False, False), (2 * gate.CROWD, True, True)],
)
def test_a_gate_pauses_only_while_a_crowd_in_front_needs_the_processor(
    monkeypatch, waiting, has_time, enters
):
    monkeypatch.setattr(gate, "give_way", lambda: asyncio.sleep(0, has_time))

    async def scenario(_):
        sockets = Visits(1)
        for number in range(waiting):
            sockets.come(f"player {number}")
        await sockets.settle(1)
        requests = Visits(6, behind=sockets.gate)
        requests.come("guest")
        requests.come("monitor", line="probes")
        await requests.settle(1)
        assert set(requests.entered) == ({"guest", "monitor"} if enters else {"monitor"})
        await sockets.finish()
        await requests.finish()
        assert "guest" in requests.entered

    run(scenario, permits=1)


def test_work_that_hangs_gives_up_its_permit_but_one_client_cannot_pile_it_up(monkeypatch):
    monkeypatch.setattr(gate, "LEASE_SECONDS", 0)

    async def scenario(visits):
        visits.come("school", times=100, session="stuck")
        await visits.settle(gate.UNDER_WAY_PER_SESSION)
        assert len(visits.entered) == gate.UNDER_WAY_PER_SESSION
        for pupil in range(100):
            visits.come("school", session=str(pupil))
        await visits.settle(gate.UNDER_WAY_PER_CLIENT)
        visits.come("stranger")
        await visits.settle(gate.UNDER_WAY_PER_CLIENT + 1)
        assert visits.entered == ["school"] * gate.UNDER_WAY_PER_CLIENT + ["stranger"]

    run(scenario, permits=1)


def test_the_gate_in_front_lets_no_more_in_however_long_its_work_takes(monkeypatch):
    monkeypatch.setattr(gate, "LEASE_SECONDS", 0)

    async def scenario(_):
        sockets = Visits(3)
        for number in range(50):
            sockets.come(f"player {number}")
        await sockets.settle(3)
        assert len(sockets.entered) == 3
        await sockets.finish()
        assert len(sockets.entered) == 50

    run(scenario, permits=1)


def test_a_full_line_refuses_at_once_with_a_time_to_come_back(monkeypatch):
    monkeypatch.setattr(gate, "MAX_WAITING_PER_CLIENT", 10)
    monkeypatch.setattr(gate, "MAX_WAITING", 15)

    async def scenario(visits):
        visits.come("greedy", times=12)
        visits.come("greedy", session="a classmate")
        visits.come("second", times=8)
        visits.come("stranger")

    visits = run(scenario, permits=1)
    assert [visits.entered.count(who) for who in ("greedy", "second", "stranger")] == [11, 4, 1]
    assert {(error["code"], error["retryable"]) for error in visits.refused} == {("busy", True)}
    assert all(1 <= error["seconds"] <= 4 for error in visits.refused)


def test_static_files_are_never_too_many_and_crowd_out_nothing_else(monkeypatch):
    monkeypatch.setattr(gate, "MAX_WAITING_PER_CLIENT", 10)
    monkeypatch.setattr(gate, "MAX_WAITING", 15)

    async def scenario(visits):
        visits.come("hall", times=100, line="files")
        visits.come("hall", times=5)

    visits = run(scenario, permits=1)
    assert (len(visits.entered), visits.refused) == (105, [])


def test_callers_who_give_up_leave_nothing_behind():
    async def scenario(visits):
        visits.come("impatient", times=10)
        await visits.settle(1)
        for task in visits.tasks:
            task.cancel()
        visits.come("impatient")
        await visits.settle(2)

    left = vars(run(scenario, permits=1).gate)
    assert not any(left[name] for name in ("_leases", "_under_way", "_waiting"))


@pytest.mark.parametrize(("clients", "crowded"), [(1, False), (2 * gate.CROWD, True)])
def test_only_many_who_wait_long_make_the_site_crowded(monkeypatch, clients, crowded):
    now = [0]
    monkeypatch.setattr(gate, "monotonic", lambda: now[0])

    def refusal(visits):
        try:
            return visits.gate.refuse_if_crowded(sockets=0)
        except Refusal as refused:
            return refused.code

    async def scenario(visits):
        async with AsyncExitStack() as first:
            await first.enter_async_context(visits.gate.permit(Caller("others", "first", "")))
            for number in range(100):
                visits.come(f"client {number % clients}")
            await visits.settle(0)
            now[0] += 2 * gate.LONG_WAIT_SECONDS
        await visits.settle(1)
        assert refusal(visits) == ("crowded" if crowded else None)
        now[0] += gate.CROWDED_FOR_SECONDS
        assert refusal(visits) is None

    run(scenario, permits=1)
