"""The admin's page on a phone, and what players see of its work."""

from playwright.sync_api import expect

from tests.support.admins import with_admins
from tests.support.pages import button, link, page_faults, toast
from tests.support.players import ok
from tests.support.sites import Site


def test_an_admin_deals_with_a_report_a_title_a_word_and_an_announcement(new_server, new_page):
    server = new_server()
    with_admins(Site([server]), "船長")
    rude, reporter = server.player("<i>いやな名前"), server.player()
    rude.challenge(title="いやな題")
    ok(reporter.post("/api/reports", json={"user": rude.id, "reason": "name"}))
    page = new_page(server, "船長")
    page.goto("/account")
    link(page, "管理ページ").click()
    dialog, tab = page.get_by_role("dialog").last, page.locator("#tab")

    tab.get_by_role("button", name="<i>いやな名前 1人が通報").click()
    expect(dialog).to_contain_text("通報時の名前：<i>いやな名前")
    assert page_faults(page) == []
    button(dialog, "名前を変更").click()
    dialog.get_by_label("新しい名前").fill("あなた")
    button(dialog, "変更する").click()
    expect(dialog.get_by_role("alert")).to_contain_text("まぎらわしい名前")
    dialog.get_by_label("新しい名前").fill("名無し")
    button(dialog, "変更する").click()
    expect(tab).to_contain_text("未対応の通報はありません")

    page.get_by_role("radio", name="タイトル").check()
    button(tab, "締め切る").click()
    expect(dialog).to_contain_text("名無しさんの挑戦状を締め切りますか？")
    button(dialog, "締め切る").click()
    expect(tab).to_contain_text("まだありません")

    page.get_by_role("radio", name="禁止語").check()
    tab.get_by_label("追加する言葉").fill("ピーマン")
    button(tab, "追加する").click()
    expect(button(tab, "「ピーマン」を削除")).to_be_visible()

    page.get_by_role("radio", name="利用状況").check()
    expect(tab.locator("tbody tr")).to_have_count(30)
    assert page_faults(page) == []

    page.get_by_role("radio", name="お知らせ").check()
    tab.get_by_label("お知らせ").fill("今夜23時から止まります")
    button(tab, "掲載する").click()
    button(dialog, "掲載する").click()
    expect(page.locator(".announcement")).to_contain_text("今夜23時から止まります")
    button(page, "お知らせを閉じる").click()
    page.goto("/admin?tab=log")
    expect(tab.get_by_role("listitem")).to_have_count(4)
    expect(page.locator(".announcement")).to_have_count(0)

    theirs = new_page(server, rude)
    theirs.goto("/account")
    expect(theirs.locator("#locked-name")).to_contain_text("変更できません")
    theirs.goto(f"/games/{rude.start()['game']['id']}")
    expect(toast(theirs, "今夜23時")).to_be_visible()
    before = theirs.locator("#roll").bounding_box()
    button(theirs, "読む").click()
    expect(theirs.get_by_role("dialog")).to_contain_text("今夜23時から止まります")
    theirs.reload()
    expect(theirs.locator("#roll")).to_be_enabled()
    expect(theirs.locator(".announcement")).to_have_count(0)
    assert theirs.locator("#roll").bounding_box() == before

    guest = new_page(server)
    guest.goto("/")
    guest.get_by_text("ソロプレイ", exact=True).click()
    expect(toast(guest, "今夜23時")).to_be_visible()
    guest.locator("#roll").click()
    assert toast(guest, "今夜23時").count() == 0
    guest.reload()
    expect(guest.locator("#roll")).to_be_enabled()
    assert toast(guest, "今夜23時").count() == 0

    page.get_by_role("radio", name="名前").check()
    page.get_by_role("searchbox").fill(rude.friend_code)
    button(page, "さがす").click()
    expect(tab.get_by_role("listitem")).to_have_count(1)
    tab.get_by_role("button", name="名無し").click()
    button(dialog, "名前を変更").click()
    dialog.get_by_label("新しい名前").fill(" 名無し")
    button(dialog, "変更する").click()
    expect(toast(page, "何も変更していません")).to_be_visible()
    tab.get_by_role("button", name="名無し").click()
    button(dialog, "利用停止").click()
    expect(dialog).to_contain_text("「名無し」を利用停止にしますか？")
    button(dialog, "利用停止にする").click()
    expect(tab).to_contain_text("利用停止中")
    assert rude.get("/api/me").status_code == 401
