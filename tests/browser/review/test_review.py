"""The review of a finished game."""

import json
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.players import RESIGN
from tests.support.review import ask, expect_step, filled, open_review, play_ranked, press, written
from tests.support.table import (
    collect_errors,
    faces,
    game_id,
    open_table,
    play_turn,
    roll_button,
)

LAST_TURN = 11 * 3 + 1
"""The first roll of the twelfth turn, in a game by `play_ranked`."""


def number(text):
    return float(text.replace("−", "-").lstrip("±"))


def rewrite_review(page, change):
    """Gives the page figures that real dice would bring only by chance."""

    def answer(route):
        review = route.fetch().json()
        change(review)
        route.fulfill(json=review)

    page.route("**/api/games/*/review", answer)


@pytest.fixture
def owner(server):
    return server.player()


@pytest.fixture
def ranked(owner):
    return play_ranked(owner)


def test_a_guest_reviews_their_game_one_tap_from_the_result(server, new_page, ranked, tmp_path):
    page = new_page(server)
    errors = collect_errors(page)
    open_review(page, ranked, f"?move={LAST_TURN}")
    page.locator("#commentary").get_by_role("button", name="この局面をやり直す").click()
    expect(roll_button(page)).to_be_enabled()
    game = game_id(page)
    play_turn(page)
    total = page.locator(".result-totals b").inner_text()

    page.get_by_role("link", name="振り返り").click()

    expect(page.locator(".standing-total")).to_have_text(total)
    expect(page.locator("#standings")).to_contain_text("やり直したゲーム")
    expect(page.locator("[data-finding]")).to_have_text("サイコロ検証済み")
    expect(page.locator("#sharing")).to_contain_text("非公開")
    expect(page.locator("#sharing button")).to_have_count(0)
    page.get_by_text("シェアと記録").click()
    with page.expect_download() as download:
        press(page, "記録をダウンロード")
    download.value.save_as(tmp_path / "record.json")
    assert f"Verified '{game}'" in server.command("verify", str(tmp_path / "record.json")).stdout
    assert errors == []


def test_the_costliest_decision_can_be_analysed_and_retried(server, new_page, owner, ranked):
    decisions = ask(owner, ranked, "review")["decisions"]
    costliest = sorted(decisions, key=lambda decision: -decision["loss"])[:3]
    worst = costliest[0]
    sheet = filled(ask(owner, ranked, "replay")["views"][worst["move"]])
    page = open_review(new_page(server, owner), ranked)
    expect(page.locator("#praise")).to_contain_text("ターン目")
    cards = page.locator(".decision")
    shown = cards.evaluate_all("cards => cards.map((card) => Number(card.dataset.move))")
    assert shown == [decision["move"] for decision in costliest]
    lost = number(cards.first.locator(".judgement b").inner_text().removesuffix("点"))
    assert lost == pytest.approx(-worst["loss"], abs=0.051)

    cards.first.get_by_role("button", name="盤面で見る").click()
    expect_step(page, worst["move"])
    expect(cards.first.locator(".why p")).to_have_text(worst["why"]["text"])
    parts = map(number, cards.first.locator(".why-chart b").all_inner_texts())
    assert sum(parts) == pytest.approx(-lost)
    press(page, "なぜ？")
    expect(page.get_by_role("dialog")).to_contain_text(worst["why"]["text"])
    link = page.get_by_role("link", name="候補手を見る").get_attribute("href")
    page.keyboard.press("Escape")
    assert {name: value for name, (value,) in parse_qs(urlsplit(link).query).items()} == {
        "ruleset": "yacht",
        **{category: str(points) for category, points in sheet.items()},
        "rolls_left": str(worst["rolls_left"]),
        "dice": "".join(map(str, worst["dice"])),
    }

    cards.first.get_by_role("button", name="この局面をやり直す").click()
    expect(roll_button(page)).to_contain_text(f"残り{worst['rolls_left']}回")
    assert game_id(page) != ranked
    assert (faces(page), written(page)) == (worst["dice"], sheet)


