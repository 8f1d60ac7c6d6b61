"""Redraws the two pictures in docs/ from examples/standard-hunt.

python scripts/make_pictures.py

Needs the `test` extra, and Chromium and pdftoppm on the path.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
COLDTRAIL = [sys.executable, "-m", "coldtrail"]
PAGES = (1, 3)


def draw_brief(browser: Browser, hunt: Path) -> None:
    subprocess.run([*COLDTRAIL, "render", ".", "--out", "brief.pdf"], cwd=hunt, check=True)
    for number in map(str, PAGES):
        command = ["pdftoppm", "-png", "-r", "80", "-f", number, "-singlefile", "brief.pdf", number]
        subprocess.run(command, cwd=hunt, check=True)
    images = "".join(f'<img src="{number}.png">' for number in PAGES)
    (hunt / "spread.html").write_text(f'<div style="display:inline-flex;gap:6px;padding:6px;background:#999">{images}')
    page = browser.new_page(viewport={"width": 1500, "height": 1000})
    page.goto((hunt / "spread.html").as_uri())
    page.locator("div").screenshot(path=ROOT / "docs" / "brief.png")


def draw_screen(browser: Browser, hunt: Path) -> None:
    command = [*COLDTRAIL, "screen", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, cwd=hunt, stdout=subprocess.PIPE, text=True) as server:
        try:
            page = browser.new_page(viewport={"width": 1366, "height": 860})
            page.goto(next(server.stdout or iter(())).split()[-1])
            for key in "]]1t":
                page.wait_for_timeout(1500)
                page.keyboard.press(key)
            page.locator("#tray").get_by_role("button", name="Accept").wait_for()
            page.screenshot(path=ROOT / "docs" / "screen.png")
        finally:
            server.kill()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        folder = shutil.copytree(ROOT / "examples" / "standard-hunt", Path(scratch, "hunt"))
        draw_brief(chromium, folder)
        draw_screen(chromium, folder)
