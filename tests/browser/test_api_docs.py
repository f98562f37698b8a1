from playwright.sync_api import expect

from harness.browser.screens import TABLE, origin


def test_the_docs_page_works_with_no_internet(server, screens):
    page = screens.blank(TABLE)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{origin(server)}/docs")
    page.get_by_text("Check health").click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text('"status": "ok"')
    assert [url for url in asked if not url.startswith((origin(server), "data:"))] == []
