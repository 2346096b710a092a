"""What is held back as the process uses up its core. The tests turn both of its clocks."""

import pytest

from yachtclub.admission import Gate, gate, giving_way
from yachtclub.refusals import Refusal


@pytest.fixture
def is_crowded_after(monkeypatch):
    """Runs the process at a share of a core for some seconds, with a search every 0.1 s."""
    clocks = {"wall": 0.0, "used": 0.0}
    monkeypatch.setattr(giving_way, "monotonic", lambda: clocks["wall"])
    monkeypatch.setattr(giving_way, "process_time", lambda: clocks["used"])
    for name in ("_wall", "_used", "_debt"):
        monkeypatch.setattr(giving_way.for_matches, name, 0.0)
    door = Gate(1)

    def is_crowded(sockets):
        try:
            door.refuse_if_crowded(sockets)
        except Refusal as refusal:
            return refusal.code == "crowded"
        return False

    def run(seconds, share, sockets=gate.MANY_SOCKETS):
        for _ in range(round(10 * seconds)):
            clocks["wall"] += 0.1
            clocks["used"] += 0.1 * share
            crowded = is_crowded(sockets)
        return crowded

    return run


def test_a_full_core_turns_searches_away_though_nobody_waits_in_line(is_crowded_after):
    assert not is_crowded_after(1, share=1)
    assert is_crowded_after(1, share=1)


def test_searches_are_taken_again_soon_however_long_the_core_was_full(is_crowded_after):
    assert is_crowded_after(600, share=1)
    assert not is_crowded_after(1, share=0.8)


def test_idle_time_cannot_be_saved_up(is_crowded_after):
    assert not is_crowded_after(600, share=0)
    assert is_crowded_after(2, share=1)


def test_a_line_of_requests_that_keeps_to_its_share_turns_no_search_away(is_crowded_after):
    assert not is_crowded_after(600, share=0.91)


def test_a_site_with_few_sockets_takes_searches_whatever_keeps_it_busy(is_crowded_after):
    assert not is_crowded_after(600, share=2, sockets=gate.MANY_SOCKETS - 1)
