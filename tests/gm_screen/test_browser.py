"""The screen as a GM meets it: the real command, in real Chromium."""

import json
import os
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

REGIONS = ("#tabs", "#checklist", "#countdown", "#monster", "#page")
UNNAMED_CONTROLS = """() => [...document.querySelectorAll("a[href], button, input, select")]
    .filter(each => !(each.ariaLabel || each.labels?.length || (!each.matches("select") && each.textContent.trim())))
    .map(each => each.outerHTML)"""


@pytest.fixture
def browser():
    with sync_playwright() as playwright:
        names = ("chromium", "chromium-browser", "google-chrome", playwright.chromium.executable_path)
        if not (path := next(filter(None, map(shutil.which, names)), None)):
            assert not os.environ.get("COLDTRAIL_REQUIRE_BROWSER"), "Chromium was not installed."
            pytest.skip("There is no Chromium on the path. Install it, or run `playwright install chromium`.")
        quiet = ["--disable-background-networking", "--disable-component-update"]
        yield playwright.chromium.launch(executable_path=path, args=quiet)


@contextmanager
def served(folder, port=0):
    command = [sys.executable, "-m", "coldtrail", "screen", "--no-browser", "--port", str(port)]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield [server.stdout.readline().split()[-1] for _ in ("GM", "players")]
        finally:
            server.kill()


def answered(page, action):
    with page.expect_response("**/api/move"):
        action()
    page.evaluate("queue")


def test_a_hunt_is_made_played_to_its_showdown_and_found_again(browser, tmp_path, run):
    expect.set_options(timeout=30_000)
    page, players, faults, addresses = browser.new_page(), browser.new_page(), [], []
    page.on("pageerror", faults.append)
    page.on("request", lambda request: addresses.append(request.url))
    tray = page.locator("#tray")

    def press(key):
        answered(page, lambda: page.keyboard.press(key))

    def status():
        return json.loads(run("status", "--json", "--case", next(Path().iterdir())).stdout)

    with served(tmp_path) as (gm, for_players):
        page.goto(gm)
        page.get_by_label("Length").select_option("short")
        page.get_by_label("Drowning").check()
        answered(page, page.get_by_role("button", name="Roll a hunt").click)
        first = page.locator("#draft").inner_text()
        answered(page, page.get_by_role("button", name="Reroll").click)
        assert page.locator("#draft").inner_text() != first and not page.evaluate(UNNAMED_CONTROLS)
        page.get_by_label("Seed").fill("lantern")
        answered(page, page.get_by_role("button", name="Roll a hunt").click)
        press("k")

        players.goto(for_players)
        page.keyboard.press("]")
        expect(page.locator("#page")).to_contain_text("First leads")
        page.keyboard.press("]")
        expect(page.locator(".clues")).to_be_visible()
        answered(page, page.locator(".find").first.click)
        expect(page.locator(".find").first).to_be_focused()
        (clue,) = (each for each in status()["trail"]["clues"] if each["id"] in status()["found"])
        expect(players.locator("main")).to_contain_text(clue["text"])

        press("t")
        press("t")
        press("a")
        clock = status()["clock"]
        press("c")
        assert status()["clock"] == clock + 1
        press("u")
        assert status()["clock"] == clock and "Undone" in tray.inner_text()
        press("d")
        page.keyboard.type("d8+d6")
        assert not page.evaluate(UNNAMED_CONTROLS)
        press("Enter")
        expect(tray.locator("dd")).to_contain_text("=")
        page.keyboard.press("Escape")
        while press("s") or "Cut to the showdown" not in tray.inner_text():
            answered(page, tray.get_by_role("button", name="Found").click)
        page.locator("#tabs").get_by_role("link", name="Showdown").click()
        expect(page.locator("#page h2").first).to_contain_text("Showdown")
        before, state = [page.locator(region).inner_html() for region in REGIONS], status()
        assert state["phase"] == "showdown" and len(state["twists"]) == 1

    expect(page.get_by_role("alert")).to_contain_text("has stopped")
    origin = gm.partition("/?")[0]
    with served(tmp_path, origin.rpartition(":")[2]) as (again, _):
        expect(page.get_by_role("alert")).to_contain_text("changes with each run")
        page.goto(again)
        expect(page.locator("#page h2").first).to_contain_text("Showdown")
        assert [page.locator(region).inner_html() for region in REGIONS] == before and status() == state

        run("tick", "--case", next(Path().iterdir()))
        expect(page.locator(".pips .past")).to_have_count(state["clock"] + 1)
        page.set_viewport_size({"width": 360, "height": 700})
        for link in page.locator("#tabs a").all():
            link.click()
            expect(link).to_have_attribute("aria-current", "page")
            assert page.evaluate("document.documentElement.scrollWidth") <= 360, link.inner_text()
            assert not page.evaluate(UNNAMED_CONTROLS)
    assert not faults and all(address.startswith(origin) for address in addresses)


def test_a_port_in_use_is_a_clear_error(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        command = [sys.executable, "-m", "coldtrail", "screen", "--port", str(taken.getsockname()[1]), "--no-browser"]
        result = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
    assert result.returncode == 2 and "Choose another --port" in result.stderr
