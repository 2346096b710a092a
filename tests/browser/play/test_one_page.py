"""The search, the table, the result and the next game share one page and one socket."""

from playwright.sync_api import expect

from tests.support import table
from tests.support.pages import button, expect_outcome, link
from tests.support.players import RESIGN, Match

# In the page, since Playwright's careful clicks take long.
NEXT_MATCH = """async () => {
  const find = () => document.querySelector("[data-result] a[href^='/match']");
  while (!find()) await new Promise((go) => untracked(go, 5));
  find().click();
}"""
COUNT_TIMERS = """{
  window.timers = new Set();
  window.untracked = setTimeout.bind(window);
  const {setInterval, clearInterval} = window;
  window.setTimeout = (run, ms) => {
    const id = untracked(() => (timers.delete(id), run()), ms);
    // The short ones end by themselves.
    if (ms > 10000) timers.add(id);
    return id;
  };
  window.setInterval = (run, ms) => {
    const id = setInterval(run, ms);
    timers.add(id);
    return id;
  };
  window.clearTimeout = window.clearInterval = (id) => (timers.delete(id), clearInterval(id));
}"""


def traffic(page):
    """A list that grows with the page's requests and handshakes."""
    seen = []
    page.on("request", lambda request: seen.append((request.resource_type, request.url)))
    page.on("websocket", lambda socket: seen.append(("handshake", socket.url)))
    return seen


def meet(page, rival):
    """`rival` is a socket, which queues while the page searches. Returns the started match."""
    rival.send("queue", ruleset="yacht")
    game = rival.expect("game", lambda m: m["game"]["deadline"] and m["game"]["match"]["started"])
    page.locator(f"#table[data-game='{game['game']['id']}'][data-version]").wait_for()
    return game["game"]


def resign(rival, game):
    rival.move(game, RESIGN)
    rival.expect_game(id=game["id"], status="finished")


def test_the_next_match_and_a_rematch_take_no_page_no_handshake_and_few_requests(server, new_page):
    player, rival = server.player(), server.player()
    page = new_page(server, player)
    errors = table.collect_errors(page)
    page.goto("/match")
    sockets = player.socket(), rival.socket()
    sockets[1].send("queue", ruleset="yacht")
    match = Match(*sockets)
    while match.game["version"] < 47:
        match.move()
    expect(page.locator("#table")).to_have_attribute("data-version", "47")

    seen = traffic(page)
    match.move()
    expect(page.locator(".result-figures")).to_contain_text(rival.name)
    link(page, "次の対戦をさがす").click()
    expect(page.locator("#offer")).to_be_visible()
    second = meet(page, sockets[1])
    assert len(seen) <= 4, seen

    resign(sockets[1], second)
    sockets[1].send("rematch", game=second["id"])
    button(page, "再戦を受ける").click()
    third = sockets[1].expect_game(status="playing")
    expect(page.locator("#table[data-version]")).to_have_attribute("data-game", third["id"])
    assert {kind for kind, _ in seen} == {"fetch"}
    assert errors == []


def test_back_forward_and_a_reload_show_what_the_address_says(server, new_page):
    page, rival = new_page(server, server.player()), server.player().socket()
    page.goto("/match")
    first = meet(page, rival)
    resign(rival, first)
    link(page, "次の対戦をさがす").click()
    expect(page.locator("#waiting[data-queued]")).to_be_visible()

    page.go_back()
    expect(table.result(page)).to_be_visible()
    assert page.url.endswith(first["id"])
    rival.send("queue", ruleset="yacht")
    rival.expect("queued")
    page.go_forward()
    second = rival.expect_game(status="playing")
    for _ in range(2):
        expect(page.locator("#table[data-version]")).to_have_attribute("data-game", second["id"])
        assert page.url.endswith(second["id"])
        page.reload()

    page.go_back()
    expect(table.result(page)).to_be_visible()
    link(page, "次の対戦をさがす").click()
    link(expect_outcome(page, "in_match"), "対戦に戻る").click()
    expect(page.get_by_role("timer")).to_be_visible()
    assert page.url.endswith(second["id"])


def test_match_after_match_leaves_no_listener_timer_or_node_behind(server, new_page):
    player = server.player()
    page = new_page(server, player, fresh=True)  # The counts are of the whole process.
    page.add_init_script(COUNT_TIMERS)
    devtools = page.context.new_cdp_session(page)
    rival, other_tab = server.player().socket(), player.socket()
    page.goto("/match")

    def play(matches):
        for number in range(matches):
            game = meet(page, rival)
            # They lose in turn, since the queue is slow to pair distant ratings.
            (other_tab if number % 2 else rival).move(game, RESIGN)
            rival.expect_game(id=game["id"], status="finished")
            page.evaluate(NEXT_MATCH)

    def held():
        expect(page.locator("#offer")).to_be_visible()
        devtools.send("HeapProfiler.collectGarbage")
        counts = devtools.send("Memory.getDOMCounters")
        return counts["jsEventListeners"], counts["nodes"], page.evaluate("timers.size")

    play(2)
    before = held()
    play(8)
    assert held() == before
