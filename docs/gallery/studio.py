"""Takes the pictures of the studio, in Chromium. Run: python docs/gallery/studio.py"""

import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

HERE = Path(__file__).parent


def take(page: Page, name: str) -> None:
    page.wait_for_function("() => !document.querySelector('.status, .space, .notice, [aria-busy=true]')")
    page.wait_for_function("() => [...document.images].every((image) => image.complete)")
    page.wait_for_timeout(3000)
    page.screenshot(path=HERE / f"{name}.jpg", quality=86)


def press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name, exact=True).first.click()


def main(page: Page) -> None:
    press(page, "Open Sahara")
    page.get_by_text("between bots").wait_for()
    page.mouse.move(170, 100)
    for _ in range(2):
        page.mouse.wheel(0, -150)
    page.mouse.move(700, 30)
    take(page, "studio")
    press(page, "All tracks")
    press(page, "Open Scrapyard")
    press(page, "Play")
    page.evaluate("() => void (Math.random = () => 0.5)")
    press(page, "Start the race")
    page.get_by_label("Speed").select_option("No animation")
    while any(
        page.locator(part).count() < least for part, least in ((".story li", 8), (".held img", 3), (".usable", 1))
    ):
        press(page, "Hint")
        page.locator(".offers .hinted").click()
        page.locator(".tray[aria-busy=false]").wait_for()
    page.locator(".held .usable").first.click()
    take(page, "studio-play")


if __name__ == "__main__":
    command = [sys.executable, "-m", "forge", "studio", "--no-browser"]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True)
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            tab = browser.new_page(viewport={"width": 1366, "height": 800}, device_scale_factor=1.25)
            tab.set_default_timeout(300_000)
            tab.goto(server.stdout.readline() if server.stdout else "")
            main(tab)
        finally:
            server.send_signal(signal.SIGINT)
            server.wait()
