"""Each numbered folder in tests/formats may hold a guest's storage, as that release wrote it."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import table

SAMPLES = sorted((Path(__file__).parents[2] / "formats").glob("*/browser-storage.json"))


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.parent.name)
def test_what_a_release_saved_in_the_browser_opens_whole_and_plays_on(new_server, new_page, path):
    sample = json.loads(path.read_text(encoding="utf-8"))
    page = new_page(new_server(secret_key=sample["secret_key"]))
    errors = table.collect_errors(page)
    page.goto("/terms")
    page.evaluate("(items) => { Object.assign(localStorage, items); }", sample["local_storage"])

    page.goto("/")
    expect(page.locator("#rulesets :checked")).to_have_value("yawn")
    expect(page.locator("#solo-note")).to_contain_text(
        f"自己ベスト {sample['finished']['total']}点"
    )
    expect(page.locator("#resume a")).to_have_count(len(sample["open"]))
    page.locator("#local").click()
    expect(page.get_by_label("先攻の名前")).to_have_value("𠮷田")

    page.goto(f"/games/{sample['finished']['id']}")
    expect(table.result(page)).to_contain_text("サイコロ検証済み")
    page.locator("#menu").click()
    expect(page.get_by_role("switch", name="動きを速くする")).to_be_checked()
    expect(page.get_by_role("switch", name="効果音")).not_to_be_checked()

    for game in sample["open"]:
        page.goto(f"/games/{game['id']}")
        assert table.version(page) == game["version"]
        shown = table.faces(page), table.held(page), table.totals(page)
        assert shown == (game["dice"], game["held"], game["totals"])
        table.play_quickly(page)
        # Only the commitment and every salt that the release noted can give this finding.
        expect(table.result(page)).to_contain_text("サイコロ検証済み")
    assert errors == []
