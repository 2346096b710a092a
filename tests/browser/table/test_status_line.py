"""The status line always shows the player's own turn, whatever else it has to say."""

import pytest
from playwright.sync_api import expect

from tests.support import table
from tests.support.players import Match

YOUR_TURN = "あなたの番です"


def own_turn(page):
    return table.status_line(page).get_by_text(YOUR_TURN)


def test_no_tip_question_failure_or_toast_hides_your_turn(server, new_page):
    page = new_page(server)
    table.prefer(page.context, confirmScore=True)
    table.open_table(page, server.guest().start("cpu"))
    line = table.status_line(page)
    expect(line).to_contain_text("3回まで振れます")
    expect(own_turn(page)).to_be_visible()

    table.roll(page)
    boxes = table.control_boxes(page)
    table.cell(page, "choice").click()
    expect(line).to_contain_text("記入しますか")
    expect(own_turn(page)).to_be_visible()

    refusal = {"error": {"code": "rate_limited", "message": "混んでいます", "retryable": False}}
    page.route("**/moves", lambda route: route.fulfill(status=429, json=refusal))
    page.locator("[data-confirm]").click()
    expect(line).to_contain_text("混んでいます")
    expect(own_turn(page)).to_be_visible()

    invite = "({toast}) => toast('お誘いです', {action: {label: '参加', run() {}}, ms: 1e6})"
    table.with_module(page, "ui/overlays.js", invite)
    expect(page.locator(".toast")).to_be_visible()
    expect(own_turn(page)).to_be_visible()
    assert table.layout_faults(page, table.TABLE_PARTS + ", .toast, .status-turn") == []
    assert table.control_boxes(page) == boxes


def test_a_verdict_is_a_note_beside_whose_turn_it_is(server, new_page):
    page = new_page(server)
    table.prefer(page.context, fast=True, tips=False)
    table.open_table(page, server.guest().start("cpu", practice=True))
    line = table.status_line(page)
    size = line.bounding_box()
    table.play_turn(page)
    expect(line.locator(".status-note [data-mark]")).to_be_visible()
    expect(own_turn(page)).to_be_visible()
    assert line.bounding_box() == size

    table.roll(page)
    expect(line.locator("[data-mark]")).to_have_count(0)
    expect(line).not_to_contain_text("を記入")


EVERY_MESSAGE = """async ({Status}) => {
  const root = new URL("../../js/", document.querySelector("link[rel=stylesheet]").href);
  const {TABLE, TIPS} = await import(new URL("strings/table.js", root));
  const {MATCH} = await import(new URL("strings/match.js", root));
  const {el} = await import(new URL("ui/dom.js", root));
  const line = document.querySelector("#status");
  line.replaceChildren();
  const close = () => el("button", {class: "icon-button"});
  const write = () => el("button", {class: "button primary"}, TABLE.write);
  const tips = Object.values(TIPS).map((tip) => (typeof tip === "string" ? tip : tip(63, 35)));
  const mains = [
    ...tips.map((text) => ["tip", {text, tone: "tip", control: close}]),
    ...[TABLE.keepOrScore, TABLE.allKept].map((text) => ["prompt", {text}]),
    ["question", {text: TABLE.askToWrite("フォーカード", 30), tone: "ask", control: write}],
  ];
  let now;
  const status = new Status(() => TABLE.yourTurn, new AbortController().signal);
  for (const rank of ["tip", "prompt", "question", "note"]) status.add(rank, () => now[rank]);
  const faults = [];
  for (const [rank, main] of mains) {
    for (const text of ["", MATCH.ratingCapped, MATCH.shortClock, MATCH.waiting]) {
      now = {[rank]: main, note: text && {text}};
      status.render();
      const words = line.querySelector("p");
      const mustShow = rank === "question" ? main.text : text || main.text;
      if (words.scrollHeight > 44 || !words.innerText.includes(mustShow))
        faults.push(`${main.text} ${text}`);
    }
  }
  return faults;
}"""


@pytest.mark.parametrize("width", [320, 390])
def test_every_tip_question_and_note_is_whole_beside_the_turn_and_the_buttons(
    server, new_page, width
):
    match = Match.random(server.player(), server.player())
    page = new_page(server, match.mover.player, viewport={"width": width, "height": 664})
    table.open_table(page, {"game": match.game})
    expect(page.get_by_role("button", name="リアクション")).to_be_visible()
    assert table.with_module(page, "pages/table/status.js", EVERY_MESSAGE) == []
