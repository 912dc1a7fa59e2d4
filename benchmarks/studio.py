"""How soon the studio answers a drag, in Chromium: the next frame, the problems, and the odds.

python benchmarks/studio.py
"""

import shutil
import signal
import subprocess
import sys
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from measuring import Targets, peak_of_command
from playwright.sync_api import Page, sync_playwright

DRAGS = 7
MOVES = 30

# The page's own clock: from each event's time stamp to the frame that shows its answer.
STOPWATCH = """() => {
  window.times = {frames: [], problems: [], odds: []};
  const shown = (list, since) => requestAnimationFrame(() => setTimeout(() => list.push(performance.now() - since)));
  const until = (done) => new Promise((resolve) => {
    const observer = new MutationObserver(() => done() && (observer.disconnect(), resolve()));
    observer.observe(document.body, {subtree: true, childList: true, attributes: true, characterData: true});
  });
  addEventListener("pointermove", (event) => event.buttons && shown(times.frames, event.timeStamp));
  addEventListener("pointerup", async ({timeStamp}) => {
    await until(() => document.querySelector(".saved").textContent.startsWith("Saved"));
    shown(times.problems, timeStamp);
    await until(() => document.querySelector(".odds .source")?.textContent.includes("between bots"));
    shown(times.odds, timeStamp);
  });
}"""
RESTING = "() => document.querySelector('.odds[aria-busy=false] .source') && !document.querySelector('.status')"
SCREEN = "(layer, [x, y]) => new DOMPoint(x, y).matrixTransform(layer.getScreenCTM()).toJSON()"


def drag(page: Page, track: Path, number: int) -> None:
    """A junction on the first stage's route, by a third of a step."""
    drawing = page.evaluate(
        "async (name) => (await (await fetch(`/api/track?track=${name}`)).json()).drawing", track.name
    )
    route = drawing["stages"][0]["route"]
    x, y = next(node["at"] for node in drawing["nodes"] if node["id"] == route[1 + number % (len(route) - 2)])
    layer = page.locator(".world svg > g[transform]").first
    start, end = (layer.evaluate(SCREEN, point) for point in ([x, y], [x + drawing["pace"] / 3, y]))
    page.mouse.move(start["x"], start["y"])
    page.mouse.down()
    for move in range(MOVES):
        page.mouse.move(start["x"] + 10 + move, start["y"] + move)
        page.wait_for_timeout(16)
    page.mouse.move(end["x"], end["y"])
    page.mouse.up()
    page.wait_for_function(f"() => times.odds.length > {number}")
    page.wait_for_function(RESTING)


def measure(track: Path) -> dict[str, list[float]]:
    command = [sys.executable, "-m", "forge", "studio", "--no-browser", str(track)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page(viewport={"width": 1440, "height": 900})
                page.set_default_timeout(300_000)
                page.goto(server.stdout.readline() if server.stdout else "")
                page.wait_for_function(RESTING)
                page.evaluate(STOPWATCH)
                for number in range(DRAGS):
                    drag(page, track, number)
                times: dict[str, list[float]] = page.evaluate("times")
                return times
        finally:
            server.send_signal(signal.SIGINT)


def main() -> None:
    targets = Targets()
    boards = {
        "sahara": (["--from", "sahara"], (50, 0.3, 1.5)),
        "6,000 dots": (["--dots", "6000", "--stages", "5", "--no-mend"], (100, 1.5, 4)),
    }
    with TemporaryDirectory() as folder:
        for number, (name, (flags, (frame, problems, odds))) in enumerate(boards.items()):
            peak_of_command("new", "rally", track := Path(folder, f"board-{number}.yaml"), *flags)
            times = measure(track)
            print(f"{name}: {DRAGS} drags")
            targets.at_most("pointer to frame, 95th percentile, ms", quantiles(times["frames"], n=20)[-1], frame)
            targets.at_most("drop to problems, median, s", median(times["problems"]) / 1000, problems)
            targets.at_most("drop to odds, median, s", median(times["odds"]) / 1000, odds)
    targets.exit()


if __name__ == "__main__":
    main()
