"""A push gets through crashes and a failing service, and holds nothing up."""

from tests.support.days import DaysGame
from tests.support.players import ok
from tests.support.servers import eventually
from tests.support.sites import Site


def waiting_device(site, push_service):
    game = DaysGame(site, site.player(), site.player())
    return game, push_service.subscribe(game.waiter)


def hurry(site):
    site.sql("UPDATE pushes SET due_at = 1")


def test_a_failing_service_is_tried_again_and_a_dead_subscription_is_dropped(pushing, push_service):
    site = Site([pushing])
    games, devices = zip(*(waiting_device(site, push_service) for _ in range(3)), strict=True)
    for game, device, status in zip(games, devices, (503, 410, 307), strict=True):
        device.answers = [status]
        game.take_turn()
    failing, dead, redirecting = devices
    assert failing.next()["url"] == games[0].page
    eventually(lambda: not site.sql("SELECT 1 FROM pushes"))
    assert [device.tries for device in devices] == [2, 1, 1]
    kept = {endpoint for (endpoint,) in site.sql("SELECT endpoint FROM push_subscriptions")}
    assert kept == {failing.endpoint, redirecting.endpoint} and not dead.unread


def test_a_service_that_hangs_delays_no_move_and_its_push_survives_a_crash(
    new_server, push_service
):
    server = new_server(push_origins=push_service.origin)
    site = Site([server])
    (game, slow), (other_game, quick) = (waiting_device(site, push_service) for _ in range(2))
    slow.answering.clear()
    game.take_turn()
    eventually(lambda: slow.tries)
    other_game.take_turn()
    quick.next()
    server.kill()
    slow.answers = [500] * slow.tries
    slow.answering.set()
    hurry(site)
    assert ok(server.start().guest().get("/api/push/key"))["key"] == slow.site_key
    assert slow.next()["url"] == game.page


def test_two_servers_send_each_push_once(tmp_path, cache_dir, postgres, redis, push_service):
    with Site.of_two(
        tmp_path, cache_dir, postgres, redis, push_origins=push_service.origin
    ) as site:
        game, _ = waiting_device(site, push_service)
        devices = [push_service.subscribe(game.waiter) for _ in range(10)]
        game.take_turn()
        eventually(lambda: not site.sql("SELECT 1 FROM pushes"))
        assert [len(device.unread) for device in devices] == [1] * 10
        assert len(site.sql("SELECT 1 FROM push_subscriptions")) == 10