def test_a_guest_reads_a_shared_link_whose_figures_add_up(server, new_page, owner, ranked):
    sender = new_page(server, owner, permissions=["clipboard-read", "clipboard-write"])
    open_review(sender, ranked, "?move=7")
    sender.get_by_text("シェアと記録").click()
    press(sender, "表示中の局面のリンクをコピー")
    expect(sender.locator(".toast")).to_be_visible()

    page = new_page(server)
    page.goto(sender.evaluate("navigator.clipboard.readText()"))

    expect_step(page, 7)
    expect(page.get_by_role("link", name="自分も遊ぶ")).to_be_visible()
    expect(page.locator("[data-finding]")).to_have_text("出目は計算式と一致")
    page.get_by_text("得点の内訳").click()
    expected, luck, loss, total = map(number, page.locator(".ledger-row b").all_inner_texts())
    assert total == owner.game(ranked)["game"]["players"][0]["total"]
    assert expected + luck + loss == pytest.approx(total)


def test_a_trade_for_the_win_and_a_timeout_are_not_called_mistakes(server, new_page, owner, ranked):
    def excuse_two(review):
        review["decisions"][0] |= {"loss": 90, "mark": "blunder", "win_gain": 0.021}
        review["decisions"][1] |= {"loss": 80, "mark": "blunder", "by": "timeout"}

    page = new_page(server, owner)
    rewrite_review(page, excuse_two)
    open_review(page, ranked, "?move=1")
    commentary = page.locator("#commentary")

    expect(commentary).to_contain_text("勝率を2.1ポイント上げる")
    expect(commentary.locator(".badge")).to_have_text("勝率優先")
    press(page, "1手進む")
    expect(commentary.locator(".badge")).to_have_text("時間切れ")
    expect(page.locator('.decision:is([data-move="1"], [data-move="2"])')).to_have_count(0)


def test_the_headline_tells_luck_from_skill(server, new_page, owner, ranked):
    figures = {}
    page = new_page(server, owner)
    rewrite_review(page, lambda review: review["players"][0].update(figures))
    for luck, loss, words in [
        (30, 15, "恵まれましたが、選び方しだいで、あと15点"),
        (-30, 1, "運のせいです。"),
        (-15, 40, "それ以上に、選び方で40点"),
    ]:
        figures.update(luck=luck, loss=loss)
        expect(open_review(page, ranked).locator("#headline")).to_contain_text(words)


def test_an_altered_roll_gets_the_warning(server, new_page, owner, ranked):
    replay = ask(owner, ranked, "replay")
    dice = replay["moves"][0]["dice"]
    dice[1] = dice[1] % 6 + 1
    page = new_page(server)
    page.route("**/replay", lambda route: route.fulfill(body=json.dumps(replay)))

    expect(open_review(page, ranked).locator("[data-finding]")).to_contain_text("警告")


def test_games_that_ended_early_say_so(server, new_page, owner):
    page = new_page(server, owner)
    errors = collect_errors(page)
    unplayed = owner.move(owner.start(), RESIGN)["game"]["id"]
    page.goto(f"/games/{unplayed}/review")
    expect(page.get_by_role("alert")).to_contain_text("振る前に終わった")
    expect(page.locator("#review")).to_be_hidden()

    state = owner.move(owner.move(owner.move(owner.start("cpu"))))
    open_review(page, owner.move(state, RESIGN)["game"]["id"])
    expect(page.locator("#headline")).to_contain_text("途中で終わった対戦")
    expect(page.locator("#commentary")).to_contain_text("あなたが降参しました")
    expect(page.locator(".ledger").first).to_contain_text("終了時の見込み")
    assert errors == []


def test_a_game_that_cannot_be_reviewed_gets_its_reason_and_a_way_on(server, new_page, owner):
    private = owner.move(owner.start("cpu"), RESIGN)["game"]["id"]
    page = new_page(server)
    for game in ("unknown", private):
        page.goto(f"/games/{game}/review")
        expect(page.get_by_role("alert")).to_contain_text("見つからないか、非公開です")
        expect(page.get_by_role("link", name="ログインして開く")).to_be_visible()

    live = owner.start()["game"]["id"]
    page = new_page(server, owner)
    page.goto(f"/games/{live}/review")
    expect(page.get_by_role("alert")).to_contain_text("まだ終わっていません")
    expect(page.get_by_role("link", name="ゲームを開く")).to_have_attribute(
        "href", f"/games/{live}"
    )


def test_a_game_that_was_finished_twice_is_reviewed_as_the_history_has_it(server, new_page):
    player = server.player()
    state = player.move(player.start("cpu", level="easy"))
    player.move(state, RESIGN)
    page = open_table(new_page(server, player), player.finish(state))
    with page.expect_response("**/replay") as replay:
        page.goto(f"/games/{state['game']['id']}/review")
    assert replay.value.json()["views"][-1]["ended"] == "resigned"
