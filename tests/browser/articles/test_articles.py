"""The pages that are only read: rules, privacy, terms and errors."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import link, page_faults
from tests.support.table import collect_errors


@pytest.mark.parametrize(
    ("ruleset", "facts", "full_house", "five_alike_as_full_house"),
    [
        ("yacht", ["12", "191.8点", "325点"], "306通り", "6が5個なら30点です"),
        ("yawn", ["13", "245.9点", "375点"], "300通り", "記入すると0点です"),
    ],
)
def test_the_rules_give_the_known_figures_without_any_script(
    server, new_page, ruleset, facts, full_house, five_alike_as_full_house
):
    page = new_page(server, java_script_enabled=False)
    page.goto(f"/rules/{ruleset}")
    expect(page.locator(".facts dd")).to_have_text(facts)
    expect(page.locator("[data-rule] .faces")).to_have_count(int(facts[0]))
    expect(page.locator('[data-rule="four_of_a_kind"] b')).to_have_text("26点")
    expect(page.get_by_role("row", name="フルハウス")).to_contain_text(full_house)
    other_names = (
        "エース デュース トレイ フォー ファイブ シックス フォーダイス S.ストレート B.ストレート"
    )
    expect(page.locator(".other-name")).to_have_text(
        [f"アソビ大全では「{name}」" for name in other_names.split() if ruleset == "yacht"]
    )
    expect(page.locator("#odds")).to_contain_text("4.6%です")
    expect(page.locator("#advice")).to_contain_text("3個ずつ取ると、ちょうど63点")
    expect(page.locator("#questions")).to_contain_text(five_alike_as_full_house)


@pytest.mark.parametrize("path", ["/rules/yawn", "/privacy", "/terms"])
def test_an_article_is_accessible_on_the_narrowest_phone(server, new_page, path):
    page = new_page(server, viewport={"width": 320, "height": 568})
    errors = collect_errors(page)
    page.goto(path)
    assert page_faults(page) == []
    assert errors == []


def test_the_privacy_page_says_how_long_things_are_kept(server):
    text = server.guest().get("/privacy").text
    assert [
        words for words in ("90日後", "30分で", "約6時間で", "365日後") if words not in text
    ] == []


def test_an_unknown_address_gets_a_japanese_page_and_a_way_home(server, new_page):
    page = new_page(server)
    assert page.goto("/rules/chess").status == 404
    expect(page.get_by_role("heading", name="ページが見つかりません")).to_be_visible()
    assert page_faults(page) == []
    link(page, "ホームへ").click()
    expect(page).to_have_url("/")


def test_a_site_without_sign_in_says_so_and_names_its_operator(new_server):
    visitor = new_server(demo=None, nickname_accounts="off", contact="<owner@example.test>").guest()
    page = visitor.get("/match", follow_redirects=True)
    assert "オンライン対戦がまだ設定されていません" in page.text
    for path in ("/privacy", "/terms"):
        assert "&lt;owner@example.test&gt;" in visitor.get(path).text
